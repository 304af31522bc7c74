package moodle_test

// This file reads and marks a question bank by the rules in Moodle's source:
// question/format/xml, and the multianswer and numerical question types. It
// uses nothing of the writer's.

import (
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"html"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

type richText struct {
	Text  string `xml:"text"`
	Files []struct {
		Name string `xml:"name,attr"`
		Data string `xml:",chardata"`
	} `xml:"file"`
}

type imported struct {
	Type     string   `xml:"type,attr"`
	Path     string   `xml:"category>text"`
	Name     string   `xml:"name>text"`
	Question richText `xml:"questiontext"`
	Feedback richText `xml:"generalfeedback"`
	Mark     int      `xml:"defaultgrade"`

	category []string
	shown    string // the text, with {#1} and so on in place of the gaps
	gaps     []gap
}

type gap struct {
	weight       int
	kind         string
	alternatives []alternative
}

type alternative struct {
	right            bool
	text, feedback   string
	value, tolerance float64
}

var (
	gapStart    = regexp.MustCompile(`\{([0-9]*):(NUMERICAL|NM|MULTICHOICE(?:_[VH]?S?)?|MC[VH]?S?|SHORTANSWER(?:_C)?|SAC?|MWC?|MULTIRESPONSE(?:_H?S?)?|MRH?S?):`)
	gapPlace    = regexp.MustCompile(`\{#[0-9]+\}`)
	credit      = regexp.MustCompile(`^(=|%-?[0-9]+%)?`)
	numberRange = regexp.MustCompile(`^(-?[0-9]+\.?[0-9]*):([0-9]+\.?[0-9]*)$`)
	leadingReal = regexp.MustCompile(`^[+-]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?`)
	fileAddress = regexp.MustCompile(`@@PLUGINFILE@@/?([^"]*)`)
)

// importBank reads a bank under both of the rules that Moodle has had for what
// protects a ~, # or } in an option, and fails unless they give the same questions.
func importBank(t *testing.T, data []byte) []imported {
	t.Helper()
	questions := importWith(t, data, `\`)
	if other := importWith(t, data, `\`, "&", "&amp;"); !reflect.DeepEqual(questions, other) {
		t.Fatalf("where only a backslash protects, the bank is\n%+v\nand where & does too, it is\n%+v", questions, other)
	}
	return questions
}

func importWith(t *testing.T, data []byte, guards ...string) (questions []imported) {
	t.Helper()
	var bank struct {
		XMLName xml.Name   `xml:"quiz"`
		Items   []imported `xml:"question"`
	}
	if err := xml.Unmarshal(data, &bank); err != nil {
		t.Fatal(err)
	}
	var category []string
	for _, q := range bank.Items {
		if q.Type == "category" {
			category = splitPath(q.Path)
			continue
		}
		q.category, q.shown = category, q.Question.Text
		q.Question.figures(t)
		q.Feedback.figures(t)
		if q.Type == "cloze" {
			q.extractGaps(t, guards)
		}
		questions = append(questions, q)
	}
	return questions
}

// splitPath splits at each slash that has no slash beside it.
func splitPath(path string) (names []string) {
	start := 0
	for i := 0; i <= len(path); i++ {
		if i == len(path) || path[i] == '/' && !strings.HasSuffix(path[:i], "/") && !strings.HasPrefix(path[i+1:], "/") {
			names = append(names, strings.TrimSpace(strings.ReplaceAll(path[start:i], "//", "/")))
			start = i + 1
		}
	}
	return names
}

// figures returns the files that the text shows, each of which must be beside it.
func (r richText) figures(t *testing.T) (shown []string) {
	t.Helper()
	files := map[string]string{}
	for _, f := range r.Files {
		data, err := base64.StdEncoding.DecodeString(f.Data)
		if err != nil || files[f.Name] != "" {
			t.Fatalf("the file %s is repeated or unreadable: %v", f.Name, err)
		}
		files[f.Name] = string(data)
	}
	for _, address := range fileAddress.FindAllStringSubmatch(r.Text, -1) {
		if files[address[1]] == "" {
			t.Fatalf("%s is not among the files", address[0])
		}
		shown = append(shown, files[address[1]])
	}
	return shown
}

// cut splits text before the first of the stops that follows none of the guards.
func cut(text string, from int, stops string, guards ...string) (before, rest string) {
	for i := from; i < len(text); i++ {
		if strings.IndexByte(stops, text[i]) >= 0 && !slices.ContainsFunc(guards, func(g string) bool { return strings.HasSuffix(text[:i], g) }) {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

func unquote(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(html.UnescapeString(text), `\}`, "}"), `\#`, "#")
}

func (q *imported) extractGaps(t *testing.T, guards []string) {
	t.Helper()
	for at := gapStart.FindStringSubmatchIndex(q.shown); at != nil; at = gapStart.FindStringSubmatchIndex(q.shown) {
		g := gap{weight: 1, kind: q.shown[at[4]:at[5]]}
		if at[3] > at[2] {
			g.weight, _ = strconv.Atoi(q.shown[at[2]:at[3]])
		}
		rest := "~" + q.shown[at[1]:]
		for strings.HasPrefix(rest, "~") {
			prefix := credit.FindString(rest[1:])
			a := alternative{right: prefix == "=" || prefix == "%100%"}
			if !a.right && prefix != "" && prefix != "%0%" {
				t.Fatalf("%s gives %s for a wrong answer", q.Name, prefix)
			}
			if a.text, rest = cut(rest[1+len(prefix):], 1, "~#}", guards...); strings.HasPrefix(rest, "#") {
				a.feedback, rest = cut(rest[1:], 0, "~}", `\`)
			}
			if m := numberRange.FindStringSubmatch(a.text); m != nil {
				a.value, _ = strconv.ParseFloat(m[1], 64)
				a.tolerance, _ = strconv.ParseFloat(m[2], 64)
			} else if g.kind == "NUMERICAL" {
				t.Fatalf("%s: %q is not a number", q.Name, a.text)
			}
			a.text, a.feedback = unquote(a.text), unquote(a.feedback)
			if g.kind != "MULTICHOICE_V" && (len(formulas(a.feedback)) > 0 || strings.Contains(a.feedback, "<img")) {
				t.Errorf("%s: a popover cannot show %q", q.Name, a.feedback)
			}
			g.alternatives = append(g.alternatives, a)
		}
		if !strings.HasPrefix(rest, "}") || !slices.ContainsFunc(g.alternatives, func(a alternative) bool { return a.right }) ||
			g.kind != "NUMERICAL" && len(g.alternatives) < 2 {
			t.Fatalf("%s: Moodle would refuse the gap %+v", q.Name, g)
		}
		q.gaps, q.Mark = append(q.gaps, g), q.Mark+g.weight
		q.shown = fmt.Sprintf("%s{#%d}%s", q.shown[:at[0]], len(q.gaps), rest[1:])
	}
	if places := len(gapPlace.FindAllString(q.shown, -1)); places != len(q.gaps) || q.Mark < 1 || q.Mark > 99_999 {
		t.Fatalf("%s has %d gaps, %d places for them and a mark of %d", q.Name, len(q.gaps), places, q.Mark)
	}
}

// match returns the alternative that a response selects: the first whose
// range holds a typed number, or the option with that index.
func (g gap) match(response string) alternative {
	if g.kind != "NUMERICAL" {
		i, _ := strconv.Atoi(response)
		return g.alternatives[i]
	}
	if value, err := strconv.ParseFloat(leadingReal.FindString(response), 64); err == nil {
		for _, a := range g.alternatives {
			if reach := a.tolerance + 1e-14*max(1, math.Abs(a.value)); a.value-reach <= value && value <= a.value+reach {
				return a
			}
		}
	}
	return alternative{}
}

var (
	anyTag  = regexp.MustCompile(`<[^>]*>`)
	code    = regexp.MustCompile(`(?s)<code.*?</code>`)
	formula = regexp.MustCompile(`(?s)\\\((.*?)\\\)|\\\[(.*?)\\\]|\$\$(.*?)\$\$|(\\begin\{.*)`)
)

// visible returns the text that a browser shows.
func visible(markup string) string { return html.UnescapeString(anyTag.ReplaceAllString(markup, "")) }

// formulas returns what MathJax would typeset. It looks within each run of text, outside code.
func formulas(markup string) (found []string) {
	for _, run := range anyTag.Split(code.ReplaceAllString(markup, "<code>"), -1) {
		for _, m := range formula.FindAllStringSubmatch(html.UnescapeString(run), -1) {
			found = append(found, strings.Join(m[1:], ""))
		}
	}
	return found
}
