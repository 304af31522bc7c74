package site

import (
	"bytes"
	"fmt"
	"math"
	"math/big"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/rollreport"
	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/internal/site/wasm/wasmtest"
	"example.com/dotcross/internal/testenv/tab"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/prob"
)

func TestEveryExampleIsCountedAndNamedInEachLanguage(t *testing.T) {
	t.Parallel()
	all := slices.Clone(notation)
	for _, group := range exampleGroups {
		all = append(all, group.examples...)
	}
	for _, e := range all {
		for _, text := range e.Expressions {
			dice, err := prob.ParseDice(text)
			if err == nil {
				_, err = dice.Dist()
			}
			if err != nil {
				t.Errorf("%s: %v", e.id, err)
			}
		}
		if link, err := url.ParseQuery(e.Fragment()[1:]); err != nil || !slices.Equal(slices.Concat(link["roll"], link["versus"]), e.Expressions) {
			t.Errorf("%s has the link %s: %v", e.id, e.Fragment(), err)
		}
	}
	var pages int
	if err := addExperiments(layout{Languages: courselang.All()}, wasm.Built{}, func(name string, data []byte) error {
		if strings.HasSuffix(name, experimentsPath) && bytes.Count(data, []byte("#roll=")) > len(all) {
			pages++
		}
		return nil
	}); err != nil || pages != len(courselang.All()) {
		t.Errorf("%d pages have the examples: %v", pages, err)
	}
}

// experimentsSite returns the files of a site with no lessons and no practice.
// Its page notes what is copied. So that no test races it, it gets no further than two trials
// until the test calls hurry(), and from then on asks for reduced motion.
func experimentsSite(t *testing.T) fstest.MapFS {
	t.Helper()
	const spy = `<head><script>
const match = matchMedia;
window.matchMedia = (query) => query.includes("reduced-motion") ? { matches: !!sessionStorage.still } : match(query);
const post = Worker.prototype.postMessage, held = [];
Worker.prototype.postMessage = function (request) {
	if (request.view?.trials > 2 && !sessionStorage.still) held.push(() => post.call(this, request));
	else post.call(this, request);
};
window.hurry = () => (sessionStorage.still = true, held.splice(0).forEach(send => send()), true);
addEventListener("copy", ({ target }) => (window.copied = target.value.slice(target.selectionStart, target.selectionEnd)));
delete Navigator.prototype.share, delete Navigator.prototype.clipboard; // as on plain http
</script>`
	files := fstest.MapFS{}
	w := &writer{layout: layout{Languages: courselang.All()}, add: func(name string, data []byte) error {
		if strings.HasSuffix(name, experimentsPath) {
			data = bytes.Replace(data, []byte("<head>"), []byte(spy), 1)
		}
		files[name] = &fstest.MapFile{Data: data}
		return nil
	}}
	for _, err := range []error{w.addReading("en"), addAssets(w.add), addExperiments(w.layout, wasmtest.Build(t, wasm.Roller), w.add)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

// An experimenter is a student at the experiments page, on a phone.
type experimenter struct{ practiser }

// link returns the fields of the page's address.
func (e experimenter) link() url.Values {
	e.t.Helper()
	fields, err := url.ParseQuery(tab.Eval[string](e.Tab, "location.hash.slice(1)"))
	if err != nil {
		e.t.Fatal(err)
	}
	return fields
}

// seesNumbers waits for the page to stop at some trials of the expressions, with the mean
// and the chance of at most a number that prob gives here for the seed of its address.
func (e experimenter) seesNumbers(trials int, atMost float64, expressions ...string) {
	e.t.Helper()
	e.Until(fmt.Sprintf(`(link => [link.get("roll"), link.get("versus") ?? []].flat().join("|") == %q && link.get("at-most") == "%v")(new URLSearchParams(location.hash.slice(1)))`, strings.Join(expressions, "|"), atMost))
	seed, err := strconv.ParseUint(e.link().Get("seed"), 10, 64)
	if err != nil {
		e.t.Fatal(err)
	}
	var chances, means []string
	for _, text := range expressions {
		dice, errParse := prob.ParseDice(text)
		exact, errCount := dice.Dist()
		sample, errRoll := prob.Experiment{Trials: trials, Seed: seed}.Roll(dice)
		if errParse != nil || errCount != nil || errRoll != nil {
			e.t.Fatal(errParse, errCount, errRoll)
		}
		share := big.NewRat(int64(sample.Count(func(x float64) bool { return x <= atMost })), int64(trials))
		chances = append(chances, rollreport.Percent(exact.AtMost(atMost)), rollreport.Percent(share))
		means = append(means, rollreport.Decimal(prob.Float(exact.Mean())), rollreport.Decimal(sample.Mean()))
	}
	e.Until(fmt.Sprintf(`[...document.querySelectorAll(".results:not([inert]) #summary td > span")].map(cell => cell.textContent).join(" ").startsWith(%q)`, strings.Join(slices.Concat(chances, means), " ")+" "))
	e.sees("#progress", words.Thousands(trials))
}

// seesBars reads each bar and each exact mark of a few outcomes off the drawing, against its own axis.
func (e experimenter) seesBars(expression string, experiment prob.Experiment) {
	e.t.Helper()
	dice, _ := prob.ParseDice(expression) // seesNumbers has tried all three
	exact, _ := dice.Dist()
	sample, _ := experiment.Roll(dice)
	drawn := tab.Eval[struct{ Bars, Marks []float64 }](e.Tab, `(() => {
		const ys = (selector, pattern) => [...document.querySelectorAll(selector)].flatMap(path => [...path.getAttribute("d").matchAll(pattern)].map(found => +found[1]));
		const [zero, first] = ys(".grid", / ([\d.]+)H/g), percent = +document.querySelectorAll(".level")[1].textContent;
		const chance = y => (zero - y) / (zero - first) * percent / 100;
		return { Bars: ys("#drawing .sampled", /V([\d.]+)h/g).map(chance), Marks: ys("#drawing .exact", /M[\d.]+ ([\d.]+)/g).map(chance) };
	})()`)
	near := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
	if want := bins.Sampled(sample).Shares; !slices.EqualFunc(drawn.Bars, want, near) || !slices.EqualFunc(drawn.Marks, exact.Chances(), near) {
		e.t.Errorf("the drawing has %+v, want %v under %v", drawn, want, exact.Chances())
	}
}

// fitsTheScreen checks that the histogram is on the first screen, that nothing is too wide, and that targets suit a thumb.
func (e experimenter) fitsTheScreen() {
	e.t.Helper()
	e.holds(`document.getElementById("histogram").getBoundingClientRect().bottom + scrollY <= innerHeight`)
	e.holds(`document.documentElement.scrollWidth <= document.documentElement.clientWidth`)
	if small := tab.Eval[[]string](e.Tab, `[...document.querySelectorAll("a, button, select, input, textarea, summary")].filter(target =>
		target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44).map(target => target.outerHTML)`); len(small) > 0 {
		e.t.Errorf("these are under 44 px: %q", small)
	}
}

func TestAStudentExperimentsOnAPhone(t *testing.T) {
	t.Parallel()
	files := experimentsSite(t)
	tab.Each(t, func(t *testing.T, browser *tab.Tab) {
		host := tab.Serve(t, files)
		e := experimenter{newPractiser(t, browser, host.URL+"en/index.html")}
		e.Resize(390, 664) // what a phone's own bars leave
		e.Click(`.home-actions [href="experiments.html"]`)

		// It opens on a game, a trial at a time, and stops where it is paused.
		e.sees("#progress", "trials: 2 ")
		e.Click("#play")
		e.sees("#play", "Continue")
		e.holds("hurry()") // the third trial arrives after the pause
		e.seesNumbers(2, 80, gacha)
		e.fitsTheScreen()
		if sent := host.Transferred(); sent > 2_000_000 {
			t.Errorf("the first histogram took %d bytes, and may take 2 MB", sent)
		}
		e.Click("#play")
		e.seesNumbers(100_000, 80, gacha)
		e.sees("#play", "10× trials")
		e.holds(`document.querySelector("#answer[role=status]").textContent == document.querySelector(".caption").textContent`)

		// From the first key, or a new seed, the old numbers are greyed. They come back if the key is undone.
		e.Click("#expression-0")
		e.holds(`document.execCommand("insertText", false, "1") && document.querySelector("[inert] #summary") && document.execCommand("delete")`)
		e.Fill("#number", "70")
		e.seesNumbers(100_000, 70, gacha)
		e.holds(`document.getElementById("again").click(), !!document.querySelector("[inert] #summary")`)
		e.seesNumbers(100_000, 70, gacha)

		// A fault is marked, and the keys on the screen mend it.
		e.Fill("#expression-0", "until(5")
		e.sees("#fault-0", "stops short")
		e.Click(`#keys [value=")"]`)
		e.sees("#fault-0 mark", "5")
		e.holds(`document.querySelector("[inert] #summary")`)
		e.Press(tab.Backspace)
		e.Click(`#keys [value="%"]`)
		e.Click(`#keys [value=")"]`)
		endless, _, _ := strings.Cut(words.Get("en", "roll.tail-above"), "{")
		e.sees("#notes", endless)
		e.Fill("#number", "20")
		e.seesNumbers(100_000, 20, "until(5%)")

		// Two are compared, and the middle of the histogram is touched.
		e.Click("#compare")
		e.Fill("#expression-1", "collect(8) + 1d4")
		e.Press(tab.Enter)
		pair := []string{"until(5%)", "collect(8) + 1d4"}
		e.seesNumbers(100_000, 20, pair...)
		e.fitsTheScreen()
		e.Click("#histogram")
		e.Until(`!location.hash.includes("at-most=20&")`)
		touched, _ := strconv.ParseFloat(e.link().Get("at-most"), 64)
		e.seesNumbers(100_000, touched, pair...)

		// Back undoes a new seed, and the link gives the same in another language.
		seed := e.link().Get("seed")
		e.Click("#again")
		e.seesNumbers(100_000, touched, pair...)
		tab.Eval[bool](e.Tab, "history.back(), true")
		e.sees("#progress", "seed: "+seed)
		e.Click("#share")
		e.sees("#shared", "copied")
		shared := tab.Eval[string](e.Tab, "copied")
		e.Open(host.URL + "en/index.html")
		e.Open(shared)
		e.seesNumbers(100_000, touched, pair...)
		e.Click(".site-languages summary")
		e.Click(`.site-languages [lang="th"]`)
		e.sees("#summary", words.Get("th", "roll.mean"))
		e.Resize(320, 664)
		e.Reload()
		e.seesNumbers(100_000, touched, pair...)
		e.fitsTheScreen()
		if got := e.link().Get("seed"); got != seed {
			t.Errorf("the seed %s has become %s", seed, got)
		}
		e.Resize(667, 330) // on its side
		e.fitsTheScreen()
		e.Resize(320, 664)

		// Text from a link stays text, and an experiment that would take minutes gives way at once.
		const markup = `<img src=x onerror=alert(1)>`
		e.Open(host.URL + "en/experiments.html#roll=" + url.PathEscape(markup))
		e.sees("#fault-0", markup[:20])
		e.holds(`!document.querySelector("main img")`)
		if waiting := tab.Eval[string](e.Tab, `new Promise(resolve => {
			addEventListener("hashchange", () => resolve(document.querySelector("#waiting:not([hidden])")?.textContent ?? ""));
			location.hash = "roll=10000d1000000kh5000&at-most=7";
		})`); !strings.Contains(waiting, "slow game") {
			t.Errorf("a slow game starts with %q", waiting)
		}
		e.Fill("#expression-0", "2d6!")
		e.seesNumbers(100_000, 7, "2d6!")

		e.holds(`performance.getEntriesByType("resource").every(({name}) => new URL(name).origin == location.origin)`)
		if missed := host.Missed(); len(missed) > 0 {
			t.Errorf("these were not found: %v", missed)
		}
	})
}

func TestExperimentsSurviveFailedFetchesAndThenNeedNoNetwork(t *testing.T) {
	t.Parallel()
	patchy := &patchyFS{files: experimentsSite(t)}
	patchy.lacking.Store(new("player.js"))
	e := experimenter{newPractiser(t, tab.Chromium(t), tab.Serve(t, patchy).URL+"en/experiments.html#roll=3d6&at-most=9&seed=1")}
	e.holds("hurry()")
	e.sees("#failure", "could not be loaded")
	patchy.lacking.Store(new("roller.bin"))
	e.Click("#retry")
	e.Until(`document.getElementById("expression-0").value == "3d6"`)
	e.sees("#failure", "could not be loaded")
	patchy.lacking.Store(nil)
	e.Click("#retry")
	e.seesNumbers(100_000, 9, "3d6")
	e.seesBars("3d6", prob.Experiment{Trials: 100_000, Seed: 1})

	patchy.lacking.Store(new("")) // every file
	e.Fill("#expression-0", "4d6kh3")
	e.seesNumbers(100_000, 9, "4d6kh3")

	// The address follows each key, so a reload in the middle of typing loses nothing.
	patchy.lacking.Store(nil)
	e.Type("+1")
	e.Reload()
	e.seesNumbers(100_000, 9, "4d6kh3+1")

	// An empty second box is no comparison, and the button promises ten times the trials only if it gives that.
	tab.Eval[string](e.Tab, `location.hash = "roll=1d6&versus=&at-most=2&trials=250000"`)
	e.sees("#progress", "250,000")
	e.sees("#title", "How likely")
	e.sees("#play", "Continue")
}
