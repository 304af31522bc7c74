package roster

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A role is what a column holds.
type role int

const (
	unknown role = iota
	id
	number // within the class
	name   // the whole name or, beside a family name, the given one
	family
	given
	middle
	title // นาย, นางสาว: part of the name in Thai
	year
	class
	login
	email
	duty // student or teacher
	roles
)

// headings lists the spellings of each role, without spaces or punctuation.
// Where a roster has several columns for a role, one from an earlier string wins.
var headings = [roles][]string{
	id: {
		"studentid studentidnumber studentnumber studentno studentcode pupilid learnerid " +
			"学籍番号 学生番号 生徒番号 学籍no 学生id 生徒id 学籍コード 学生証番号 " +
			"รหัสนักเรียน รหัสนักศึกษา รหัสนิสิต รหัสประจำตัว รหัสประจำตัวนักเรียน รหัสประจำตัวนักศึกษา เลขประจำตัว เลขประจำตัวนักเรียน",
		"idnumber idno sisuserid sisid registrationnumber regno matricno admissionno admissionnumber id番号 idナンバー 受験番号 受講者番号 " +
			"orgdefinedid idナンバ หมายเลขid",
		"id sid userid รหัส",
		"หมายเลขประจำตัว หมายเลขไอดี canvasuserid 学番",
	},
	number: {
		"出席番号 出席no เลขที่ rollno rollnumber roll seatno seatnumber classno classnumber numberinclass",
		"番号 番 number",
		"no num nr # 連番 ลำดับ ลำดับที่ ที่",
	},
	name: {
		"fullname studentname studentsname studentfullname nameofstudent pupilname name names " +
			"氏名 名前 お名前 なまえ 姓名 生徒名 学生名 生徒氏名 学生氏名 受講者名 漢字氏名 氏名漢字 " +
			"ชื่อสกุล ชื่อนามสกุล ชื่อและนามสกุล ชื่อชื่อสกุล ชื่อนักเรียน ชื่อนักศึกษา ชื่อนิสิต ชื่อ namesurname",
		"displayname student students pupil pupils learner learners participant 生徒 学生 นักเรียน นักศึกษา รายชื่อ",
		"userfullname フルネーム ユーザフルネーム 児童名 児童氏名 受講者氏名 受講生名 ชื่อเต็ม ชื่อสกุลนักเรียน ชื่อนามสกุลนักเรียน ชื่อผู้เรียน",
	},
	family: {"familyname lastname surname 姓 氏 名字 苗字 นามสกุล สกุล", "last family"},
	given:  {"givenname givennames firstname firstnames forename forenames 名 ชื่อจริง ชื่อตัว", "first given"},
	middle: {"middlename middlenames ミドルネーム ชื่อกลาง"},
	title:  {"คำนำหน้า คำนำหน้าชื่อ คำนำหน้านาม"},
	year:   {"学年 年 ชั้น ระดับชั้น ชั้นปี"},
	class:  {"class classname クラス クラス名 組 学級 年組 ห้อง ห้องเรียน ชั้นห้อง ชั้นเรียน", "homeroom section sec form ตอนเรียน", "group グループ กลุ่ม กลุ่มเรียน"},
	login:  {"username login loginid sisloginid ユーザ名 ユーザー名 ログインid ชื่อผู้ใช้"},
	email:  {"email emailaddress mail メール メールアドレス eメール 電子メール อีเมล อีเมล์ ที่อยู่อีเมล"},
	duty:   {"role roles ロール 役割 บทบาท"},
}

// namesStudent reports whether a role is the student's name or a main part of it.
func (r role) namesStudent() bool { return r == name || r == family || r == given }

// isKey reports whether a role tells students apart.
func (r role) isKey() bool { return r == id || r == number }

// A column is a heading and what it stands for.
type column struct {
	heading string
	role    role
	rank    int  // the lower, the surer
	reading bool // it holds furigana, alone or with the name
}

var columnsByKey = func() map[string]column {
	columns := map[string]column{}
	for r, tiers := range headings {
		for tier, words := range tiers {
			for word := range strings.FieldsSeq(words) {
				columns[word] = column{role: role(r), rank: 2 * tier}
			}
		}
	}
	return columns
}()

var (
	remark  = regexp.MustCompile(`[(\[].*[)\]]`)
	reading = regexp.MustCompile(`(?:ふり|フリ|よみ|読み|ヨミ)(?:がな|ガナ|かな|カナ|仮名)?|カナ|かな|ガナ|がな|(?i:kana|furigana|phonetic)`)
)

// headingKey drops all that varies in the way a heading is written.
func headingKey(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '#' || unicode.In(r, unicode.L, unicode.M, unicode.Nd) {
			return unicode.ToLower(r)
		}
		return -1
	}, strings.ReplaceAll(text, "ํา", "ำ")) // NFKC takes this Thai vowel apart
}

// columnOf returns what a heading stands for.
func columnOf(heading string) column {
	c := column{heading: heading}
	if len(heading) > maxRunes {
		return c
	}
	text := norm.NFKC.String(heading)
	if c.reading = reading.MatchString(text); c.reading {
		if known := columnsByKey[headingKey(reading.ReplaceAllString(text, ""))]; known.role.namesStudent() && known.rank == 0 {
			c.role = known.role
		}
		return c
	}
	// Try it whole, then without a remark as in "Name (English)", then each half of "氏名 / Name".
	for i, form := range append([]string{text, remark.ReplaceAllString(text, "")}, strings.Split(text, "/")...) {
		// "Student (A)" is likelier a stand-in name than a heading.
		if known, ok := columnsByKey[headingKey(form)]; ok && (i == 0 || known.role != name || known.rank == 0) {
			c.role, c.rank = known.role, known.rank+min(i, 1)
			break
		}
	}
	return c
}

func isHeading(text string) bool { return columnOf(text).role != unknown }
