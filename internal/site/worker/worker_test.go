package worker_test

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"codeberg.org/go-fonts/stix/stix2mathregular"
	"golang.org/x/tools/txtar"

	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/internal/site/worker"
	"example.com/dotcross/internal/testenv/tab"
	"example.com/dotcross/internal/words"
)

const interrupted = "Interrupted: the cell was stopped\n"

func TestInChromium(t *testing.T) {
	host := tab.Serve(t, publish(t))
	page := tab.Chromium(t)
	page.Open(host.URL)
	testOffline(notebook{page, t})
	for _, part := range []struct {
		name, options string
		test          func(notebook)
	}{
		{"start", "", func(n notebook) { testStart(n, host) }},
		{"input", "", testInput},
		{"stop", "", testStop},
		{"accidents", "", testAccidents},
		{"end", "", testEnd},
		{"no answer", "patience: 200", testNoAnswer},
		{"files", `language: "ja"`, testFiles},
		{"fonts", "", func(n notebook) { testFonts(n, host) }},
	} {
		t.Run(part.name, func(t *testing.T) { part.test(open(t, page, part.options)) })
	}
	if missed := host.Missed(); missed != nil {
		t.Errorf("not found: %q", missed)
	}
}

// Firefox has a stack of another size, and words its overflow in another way.
func TestInFirefox(t *testing.T) {
	host := tab.Serve(t, publish(t))
	page := tab.Firefox(t)
	page.Open(host.URL)
	n := open(t, page, "")
	n.expect("func depth(n int) int { if n == 0 { return 0 }; return depth(n-1) + 1 }\nkept := depth(20_000)", "")
	if got := n.stop(`fmt.Println("on"); for {}`); got != interrupted {
		t.Errorf("stopping gave %q", got)
	}
	n.expect("kept", "[result] 20000\n")
	n.expect("%reset", "Forgot all declarations.\n")
	testEnd(n)
}

func testStart(n notebook, host *tab.Host) {
	n.expectJSON(`nb.progress.length > 1 && nb.progress.at(-1)[0] === nb.progress[0][1]`, "true")
	n.expectJSON(`nb.kernel.info().then((i) => [i.status, i.implementation, i.language_info.name])`, `["ok","dotcross","go"]`)
	n.expect(`!*rm -f go.work; go work init . "$(go -C "$GONB_DIR" list -m -f '{{.Dir}}' example.com/dotcross)"`+"\n%noautoget", "")
	n.expect("health := 100\nfmt.Println(health)\nlog.SetFlags(0)\nlog.Print(\"low\")\nhealth / 4", "100\n[stderr] low\n[result] 25\n")
	n.expectJSON(`nb.outputs.at(-1).content.execution_count`, "2")
	n.expect("slot := new(display.Slot)\nslot.Show(1)\nslot.Show(2)", "[display] 1\n[update] 2\n")
	n.expect("fmt.Println(1)\ndisplay.Clear()\nfmt.Println(2);", "2\n")
	n.expect("!ls", "Command error: line 1: "+words.Get("en", "browser.no-shell", "!")+"\n    !ls\n")

	// The die is one code point, two units of UTF-16 and four bytes.
	n.expectJSON(`nb.kernel.complete('_ = "🎲"; healt', 14).then((r) => [r.matches, r.cursor_start, r.cursor_end])`, `[["health"],9,14]`)
	n.expectJSON(`nb.kernel.inspect("math.Hypot(", 8).then((r) => r.data["text/plain"].includes("p*p + q*q"))`, "true")
	n.expectJSON(`Promise.all(["for {", "x := 1"].map((code) => nb.kernel.isComplete(code).then((r) => r.status)))`, `["incomplete","complete"]`)

	n.start("plots.Plane(plots.Circle(mathkit.Vec2{}, 2))")
	if got := n.finish(); !strings.HasPrefix(got, "[result image/svg+xml] <svg") {
		n.t.Errorf("a figure gave %.200s", got)
	}
	if fetched := fontsFetched(host); fetched != nil {
		n.t.Errorf("a figure fetched %q", fetched)
	}

	n.start("for {}")
	n.do("nb.kernel.dispose()")
	if got := n.finish(); !strings.HasPrefix(got, "rejected: ") {
		n.t.Errorf("a cell of a kernel that was shut down gave %q", got)
	}
}

func testInput(n notebook) {
	n.start("var a, b int\nfmt.Print(\"Two numbers: \")\nfmt.Scan(&a, &b)\na + b")
	n.Until("nb.type")
	n.expectJSON("nb.transcript()", `"Two numbers: "`)
	n.answer("3")
	n.answer("4")
	if got := n.finish(); got != "Two numbers: [result] 7\n" {
		n.t.Errorf("fmt.Scan gave %q", got)
	}
	n.start("lines := bufio.NewScanner(os.Stdin)\nfor lines.Scan() { fmt.Printf(\"%q\\n\", lines.Text()) }")
	n.answer("勇者 ผู้กล้า")
	n.answer("\x04")
	if got := n.finish(); got != "\"勇者 ผู้กล้า\"\n" {
		n.t.Errorf("a Scanner gave %q", got)
	}
	n.expectJSON(`nb.kernel.execute("_, err := fmt.Scan(&a)", {onOutput() {}}).then((r) => r.status)`, `"ok"`)
	n.expect("fmt.Println(err);", "EOF\n")
}

func testStop(n notebook) {
	n.expect("hp, turns := 100, 0", "")
	for _, code := range []string{
		"for { turns++ }",
		"time.Sleep(time.Hour)",
		"fmt.Scan(&hp)",
		"for range 3 { go func() { for {} }() }\nselect {}",
		"for { m := mat.NewDense(200, 200, nil); m.Mul(m, m) }",
		"prob.Experiment{Trials: 1e9}.Count(func(*rand.Rand) bool { return true })",
		"for { os.WriteFile(\"/tmp/save\", nil, 0o644) }",
	} {
		if got := n.stop("fmt.Println(\"on\")\n" + code); got != interrupted {
			n.t.Errorf("stopping %s gave %q", code, got)
		}
	}
	n.expect("fmt.Println(hp, turns > 0);", "100 true\n")

	n.start(`for { fmt.Println("flood") }`)
	n.Until(`nb.transcript().includes("Too much output")`)
	n.do("nb.kernel.interrupt()")
	if got := n.finish(); strings.Count(got, "flood\n") != 10_000 || !strings.HasSuffix(got, interrupted) {
		n.t.Errorf("a flood gave %d lines, ending %q", strings.Count(got, "\n"), got[max(0, len(got)-200):])
	}

	// Neither of two busy goroutines starves the other, and one that outlasts its cell lets the next run.
	n.expect("var a, b atomic.Int64\ngo func() { for { a.Add(1) } }()\ngo func() { for { b.Add(1) } }()\nfor a.Load() < 10_000 || b.Load() < 10_000 {}", "")
	n.expect("hp", "[result] 100\n")
	n.do(`nb.start("for {}"); nb.kernel.interrupt()`)
	if got := n.finish(); got != interrupted {
		n.t.Errorf("stopping a cell that had not begun gave %q", got)
	}
}

// testAccidents holds the browser to the native kernel's own story of recursions, deadlocks and panics.
func testAccidents(n notebook) {
	story, err := txtar.ParseFile("../../kernel/testdata/live/accidents.txtar")
	if err != nil {
		n.t.Fatal(err)
	}
	for i, section := range story.Files {
		want := ""
		if i+1 < len(story.Files) && story.Files[i+1].Name == "out" {
			want = string(story.Files[i+1].Data)
		}
		if section.Name == "in" {
			n.expect(strings.TrimSuffix(string(section.Data), "\n"), want)
		}
	}
	n.expect("safe := 7", "") // at the real limit, since the runtime hung only near a large one
	n.start("%%\nvar hoard [][]byte\nfor { hoard = append(hoard, make([]byte, 1<<20)) }")
	if got := n.finish(); !strings.HasPrefix(got, "Panic: out of memory: look for a slice") {
		n.t.Errorf("a slice that grows without end gave %q", got)
	}
	n.expect("safe", "[result] 7\n")
}

func lost(names string) string { return "[stderr] " + words.Get("en", "live.restarted", names) + "\n" }

// testEnd ends the program in compiled code, where the interpreter cannot step in.
func testEnd(n notebook) {
	n.expect("%%writefile note.txt\nfirst", "Wrote note.txt.\n")
	n.do(`nb.drive.files.set("class/note.txt", "edited")`)
	n.expect("%env MODE hard\nfunc double(n int) int { return 2 * n }\nfunc gone() {}\nhp := 100", "Set: MODE=\"hard\"\n")
	n.expect("%rm gone", "Forgot gone.\n")
	n.expect("func failed() {}\nos.Exit(1)", "Exit: the cell's program ended early (exit status 1)\n")
	n.expect("loop := []any{nil}\nloop[0] = loop\nfmt.Sprint(loop)",
		lost("hp")+"Panic: stack overflow: a function calls itself without end; give it a case in which it returns\n")
	n.expect("%ls", "var    hp\nfunc   double\n")
	n.expect("note, _ := os.ReadFile(\"note.txt\")\nfmt.Println(double(4), os.Getenv(\"MODE\"), string(note));", "8 hard edited\n")
	n.start("hp")
	if got := n.finish(); !strings.HasPrefix(got, "Value error: line 1: hp has lost its value") {
		n.t.Errorf("a lost value gave %q", got)
	}
	n.expect("make([]byte, 4095<<20)",
		lost("note")+"Panic: out of memory: the cell asked for more than this computer can give; check the sizes of its slices and maps\n")
	n.expect("double(5)", "[result] 10\n")
}

func testNoAnswer(n notebook) {
	n.expect("func double(n int) int { return 2 * n }\nhp := 100", "")
	// The answer reaches the worker before the stop does, and takes the cell straight into compiled code.
	n.start("fmt.Scanln()\nnew(big.Int).Binomial(1<<40, 1<<30)")
	n.answer("")
	n.do("nb.kernel.interrupt()")
	if got := n.finish(); got != lost("hp")+interrupted {
		n.t.Errorf("a cell that cannot be stopped gave %q", got)
	}
	n.expect("double(4)", "[result] 8\n")
}

func testFiles(n notebook) {
	n.do(`nb.drive.files.set("class/marks.csv", "生徒,7").set("class/other.csv", "").set("up.txt", "above")`)
	const show = "func show(name string) { text, err := os.ReadFile(name); fmt.Println(string(text), err) }\n"
	n.expect(show+`show("marks.csv"); show("../up.txt"); show("none.csv")`, "生徒,7 <nil>\nabove <nil>\n open none.csv: No such file or directory\n")
	n.expectJSON("nb.drive.reads", `["class/marks.csv","up.txt"]`)
	n.do(`nb.drive.files.set("class/marks.csv", "生徒,9")`)
	n.expect(`show("marks.csv")`, "生徒,9 <nil>\n")

	n.expect(`os.MkdirAll("out/a", 0o755)
diary, _ := os.Create("out/a/diary.txt")
diary.WriteString("one")
os.WriteFile("/tmp/scratch", nil, 0o644)
os.Rename("marks.csv", "out/marks.csv")
os.Remove("other.csv")`, "")
	n.expect(`diary.WriteString(" two"); diary.Close()`, "")
	n.expectJSON("[...nb.drive.files].sort()",
		`[["class",null],["class/out",null],["class/out/a",null],["class/out/a/diary.txt","one two"],["class/out/marks.csv","生徒,9"],["up.txt","above"]]`)
	n.expect(`fmt.Println(os.Chdir("out/none") != nil, os.Chdir("out/a")); show("diary.txt"); os.Chdir("../.."); os.RemoveAll("out")`, "true <nil>\none two <nil>\n")
	n.expectJSON("[...nb.drive.files.keys()].sort()", `["class","up.txt"]`)

	n.do("nb.drive.full = true")
	n.expect(`os.WriteFile("big.txt", nil, 0o644)`, "[stderr] "+words.Get("ja", "browser.not-saved", "class/big.txt", "no room")+"\n")
}

func fontsFetched(host *tab.Host) (paths []string) {
	for _, r := range host.Requests() {
		if strings.Contains(r.Path, "/fonts-") {
			paths = append(paths, r.Path[strings.LastIndex(r.Path, "/")+1:])
		}
	}
	return paths
}

// testFonts compares what the kernel makes of the fonts that it fetches with what this program has.
func testFonts(n notebook, host *tab.Host) {
	n.expect(`p := plot.New()
p.Save(100, 100, "/tmp/plot.png")
source := sha256.New()
p.Title.TextStyle.Handler.Cache().Lookup(plot.DefaultFont, 12).Face.WriteSourceTo(nil, source)
fmt.Printf("%x\n", source.Sum(nil));`, fmt.Sprintf("%x\n", sha256.Sum256(liberationserifregular.TTF)))

	n.expect(`sheet, _ := gen.LoadSheet("move-2d")
quiz, _ := gen.NewQuiz(context.Background(), sheet, gen.Options{Papers: 1})
_, err := quiz.Save(context.Background(), "quiz", gen.SaveOptions{Formats: []gen.Format{gen.PDF}})
fmt.Println(errors.Is(err, gen.ErrNoBrowser), strings.Contains(err.Error(), `+quote(words.Get("en", "browser.no-pdf"))+`));`, "true true\n")
	if papers := tab.Eval[string](n.Tab, `nb.drive.files.get("class/quiz/papers.html")`); !strings.Contains(papers, base64.StdEncoding.EncodeToString(stix2mathregular.TTF)) {
		n.t.Error("a saved paper lacks the maths font")
	}
	if got := fmt.Sprint(fontsFetched(host)); got != "[LiberationSerif-Regular.bin STIXTwoMath.bin]" {
		n.t.Errorf("fetched %s", got)
	}

	// Letters that a font lacks are all drawn as the same box.
	n.expect(`func drawn(text string) string {
	var file bytes.Buffer
	if err := export.Write(&file, export.GIF, plots.Plane(plots.Text(mathkit.Vec2{}, text))); err != nil {
		panic(err)
	}
	return file.String()
}
fmt.Println(drawn("円") == drawn("円"), drawn("円") == drawn("図"), drawn("ก") == drawn("ข"));`, "true false false\n")
}

// testOffline runs first, in a page that has not downloaded the kernel.
func testOffline(n notebook) {
	n.do(`globalThis.nb = new (await import("./test/notebook.js")).Notebook(new (await import("./kernel/client.js")).Kernel());
		globalThis.online = fetch;
		globalThis.fetch = () => Promise.reject(new Error("offline"))`)
	n.expectJSON(`nb.kernel.start({language: "en", drive: nb.drive}).catch((error) => error.message)`, `"offline"`)
	n.expect("1 + 1", "rejected: offline")
	n.do("globalThis.fetch = online")
}

func TestOtherModuleIsRefused(t *testing.T) {
	if err := worker.Add(wasm.Built{Gzipped: []byte("not gzip")}, func(string, []byte) error { return nil }); err == nil {
		t.Error("it was published")
	}
}
