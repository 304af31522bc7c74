package roster

import (
	"errors"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/spreadsheet"
)

// What one text looks like. None of this outweighs an id like the other students', beside a name.

const (
	totalWords = `(?:grand |sub ?)?totals?|count|sum|合計|総計|小計|計|以上|รวม(?:ทั้งหมด|ทั้งสิ้น)?`
	countWords = `students|pupils|boys|girls|males|females|people|records|rows`
	months     = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`
)

func anyOf(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)` + strings.Join(patterns, "|"))
}

var (
	commentedOut = regexp.MustCompile(`^(?:# |//)`)
	// phrase matches words that are nobody's name or id.
	phrase = anyOf(
		`^(?:#\D|※|\* |-- |[;%] ?\pL|注[)意記\d]|[^\pL\pN?]{3,}$)`, // a comment or a rule
		`^(?:totals?|grand total|subtotal|合計|総計|小計|計|以上|รวม|รวมทั้งหมด|รวมทั้งสิ้น|count|boys|girls|男子|女子|例|記入例|example|e\.g\.|日付|点数|配点|満点|คะแนน|ตัวอย่าง)$`,
		`^(?:`+totalWords+`|`+countWords+`|(?:fe)?male|page|p\.|男子?|女子?|ページ|ชาย|หญิง|หน้า(?:ที่)?)[ :=(]*\d`,
		`\d ?(?:名|人|คน|件)(?:$|[^\pL]|[男女計])|\d (?:`+countWords+`)\b|\d ?(?:ページ|頁)`,
		`^\(?(?:total|printed|generated|exported|downloaded|updated|last updated|revised|as of|end of|number of|signature|continued|confidential|points possible|please)\b`,
		`^(?:class size|head ?count|enroll?(?:ed|ment)|(?:absent|present)(?:$|[ :]*\d)|(?:academic|school) year|semester|(?:vice[ -])?principal)\b|\b(?:school|college|university|academy)$`,
		`^(?:(?:学年|教務|学科)主任|[学副]?校長|教頭|(?:履修|受講|出席|欠席)者数)|\S\S(?:学校|高校|高専|大学)$|^(?:โรงเรียน|วิทยาลัย|มหาวิทยาลัย|(?:รอง)?ผู้อำนวยการ|หัวหน้า(?:งาน|ฝ่าย|กลุ่มสาระ)|นายทะเบียน|ภาคเรียน|ปีการศึกษา)`,
		`^(?:\pL+ ){0,2}(?:teachers?|instructors?|lecturers?|advis[eo]rs?|average)\b|^\pL{4,}ed (?:by|on|at)\b`,
		`^\(?(?:合計|(?:学級|クラス|教科|副)?担任|担当|教員|作成|印刷|出力|更新|備考|在籍|人数|生徒数|学生数|ふりがな$|フリガナ$|以下余白)|平均点?$|現在\)?$`,
		`^(?:รวม(?: |ทั้ง|นัก|จำนวน)|\(?ลงชื่อ|ครู(?:$| |ประจำ|ที่ปรึกษา|ผู้สอน)|อาจารย์|ผู้สอน|พิมพ์(?:เมื่อ|วันที่|โดย| ณ (?:วัน|\d))|วันที่|ข้อมูล|จำนวน|หมายเหตุ|คะแนน|ค่าเฉลี่ย|(?:กรุณา|โปรด)\S{8})`,
		`^(?:highest|lowest|median|out of|std\.? ?dev|standard deviation|full marks|signed)\b|^(?:最[高低]点?|最[大小]値|標準偏差|中央値)$|^(?:(?:ค่า)?(?:เฉลี่ย|สูงสุด|ต่ำสุด)$|ส่วนเบี่ยงเบน)`,
		`(?-i:^\p{Lu}.*(?: \p{Ll}+){4}$)`,
		`。|ください|(?:[いきしりれえめ]ます|です|すること)$|(?:\S+ ){3,}(?-i:\b\p{Ll}{2,})[.!]$`, // a sentence
	)
	// figure matches a date, a time or a page number.
	figure = anyOf(
		`^\(?(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d|\d\d?:\d\d)\b`,
		`^(?:令和|平成|r)? ?\d+ ?年(?:度| ?\d+ ?月)`,
		`^(?:\pL+day,? )?(?:\d\d?[ -])?`+months+`[ -](?:\d\d?,? )?\d{4}|^\d\d? ?[\p{Thai}.]+ ?(?:พ\.ศ\. ?)?25\d\d`,
		`^- ?\d+ ?-$|^\(?\d\d? ?(?:/|of) ?\d\d?\)?$`,
	)
	// labelled matches "Room: 12", but not "s007: Student One".
	labelled = regexp.MustCompile(`^[^\d:]{1,40}:`)
	// labelWord matches a label that could also be a name. It counts only in a row that lacks something.
	labelWord = anyOf(`^(?:date|due|points?|page|max(?:imum)?|min(?:imum)?|mean|median|sum|range|notes?|tutor|room|(?:fe)?male|[mf男女]|ชาย|หญิง|หน้า|` +
		`due date|category|期[限日]|締め?切り?|カテゴリー?|ポイント|วันครบกำหนด|กำหนดส่ง|หมวดหมู่)$`)
	// couldBeName matches two words or three, with no figure or sign.
	couldBeName = regexp.MustCompile(`^[\pL\pM]+(?: [\pL\pM]+){1,2}$`)
	// bracketed matches a hint under a heading, or the name under a signature.
	bracketed = regexp.MustCompile(`^\([^()]*\)$`)
	// example matches what marks the filled-in row of an empty form.
	example = anyOf(`^[(【]?(?:(?:記入|入力)?例|example|sample|e\.g\.|ตัวอย่าง)(?:$|[)】:])`)
	// standIn matches what is written for an id that has yet to be given.
	standIn = anyOf(`^\(?(?:guest|new|temp|tb[acd]|pending|none|audit|transfer|聴講|転入|編入|留学|未定|仮|なし|ใหม่|ย้ายเข้า|ไม่มี)`)
	// tally matches what follows a count that stands in the column of ids, and what stands for a number that nobody has.
	tally = anyOf(`^\(?(?:totals?|合計|名|人|คน|` + countWords + `|欠番|転[出校学]|退学|vacant|withdrawn|ลาออก|ย้ายออก|[-‐–—−ー/]+)\)?$`)
)

// plain returns text in the form that the patterns are written for. It is cut short, as no label is long.
func plain(text string) string {
	text = strings.ToValidUTF8(text[:min(len(text), 3*maxRunes)], "")
	return strings.ReplaceAll(strings.Map(fold.ASCII, norm.NFKC.String(text)), "ํา", "ำ")
}

// isNote reports whether text is a comment, a total, a date or the like.
func isNote(text string) bool {
	text = plain(text)
	return text != "" && (phrase.MatchString(text) || figure.MatchString(text))
}

func isLabelled(text string) bool { return labelled.MatchString(plain(text)) }

// isCode reports whether text has the look of an id or number: a digit and no space.
func isCode(text string) bool { return hasDigit(text) && !strings.Contains(text, " ") }

func hasDigit(text string) bool  { return strings.ContainsFunc(text, unicode.IsDigit) }
func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// shape writes each run of digits as 9 and of letters as a, so "S26-007" gives "a9-9".
func shape(text string) string {
	var runs []rune
	for _, r := range plain(text) {
		switch {
		case unicode.IsDigit(r):
			r = '9'
		case unicode.In(r, unicode.L, unicode.M):
			r = 'a'
		}
		if len(runs) == 0 || runs[len(runs)-1] != r {
			runs = append(runs, r)
		}
	}
	return string(runs)
}

// isDate knows a date in a text file only by its month's name, since 26-01-02 could be a real id.
func isDate(cell spreadsheet.Cell) bool {
	if cell.Date || !hasLetter(cell.Text) || !strings.ContainsAny(cell.Text, "-月") {
		return cell.Date
	}
	_, err := typed.List(cell.Text)
	_, date := errors.AsType[*typed.DateError](err)
	return date
}
