package preview

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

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
	for _, want := range []string{`"en">English<`, `"ja">日本語<`, `"th">ไทย<`, `"directx">DirectX<`, `"opengl">OpenGL<`} {
		if !strings.Contains(body, "<option value="+want) {
			t.Errorf("the page has no option %s", want)
		}
	}
	if got, want := strings.Count(body, "<option "), len(courselang.All())+len(mathkit.Conventions()); got != want {
		t.Errorf("the page has %d options, want %d", got, want)
	}
}
