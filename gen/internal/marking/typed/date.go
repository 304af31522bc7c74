package typed

import (
	"fmt"
	"regexp"
)

// A DateError says that an answer looks like a date. Excel turns "1/2" into
// one, and what was typed cannot be told from it: the day and month change
// places from one country to the next.
type DateError struct{ Text string }

func (e *DateError) Error() string {
	return fmt.Sprintf("%q looks like a date, which a spreadsheet makes of a fraction such as 1/2; format the cell as text and type the answer again", e.Text)
}

const (
	monthName = `(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?` +
		`|(?:ม\.?ค|ก\.?พ|มี\.?ค|เม\.?ย|พ\.?ค|มิ\.?ย|ก\.?ค|ส\.?ค|ก\.?ย|ต\.?ค|พ\.?ย|ธ\.?ค)\.?` +
		`|มกราคม|กุมภาพันธ์|มีนาคม|เมษายน|พฤษภาคม|มิถุนายน|กรกฎาคม|สิงหาคม|กันยายน|ตุลาคม|พฤศจิกายน|ธันวาคม)`
	dayOrMonth = `(?:0?[1-9]|[12]\d|3[01])`
	dateGap    = `[-/., ]*`
)

var (
	date = regexp.MustCompile(`(?i)^(?:` +
		`\d{4}[-/.]` + dayOrMonth + `[-/.]` + dayOrMonth + // 2026-01-02
		`|` + dayOrMonth + `/` + dayOrMonth + `/(?:\d\d){1,2}` + // 1/2/2026
		`|` + dayOrMonth + `-` + dayOrMonth + `-(?:\d\d){1,2}` +
		`|` + dayOrMonth + `\.` + dayOrMonth + `\.(?:\d\d){1,2}` +
		`|0[1-9][-/]\d\d?|\d\d?[-/]0[1-9]|\d{4}[-/]0[1-9]` + // 01/02: nobody pads a fraction
		`|\d{1,4}` + dateGap + monthName + `(?:` + dateGap + `(?:พ\.ศ\. ?)?\d{1,4})?` + // 1-Feb
		`|` + monthName + dateGap + `\d{1,4}(?:` + dateGap + `\d{2,4})?` + // Feb-52
		`|(?:\p{Han}{2})?\d{1,4}年\d\d?月(?:\d\d?日)?|\d\d?月\d\d?日|[hrs]\d\d?\.\d\d?\.\d\d?` + // 2月1日, R8.2.1
		`)(?:[ t]\d\d?:\d\d.*)?$`)
	spreadsheetFault = regexp.MustCompile(`^#(?:#+|N/A|[A-Z/0]+[!?])$`)
)

func looksLikeDate(text string) bool { return date.MatchString(text) }
