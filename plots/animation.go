package plots

import (
	"errors"
	"fmt"
	"math"
	"time"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/dotcross/plots/internal/layout"
	"example.com/dotcross/plots/internal/player"
)

// Limits on what one animation takes.
const (
	maxFrames = 2000
	maxSVG    = 200 << 20 // Bytes in all the frames, which a player holds in memory.
)

// An Animation is a series of pictures. In a notebook it shows as a player
// that needs no running kernel; as a [Picture] it is its still frame.
// The methods that set something change the animation and return it.
type Animation struct {
	pictures []Picture // Each is a *Figure or a *Panel.
	captions []phrase
	name     phrase // What the scrubber changes.
	alt      phrase
	lang     string
	still    int
	rate     float64
	loop     bool
	keys     []int // The frames of a strip, if not evenly spaced.
	err      error
}

// Animate returns the animation whose frames are picture(0), picture(1) and so
// on, which are figures or panels. It calls picture once for each frame, in
// order, and keeps a copy, so the function may step a simulation or keep adding
// to one figure. The axes stay still: all the frames show the same part of the
// plane, unless they set their own with [Figure.Frame].
func Animate[P *Figure | *Panel](frames int, picture func(frame int) P) *Animation {
	a := &Animation{name: word("frame"), rate: 20}
	if frames < 1 || frames > maxFrames {
		return a.fail(fmt.Errorf("plots: an animation cannot have %d frames; give from 1 to %d, and take several steps in each if need be", frames, maxFrames))
	}
	if picture == nil {
		return a.fail(errNoFunction)
	}
	for i := range frames {
		p := any(picture(i)).(Picture)
		if err := checkPicture(p, i); err != nil {
			return a.fail(err)
		}
		a.pictures = append(a.pictures, copyPicture(p))
		a.captions = append(a.captions, word("frame-number").with(i))
	}
	a.still = frames - 1
	return a
}

var errNoFunction = errors.New("plots: an animation needs a function that draws each frame, not nil")

// Slider returns an animation with one frame for each value of a parameter,
// so that dragging its scrubber changes the parameter. It opens at the middle value.
//
//	plots.Slider("speed", plots.Sweep(1, 3, 0.25), func(speed float64) *plots.Figure { … })
func Slider[V any, P *Figure | *Panel](name string, values []V, picture func(value V) P) *Animation {
	if len(values) == 0 {
		return new(Animation).fail(fmt.Errorf("plots: the slider %q has no values; if they come from Sweep, check that its step leads from the first to the last", name))
	}
	if picture == nil {
		return new(Animation).fail(errNoFunction)
	}
	a := Animate(len(values), func(i int) P { return picture(values[i]) })
	a.name, a.still, a.rate = verbatim(name), len(values)/2, min(max(float64(len(values))/4, 1), 20)
	return a.Captions(func(i int) string {
		if v, ok := any(values[i]).(float64); ok {
			return name + " = " + layout.Number(v, 8)
		}
		return fmt.Sprintf("%s = %v", name, values[i])
	})
}

// Sweep returns from, from + step and so on, as far as to: the values of a
// [Slider]. It returns none if it would not get there within a million steps.
func Sweep[V ~int | ~float64](from, to, step V) []V {
	steps := math.Floor((float64(to)-float64(from))/float64(step) + 1e-9)
	if !(steps >= 0 && steps <= 1e6) {
		return nil
	}
	values := []V{from}
	for i := 1; i <= int(steps); i++ {
		v := from + V(i)*step
		if math.Abs(float64(v)) < 1e-9*math.Abs(float64(step)) { // −0.3 + 3 × 0.1 misses zero by a rounding error.
			v = 0
		}
		values = append(values, v)
	}
	return values
}

func (a *Animation) fail(err error) *Animation {
	if a.err == nil {
		a.err = err
	}
	return a
}

// Rate sets the number of frames played in a second. [Animate] starts with 20.
func (a *Animation) Rate(perSecond float64) *Animation {
	if !(perSecond >= 0.1 && perSecond <= 1000) {
		return a.fail(fmt.Errorf("plots: an animation cannot play %g frames a second; give from 0.1 to 1000", perSecond))
	}
	a.rate = perSecond
	return a
}

// Loop makes the animation go round again after its last frame, with no pause.
func (a *Animation) Loop() *Animation {
	a.loop = true
	return a
}

// Still chooses the frame that the player opens on, and that stands for the
// animation where nothing can move. [Animate] starts with the last.
func (a *Animation) Still(frame int) *Animation {
	a.still = frame
	return a.fail(a.checkIndex(frame))
}

func (a *Animation) checkIndex(frame int) error {
	if frame < 0 || frame >= len(a.pictures) {
		return fmt.Errorf("plots: the animation has no frame %d; give one from 0 to %d", frame, len(a.pictures)-1)
	}
	return nil
}

// Captions sets the few words that name each frame, such as "t = 1.5 s".
func (a *Animation) Captions(caption func(frame int) string) *Animation {
	if caption == nil {
		return a.fail(errors.New("plots: Captions needs a function, not nil"))
	}
	for i := range a.captions {
		a.captions[i] = verbatim(caption(i))
	}
	return a
}

// Alt sets the sentence that stands for the animation to a reader who cannot see it.
func (a *Animation) Alt(text string) *Animation {
	a.alt = verbatim(text)
	return a
}

// Language chooses the language of the captions and the player's buttons,
// and calls [Figure.Language] on every figure.
func (a *Animation) Language(lang string) *Animation {
	a.lang = lang
	for _, p := range a.pictures {
		if panel, ok := p.(*Panel); ok {
			panel.lang = lang
		}
	}
	return a.fail(checkLanguage(lang)).Each(func(_ int, f *Figure) { f.Language(lang) })
}

// Each calls change on every figure of every frame, to add layers, a title or a size.
func (a *Animation) Each(change func(frame int, f *Figure)) *Animation {
	if change == nil {
		return a.fail(errors.New("plots: Each needs a function, not nil"))
	}
	for i, p := range a.pictures {
		for _, f := range figuresOf(p) {
			change(i, f)
		}
	}
	return a
}

func (a *Animation) check() error {
	if a != nil && a.err != nil {
		return a.err
	}
	if a == nil || len(a.pictures) == 0 {
		return errors.New("plots: the animation has no frames; make one with Animate or Slider")
	}
	for i, p := range a.pictures {
		if err := checkPicture(p, i); err != nil {
			return err
		}
	}
	return nil
}

// A Frame is one picture of an animation.
type Frame struct {
	Picture  Picture
	Caption  string
	Duration time.Duration // How long it is shown.
}

// Frames returns the pictures, all of one size and with their axes in one
// place. Unless the animation loops, the last is held for at least 1.5 seconds.
func (a *Animation) Frames() ([]Frame, error) {
	if err := a.check(); err != nil {
		return nil, err
	}
	frames := make([]Frame, len(a.pictures))
	for i, p := range mount(sameFrame(a.pictures)) {
		frames[i] = Frame{p, a.captions[i].in(a.lang), time.Duration(float64(time.Second) / a.rate)}
	}
	if last := &frames[len(frames)-1]; !a.loop {
		last.Duration = max(last.Duration, 1500*time.Millisecond)
	}
	return frames, nil
}

// HTML returns the player, which is the same on every run and needs no network.
// Where scripts are not allowed, it shows the still frame.
func (a *Animation) HTML() (string, error) {
	frames, err := a.Frames()
	if err != nil {
		return "", err
	}
	width, _ := frames[0].Picture.Dimensions()
	reel := player.Reel{Still: a.still, Alt: a.Description(), Name: a.name.in(a.lang),
		Width: int(math.Round(width.Dots(96))), Rate: a.rate, Loop: a.loop}
	reel.Buttons = player.Buttons{
		Play:  word("play").in(a.lang),
		Pause: word("pause").in(a.lang),
		Back:  word("step-back").in(a.lang),
		On:    word("step-forward").in(a.lang),
	}
	total := 0
	for _, f := range frames {
		svg, err := f.Picture.SVG()
		if err != nil {
			return "", err
		}
		if total += len(svg); total > maxSVG {
			return "", fmt.Errorf("plots: the frames come to more than %d MB, too much for a browser; draw fewer frames, or fewer points in each", maxSVG>>20)
		}
		reel.Frames, reel.Captions = append(reel.Frames, svg), append(reel.Captions, f.Caption)
	}
	return reel.HTML()
}

func (a *Animation) stillPicture() (Picture, error) {
	frames, err := a.Frames()
	if err != nil {
		return nil, err
	}
	return frames[a.still].Picture, nil
}

// SVG returns the still frame.
func (a *Animation) SVG() (string, error) {
	p, err := a.stillPicture()
	if err != nil {
		return "", err
	}
	return p.SVG()
}

// Draw fills c with the still frame, as [Figure.Draw] does with a figure.
func (a *Animation) Draw(c draw.Canvas, handler text.Handler) error {
	p, err := a.stillPicture()
	if err != nil {
		return err
	}
	return p.Draw(c, handler)
}

// Dimensions returns the size of every frame.
func (a *Animation) Dimensions() (width, height vg.Length) {
	p, err := a.stillPicture()
	if err != nil {
		return 0, 0
	}
	return p.Dimensions()
}

// Description returns the text set by [Animation.Alt], or else that of the still frame.
func (a *Animation) Description() string {
	if err := a.check(); err != nil {
		return err.Error()
	}
	if alt := a.alt.in(a.lang); alt != "" {
		return alt
	}
	return a.pictures[a.still].Description() + " (" + a.captions[a.still].in(a.lang) + ")"
}

// String returns the description, which stands for the animation in plain text.
func (a *Animation) String() string { return a.Description() }
