package handin_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"maps"
	"mime/quotedprintable"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/spreadsheet"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var class = &quiz.Record{Web: &quiz.Web{Secret: "secret"}, Papers: []quiz.Paper{{Number: 1, Code: "Q6Z-5M"}, {Number: 2, Code: "X5P-HZ"}}}

func page(paper int) string { return class.Web.PageName(class.Papers[paper-1]) }

func line(paper int) string {
	return handin.HandIn{Page: page(paper), At: time.Date(2027, 4, 20, 9, 30, paper, 0, time.UTC), Answers: map[string][]string{
		"move-2d/Q": {"3", "-1/2"}, "why/w": {"原点から。\nเพราะว่า the order matters, so it is turned first and moved after."},
	}}.Line()
}

// collect writes files into a folder, and reads that. Places are given from the folder.
func collect(t testing.TB, files map[string]string) (c *handin.Collection, finds, faults []string) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c = handin.NewCollection(class)
	if err := c.Add(t.Context(), dir, nil); err != nil {
		t.Fatal(err)
	}
	within := func(text string) string {
		return filepath.ToSlash(strings.TrimPrefix(text, dir+string(filepath.Separator)))
	}
	for _, f := range c.Finds {
		finds = append(finds, within(f.Place))
	}
	for _, f := range c.Faults {
		faults = append(faults, within(f.String()))
	}
	return c, finds, faults
}

func zipped(files map[string]string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(must(w.Create(name)).Write([]byte(files[name])))
	}
	must(0, w.Close())
	return out.String()
}

func TestALineFromAnotherEncoderIsRead(t *testing.T) {
	t.Parallel()
	// Reference: deflateRawSync of Node's zlib, and crc32 of Python's.
	got, err := handin.Parse("dotcross1.abcdefgh234567xy.q1ZKLFGyUjIyMDLXNTDRNTIIMbC0MjawMjDQMzAwiFLSUUrMKy5PLSpWsqpWys0vS9U1StEPVLKKVjJW0lHSNdQ3UorVUSrPqNQvBwk-7Zv_vGnn48bux02djxuaYvIe7Gx4sGPegx2LH-zY9GDHBqXY2loA.040495a7")
	want := handin.HandIn{Page: "abcdefgh234567xy", At: time.Date(2027, 4, 20, 9, 30, 0, 0, time.UTC), Answers: map[string][]string{"move-2d/Q": {"3", "-1/2"}, "why/w": {"原点から。\nเพราะ"}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func wrapped(text string, every int, with string) string {
	return regexp.MustCompile(fmt.Sprintf(".{%d}", every)).ReplaceAllString(text, "${0}"+with)
}

func TestALineIsReadAsItArrives(t *testing.T) {
	t.Parallel()
	l := line(1)
	var mail strings.Builder
	w := quotedprintable.NewWriter(&mail)
	must(w.Write([]byte("先生へ " + l)))
	must(0, w.Close())
	for name, text := range map[string]string{
		"bare.txt":           l,
		"greeting.txt":       "Dear teacher, it starts with dotcross1. Here it is:" + l + "be kind.\n",
		"quotes.txt":         `"` + l + `" and “` + l + "” and 「" + l + "」 and <" + l + ">.",
		"wrapped.txt":        wrapped(l, 72, "\r\n"),
		"narrow.txt":         wrapped(l, 7, " \n"),
		"reply.eml":          "> > " + wrapped(l, 60, "\r\n> > ") + "\r\n> Your page: https://school.example/web/" + page(1) + ".html Please do it by Friday",
		"quoted.eml":         mail.String(),
		"bom.txt":            "\ufeff" + l,
		"utf16le.txt":        must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(l)),
		"utf16be.txt":        must(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String("Hello\n" + l + "\n")),
		"latin.txt":          "Voil\xe0 \xff\xfd " + l,
		"wide.txt":           width.Widen.String(l),
		"wide-sjis.txt":      must(japanese.ShiftJIS.NewEncoder().String("提出します。" + width.Widen.String(l))),
		"capital.txt":        "D" + l[1:],
		"invisible.txt":      wrapped(l, 20, "\u200b\u00ad"),
		"markdown.md":        strings.ReplaceAll(l, "_", `\_`),
		"onlinetext.html":    `<!DOCTYPE html><p dir="ltr">Hi&nbsp;<span style="a: b">` + strings.ReplaceAll(wrapped(l, 30, "<wbr></span><br />\n<span>"), ".", "&#46;") + "</span></p>",
		"link.html":          `<a href="https://forms.example/?entry.1=` + l + `&amp;x=1">mine</a>`,
		"address.txt":        "https://forms.example/?a=Hello%20there%0A" + strings.NewReplacer(".", "%2E", "-", "%2d", "_", "%255F").Replace(l),
		"wide-address.txt":   strings.Replace(l, ".", "%EF%BC%8E", 1),
		"essay.docx":         zipped(map[string]string{"word/document.xml": "<w:p><w:t>" + wrapped(l, 50, `</w:t><w:t xml:space="preserve">`) + "</w:t></w:p>", "_rels/.rels": ""}),
		"no-extension":       l,
		"form.csv":           "Time,Answers\n9:30,\"Hello,\n" + wrapped(l, 70, "\n") + "\"\n",
		"one-column.csv":     l,
		"unicode-text.txt":   must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Time\tAnswers\r\n9:30\t" + l + "\r\n")),
		"protected-text.csv": "a,b\n1,\"=\"\"" + l + "\"\"\"\n",
	} {
		c, _, faults := collect(t, map[string]string{name: text})
		if len(c.Finds) == 0 || len(faults) > 0 {
			t.Errorf("%s: %d finds; faults: %q", name, len(c.Finds), faults)
		}
		for _, f := range c.Finds {
			if f.Err != nil || f.Text != l || f.Answers["move-2d/Q"][1] != "-1/2" {
				t.Errorf("%s: found %+v", name, f)
			}
		}
	}
}

func TestNoDamageGoesUnseenOrIsRepaired(t *testing.T) {
	t.Parallel()
	l := line(1)
	named := len("dotcross1.") + len(page(1))
	for i := range len(l) {
		other := "7"
		if l[i] == '7' {
			other = "2"
		}
		for what, text := range map[string]string{"changed": l[:i] + other + l[i+1:], "dropped": l[:i] + l[i+1:], "cut": l[:i], "cut and greeted": l[:i] + " thanks\n"} {
			c := readText(t, text+"\n"+line(2))
			last := len(c.Finds) - 1
			if last < 0 || c.Finds[last].Text != line(2) || c.Finds[last].Err != nil {
				t.Fatalf("%s at %d: the next hand-in is lost: %+v", what, i, c.Finds)
			}
			if last > 1 || last == 1 && c.Finds[0].Err == nil {
				t.Errorf("%s at %d: found %+v", what, i, c.Finds[:last])
			}
			if namesPage := i >= named || i < len("dotcross1.") && strings.Contains(text, page(1)); namesPage && (last != 1 || c.Finds[0].Page != page(1)) {
				t.Errorf("%s at %d: the paper is not named: %+v", what, i, c.Finds[:last])
			}
		}
	}
}

// readText reads a text as a named file's contents.
func readText(t *testing.T, text string) *handin.Collection {
	t.Helper()
	c := handin.NewCollection(class)
	if err := c.Add(t.Context(), "handin.go", []byte(text+"\n")); err != nil {
		t.Fatal(err)
	}
	return c
}

func expectPlaces(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("%s are\n%s\nwant\n%s", what, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestAnExportIsReadToItsDepths(t *testing.T) {
	t.Parallel()
	_, finds, faults := collect(t, map[string]string{
		"One_123_assignsubmission_file/dotcross-Q6Z-5M.txt": "Give this to your teacher.\n" + line(1) + "\n\n" + line(2),
		"Two/photo.JPG": "\xff\xd8", "Two/note.txt": "I forgot", "Two/empty.txt": "", "Two/.DS_Store": "x", "Thumbs.db": "x", "week/quiz.json": line(1),
		"all.zip": zipped(map[string]string{
			"__MACOSX/._a.txt": "x", "../a.txt": line(1), "b\x1b[2J.txt": "none",
			"own.zip": zipped(map[string]string{"c.txt": line(2), "deeper.zip": zipped(map[string]string{"d.txt": line(2)})}),
		}),
		"half.zip": zipped(map[string]string{"a.txt": line(1)})[:60],
	})
	expectPlaces(t, "the finds", finds, "One_123_assignsubmission_file/dotcross-Q6Z-5M.txt:2", "One_123_assignsubmission_file/dotcross-Q6Z-5M.txt:4", "all.zip/../a.txt:1", "all.zip/own.zip/c.txt:1")
	expectPlaces(t, "the faults", faults, "Two/empty.txt: the file holds no", "Two/note.txt: the file holds no", "Two/photo.JPG: a picture",
		"all.zip/b␛[2J.txt: the file holds no", "all.zip/own.zip/deeper.zip: a zip within", "half.zip: the file is damaged")
}

func TestAFormIsReadInAnyColumnOfAnySheet(t *testing.T) {
	t.Parallel()
	rows := []spreadsheet.Row{
		spreadsheet.TextRow("Week 3"), spreadsheet.TextRow("Time", "Name", "Paste the line that starts dotcross1."),
		spreadsheet.TextRow("9:00", "Nobody\nat all", "done!"), spreadsheet.TextRow("9:30", "One", line(1)), spreadsheet.TextRow("9:40", line(2), "Two"), spreadsheet.TextRow("9:50", "Three"),
	}
	book := must(spreadsheet.XLSX(spreadsheet.Sheet{Name: "Notes", Rows: rows[:2]}, spreadsheet.Sheet{Name: "Form 1", Rows: rows}))
	_, finds, faults := collect(t, map[string]string{"a.csv": string(spreadsheet.CSV(rows)), "b.xlsx": string(book), "c.csv": "id,name\n1,One\n", "d.csv": "a,b\n\"1,2\n3," + line(1)})
	expectPlaces(t, "the finds", finds, "a.csv:5: cell C4", "a.csv:6: cell B5", "b.xlsx:4: cell 'Form 1'!C4", "b.xlsx:5: cell 'Form 1'!B5", "d.csv:3")
	expectPlaces(t, "the faults", faults, `a.csv:3: cell C3: the row "9:00 | Nobody\nat all | done!" holds no`, "a.csv:7: cell C6", "b.xlsx:3: cell 'Form 1'!C3", "b.xlsx:6: cell 'Form 1'!C6",
		"c.csv: no cell holds", "d.csv:2: its hand-ins are read, but rows that lack one cannot be listed, since a cell starts with a quotation mark")
}

// signed returns a line with a right checksum round any contents.
func signed(version, contents string) string {
	var packed bytes.Buffer
	w := must(flate.NewWriter(&packed, flate.BestSpeed))
	must(w.Write([]byte(contents)))
	must(0, w.Close())
	text := "dotcross" + version + "." + page(1) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	return fmt.Sprintf("%s.%08x", text, crc32.ChecksumIEEE([]byte(text)))
}

func TestWhatNoPageWritesIsRefused(t *testing.T) {
	t.Parallel()
	for _, c := range [][2]string{
		{signed("2", `{"answers": {}}`), "format"},
		{signed("1", `{"answers": {"a/b": [1]}}`), "no answers"},
		{signed("1", `[]`), "no answers"},
		{signed("1", `{}`), "no answers"},
		{signed("1", `{"answers": {"a/b": ["`+strings.Repeat("0", 20<<20)+`"]}}`), "512 KB"},
		{signed("1", `{"answers": {"a/b": [`+strings.Repeat(`"",`, 30_000)+`""]}}`), "20000 boxes"},
		{"dotcross1." + page(1) + "." + strings.Repeat("A", 300_000) + ".00000000", "200000 characters"},
	} {
		if finds := readText(t, c[0]).Finds; len(finds) != 1 || finds[0].Page != page(1) || !strings.Contains(fmt.Sprint(finds[0].Err), c[1]) {
			t.Errorf("want one that is refused for %q, got %.200v", c[1], fmt.Sprint(finds))
		}
	}
}

func TestTooMuchIsRefused(t *testing.T) {
	t.Parallel()
	_, finds, faults := collect(t, map[string]string{"a.zip": zipped(map[string]string{"big.txt": strings.Repeat("0", 11<<20), "small.txt": line(1)})})
	expectPlaces(t, "the finds", finds, "a.zip/small.txt:1")
	expectPlaces(t, "the faults", faults, "a.zip/big.txt: the file is over 10 MB")

	many, bomb, nine := map[string]string{}, map[string]string{}, strings.Repeat("0", 9<<20)
	for i := range 20_001 {
		if many[fmt.Sprint(i)] = ""; i < 25 {
			bomb[fmt.Sprint(i)] = nine
		}
	}
	for what, data := range map[string]string{"files": zipped(many), "bytes": zipped(bomb), "unpacked hand-ins": strings.Repeat(signed("1", nine[:600<<10])+"\n", 500)} {
		c := handin.NewCollection(class)
		if err := c.Add(t.Context(), "handin.go", []byte(data)); err == nil || !strings.Contains(err.Error(), "there are over") || what != "unpacked hand-ins" && len(c.Faults) > 0 {
			t.Errorf("too many %s: %v, after reading %d files", what, err, len(c.Faults))
		}
	}
}

func FuzzAFile(f *testing.F) {
	for _, seed := range []string{line(1), "Hi <b>" + wrapped(line(2), 40, "\n> ") + "%2E", line(1)[:50], line(1)[4:], zipped(map[string]string{"a.csv": "a,b\n1," + line(1)})} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c := handin.NewCollection(class)
		if c.Add(t.Context(), "handin.go", []byte(text+"\n")) != nil {
			return
		}
		if len(c.Finds)+len(c.Faults) == 0 {
			t.Error("nothing is said of the file")
		}
		for _, find := range c.Finds {
			if again, err := handin.Parse(find.Text); (err == nil) != (find.Err == nil) || err == nil && !reflect.DeepEqual(again, find.HandIn) {
				t.Errorf("%+v is read again as %+v, %v", find, again, err)
			}
		}
		for _, fault := range c.Faults {
			if strings.ContainsAny(fault.String(), "\x00\x1b\r\n") {
				t.Errorf("the fault %q has control characters", fault)
			}
		}
		sent := handin.HandIn{Page: page(1), Answers: map[string][]string{"a/b": {strings.ToValidUTF8(text, "?")}}}
		if got, err := handin.Parse(sent.Line()); len(text) < 50_000 && (err != nil || !reflect.DeepEqual(got, sent)) {
			t.Errorf("%+v comes back as %+v, %v", sent, got, err)
		}
	})
}
