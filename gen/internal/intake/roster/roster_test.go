package roster

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"example.com/dotcross/internal/spreadsheet"
)

// outline reads a roster as "id|name|class" for each student, or returns the error's text.
func outline(data string) string {
	roster, err := Read("class.csv", []byte(data))
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, s := range roster.Students {
		lines = append(lines, s.ID+"|"+s.Name+"|"+s.Class)
	}
	return strings.Join(lines, "; ")
}

func workbook(t *testing.T, tables ...string) string {
	var sheets []spreadsheet.Sheet
	for i, table := range tables {
		sheet := spreadsheet.Sheet{Name: fmt.Sprint("S", i+1)}
		for line := range strings.SplitSeq(table, "\n") {
			sheet.Rows = append(sheet.Rows, spreadsheet.TextRow(strings.Split(line, ",")...))
		}
		sheets = append(sheets, sheet)
	}
	data, err := spreadsheet.XLSX(sheets...)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEverySavedFormGivesTheSameStudents(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		table, want string
		legacy      encoding.Encoding
	}{
		{"Student ID,Name\n007,Élève One\n010,Student Two\n", "007|Élève One|; 010|Student Two|", charmap.Windows1252},
		{"学籍番号,氏名\n007,髙組　一\n010,生徒 二\n", "007|髙組 一|; 010|生徒 二|", japanese.ShiftJIS},
		{"รหัสประจำตัว,ชื่อ-สกุล\n007,นักเรียน ที่หนึ่ง\n010,นักเรียน สอง\n", "007|นักเรียน ที่หนึ่ง|; 010|นักเรียน สอง|", charmap.Windows874},
	} {
		for _, table := range []string{c.table, "Games 2A\nTeacher:,Staff\n\n" + c.table + ",\nTotal,2\n", strings.ReplaceAll(c.table, "\n", "\n\n")} {
			forms := []string{workbook(t, table), workbook(t, "Notes for staff", table)}
			for _, enc := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), c.legacy} {
				for _, separator := range []string{",", ";", "\t", " , "} {
					for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
						form, err := enc.NewEncoder().String(strings.NewReplacer(",", separator, "\n", lineEnd).Replace(table))
						if err != nil {
							t.Fatal(err)
						}
						forms = append(forms, form)
					}
				}
			}
			for _, form := range forms {
				if got := outline(form); got != c.want {
					t.Errorf("%.80q reads as %q, want %q", form, got, c.want)
				}
			}
		}
	}
}

func TestLayouts(t *testing.T) {
	t.Parallel()
	for data, want := range map[string]string{
		"Student One\n𠮷組 二\n":                                     "|Student One|; |𠮷組 二|",
		"Class list\n\nStudent One\nStudent Two\n":                "|Student One|; |Student Two|",
		"Students\nName\nStudent One\n":                           "|Student One|",
		"\"One, Student\"\n\"Two, Student\"\n":                    "|One, Student|; |Two, Student|",
		"1. Student One\n2. Student Two\n":                        "1|Student One|; 2|Student Two|",
		"s007 Student One\ns008,Student Two\n":                    "s007|Student One|; s008|Student Two|",
		"Student (A)\nStudent (B)\n":                              "|Student (A)|; |Student (B)|",
		"id,name\n12.0,One\n":                                     "12|One|",
		"Class:,2A,Name:,Staff\nid,name\n1,One\n":                 "1|One|",
		"学籍番号,氏名,\n,姓,名\n007,生徒,一\n":                              "007|生徒 一|",
		"id,Name,,\n,Last,First,Middle name\n007,One,Student,X\n": "007|Student X One|",
		"007\n008\n":                                          "007||; 008||",
		"クラス,番号\nG2A,07\n":                                    "07||G2A",
		"id,name\n1,=1+1\n2,<b>$x @{x}\n":                     "1|=1+1|; 2|<b>$x @{x}|",
		"id,name\n1,Same\n2,Same\nid,name\n3,Other\n":         "1|Same|; 2|Same|; 3|Other|",
		"No.,STUDENT_ID,Full name,Email\n1,007,A B,x\n2,,,\n": "007|A B|",
		"Last name,First name,ID number\nOne,Student,\n":      "|Student One|",
		"Name,Surname\nStudent,One\n":                         "|Student One|",
		"Name,Surname\nStudent One,One\n":                     "|Student One|",
		"Name,Family name,Given name\nS. One,One,Student\n":   "|S. One|",
		"姓,名,姓（カナ）,名（カナ）\n生徒,一,セイト,イチ\n":                      "|生徒 一|",
		"ＩＤ,氏名（ﾌﾘｶﾞﾅ）,氏　名,氏名(英字)\n００７,ｾｲﾄ,生徒,Seito\n":          "007|生徒|",
		"番号 / No.,氏名 / Name\n1,\ufa19組 か\u3099\n":              "1|\ufa19組 が|",
		"学年,組,出席番号,氏名\n2,A,1,一\n2,A,2,二\n2,B,1,三\n":            "2-A-1|一|2-A; 2-A-2|二|2-A; 2-B-1|三|2-B",
		"class,no,name\nA,1,One\nB,2,Two\n":                    "1|One|A; 2|Two|B",
		"เลขที่,คำนำหน้า,ชื่อ,นามสกุล\n๑,นาย,นักเรียน,หนึ่ง\n": "1|นายนักเรียน หนึ่ง|",
		"ที่,ชื่อ - สกุล,,,ห้อง\n1,นาย,นักเรียน,หนึ่ง,ม.4/1\n": "1|นายนักเรียน หนึ่ง|ม.4/1",
		"id,name,\n1,One,absent\n2,Two,\n":                     "1|One|; 2|Two|",
	} {
		if got := outline(data); got != want {
			t.Errorf("%q reads as %q, want %q", data, got, want)
		}
	}
}

func TestFaultsNameTheirCause(t *testing.T) {
	t.Parallel()
	for data, want := range map[string]string{
		"id,name\n007,One\n\n００７,Two\n":                  `class.csv:4: the id "007" is also on line 2`,
		"class,id,name\nA,1,One\nB,1,Two\n":              `class.csv:3: the id "1" is also on line 2`,
		"class,no,name\nA,1,One\nA,1,Two\n":              `the id "1" is also on line 2`,
		"class,no,name\nA,1,One\nA,2,Two\n,3,Y\nB,1,X\n": "class.csv:4: number 3 has no class",
		"One\nTwo\nOne\n":                                `class.csv:3: the name "One" is also on line 1`,
		"id,name\n":                                      "no students",
		"id,name\n1,One\n2,\n":                           `class.csv:3: the row ["2"] has no name`,
		"id,name\n1,One\n,Two\n":                         "class.csv:3: the row [\"Two\"] has no id",
		"id,name\n1,One, Student\n":                      `class.csv:2: "Student" is beyond the last column`,
		"id,who\n1,One\n":                                `class.csv:1: none of the headings ["who"]`,
		"no,name,name\n1,One,Two\n":                      "columns 2 (\"name\") and 3",
		"One, Student\nTwo, Student\n":                   "class.csv:1: it is not clear which",
		"Games 2A\n\nOne\nTwo\n":                         "could be a title or a student",
		"1,One\nid,name\n2,Two\n":                        "above the header on line 2",
		"A\nB\nC\nD\nE\nName\nZ\n":                       "above the header on line 6",
		"id,name\n1,\n2,\n":                              "column for names is empty",
		"no,name\nabout 1,One\n":                         "not a student's number",
		"id,name\n1,#REF!\n":                             "enter the real one",
		"1 One\nTwo\n":                                   "class.csv:2: this line and line 1 are not alike",
		"id,name\n2.02601E+11,One\n":                     "rounded the id",
		"id,name,class\n1,One,1月2日\n":                    "is a date",
		"id,name\n1,?? ??\n":                             "lost its letters",
		"id,name\n1," + strings.Repeat("x", 201):         "over 200 characters",
		strings.Repeat("x\n", maxStudents+1):             "over 10000 students",

		strings.Repeat("no,name,", 40) + "\n" + strings.Repeat(strings.Repeat("1,x,", 40)+"\n", 800): "over 10000 students",

		workbook(t, "name\nOne", "id,name\n1,Two"): `the sheets "S1" and "S2" could both be`,
	} {
		if got := outline(data); !strings.Contains(got, want) {
			t.Errorf("%.60q gives %.200q, want %q in it", data, got, want)
		}
	}
}

// A heading that columnOf would change before looking it up could never match.
func TestEveryHeadingIsFound(t *testing.T) {
	t.Parallel()
	for want, tiers := range headings {
		for _, word := range strings.Fields(strings.Join(tiers, " ")) {
			if got := columnOf(word).role; got != role(want) {
				t.Errorf("%q has role %d, want %d", word, got, want)
			}
		}
	}
}

// A stored id is printed and matched again later, so only its ASCII characters and digits may change form.
func TestIDsAndNamesKeepTheirKatakanaAndSigns(t *testing.T) {
	t.Parallel()
	const want = "ｶﾞ-A1￥|ｶﾞｸ Ｂ|; ガ2|น้ำ|"
	if got := outline("id,name\nｶﾞ－Ａ１￥,ｶﾞｸ\u3000Ｂ\nガ๒,น้ำ\n"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
