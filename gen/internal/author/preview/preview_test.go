package preview

import (
	"encoding/base64"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/dotcross/gen/internal/picture/picturetest"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/mathkit"
)

const problemFile = "```starlark\nk = pick(2, 900)\nanswer('T', translate(k, 1))\n```\n# ja: 題\n移動 @{k} @{blank('T')}\n# en: Title\nMove <b>@{k}</b> @{blank('T')}\n"

func TestThePageFollowsSavesAndControls(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "p.md")
	save := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	save(problemFile)
	server := httptest.NewServer(New(path))
	defer server.Close()
	ctx := chrome.New(t)
	if err := chromedp.Do(ctx, chromedp.Navigate(server.URL)); err != nil {
		t.Fatal(err)
	}
	await := func(action, condition string) {
		t.Helper()
		const text = `selector => [...document.querySelectorAll(selector)].map(e => e.textContent).join(" ")`
		if _, err := chromedp.Run(ctx, chromedp.Evaluate[bool](action+"; true")); err != nil {
			t.Fatalf("%s: %v", action, err)
		}
		chrome.Until(t, ctx, "(text => "+condition+")("+text+")")
	}
	set := func(name, value string) string {
		return `controls.` + name + `.value = "` + value + `"; controls.dispatchEvent(new Event("input"))`
	}
	await("", `/移動 \d+/.test(text(".question")) && text(".paper:not(.key) .cell").trim() == ""`)
	await(set("language", "en"), `text(".question").includes("Move <b>") && /^1 0 0 0 1 0 \d+ 1 1$/.test(text(".key .cell"))`)
	await(set("convention", "opengl"), `/^1 0 \d+ 0 1 1 0 0 1$/.test(window.before = text(".key .cell"))`)
	await(set("variant", "2"), `text(".key .cell") != before`)
	await(set("language", "th"), `text("#notices").includes("no text in th")`)

	save(strings.Replace(problemFile, "translate", "translat", 1))
	await("", `text("#message").includes("p.md:3: unknown name") && text(".fault").includes("translat(k, 1)")`)
	save(strings.Replace(problemFile, "Move", "Slide", 1))
	await("", `document.getElementById("error").hidden && text(".question").includes("Slide")`)
}

// The page asks for the stamp again and again, and for the view only when that changes.
func TestAFileThatIsCreatedLaterIsNoticed(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	handler := New(filepath.Join(dir, "week.yaml"))
	get := func(path string) string {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "http://localhost"+path, nil))
		return response.Body.String()
	}
	inPage := func(file []byte) string { return base64.StdEncoding.EncodeToString(file) }
	lime, cyan := picturetest.SVG(picturetest.Lime), picturetest.PNG(picturetest.Flat(9, 9, picturetest.Cyan))
	magenta := picturetest.PNG(picturetest.Flat(9, 9, picturetest.Magenta))
	get("/view")
	for _, step := range []struct{ file, content, want string }{
		{"week.yaml", "title: T\npreamble: '![](logo.svg)'\nproblems: [sub/p.md]\n", "p.md"},
		{"sub/p.md", "```starlark\nanswer('a', pick(1, 99))\n```\n# en: T\n![](art/a.png)\n", `week.yaml:2: the picture \"logo.svg\" is not there`},
		{"logo.svg", string(lime), `p.md:5: the picture \"art/a.png\" is not there`},
		{"sub/art/a.png", string(cyan), inPage(cyan)},
		{"sub/art/a.png", string(magenta), inPage(magenta)},
	} {
		before, path := get("/stamp"), filepath.Join(dir, step.file)
		if get("/stamp") != before {
			t.Fatal("the stamp changes by itself")
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(step.content), 0o644)); err != nil {
			t.Fatal(err)
		}
		if get("/stamp") == before {
			t.Errorf("saving %s is not noticed", step.file)
		}
		if got := get("/view"); !strings.Contains(got, step.want) {
			t.Errorf("after %s is saved, the view lacks %q: %.300s", step.file, step.want, got)
		}
	}
}

func TestOtherHostNamesAreRefused(t *testing.T) {
	t.Parallel()
	for host, want := range map[string]int{"127.0.0.1:80": 200, "localhost:1": 200, "[::1]:1": 200, "school.example:80": 403} {
		request, response := httptest.NewRequest(http.MethodGet, "/view", nil), httptest.NewRecorder()
		request.Host = host
		if New("move-2d").ServeHTTP(response, request); response.Code != want {
			t.Errorf("Host %s got status %d, want %d", host, response.Code, want)
		}
	}
}

func TestTheMenusListEveryLanguageAndConvention(t *testing.T) {
	t.Parallel()
	response := httptest.NewRecorder()
	New("move-2d").ServeHTTP(response, httptest.NewRequest(http.MethodGet, "http://localhost/", nil))
	body := response.Body.String()
	for _, want := range []string{`"en">English<`, `"ja">日本語<`, `"th">ไทย<`, `"directx">DirectX<`, `"opengl">OpenGL<`, `"compact">compact<`} {
		if !strings.Contains(body, "<option value="+want) {
			t.Errorf("the page has no option %s", want)
		}
	}
	const defaults = 2 // which leave the convention and the layout to the sheet
	if got, want := strings.Count(body, "<option "), len(courselang.All())+len(mathkit.Conventions())+len(quiz.Arrangements())+defaults; got != want {
		t.Errorf("the page has %d options, want %d", got, want)
	}
}

func TestAMenuWinsOverAFlagAndAFlagOverTheSheet(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "week.yaml")
	if err := os.WriteFile(path, []byte("layout: compact\nconvention: unity\nproblems:\n- move-2d\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	flags := Options{Layout: quiz.Standard, Convention: new(mathkit.DirectX)}
	for _, c := range []struct {
		options    Options
		menus      url.Values
		convention string
		columns    bool
	}{
		{Options{}, nil, "Unity", true},
		{flags, nil, "DirectX", false},
		{flags, url.Values{"layout": {"compact"}, "convention": {"godot"}}, "Godot", true},
	} {
		v := (&server{name: path, options: c.options}).view(t.Context(), c.menus)
		if !strings.Contains(v.Paper, c.convention) || strings.Contains(v.Paper, `class="paper compact"`) != c.columns || strings.Contains(v.CSS, ".columns") != c.columns {
			t.Errorf("%+v gives the error %q, or another convention or layout", c, v.Error)
		}
	}
}
