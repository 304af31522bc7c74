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
		"userfullname フルネーム ユーザフルネーム ชื่อเต็ม",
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
			// "氏名 (姓)" is the family name.
			if part := columnsByKey[headingKey(remark.FindString(text))].role; c.role == name && (part == family || part == given) {
				c.role = part
			}
			return c
		}
	}
	c.role, c.rank = inferRole(text)
	return c
}

// inferred is the rank of a heading that is known by its parts, and comes after all those of the table.
const inferred = 50

const learners = `students?|pupils?|learners?|生徒|学生|児童|受講[者生]|履修者|学習者|参加者|นักเรียน|นักศึกษา|นิสิต|ผู้เรียน`

var (
	learner   = regexp.MustCompile(learners)
	qualifier = regexp.MustCompile(learners + `|legal|official|ของ|^ราย|の`)
	// scriptRun matches each half of a heading in two languages.
	scriptRun = regexp.MustCompile(`[a-z]+|[^a-z]+`)
	// sisColumn matches Canvas's headings for what the school's own system calls a student, in any language.
	sisColumn = anyOf(`(?:^|[^a-z])sis(?:$|[^a-z])`)
	loginWord = anyOf(`login|ログイン|ล็อกอิน|เข้าสู่ระบบ`)
)

// inferRole reads a heading that the table lacks by its parts, as in "Student Last Name",
// "履修者氏名", "Last Name, First Name" and "学籍番号 Student ID".
func inferRole(heading string) (r role, rank int) {
	if sisColumn.MatchString(heading) && numberWord.MatchString(heading) {
		if loginWord.MatchString(heading) {
			return login, 0
		}
		return id, columnsByKey["sisuserid"].rank
	}
	key := headingKey(heading)
	if halves := scriptRun.FindAllString(key, 3); len(halves) == 2 {
		if a, b := columnsByKey[halves[0]], columnsByKey[halves[1]]; a.role == b.role && a.role != unknown || a.role.isKey() && b.role.isKey() {
			return a.role, inferred + a.rank
		}
	}
	rest := qualifier.ReplaceAllString(key, "")
	switch known := columnsByKey[rest]; {
	case rest == key:
	case learner.FindString(key) == key, rest == "名" && learner.MatchString(key):
		return name, inferred + 1
	case known.role.namesStudent() && known.rank == 0:
		return known.role, inferred
	}
	for i := range rest {
		a, b := columnsByKey[rest[:i]], columnsByKey[rest[i:]]
		if a.rank+b.rank == 0 && (a.role == family && b.role == given || a.role == given && b.role == family) {
			return name, inferred
		}
	}
	return unknown, 0
}

func isHeading(text string) bool { return columnOf(text).role != unknown }
