//go:build linux

package bench

import (
	"archive/zip"
	"context"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// An input is a set of files, a command that reads them, and what must come of it.
type input struct {
	name    string
	files   files
	first   string // a command to run beforehand, if any
	command string
	refusal string // a part of the message, or empty if the input must be taken
	notice  string // a part of what is said about input that is taken, if that is required
}

type files map[string]func(io.Writer)

// BenchmarkStressLimits gives the program input just within each limit and far
// past it, with 2 GB of memory and a minute of processor time to do it in.
func BenchmarkStressLimits(b *testing.B) {
	program := stressProgram(b)
	for _, in := range slices.Concat(scripts(), texts(), sheets(), tables(), records(), notebooks(), dice()) {
		b.Run(in.name, func(b *testing.B) {
			d := newDesk(b)
			if in.first != "" {
				d.watch(append([]string{program}, strings.Fields(in.first)...)...)
			}
			for name, write := range in.files {
				d.create(name, write)
			}
			capped := []string{"sh", "-c", `ulimit -d 2097152 && ulimit -t 60 && exec "$@"`, "sh", program}
			o := d.finish(d.command(b.Context(), append(capped, strings.Fields(in.command)...)...), func() {})
			o.report(b)
			refused := (o.code == 1 || o.code == 2) && strings.Contains(o.said, in.refusal) && !strings.Contains(o.said, "goroutine ")
			taken := o.code == 0 && strings.Contains(o.said, in.notice)
			brief := len(o.said) <= 8000+400*strings.Count(o.said, "pending:") // every unread answer has its line
			if in.refusal == "" && !taken || in.refusal != "" && !refused || !brief {
				b.Errorf("want %q; got exit %d after %v and %.0f MB, saying %d bytes: %.400s", in.refusal+in.notice, o.code, o.cpu, o.peak, len(o.said), o.said)
			}
			d.checkNothingLeft()
		})
	}
}

// BenchmarkStressInterrupt presses Ctrl+C during long work, and reports how long the program takes to stop.
func BenchmarkStressInterrupt(b *testing.B) {
	program := stressProgram(b)
	slow := problemFile("a = pick(1, 1000000)\nfor i in range(19000):\n  for j in range(9): pass\nanswer('a', a)", "@{a}")
	for _, in := range []input{
		{name: "quiz", command: "quiz affine -n 10000 -o q"},
		{name: "pdf", command: "quiz affine -n 400 --format pdf -o q"},
		{name: "check", files: files{"p.md": slow}, command: "check p.md -n 10000"},
		{name: "reprint", first: "quiz affine -n 10000 --format md -o q", command: "reprint q --format html"},
		{name: "roll", command: "roll 100d6 --trials 1e9"},
		{name: "run", files: files{"n.ipynb": notebookFile(codeCell("for {}"))}, command: "run n.ipynb"},
	} {
		b.Run(in.name, func(b *testing.B) {
			d := newDesk(b)
			ctx, cancel := context.WithTimeout(b.Context(), 3*time.Minute)
			defer cancel()
			for name, write := range in.files {
				d.create(name, write)
			}
			if in.first != "" {
				must(b, d.command(ctx, append([]string{program}, strings.Fields(in.first)...)...).Run())
			}
			cmd := d.command(ctx, append([]string{program}, strings.Fields(in.command)...)...)
			var pressed time.Time
			o := d.finish(cmd, func() {
				time.Sleep(2 * time.Second)
				pressed = time.Now()
				must(b, cmd.Process.Signal(os.Interrupt))
			})
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(time.Since(pressed).Seconds(), "s-to-stop")
			if o.code <= 0 {
				b.Errorf("exit %d: %.400s", o.code, o.said)
			}
			d.checkNothingLeft()
		})
	}
}

func problemFile(script, text string) func(io.Writer) {
	return expand("```starlark\n" + script + "\n```\n\n# en: Title\n" + text + "\n")
}

func scripts() []input {
	script := func(name, code, refusal string) input {
		return input{name: "script/" + name, files: files{"p.md": problemFile(code+"\nanswer('a', pick(1, 99))", "Question")}, command: "quiz p.md -n 2", refusal: refusal}
	}
	const work, never = "limit of work", "could be used"
	loop := func(name, statement string) input { return script(name, "while True: x = "+statement, work) }
	return []input{
		script("250KB", "«25000×x = 12345\n»", ""),
		script("100MB", "«10000000×x = 12345\n»", "larger than 256 KB"),
		script("brackets-60", "x = «60×(»1«60×)»", ""),
		script("brackets-100000", "x = «100000×(»1«100000×)»", "nested"),
		script("brackets-hidden", "x = «30000×(')',»1«30000×)»", "in steps"),
		script("sum-120000", "x = 1«120000×+1»", ""),
		script("not-60000", "x = «60000×not »True", "in steps"),
		script("minus-250000", "x = «250000×-»1", "in steps"),
		script("dots-120000", "x = kit«120000×.a»", "has no .a"),
		script("lambda-30000", "x = «30000×lambda: »1", "in steps"),
		script("elif-12000", "if False: pass\n«12000×elif False: pass\n»", ""),
		script("clauses-15000", "x = [1 «15000×for i in [1] »]", ""),
		script("doubling-number", "x = 3\nwhile True: x = x * x", "too large"),
		script("doubling-list", "x = [1]\nwhile True: x = x + x", "too large"),
		script("nested-closures", "f = None\nwhile True: f = (lambda g: lambda: g)(f)", work),
		loop("endless", "1"),
		loop("sqrt-64-bits", "sqrt(18446744073709551557)"),
		loop("sqrt-2000-bits", "sqrt(pow(3, 1201) * 65537)"),
		loop("sqrt-nested", "sqrt(pow(1 + sqrt(2) + sqrt(3) + sqrt(5) + sqrt(7), 2))"),
		loop("divide-by-roots", "1 / (1 + sqrt(2) + sqrt(3) + sqrt(5) + sqrt(7))"),
		loop("choose", "choose(1000, 500)"),
		loop("dice", "kit.dice('20d100kh10')"),
		loop("full-set", "kit.full_set_within(100, 1000)"),
		loop("soft-pity", "kit.soft_pity(0.001, 10, 0.001)"),
		loop("matrix", "det(matrix([[sqrt(2 + (i * j) % 7) + i for i in range(6)] for j in range(6)]))"),
		loop("matrix-of-many-roots", "det(matrix([[sum([sqrt(2 + 6*j + i + 40*k) for k in range(5)]) for i in range(6)] for j in range(6)]))"),
		loop("matrix-product", "matrix([[1 + sqrt(2) + sqrt(3) + sqrt(6)] * 16] * 16) * matrix([[1 + sqrt(2) + sqrt(3) + sqrt(6)] * 16] * 16)"),
		script("never-fits", "require(pick(1, 1000000) < 0)", never),
		script("never-fits-sqrt", "require(sqrt(18446744073709551557 - pick(1, 1000000)) < 0)", never),
		script("never-fits-dice", "require(kit.dice('20d100kh10').mean < -pick(1, 1000000))", never),
		script("never-fits-1000-draws", "x = [pick(1, 1000000) for i in range(999)]\nrequire(False)", never),
	}
}

func texts() []input {
	text := func(name, markdown, refusal string) input {
		return input{name: "text/" + name, files: files{"p.md": problemFile("answer('a', pick(1, 99))", markdown)}, command: "quiz p.md -n 2", refusal: refusal}
	}
	return []input{
		text("240KB", "«8000×A *few* words and $x^2$.\n\n»", ""),
		text("holes-40000", "«40000×@{1} »", ""),
		text("holes-in-maths", "$«10000×+@{1}»$", ""),
		text("tags-20000", "«10000×@{if 1}»x«10000×@{end}»", "nested"),
		text("endless", "@{for i in range(19000)}@{for j in range(19000)}x@{end}@{end}", "limit of work"),
		text("quotes-100000", "«100000×> »x", "nested"),
		text("stars", "«60000×*a _»", "split"),
		text("links", "«60000×[a](»", "split"),
		text("links-within", "«9000×[a](»", ""),
		text("square-brackets", "«120000×[»«120000×]»", "split"),
		text("dollars", "«80000×$1 »", "split"),
		text("table", "«9000×|a»|\n«9000×|-»|\n«9000×|x\n»", "table"),
		text("tex-60KB", "$«30000×x+»1$", ""),
		text("tex-240KB", "$«120000×x+»1$", "KB"),
		text("tex-braces", "$«30000×{»x«30000×}»$", "nested"),
		text("tex-roots", `$«10000×\sqrt »x$`, "nested"),
		text("tex-columns", `$\begin{matrix}«30000×1&»1\end{matrix}$`, "columns"),
		text("figure-huge-frame", "@{figure(draw.point(vec(0, 0)), x=(-1e90, 1e90), y=(-1, 1))}", ""),
		text("figure-tiny-frame", "@{figure(draw.point(vec(0, 0)), x=(1, 1 + 1e-15), y=(0, 1e-300))}", "frame"),
		text("figure-far-point", "@{figure(draw.point(vec(1e300, 0)))}", "1e+100"),
		text("figures-36", "@{for i in range(36)}@{tiles(60, 60)}\n\n@{end}", ""),
		text("figures-19000", "@{for i in range(19000)}@{tiles(60, 60)}\n\n@{end}", "limit of work"),
	}
}

func sheets() []input {
	sheet := func(name, yaml, refusal string) input {
		return input{name: "sheet/" + name, files: files{"s.yaml": expand(yaml)}, command: "quiz s.yaml -n 2", refusal: refusal}
	}
	many := func(name, script, refusal string) input {
		in := sheet(name, "title: T\nproblems:\n«200×- p№.md\n»", refusal)
		var list strings.Builder
		expand("«200×p№.md »")(&list)
		for file := range strings.FieldsSeq(list.String()) {
			in.files[file] = problemFile(script, "Question")
		}
		return in
	}
	return []input{
		many("200-problems", "answer('a', pick(1, 99))", ""),
		many("200-heavy-problems", "for i in range(19000):\n  for j in range(9): pass\nanswer('a', pick(1, 99))", ""),
		many("200-never-fit", "require(pick(1, 1000000) < 0)", "could be used"),
		sheet("60000-items", "title: T\nproblems:\n«60000×- a\n»", "YAML"),
		sheet("20000-keys", "«20000×k№: 1\n»", "YAML"),
		sheet("60000-in-a-line", "title: T\nproblems: [«60000×a,»a]", "YAML"),
		sheet("brackets", "title: «100000×[»«100000×]»", "nested"),
		sheet("keys-in-a-line", "«60000×a: »1", "YAML"),
		sheet("anchors", "title: «30000×&a »x", "YAML"),
		sheet("aliases", "title: &a [x, x]\nsubtitle: &b [«99×*a, »*a]\npreamble: &c [«99×*b, »*b]\nproblems: [«99×*c, »*c]", "plain text"),
		sheet("long-preamble", "title: T\nproblems: [move-2d]\npreamble: |\n«9000×  A line of the preamble.\n»", ""),
		{name: "sheet/a-billion-papers", command: "quiz affine -n 1000000000", refusal: "10000"},
	}
}

// workbook writes an xlsx file of one sheet, with any other parts in place of the plain ones.
func workbook(rows string, other map[string]string) func(io.Writer) {
	const main, relations = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`, "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	parts := map[string]string{
		"[Content_Types].xml":        `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>`,
		"_rels/.rels":                `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1" Type="` + relations + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/_rels/workbook.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1" Type="` + relations + `/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
		"xl/workbook.xml":            `<workbook ` + main + ` xmlns:r="` + relations + `"><sheets><sheet name="S" sheetId="1" r:id="rId1"/></sheets></workbook>`,
		"xl/worksheets/sheet1.xml":   `<worksheet ` + main + `><sheetData><row r="1"><c t="str"><v>id</v></c><c t="str"><v>name</v></c></row>` + rows + `</worksheet>`,
	}
	maps.Copy(parts, other)
	return func(w io.Writer) {
		archive := zip.NewWriter(w)
		for name, pattern := range parts {
			part, _ := archive.Create(name) // the caller's Flush reports faults of writing
			expand(strings.ReplaceAll(pattern, "MAIN", main))(part)
		}
		_ = archive.Close()
	}
}

func tables() []input {
	roster := func(name string, write func(io.Writer), refusal string) input {
		one := problemFile("answer('a', pick(1, 99999))", "Question")
		return input{name: "roster/" + name, files: files{"class": write, "p.md": one}, command: "quiz p.md --roster class --format md", refusal: refusal}
	}
	const student, end = `<row><c><v>№</v></c><c t="str"><v>Student №</v></c></row>`, "</sheetData>"
	const one = "«1×" + student + "»"
	answers := func(name, rows, refusal string) input {
		return input{name: "answers/" + name, first: "quiz move-2d -n 1000 --format md -o q", files: files{"a.csv": expand("paper,1 move-2d: Q\n" + rows)}, command: "grade q a.csv", refusal: refusal}
	}
	return []input{
		roster("10000", expand("id,name\n«10000×№,Student №\n»"), ""),
		roster("400000", expand("id,name\n«400000×№,Student №\n»"), "rows"),
		roster("300MB", expand("«30000000×123456789\n»"), "10 MB"),
		roster("commas", expand("«9000000×,»"), "columns"),
		roster("empty-cells", expand("«4900×"+strings.Repeat(",", 1990)+"\n»"), "empty"),
		roster("quotes", expand("«3000000×\"\n,»"), "class"),
		roster("long-name", expand("id,name\n1,«9000000×x»"), "200"),
		roster("same-id", expand("id,name\n«10000×1,Student №\n»"), "class"),
		roster("xlsx-10000", workbook("«10000×"+student+"»"+end, nil), ""),
		roster("xlsx-500MB", workbook("«50000000×<row></row>»"+end, nil), "too large"),
		roster("xlsx-empty-cells", workbook(one+"«4000×<row>"+strings.Repeat("<c/>", 3000)+"</row>»"+end, nil), "too large"),
		roster("xlsx-empty-rows", workbook(one+"«8000000×<row/>»"+end, nil), "too large"),
		roster("xlsx-far-cells", workbook(one+`«20000×<row><c r="XFD2"/></row>»`+end, nil), "too large"),
		roster("xlsx-far-row", workbook(one+`<row r="2000000000"><c><v>1</v></c></row>`+end, nil), "too large"),
		roster("xlsx-last-row", workbook(one+`<row r="1048576"/>`+end, nil), ""),
		roster("xlsx-merges", workbook("«10000×"+student+"»"+end+`<mergeCells>«300000×<mergeCell ref="C№:D№"/>»</mergeCells>`, nil), "too large"),
		roster("xlsx-strings", workbook(one+end, map[string]string{"xl/sharedStrings.xml": "<sst MAIN>«9000000×<si/>»</sst>"}), "too large"),
		roster("xlsx-one-string", workbook(`«19000×<row><c><v>№</v></c><c t="s"><v>0</v></c></row>»`+end, map[string]string{"xl/sharedStrings.xml": "<sst MAIN><si><t>«4000000×x_x0041_»</t></si></sst>"}), "too large"),
		roster("xlsx-styles", workbook(one+end, map[string]string{"xl/styles.xml": "<styleSheet MAIN><cellXfs>«9000000×<xf/>»</cellXfs></styleSheet>"}), "too large"),
		answers("4000-bytes-each", "«1000×№,\"(1"+strings.Repeat("+1/3", 990)+", 2)\"\n»", ""),
		answers("roots", "«40×№,\"(0"+strings.Repeat("+0*√4503599627370449", 170)+", 2)\"\n»", ""),
		answers("power-tower", "«1000×№,\"(9^9^9^9^9, 1e999999999)\"\n»", ""),
		answers("brackets", "1,«4000000×(»1«4000000×)»\n", ""),
		answers("300MB", "«30000000×123456789\n»", "10 MB"),
		{name: "answers/endless-file", first: "quiz affine -n 1 -o q", command: "grade q /dev/zero", refusal: "10 MB"},
	}
}

func records() []input {
	record := func(name, json, refusal string) input {
		return input{name: "record/" + name, files: files{"q/quiz.json": expand(json)}, command: "reprint q", refusal: refusal}
	}
	return []input{
		{name: "record/10000-papers", first: "quiz affine -n 10000 --format md -o q", command: "reprint q 10000 --format md"},
		record("400MB", "«40000000×          »", "larger than"),
		record("brackets", "«10000000×[»", "damaged"),
		record("empty-papers", `{"format":1,"papers":[«80000000×{},»{}]}`, "larger than"),
		record("4900000-papers", `{"format":1,"papers":[«4900000×{},»{}]}`, "damaged"),
		record("choices", `{"format":1,"papers":[{"problems":[{"choices":[«12000000×1,1,1,1,1,1,1,1,1,1,»1]}]}]}`, "larger than"),
	}
}

func codeCell(source string) string {
	return `{"cell_type":"code","metadata":{},"outputs":[],"source":"%%\n` + source + `"}`
}

func notebookFile(cells string) func(io.Writer) {
	return expand(`{"nbformat":4,"nbformat_minor":4,"metadata":{},"cells":[` + cells + `]}`)
}

func notebooks() []input {
	notebook := func(name, cells, refusal string) input {
		return input{name: "notebook/" + name, files: files{"n.ipynb": notebookFile(cells)}, command: "run n.ipynb", refusal: refusal}
	}
	prose := func(source string) string { return `{"cell_type":"markdown","source":"` + source + `"}` }
	shownPlain := func(name, source string) input {
		in := notebook(name, prose(source), "")
		in.notice = "split"
		return in
	}
	tiles := func(rows string) string {
		return `{"cell_type":"code","source":"import \"example.com/dotcross/mathkit/grid\"\n%%\nif _, err := grid.Parse(strings.Repeat(strings.Repeat(\".\", ` + rows + `)+\"\\n\", ` + rows + `)); err != nil { log.Fatal(err) }"}`
	}
	return []input{
		notebook("10000-cells", "«9999×"+prose("Cell № and $x^2$")+",»"+prose("End"), ""),
		notebook("200MB", `{"cell_type":"raw","source":"«20000000×0123456789»"}`, ""),
		notebook("400MB", "«40000000×          »", "larger than"),
		notebook("empty-cells", "«80000000×{},»{}", "Jupyter"),
		notebook("1900000-cells", `«1900000×{"a":1},»{}`, "10000 cells"),
		notebook("empty-lines", `{"cell_type":"raw","source":[«80000000×"",»""]}`, "Jupyter"),
		notebook("brackets", "«10000000×[»", "not a whole"),
		notebook("prose-1MB", prose(`«35000×A *few* words and $x^2$.\n\n»`), ""),
		notebook("prose-image", prose(`![a](data:image/png;base64,«1500000×AAAAAAAAAA»)`), ""),
		shownPlain("prose-15MB-of-marks", "«3700000×*a* »"),
		shownPlain("prose-100MB", "«10000000×0123456789»"),
		notebook("cell-40MB", codeCell("//«4000000×0123456789»"), "4 MB"),
		notebook("cell-brackets", codeCell("_ = «1000000×(»1«1000000×)»"), "200"),
		notebook("cell-sum", codeCell("_ = 1«1000000×+1»"), "nest"),
		notebook("tiles-1000", tiles("1000"), ""),
		notebook("tiles-10000", tiles("10000"), "1000"),
	}
}

func dice() []input {
	roll := func(name, args, refusal string) input {
		return input{name: "dice/" + name, command: "roll " + args, refusal: refusal}
	}
	return []input{
		roll("100d100", "100d100", ""),
		roll("10000-dice", "10000d6 --trials 1000", ""),
		roll("a-million-sides", "1d1000000", ""),
		roll("a-billion-dice", "1000000000d6", "dice"),
		roll("long", "1"+strings.Repeat("+1", 50_000), "500"),
		roll("brackets", strings.Repeat("(", 200)+"1"+strings.Repeat(")", 200), "20"),
		roll("trials", "3d6 --trials 1e15", "trials"),
	}
}
