package tab

import (
	"bytes"
	"image/png"
	"slices"
	"testing"
	"testing/fstest"
)

func TestBothBrowsersAreDrivenAlike(t *testing.T) {
	const page = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<p style="height: 3000px"><img src="/outside.png"></p>
<form onsubmit="event.preventDefault(); out.textContent = box.value"><input id="box" value="old"></form>
<p id="out"></p><a download="a.txt" href="data:text/plain,saved">Save</a>`
	Each(t, func(t *testing.T, tab *Tab) {
		host := Serve(t, fstest.MapFS{"page.html": {Data: []byte(page)}})
		tab.Resize(390, 844)
		tab.Open(host.URL + "page.html")
		const typed = "−√3/2 日本 ไทย"
		tab.Fill("#box", typed)
		tab.Press(Enter)
		if got := tab.Text("#out"); got != typed {
			t.Errorf("the form got %q, want %q", got, typed)
		}
		tab.Click("a")
		if name, data := tab.Download(); name != "a.txt" || string(data) != "saved" {
			t.Errorf("downloaded %s, holding %q", name, data)
		}
		if shot, err := png.DecodeConfig(bytes.NewReader(tab.Screenshot())); err != nil || shot.Width != 390 {
			t.Errorf("the screenshot is %d px wide: %v", shot.Width, err)
		}
		if got := host.Missed(); !slices.Equal(got, []string{"/outside.png"}) {
			t.Errorf("missed %q", got)
		}
		if got, want := host.Transferred(), len(page)+len("404 page not found\n"); got != want {
			t.Errorf("transferred %d bytes, want %d", got, want)
		}
		tab.Reload()
		if got := tab.Text("#out"); got != "" {
			t.Errorf("after a reload the page still says %q", got)
		}
	})
}
