package roster

import (
	"os"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// A form is a file, the outline of its students, and what must be said about it.
// There may be a warning only if one of says starts with "warning: ".
type form struct {
	name, data, want string
	says             []string
}

func says(texts ...string) []string { return texts }

func checkForms(t *testing.T, forms []form) {
	t.Helper()
	for _, f := range forms {
		if got := outline(f.data); got != f.want {
			t.Errorf("%s:\n got %s\nwant %s", f.name, got, f.want)
			continue
		}
		roster, _ := Read("class.csv", []byte(f.data))
		report, warned := roster.Summary, false
		for _, warning := range roster.Warnings {
			report += "\nwarning: " + strings.TrimPrefix(warning, "class.csv:")
		}
		for _, text := range f.says {
			if warned = warned || strings.HasPrefix(text, "warning: "); !strings.Contains(report, text) {
				t.Errorf("%s: the report lacks %q:\n%s", f.name, text, report)
			}
		}
		if !warned && len(roster.Warnings) > 0 {
			t.Errorf("%s: there should be no warning:\n%s", f.name, report)
		}
	}
}

func file(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// book makes a workbook. Each sheet is its name and any merged ranges on one line, then its rows.
// A name or a row that starts with "!" is hidden.
func book(t testing.TB, sheets ...string) string {
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	f := excelize.NewFile()
	for i, sheet := range sheets {
		lines := strings.Split(sheet, "\n")
		head := strings.Split(lines[0], ",")
		name, hidden := strings.CutPrefix(head[0], "!")
		if i == 0 {
			check(f.SetSheetName("Sheet1", name))
		}
		_, err := f.NewSheet(name)
		check(err)
		check(f.SetSheetVisible(name, !hidden))
		for y, line := range lines[1:] {
			line, hidden := strings.CutPrefix(line, "!")
			for x, text := range strings.Split(line, ",") {
				if cell, _ := excelize.CoordinatesToCellName(x+1, y+1); text != "" {
					check(f.SetCellStr(name, cell, text))
				}
			}
			check(f.SetRowVisible(name, y+1, !hidden))
		}
		for _, merged := range head[1:] {
			from, to, _ := strings.Cut(merged, ":")
			check(f.MergeCell(name, from, to))
		}
	}
	data, err := f.WriteToBuffer()
	check(err)
	return data.String()
}

const (
	twoNames     = "|Student One|; |Student Two|"
	twoIDs       = "001|Student One|; 002|Student Two|"
	twoNumbers   = "1|Student One|; 2|Student Two|"
	twoJapanese  = "1|生徒 一|; 2|生徒 二|"
	twoByTwo     = "A-1|生徒 一|A; A-2|生徒 二|A; B-1|生徒 三|B; B-2|生徒 四|B"
	twoHomerooms = "1年A組-1|生徒 一|1年A組; 1年A組-2|生徒 二|1年A組; 1年B組-1|生徒 三|1年B組; 1年B組-2|生徒 四|1年B組"
	fourIDs      = "001|Student One|A; 002|Student Two|A; 003|Student Three|B; 004|Student Four|B"
)

func sampleForms(t testing.TB) []form {
	return []form{
		{"canvas", file(t, "canvas.csv"), "S01|One, Student|Games A; S02|Two, Student|Games A",
			says("2 students in 1 class (Games A)", `ids from "SIS User ID"`, `lines 2 "Manual Posting", 3 "Points Possible`, `6 "Student, Test`, `columns "ID", "SIS Login ID"`)},
		{"classroom", file(t, "classroom.csv"), twoNames, says(`names from "Last Name" + "First Name", no ids`, `2 "Date`, `3 "Points`)},
		{"classroom-ja", file(t, "classroom-ja.csv"), "|生徒 一|; |生徒 二|", says(`2 "日付`, `3 "点数`)},
		{"brightspace", file(t, "brightspace.csv"), twoIDs, says(`ids from "OrgDefinedId"`)},
		{"moodle-th", file(t, "moodle-th.csv"), "6501|นักเรียน หนึ่ง|A; 6502|นักเรียน สอง|A", nil},
		{"footer", file(t, "footer.csv"), twoNumbers, says(`lines 4 "Printed on 2026-09-05", 5 "Teacher: Teacher One"`)},
		{"blocks-ja", file(t, "blocks-ja.csv"), twoHomerooms, says("4 students in 2 classes (1年A組, 1年B組)", "classes from the titles")},
		{"merged-class-ja", file(t, "merged-class-ja.xlsx"), twoByTwo, nil},
		{"two-row-header-ja", file(t, "two-row-header-ja.xlsx"), "001|生徒 一|; 002|生徒 二|", says(`columns "ふりがな 姓", "ふりがな 名"`)},
		{"second-sheet-no-header", file(t, "second-sheet-no-header.xlsx"), fourIDs, says(`warning:  the sheet "B" has no header`)},
		{"colons", file(t, "colons.csv"), "11|Student One|; 12|Student Two|", says(`line 1 "# class list"`)},
		{"one-line-ja", file(t, "one-line-ja.txt"), "|生徒一|; |生徒二|; |生徒三|", says("warning: 1: this line is read as several names")},
	}
}

// Canvas's English headings and special rows follow its exporter's source. Translated headings are model-written.
func platformForms(t testing.TB) []form {
	hash := strings.Repeat("0a1b", 10)
	return []form{
		{"Canvas, names in two columns, a translated test student", "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,課題 (5),Current Score\n,,,,,,手動投稿,\n    Points Possible,,,,,,10.00,(読み取り専用)\n生徒,一,91,S01,s1,A,8,80\n生徒,二,92,S02,s2,A,,\n見本,氏,93,," + hash + ",A,,\n",
			"S01|生徒 一|A; S02|生徒 二|A", says(`6 "見本`)},
		{"Canvas without SIS ids, in Thai", "Student;ID;SIS Login ID;Section;งาน (5)\n    Points Possible;;;;10,00\nหนึ่ง, นักเรียน;91;s1;A;\nทดสอบ, ผู้เรียน;93;" + hash + ";A;\n", "91|หนึ่ง, นักเรียน|A", says(`4 "ทดสอบ`)},
		{"Canvas with an empty SIS column and no tasks", "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\nOne,91,,s1,A\nTwo,92,,s2,A\n\"Student, Test\",93,," + hash + ",A\n", "91|One|A; 92|Two|A", nil},
		{"Canvas, a student with no SIS id, and one called Test", "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n\"Student, Test\",90,S00,s0,A\nOne,91,S01,s1,A\nTwo,92,,guest,A\n",
			"S00|Student, Test|A; S01|One|A; 92|Two|A", says(`warning: 5: "Two" has no "SIS User ID", so their id is "92"`)},
		{"Canvas with its columns moved", "Section,SIS User ID,ID,Student\nA,S01,91,One\nA,,93,\"Student, Test\"\n", "S01|One|A", says(`3 "A 93 Student, Test"`)},
		{"Canvas groups", "name,canvas_user_id,user_id,login_id,sections,group_name\nOne,91,S01,s1,A,Red\nTwo,92,S02,s2,A,\n", "S01|One|; S02|Two|", says(`"canvas_user_id"`, `"sections"`)},
		{"Canvas groups without SIS ids", "名前,canvas_user_id,login_id,セクション,group_name\n生徒 一,91,s1,A,\n", "91|生徒 一|", nil},
		{"Canvas with Japanese headings", "受講者,ID,SISユーザID,SISログインID,セクション,課題 (5)\n    配点,,,,,10\n生徒 一,91,S01,s1,A,\nテスト受講者,93,,abc,A,\n", "S01|生徒 一|A", says(`4 "テスト受講者`)},
		{"Canvas with Thai headings", "นักเรียน,ID,ID ผู้ใช้ SIS,ID ล็อกอิน SIS,ส่วน,งาน (5)\n    คะแนนที่เป็นไปได้,,,,,10\n\"หนึ่ง, นักเรียน\",91,S01,s1,A,\n\"ทดสอบ, นักเรียน\",93,,abc,A,\n", "S01|หนึ่ง, นักเรียน|A", nil},
		{"Canvas with no SIS columns", "Student,ID,Section,Quiz\nPoints Possible,,,10\nOne,91,A,\nTest Student,93,A,\n", "91|One|A", nil},
		{"Classroom without addresses", "姓,名,課題\n期限,,2026/9/5\n満点,,100\n生徒,一,90\n生徒,二,70\n", "|生徒 一|; |生徒 二|", says(`2 "期限`)},
		{"Classroom's grades in a spreadsheet", book(t, "Grades\nGames,,,Sep 5\n,,,Quiz 1\n,,,100\n\nClass average,,,80\nOne,Student,s1@example.org,90\nTwo,Student,s2@example.org"), twoNames, says("names from column 1 + column 2", `5 "Class average`)},
		{"Classroom in Thai", "นามสกุล,ชื่อ,ที่อยู่อีเมล,งาน 1\nวันที่,,,5 ก.ย. 2569\nคะแนน,,,100\nหนึ่ง,นักเรียน,s1@example.org,9\nค่าเฉลี่ยของชั้นเรียน,,,9\n", "|นักเรียน หนึ่ง|", says(`2 "วันที่`, `5 "ค่าเฉลี่ย`)},
		{"Classroom with labels that no table has", "Last Name,First Name,Correo,Quiz\nFecha,,,5/9/2026\nPuntos,,,100\nOne,Student,s1@example.org,\nTwo,Student,s2@example.org,\n", twoNames, says(`warning: 3: "Puntos 100" is left out`)},
		{"Classroom with labels under the addresses", "Last Name,First Name,Email Address,Quiz\n,,Points,100\nClass average,,,80\nOne,Student,s1@example.org,\nTwo,Student,s2@example.org,\n", twoNames, nil},
		{"Classroom students who are called as labels are", "Last Name,First Name,Email Address,Quiz\nDate,,,5/9/2026\nDate,,s1@example.org,1\nPage,Max,s2@example.org,2\nThree,Student,,3\n", "|Date|; |Max Page|; |Student Three|", says("warning: 5: ")},
		{"Classroom namesakes", "姓,名,メールアドレス\n生徒,一,s1@example.org\n生徒,一,s2@example.org\n", "s1@example.org|生徒 一|; s2@example.org|生徒 一|", says("two students share a name")},
		{"Brightspace by user name", "Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n#s.one,One,Student,8,#\n#s.two,Two,Student,,#\n", "s.one|Student One|; s.two|Student Two|", nil},
		{"Brightspace, one id empty", "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#001,#s.one,One,Student,#\n#002,#s.two,Two,Student,#\n#,#s.three,Three,Student,#\n", twoIDs + "; s.three|Student Three|", says(`warning: 4: "Student Three" has no "OrgDefinedId"`)},
		{"Brightspace with no names", "OrgDefinedId,Quiz Points Grade,End-of-Line Indicator\n#001,8,#\n#002,,#\n", "001||; 002||", says("no names")},
		{"Brightspace translated", "識別子,姓,名,行末\n#001,生徒,一,#\n#002,生徒,二,#\n", "001|生徒 一|; 002|生徒 二|", nil},
		{"Brightspace in Thai", "รหัสที่องค์กรกำหนด,ชื่อผู้ใช้,นามสกุล,ชื่อ\n#001,#s1,หนึ่ง,นักเรียน\n", "001|นักเรียน หนึ่ง|", nil},
		{"Brightspace's sections", "OrgDefinedId,Last Name,First Name,Sections,End-of-Line Indicator\n#001,One,Student,A,#\n", "001|Student One|A", nil},
		{"Brightspace's class list", "Name,Org Defined ID,Role\nStudent One,001,Learner\nPerson One,901,Course Designer\nStudent Two,002,Learner\n", twoIDs, says(`line 3 "Person One`)},
		{"Brightspace's demo student", "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#001,One,Student,#\n#D9,ZZStudent,ZZDemo,#\n", "001|Student One|; D9|ZZDemo ZZStudent|", says("warning: 3: ")},
		{"Moodle grades", "\"First name\",\"Last name\",\"ID number\",Institution,Department,\"Email address\",\"Course total (Real)\",\"Last downloaded from this course\"\nStudent,One,001,,,s1@example.org,-,1790000000\nStudent,Two,002,,,s2@example.org,-,1790000000\n", twoIDs, nil},
		{"Moodle grades in Japanese", "名,姓,IDナンバ,所属組織,部署,メールアドレス,姓 - ヨミガナ\n一,生徒,1,,,s1@example.org,セイト\n二,生徒,2,,,s2@example.org,セイト\n", twoJapanese, nil},
		{"Moodle grades in Thai", "ชื่อ,นามสกุล,หมายเลข ID,สถาบัน,อีเมล\nนักเรียน,หนึ่ง,6501,,s1@example.org\n", "6501|นักเรียน หนึ่ง|", nil},
		{"Moodle participants", "First name,Last name,Email address,Groups\nStudent,One,s1@example.org,\"A, B\"\nStudent,Two,s2@example.org,\n", twoNames, says(`"Groups"`)},
		{"Moodle participants with roles", "名,姓,IDナンバ,ロール\n一,先生,,教師\n一,生徒,1,学生\n二,生徒,2,\"学生, 教師\"\n", twoJapanese, says(`line 2 "一 先生 教師"`)},
		{"Moodle user names", "First name,Last name,Username,ID number\nStudent,One,s001,\nStudent,Two,s002,\n", twoNames, says(`warning: 1: "Username" looks like ids`)},
		{"Moodle groups", "Grouping,Group,First name,Last name,ID number\nLabs,A,Student,One,001\nLabs,B,Student,Two,002\nLabs,B,Student,One,001\nLabs,C,,,\n", "001|Student One|A; 002|Student Two|B", says(`warning: 4: "Student One" is in both`)},
		{"Moodle quiz report", "Last name,First name,Email address,Grade/10.00\nOne,Student,s1@example.org,8\nTwo,Student,s2@example.org,9\nOverall average,,,8.5\n", twoNames, nil},
		{"a form's responses", "Timestamp,Name\n2026/09/05 10:00:01,Student One\n2026/09/05 10:00:02,Student Two\n", twoNames, nil},
	}
}

func officeForms(t testing.TB) []form {
	return []form{
		{"a merged class saved as CSV", "組,番号,氏名\nA,1,生徒 一\n,2,生徒 二\nB,1,生徒 三\n,2,生徒 四\n", twoByTwo, says("carried down")},
		{"ditto marks", "組,番号,氏名\nA,1,生徒 一\n〃,2,生徒 二\nB,1,生徒 三\n〃,2,生徒 四\n", twoByTwo, nil},
		{"a merged year and class", book(t, "名簿,A2:A4,B2:B3\n学年,組,番号,氏名\n1,A,1,一\n,,2,二\n,B,1,三"), "1-A-1|一|1-A; 1-A-2|二|1-A; 1-B-1|三|1-B", nil},
		{"a class merged on the right, and a student outside it", book(t, "S,C2:C3\nid,name,class\n1,One,A\n2,Two\n3,Three"), "1|One|A; 2|Two|A; 3|Three|", nil},
		{"an empty class is no merged one", "id,name,class\n1,One,A\n2,Two,\n", "1|One|A; 2|Two|", nil},
		{"two header rows as CSV, furigana first", "番号,フリガナ,,氏名,\n,姓,名,姓,名\n1,セイト,イチ,生徒,一\n2,セイト,ニ,生徒,二\n", twoJapanese, nil},
		{"a name in two scripts", "番号,氏名,,\n,漢字,ふりがな,英字\n1,生徒 一,せいと いち,Seito Ichi\n2,生徒 二,せいと に,Seito Ni\n", twoJapanese, nil},
		{"a guardian's name", "ID,Student,,Guardian,\n,First name,Last name,First name,Last name\n001,Student,One,Parent,One\n002,Student,Two,Parent,Two\n", twoIDs, nil},
		{"three header rows", book(t, "S,A1:A3,B1:E1,B2:C2,D2:E2\nID,Name\n,Kanji,,Kana\n,Family,Given,Family,Given\n1,生徒,一,せいと,いち\n2,生徒,二,せいと,に"), twoJapanese, nil},
		{"headings broken over two rows", "出席,学籍,氏名\n番号,番号,\n7,1,生徒 一\n8,2,生徒 二\n", twoJapanese, says(`ids from "学籍 番号"`)},
		{"headings broken over two rows, in English", "Student,Last,First\nID,Name,Name\n001,One,Student\n002,Two,Student\n", twoIDs, nil},
		{"headings in two languages", "学籍番号 Student ID,氏名 Name\n1,生徒 一\n2,生徒 二\n", twoJapanese, nil},
		{"headings that say whose name", "出席番号,児童生徒氏名,カナ氏名\n1,生徒 一,セイト イチ\n2,生徒 二,セイト ニ\n", twoJapanese, nil},
		{"headings that say which name", "ID,Student Legal Last Name,Student First Name\n001,One,Student\n002,Two,Student\n", twoIDs, nil},
		{"halves of a name in brackets", "番号,氏名(姓),氏名(名)\n1,生徒,一\n2,生徒,二\n", twoJapanese, nil},
		{"a name in Thai and in English", "ที่,ชื่อ-สกุล (ไทย),ชื่อ-สกุล (อังกฤษ)\n1,นักเรียน หนึ่ง,Student One\n", "1|นักเรียน หนึ่ง|", nil},
		{"halves of a name in Thai and in English", "ที่,ชื่อ,นามสกุล,First name,Last name\n1,นักเรียน,หนึ่ง,Student,One\n", "1|นักเรียน หนึ่ง|", nil},
		{"a merged class on the right, as CSV", "番号,氏名,組\n1,生徒 一,A\n2,生徒 二,\n1,生徒 三,B\n2,生徒 四,\n", twoByTwo, nil},
		{"a merged class with no heading", book(t, "S,A2:A3,A4:A5\n,番号,氏名\n1年A組,1,生徒 一\n,2,生徒 二\n1年B組,1,生徒 三\n,2,生徒 四"), twoHomerooms, says("classes from column 1")},
		{"classes that share the numbers", "番号,1年A組,1年B組\n1,生徒 一,生徒 三\n2,生徒 二,生徒 四\n3,,\n", twoHomerooms, says(`line 4 "3"`)},
		{"classes that share the numbers, under titles", ",1年A組,1年B組\n番号,氏名,氏名\n1,生徒 一,生徒 三\n2,生徒 二,生徒 四\n", twoHomerooms, nil},
		{"titles of figures alone", "4/1\nno,name\n1,One\n\n4/2\nno,name\n1,Two\n", "4/1-1|One|4/1; 4/2-1|Two|4/2", nil},
		{"page numbers are no titles", "1/2\nno,name\n1,Student One\n\n2/2\nno,name\n2,Student Two\n", twoNumbers, nil},
		{"titles of labels and values", "学年,1,組,A\n番号,氏名\n1,生徒 一\n2,生徒 二\n\n学年,1,組,B\n番号,氏名\n1,生徒 三\n2,生徒 四\n", twoByTwo, nil},
		{"a line for each class", "1組：一、二、三\n2組：四、五\n", "|一|1組; |二|1組; |三|1組; |四|2組; |五|2組", nil},
		{"hints under the headings", "ID,Name\n(required),(given name first)\n001,Student One\n002,Student Two\n", twoIDs, says(`line 2 "(required)`)},
		{"a form's example", ",番号,氏名\n例,99,見本 氏名\n,1,生徒 一\n,2,生徒 二\n", twoJapanese, says(`warning: 2: "例 99`)},
		{"numbers that nobody has", "番号,氏名\n1,生徒 一\n2,生徒 二\n3,（転出）\n4,欠番\n5,－\n", twoJapanese, says(`5 "4 欠番"`)},
		{"statistics", "no,name,mark\n,Out of,10\n1,Student One,8\n2,Student Two,6\n,Highest,8\n,Spread,2\n", twoNumbers, says(`warning: 6: "Spread 2" is left out`)},
		{"a table of counts", "番号,氏名,性別\n1,生徒 一,男\n2,生徒 二,女\n\n男,女,計\n1,1,2\n", twoJapanese, says("warning: 6: ")},
		{"a signature", "ที่,ชื่อ-สกุล\n1,นักเรียน หนึ่ง\n,(บุคคล หนึ่ง)\n,ผู้อำนวยการ\n", "1|นักเรียน หนึ่ง|", nil},
		{"namesakes on the sheets of two classes", book(t, "A\nno,name\n1,One", "B\nno,name\n1,One"), "A-1|One|A; B-1|One|B", nil},
		{"a second header row of dates", "เลขที่,ชื่อ-สกุล,สัปดาห์,\n,,1,2\n1,นักเรียน หนึ่ง,,\n", "1|นักเรียน หนึ่ง|", says("line 2")},
		{"a header repeated in both its rows", "ID,Name,Name\nID,First,Last\n001,Student,One\n002,Student,Two\n", twoIDs, nil},
		{"furigana under the same headings", "番号,姓,名,姓,名\n1,生徒,一,せいと,いち\n2,生徒,二,せいと,に\n", twoJapanese, nil},
		{"furigana with no heading", "番号,氏名,\n1,生徒 一,せいと いち\n2,生徒 二,せいと に\n", twoJapanese, nil},
		{"furigana over each name", "番号,氏名\n,せいと いち\n1,生徒 一\n,せいと に\n2,生徒 二\n", twoJapanese, says(`2 "せいと いち"`)},
		{"furigana under each name", "番号,氏名\n1,生徒 一\n,ｾｲﾄ ｲﾁ\n2,生徒 二\n,ｾｲﾄ ﾆ\n", twoJapanese, nil},
		{"furigana beside a merged number", book(t, "名簿,A1:A2,A3:A4,A5:A6,A7:A8\n番号,ふりがな\n,氏名\n1,せいと いち\n,生徒 一\n2,せいと に\n,生徒 二\n3,せいと さん\n,セイト サン"), twoJapanese + "; 3|セイト サン|", nil},
		{"furigana rows and no numbers", "氏名\nせいと いち\n生徒 一\nせいと に\n生徒 二\n", "|生徒 一|; |生徒 二|", says(`2 "せいと いち"`)},
		{"furigana in the name's cell", "番号,\"ふりがな\n氏名\"\n1,\"せいと いち\n生徒 一\"\n2,生徒 二（せいと に）\n", twoJapanese, nil},
		{"names in kana", "氏名\nセイト イチ\n生徒 二\n生徒 三\nセイト ヨン\n生徒 五\n", "|セイト イチ|; |生徒 二|; |生徒 三|; |セイト ヨン|; |生徒 五|", nil},
		{"titles under one header", "番号,氏名\n【1年A組】\n1,生徒 一\n2,生徒 二\n計,2名\n【1年B組】\n1,生徒 三\n2,生徒 四\n", twoHomerooms, nil},
		{"long titles and footers", "令和8年度 1年A組 名簿,,担任：先生 一\n番号,氏名,性別\n1,生徒 一,男\n2,生徒 二,女\n男子1名 女子1名\n- 1 -\n令和8年度 1年B組 名簿,,担任：先生 二\n番号,氏名,性別\n1,生徒 三,男\n2,生徒 四,女\n- 2 -\n", twoHomerooms, nil},
		{"Thai blocks", "โรงเรียนตัวอย่าง\nรายชื่อนักเรียนชั้น ม.4/1 ภาคเรียนที่ 1 ปีการศึกษา 2569\nเลขที่,ชื่อ-สกุล\n1,นักเรียน หนึ่ง\nชาย 1 คน หญิง 0 คน\n\nโรงเรียนตัวอย่าง\nรายชื่อนักเรียนชั้น ม.4/2 ภาคเรียนที่ 1 ปีการศึกษา 2569\nเลขที่,ชื่อ-สกุล\n1,นักเรียน สอง\n,ลงชื่อ ........ ครูที่ปรึกษา\n",
			"ม.4/1-1|นักเรียน หนึ่ง|ม.4/1; ม.4/2-1|นักเรียน สอง|ม.4/2", nil},
		{"labelled classes, columns in another order", "Class:,A\nID,Name\n001,Student One\n002,Student Two\nClass:,B\nName,Student ID,Email\nStudent Three,003,\nStudent Four,004,\n", fourIDs, nil},
		{"titles of any words", "Morning\nno,name\n1,One\n\nAfternoon\nno,name\n1,Two\n", "Morning-1|One|Morning; Afternoon-1|Two|Afternoon", nil},
		{"titled blocks of names alone", "Games A\nname\nOne\nTwo\nGames B\nname\nThree\n", "|One|Games A; |Two|Games A; |Three|Games B", nil},
		{"pages of one class", "Games 2A\nid,name\n001,Student One\nPage 1 of 2\nGames 2A\nid,name\n002,Student Two\nPage 2 of 2\n", twoIDs, nil},
		{"one title is no class", "1年A組\n番号,氏名\n1,生徒 一\n2,生徒 二\n", twoJapanese, nil},
		{"a block of teachers", "id,name\n001,Student One\n002,Student Two\n\nStaff\nid,name\n901,Person One\n", twoIDs, says(`warning: 5: the list under "Staff" is left out`)},
		{"classes side by side", "1年A組,,,1年B組,\n番号,氏名,,番号,氏名\n1,生徒 一,,1,生徒 三\n2,生徒 二,,2,生徒 四\n計,2名,,計,2名\n", twoHomerooms, nil},
		{"one class in two halves", "Games 2A\nno,name,no,name\n1,One,3,Three\n2,Two,4,\n", "1|One|; 2|Two|; 3|Three|", nil},
		{"an unused half", "no,name,no,name\n1,Student One,3,\n2,Student Two,4,\n", twoNumbers, nil},
		{"side by side, each with a class column", "組,番号,氏名,組,番号,氏名\nA,1,生徒 一,B,1,生徒 三\nA,2,生徒 二,B,2,生徒 四\n", twoByTwo, nil},
		{"side by side, sharing a class column", "class,no,name,no,name\nA,1,One,2,Two\nEnd\n", "1|One|A; 2|Two|A", says(`line 3 "End"`)},
		{"a column of names for each class", "Class A,Class B\nOne,Three\nTwo,\n", "|One|Class A; |Two|Class A; |Three|Class B", nil},
		{"a sheet for each class", book(t, "A\n番号,氏名\n1,生徒 一\n2,生徒 二", "B\n番号,氏名\n1,生徒 三\n2,生徒 四", "教員\n番号,氏名\n1,先生 一", "!old\n番号,氏名\n1,生徒 五"), twoByTwo, says("classes from the sheets' names", `sheets "教員", "old" (hidden)`)},
		{"unnamed sheets with titles", book(t, "Sheet1\n1年A組\n番号,氏名\n1,生徒 一\n2,生徒 二", "Sheet2\n1年B組\n番号,氏名\n1,生徒 三\n2,生徒 四"), twoHomerooms, nil},
		{"a sheet for each year", book(t, "1\n組,番号,氏名\nA,1,一", "2\n組,番号,氏名\nA,1,二"), "1-A-1|一|1-A; 2-A-1|二|2-A", nil},
		{"sheets of names alone", book(t, "2A\nOne\nTwo", "2B\nThree"), "|One|2A; |Two|2A; |Three|2B", nil},
		{"a second class with numbers and no header", book(t, "A\n番号,氏名\n1,生徒 一\n2,生徒 二", "B\n1,生徒 三\n2,生徒 四"), twoByTwo, says("warning: ")},
		{"a sheet of lessons", book(t, "Roster\nid,name\n1,Student One\n2,Student Two", "Plan\n3,Vectors\n4,Matrices"), twoNumbers, says(`warning:  the sheet "Plan" is left out`)},
		{"sheets of marks", book(t, "Roster\nid,name\n001,Student One\n002,Student Two", "Term 1\nid,name,mark\n002,Student Two,8\n001,Student One,9", "Term 2\nid,mark\n001,7"), twoIDs, says(`sheets "Term 1", "Term 2"`, `warning:  the sheet "Term 2"`)},
		{"a hidden row", book(t, "S\nid,name\n001,Student One\n!002,Student Two"), twoIDs, says("warning: 3: ")},
		{"full-width commas", "番号，氏名\n1，生徒　一\n2，生徒　二\n", twoJapanese, nil},
		{"aligned columns", "Student ID   Name          Room\n----------   ----          ----\n001          Student One   A\n002          Student Two   B\n", twoIDs, nil},
		{"single spaces", "id name\n001 Student One\n002 Student Two\nTotal 2\n", twoIDs, nil},
		{"a Markdown table", "| id | name |\n|:--|:--|\n| 001 | Student One |\n| 002 | Student Two |\n", twoIDs, nil},
		{"comments", "# id,name\nid,name\n001,Student One\n#moved away\n# 003,Student Three\n// checked, twice\n002,Student Two\n", twoIDs, says(`5 "# 003 Student Three"`)},
		{"names on one line", "Student One, Student Two, Student Three\n", twoNames + "; |Student Three|", says("warning: 1: ")},
		{"names on two lines", "一、二、三\n四、五\n", "|一|; |二|; |三|; |四|; |五|", says("warning: 1: ")},
		{"a list under titles", "1年A組\n1 生徒 一\n2 生徒 二\n\n1年B組\n1 生徒 三\n2 生徒 四\n以上\n", twoHomerooms, nil},
	}
}

func unusualForms(testing.TB) []form {
	return []form{
		{"an id with no digit among others", "id,name\n001,One\nGUEST,Two\n003,Three\n", "001|One|; GUEST|Two|; 003|Three|", nil},
		{"an id with no digit at the end", "id,name\n001,One\n002,Two\n聴講,Three\n", "001|One|; 002|Two|; 聴講|Three|", says("warning: 4: ")},
		{"a late student after an empty line", "id,name\n001,One\n002,Two\n\nX-77/b,Three\n", "001|One|; 002|Two|; X-77/b|Three|", nil},
		{"ids that are words", "id,name\none,Student One\ntwo,Student Two\nTotal,2\n", "one|Student One|; two|Student Two|", nil},
		{"ids like dates", "id,name\n2026-01-02,One\n2026-01-03,Two\n", "2026-01-02|One|; 2026-01-03|Two|", nil},
		{"ids with a # of their own", "id,name\n#1,One\n#2,Two\n", "#1|One|; #2|Two|", nil},
		{"names like labels", "姓,名,番号\n計,一,1\nCount,Student,2\nDate,Max,3\n", "1|計 一|; 2|Student Count|; 3|Max Date|", nil},
		{"names like labels, with marks", "name,mark\nMax,90\nPage,80\nDate,70\n", "|Max|; |Page|; |Date|", says("warning: ")},
		{"names like labels in a list", "Max\nพิมพ์ หนึ่ง\nชาย\n計良 一\nPage\n", "|Max|; |พิมพ์ หนึ่ง|; |ชาย|; |計良 一|; |Page|", nil},
		{"a mark in the margin", "note,no,name\n※,1,Student One\n,2,Student Two\n", twoNumbers, nil},
		{"a teacher's column first", "teacher,name\nTeacher One,Student One\nTeacher One,Student Two\n", twoNames, nil},
		{"a footer that no table has", "id,name\n001,Student One\n002,Student Two\n\nMentor,Person One\n", twoIDs, says(`warning: 5: "Mentor Person One" is left out`)},
		{"footers that no table has, with no gap", "id,name\n001,Student One\n002,Student Two\nMentor,Person One\nผู้จัดทำ,บุคคล หนึ่ง\n", twoIDs, says(`warning: 4: "Mentor Person One" is left out`, "warning: 5: ")},
		{"a footer with a number among the ids", "name,id\nStudent One,001\nStudent Two,002\nFree seats,4\n", twoIDs, says(`warning: 4: "Free seats 4" is left out`)},
		{"a last id out of step", "no,name\n1,Student One\n2,Student Two\n900,Student Three\n", twoNumbers + "; 900|Student Three|", says(`warning: 4: "900 Student Three" is taken`)},
		{"a user name among ids", "id,name\n001,Student One\n002,Student Two\nthree,Student Three\n", twoIDs + "; three|Student Three|", says("warning: 4: ")},
		{"Thai names that start as notes do", "ชื่อ\nกรุณา หนึ่ง\nพิมพ์ ณ สอง\nโปรดปราน สาม\n", "|กรุณา หนึ่ง|; |พิมพ์ ณ สอง|; |โปรดปราน สาม|", nil},
		{"a name that could end a heading", "ชื่อ,นามสกุล\nนักเรียน,หนึ่ง\n", "|นักเรียน หนึ่ง|", nil},
		{"a name like a note, among others", "name,class\nStudent One,A\nStudent Teacher,A\nStudent Two,A\n", "|Student One|A; |Student Teacher|A; |Student Two|A", says("warning: 3: ")},
		{"a name like a note, in a list", "Student One\nStudent Teacher\nStudent Two\n", twoNames, says(`warning: 2: "Student Teacher" is left out`)},
		{"a paper for each team", "name\nGroup 1\nGroup 2\n", "|Group 1|; |Group 2|", nil},
		{"roles in a team", "name,role\nStudent One,designer\nStudent Two,manager\n", twoNames, nil},
		{"one class left empty", "class,id,name\nA,1,One\n,2,Two\n", "1|One|A; 2|Two|", nil},
		{"a legal name beside the name", "Legal name,Student\nPerson One,Student One\nPerson Two,Student Two\n", twoNames, nil},
		{"a footer in an empty column", "ID number,First name,Last name\n,Student,One\n,Student,Two\nTotal,2,\n", twoNames, nil},
		{"a heading that speaks of ids", "Matriculation Card No.,Name\n001,Student One\n002,Student Two\n", twoIDs, says(`ids from "Matriculation Card No."`)},
		{"ids under an unknown heading", "Kennung,Name\nK-17,Student One\nK-29,Student Two\n", twoNames, says(`warning: 1: "Kennung" looks like ids`)},
		{"ids under no heading", ",Name\n1,Student One\n2,Student Two\n", twoNames, says(`warning: 1: column 1 looks like ids`)},
		{"ids beside numbers", "No,Kennung,Name\n1,6501,Student One\n2,6507,Student Two\n", twoNumbers, says(`warning: 1: "Kennung" looks like ids`)},
		{"marks and telephones are no ids", "Name,Quiz 1,Student phone number\nStudent One,90,0000001\nStudent Two,75,0000002\n", twoNames, says(`columns "Quiz 1", "Student phone number"`)},
	}
}

func TestSamples(t *testing.T)         { t.Parallel(); checkForms(t, sampleForms(t)) }
func TestPlatformExports(t *testing.T) { t.Parallel(); checkForms(t, platformForms(t)) }
func TestOfficeLayouts(t *testing.T)   { t.Parallel(); checkForms(t, officeForms(t)) }
func TestUnusualStudents(t *testing.T) { t.Parallel(); checkForms(t, unusualForms(t)) }

func TestEveryFooterIsLeftOutOfEveryRoster(t *testing.T) {
	t.Parallel()
	footers := []string{
		"Printed on,2026-09-05", "Printed 5 September 2026", "2026-09-05", "September 5 2026", "Date:,5/9/2026", "Teacher:,Person One", "Teacher: Person One",
		"Class teacher,Person One", "Checked by,Person One", "Total,2", ",Total: 2", "2 students", "Boys 1 Girls 1", "Boys,1", "Page 1 of 1", "- 1 -", "1/1",
		"Room: 12", "* Repeating the year", "Bring a calculator to every quiz.", "End of report", "----------",
		"令和8年9月5日現在", "作成日,2026/9/5", "担任,先生 一", ",担任　先生 一", "男子,1名", "男1名　女1名　計2名", "合計,２名", "1ページ", "※転入生を含む", "以上", "備考：なし",
		"พิมพ์เมื่อ 5 กันยายน 2569", "ครูที่ปรึกษา,บุคคล หนึ่ง", "ชาย 1 คน,หญิง 1 คน", "รวม,๒ คน", "หน้า 1", "หมายเหตุ ไม่มี",
	}
	for roster, want := range map[string]string{
		"id,name\n001,Student One\n002,Student Two\n":                          twoIDs,
		"no,name,sex\n1,Student One,F\n2,Student Two,M\n":                      twoNumbers,
		"name,id\nStudent One,001\nStudent Two,002\n":                          twoIDs,
		"first name,last name\nStudent,One\nStudent,Two\n":                     twoNames,
		"name,email\nStudent One,s1@example.org\nStudent Two,s2@example.org\n": twoNames,
		"name\nStudent One\nStudent Two\n":                                     twoNames,
		"Student One\nStudent Two\n":                                           twoNames,
		"1. Student One\n2. Student Two\n":                                     twoNumbers,
		"001,Student One\n002,Student Two\n":                                   twoIDs,
		"class,no,name\nA,1,生徒 一\nA,2,生徒 二\nB,1,生徒 三\nB,2,生徒 四\n":              twoByTwo,
	} {
		for _, footer := range footers {
			for _, gap := range []string{"", "\n"} {
				data := roster + gap + footer + "\n"
				if got := outline(data); got != want {
					t.Errorf("%q reads as %s", data, got)
				} else if r, _ := Read("class.csv", []byte(data)); !mentions(r.Summary, strings.Count(data, "\n")) {
					t.Errorf("%q: the footer's line is not in %s", data, r.Summary)
				}
			}
		}
	}
}

func TestDoubtfulFilesStop(t *testing.T) {
	t.Parallel()
	for data, want := range map[string]string{
		"One:Student:11\nTwo:Student:12\n":                                             "class.csv:1: colons seem to part the columns",
		"生徒一、生徒二\n":                                                                    "could be one name or several",
		"生徒一　生徒二　生徒三\n":                                                                "could be one name or several",
		"id,001,002\nname,One,Two\n":                                                   "the headings run down the first column",
		"no,name\n1,One\n\nno,name\n1,Two\n":                                           `a title such as "Class B"`,
		"番号,1組,2組,特進\n1,一,二,三\n":                                                       "none of the headings",
		"name,name\nOne,Parent One\n":                                                  "seem to hold the same thing",
		"番号,氏名\n1,生徒 一\n,セイト ニ\n3,生徒 三\n":                                              "class.csv:3: the row [\"セイト ニ\"] has no id",
		"id,name,email\n1,One,\n\n,Two,s2@example.org\n":                               "class.csv:4: the row",
		"id,name\n001,One\nX77,\n":                                                     "class.csv:3: the row [\"X77\"] has no name",
		"id,name\nTotal,0\n":                                                           `only line 2 "Total 0"`,
		book(t, "S,A2:A3\nid,name\n001,One\n,Two"):                                     "class.csv:3: the row [\"Two\"] has no id",
		book(t, "S,B2:B3\nid,name\n001,One\n002"):                                      "class.csv:3: the row [\"002\"] has no name",
		book(t, "A\nid,name\n001,One", "B\nid,name\n001,Two"):                          `class.csv:2: in sheet "B", the id "001" is also on line 2 of sheet "A"`,
		book(t, "April\nid,name\n1,One\n2,Two", "May\nid,name\n1,One\n2,Two\n3,Three"): `the sheets "April" and "May" could both be`,
		book(t, "Roster\nid,name\n001,One", "Topics\nid,name\nT1,Vectors"):             `the sheets "Roster" and "Topics" could both be`,
		book(t, "Sheet1\nOne\nTwo", "Sheet2\nVectors"):                                 `the sheets "Sheet1" and "Sheet2" could both be`,
	} {
		if got := outline(data); !strings.Contains(got, want) {
			t.Errorf("%.60q gives %.200q, want %q in it", data, got, want)
		}
	}
}
