package jupyter

import (
	"regexp"
	"slices"
	"strings"
)

// historySession numbers this kernel's history. None is kept from earlier ones.
const historySession = 1

type entry struct {
	line   int
	input  string
	output *string
}

type history []entry

type historyRequest struct {
	Access         string `json:"hist_access_type"`
	Output, Unique bool
	Session, Start int
	Stop, N        *int
	Pattern        string
}

// find returns rows of (session, line, input) or (session, line, (input, output)).
func (h history) find(request historyRequest) [][3]any {
	keep := func(entry) bool { return true }
	switch request.Access {
	case "range":
		keep = func(e entry) bool {
			return (request.Session == 0 || request.Session == historySession) &&
				e.line >= request.Start && (request.Stop == nil || *request.Stop == 0 || e.line < *request.Stop)
		}
		request.N = nil
	case "search":
		glob := strings.NewReplacer(`\\`, `\\`, `\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(request.Pattern))
		pattern, err := regexp.Compile("(?s)^" + glob + "$")
		seen := map[string]bool{}
		keep = func(e entry) bool {
			repeat := request.Unique && seen[e.input]
			seen[e.input] = true
			return err == nil && !repeat && (request.Pattern == "" || pattern.MatchString(e.input))
		}
	}
	rows := [][3]any{}
	for _, e := range slices.Backward(h) {
		if !keep(e) || request.N != nil && len(rows) >= *request.N {
			continue
		}
		row := [3]any{historySession, e.line, e.input}
		if request.Output {
			row[2] = [2]*string{&e.input, e.output}
		}
		rows = append(rows, row)
	}
	slices.Reverse(rows)
	return rows
}
