package plots

import (
	"encoding/json"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/vision"
)

func framesAsSVG(t *testing.T, a *Animation) (svgs []string) {
	t.Helper()
	frames, err := a.Frames()
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range frames {
		svg, err := f.Picture.SVG()
		if err != nil {
			t.Fatal(err)
		}
		svgs = append(svgs, svg)
	}
	return svgs
}

func TestAnimationHoldsStill(t *testing.T) {
	t.Parallel()
	growing := func(i int) *Figure {
		f := Plane(Text(xy(1, 1), "pin"), Point(xy(float64(i*i), float64(-i)))).Title(strings.Repeat("longer ", 6*i))
		for k := range 3 * i {
			f.Add(Point().Legend(strings.Repeat("entry", k+1)))
		}
		return f
	}
	pin, size := regexp.MustCompile(`<text x="[^"]*" y="[^"]*"[^>]*>pin<`), regexp.MustCompile(`viewBox="[^"]*"`)
	for name, a := range map[string]*Animation{
		"figure": Animate(5, growing),
		"panel":  Animate(5, func(i int) *Panel { return SideBySide(growing(i).Title("a"), growing(4-i).Title("b")) }),
	} {
		svgs := framesAsSVG(t, a)
		want := pin.FindAllString(svgs[0], -1)
		for i, svg := range svgs {
			if got := pin.FindAllString(svg, -1); len(got) == 0 || !slices.Equal(got, want) || size.FindString(svg) != size.FindString(svgs[0]) {
				t.Errorf("%s, frame %d: (1, 1) is at %q in %s, and was at %q in %s", name, i, got, size.FindString(svg), want, size.FindString(svgs[0]))
			}
		}
	}
}

func TestAnimateCopiesEachFrame(t *testing.T) {
	t.Parallel()
	f := Plane()
	a := Animate(4, func(i int) *Figure { return f.Add(Text(xy(float64(i), 0), "dot")) }).Still(1)
	svgs := framesAsSVG(t, a)
	for i, svg := range svgs {
		if got := strings.Count(svg, ">dot<"); got != i+1 {
			t.Errorf("frame %d has %d dots", i, got)
		}
	}
	if still, _ := a.SVG(); still != svgs[1] {
		t.Error("SVG is not the still frame")
	}
}

func TestSlider(t *testing.T) {
	t.Parallel()
	var asked []float64
	a := Slider("k", Sweep(-0.3, 0.3, 0.1), func(k float64) *Figure { asked = append(asked, k); return Plane() })
	frames, err := a.Frames()
	var captions []string
	for _, f := range frames {
		captions = append(captions, f.Caption)
	}
	if got := strings.Join(captions, ";"); err != nil || got != "k = −0.3;k = −0.2;k = −0.1;k = 0;k = 0.1;k = 0.2;k = 0.3" || asked[3] != 0 || a.still != 3 {
		t.Errorf("captions %s for %v, opening on %d (%v)", got, asked, a.still, err)
	}
}

func TestStrip(t *testing.T) {
	t.Parallel()
	a := Animate(11, func(i int) *Figure { return Plane(Point(xy(float64(i), 1)).Legend("ball")).Title("Rolling") }).Language("ja")
	svg, err := a.Strip().SVG()
	if err != nil {
		t.Fatal(err)
	}
	for _, once := range []string{"Rolling", "ball", "フレーム 0", "フレーム 2", "フレーム 8", "フレーム 10"} {
		if n := strings.Count(svg, ">"+once+"<"); n != 1 {
			t.Errorf("%q appears %d times", once, n)
		}
	}
	figures := a.Strip(0, 3).Figures()
	if figures[0].view() != figures[1].view() || figures[0].view().Max.X < 10 {
		t.Errorf("the frames are %v and %v", figures[0].view(), figures[1].view())
	}
	if first := framesAsSVG(t, a)[0]; !strings.Contains(first, ">ball<") || !strings.Contains(first, ">Rolling<") {
		t.Error("Strip changed the animation")
	}
}

func TestAnimationFaults(t *testing.T) {
	t.Parallel()
	empty := func(int) *Figure { return Plane() }
	value := func(float64) *Figure { return Plane() }
	for _, c := range []struct {
		a    *Animation
		want string
	}{
		{nil, "no frames"},
		{&Animation{}, "no frames"},
		{Animate(0, empty), "0 frames"},
		{Animate(1<<30, empty), "from 1 to 2000"},
		{Animate[*Figure](2, nil), "not nil"},
		{Animate(2, func(int) *Panel { return nil }), "frame 0"},
		{Animate(3, func(i int) *Figure { return Plane(Point(xy(1/float64(i-1), 0))) }), "frame 1"},
		{Animate(2, empty).Each(func(_ int, f *Figure) { f.Size(0, 0) }), "points"},
		{Animate(2, empty).Rate(math.NaN()), "NaN"},
		{Animate(2, empty).Still(2), "no frame 2"},
		{Animate(2, empty).Language("xx"), `"xx"`},
		{Slider("v", Sweep(0.0, 1, 0), value), "Sweep"},
		{Slider("v", Sweep(0, math.Inf(1), 1), value), "Sweep"},
		{Slider("v", Sweep(0.0, 1, -1), value), "Sweep"},
		{AnimateChase(chase.Result{}), "empty"},
		{AnimateGuard(nil), "no frames"},
		{WindmillFactors(7, 0), "convention"},
	} {
		_, htmlErr := c.a.HTML()
		_, svgErr := c.a.SVG()
		_, stripErr := c.a.Strip().SVG()
		for _, err := range []error{htmlErr, svgErr, stripErr} {
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("error %v lacks %q", err, c.want)
			}
		}
	}
	if _, err := Animate(2, empty).Strip(-1).SVG(); err == nil {
		t.Error("Strip took frame −1")
	}
}

func pursuitOf(t *testing.T, steps int) chase.Result {
	t.Helper()
	r, err := chase.Simulate(chase.Setup{
		Prey:           chase.Actor{Position: xy(10, 0), Velocity: xy(0, 3)},
		HunterStrategy: chase.ByEstimate(4),
		Step:           3 / float64(steps), Duration: 3,
	})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestChaseAnimationIsSmallAndRepeatable(t *testing.T) {
	t.Parallel()
	a := AnimateChase(pursuitOf(t, 119))
	html, err := a.HTML()
	if err != nil || len(a.pictures) != 120 {
		t.Fatalf("%d frames (%v)", len(a.pictures), err)
	}
	t.Logf("120 frames: %d bytes; as separate pictures, %d", len(html), len(strings.Join(framesAsSVG(t, a), "")))
	if len(html) > 80_000 {
		t.Errorf("120 frames take %d bytes", len(html))
	}
	if again, _ := AnimateChase(pursuitOf(t, 119)).HTML(); again != html {
		t.Error("a second run differs")
	}
}

func TestOnlyALeadingHunterShowsItsAim(t *testing.T) {
	t.Parallel()
	direct, err := chase.Simulate(chase.Setup{Prey: chase.Actor{Position: xy(10, 0), Velocity: xy(0, 3)}, HunterStrategy: chase.Direct(5), Step: 0.05, Radius: 0.05})
	if err != nil {
		t.Fatal(err)
	}
	for want, r := range map[bool]chase.Result{false: direct, true: pursuitOf(t, 20)} {
		everyStep := chaseFigure(r, r.Times[1], true) // so that a mark falls on the pounce
		for _, p := range []Picture{AnimateChase(r), everyStep} {
			if svg, err := p.SVG(); err != nil || strings.Contains(svg, "point aimed at") != want {
				t.Errorf("%T: the aim should be shown: %v (%v)", p, want, err)
			}
		}
	}
}

// layersOf returns the extents of the layers that one function made.
func layersOf(p Picture, name string) (extents [][]mathkit.Vec2) {
	for _, l := range p.(*Figure).layers {
		if l.name == name {
			extents = append(extents, l.extent)
		}
	}
	return extents
}

func TestLongChaseIsSampledToItsEnd(t *testing.T) {
	t.Parallel()
	r := pursuitOf(t, 5001)
	a := AnimateChase(r)
	if n := len(a.pictures); n < 200 || n > mostScenes+1 {
		t.Fatalf("%d frames", n)
	}
	// The prey runs up x = 10 at speed 3, for 3 seconds.
	if prey := layersOf(a.pictures[a.still], "Actor")[0][0]; !prey.Near(xy(10, 9), 1e-9) || a.captions[a.still].en != "t = 3.00" {
		t.Errorf("the prey ends at %v, at %s", prey, a.captions[a.still].en)
	}
}

func TestGuardAnimationNamesEachState(t *testing.T) {
	t.Parallel()
	// The guard stands at the origin. The player is behind it for a second, and then ahead.
	guard := vision.Guard{Eye: vision.Eye{Forward: xy(1, 0), Range: 10, Threshold: 0.5}, Speed: 1, AttackRange: 1}
	frames, err := guard.Run(func(t float64) mathkit.Vec2 { return xy(math.Copysign(3, t-0.9), 0) }, 0.25, 4)
	if err != nil {
		t.Fatal(err)
	}
	a := AnimateGuard(frames)
	svgs := framesAsSVG(t, a)
	for frame, want := range map[int]string{4: "Guard: chase\nPlayer: seen", a.still: "Guard: chase\nPlayer: seen", len(svgs) - 1: "Guard: attack\nPlayer: seen"} {
		if got := a.pictures[frame].(*Figure).title.en; got != want {
			t.Errorf("frame %d is titled %q, want %q", frame, got, want)
		}
	}
	if at := layersOf(a.pictures[8], "Actor")[0][0]; !at.Near(xy(1, 0), 1e-9) || !strings.Contains(svgs[0], "outside the view") {
		t.Errorf("after a second's chase the guard is at %v; the first frame is titled %q", at, a.pictures[0].(*Figure).title.en)
	}
}

func TestWindmillMatchesTheHandout(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../mathkit/testdata/reference/handouts.json")
	if err != nil {
		t.Fatal(err)
	}
	var file struct{ Cases []json.RawMessage }
	var ref struct {
		Frames []int
		Tip    [][2]float64
	}
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	for _, c := range file.Cases {
		if strings.Contains(string(c), `"windmill_frames"`) {
			err = json.Unmarshal(c, &ref)
		}
	}
	if err != nil || len(ref.Frames) == 0 {
		t.Fatalf("no windmill_frames (%v)", err)
	}
	for i, frame := range ref.Frames {
		want := xy(ref.Tip[i][0], ref.Tip[i][1])
		built := WindmillFactors(mathkit.OpenGL, frame).pictures
		if got, last := layersOf(Windmill(frame), "Point")[0][0], layersOf(built[len(built)-1], "Point")[1][0]; !got.Near(want, 1e-9) || !last.Near(want, 1e-9) {
			t.Errorf("frame %d: the tip is at %v, and factor by factor at %v; want %v", frame, got, last, want)
		}
	}
}

func TestWindmillHighlightsTheActiveFactor(t *testing.T) {
	t.Parallel()
	factor := regexp.MustCompile(`( font-weight="600")?>([RT]\(.*\))<`)
	for c, wants := range map[mathkit.Convention][4]string{
		mathkit.DirectX: {"R(0°) T(0, 4) T(3, 0) ", "*R(0°) T(0, 4) T(3, 0) ", "R(0°) *T(0, 4) T(3, 0) ", "R(0°) T(0, 4) *T(3, 0) "},
		mathkit.OpenGL:  {"T(3, 0) T(0, 4) R(0°) ", "T(3, 0) T(0, 4) *R(0°) ", "T(3, 0) *T(0, 4) R(0°) ", "*T(3, 0) T(0, 4) R(0°) "},
	} {
		a := WindmillFactors(c, 45)
		svgs := framesAsSVG(t, a)
		for stage, frame := range a.keys {
			got := ""
			for _, m := range factor.FindAllStringSubmatch(svgs[frame], -1) {
				got += strings.Repeat("*", min(1, len(m[1]))) + m[2] + " "
			}
			if got != wants[stage] {
				t.Errorf("%v, stage %d: got %q, want %q", c, stage, got, wants[stage])
			}
		}
	}
}
