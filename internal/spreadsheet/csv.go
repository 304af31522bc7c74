package spreadsheet

import (
	"bytes"
	"regexp"
	"strings"
)

// CSV returns rows as UTF-8 with a byte-order mark and CRLF, as Excel expects.
//
// CSV cannot say that a cell is text. So text that Excel would turn into a
// number or a date is written as ="007", and text that it would run as a formula
// as '=1+1. [Read] undoes both.
func CSV(rows []Row) []byte {
	b := bytes.NewBufferString("\ufeff")
	for _, row := range rows {
		for i, cell := range row.Cells {
			if i > 0 {
				b.WriteByte(',')
			}
			text := cell.Text
			if !cell.isNumber() && (!cell.Verbatim || formula.MatchString(text)) {
				text = protect(text)
			}
			// Excel splits at ";" in many countries, so that is quoted too.
			if strings.ContainsAny(text, "\",;|\t\r\n") || strings.TrimSpace(text) != text {
				text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
			}
			b.WriteString(text)
		}
		b.WriteString("\r\n")
	}
	return b.Bytes()
}

var (
	decimal = regexp.MustCompile(`^-?\d{1,15}(?:\.\d+)?$`)
	// Excel shows these numbers as they are written; from 12 digits it shows 1.23457E+11.
	keptNumber = regexp.MustCompile(`^(?:0|-?[1-9]\d{0,10}|-?(?:0|[1-9]\d{0,4})\.\d{0,3}[1-9])$`)
	formula    = regexp.MustCompile(`^'*(?:[\t\r]|[\s\p{Z}]*[-=+@－＝＋＠])`)
	converted  = regexp.MustCompile(`(?i)^ *(?:true|false|\d\d? [ap]m?|` +
		`[(.$¥£€฿]*\p{Nd}(?:[-+/.,:%)e年月日時分－／．：％]|\p{Nd}| +[\p{Nd}%])*(?: ?[ap]m)?|` +
		`(?:\d+[-/ ]?)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[-/, ]*\d+|` +
		`\d+[-/ ]?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}) *$`)
	textFormula = regexp.MustCompile(`^="([^"]*)"$`)
)

func (c Cell) isNumber() bool { return c.Number && decimal.MatchString(c.Text) }

func protect(text string) string {
	const longestString = 255 // in a formula
	switch {
	case keptNumber.MatchString(text):
		return text
	case formula.MatchString(text):
		return "'" + text
	case len(text) <= longestString && converted.MatchString(text) && !strings.Contains(text, ", "):
		return `="` + text + `"`
	}
	return text
}

func unprotect(text string) string {
	switch {
	case strings.HasPrefix(text, "'") && formula.MatchString(text):
		return text[1:]
	case strings.HasPrefix(text, "="):
		return textFormula.ReplaceAllString(text, "$1")
	}
	return text
}
