package problem

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/diagnostic"
)

// Pinned values are taken to be unable to get past a point once so many draws have failed there and none has got further.
const (
	hopeless      = 300
	hopelessStill = 30 // where the draws do not show
)

// draw runs the script once for a deck. Pinned values may suit only some draws, so there a fault rejects the draw.
// The identity is the same for draws that a student could not tell apart.
func (p *Problem) draw(chooser script.Chooser) (run *script.Run, identity string, err error) {
	run, err = p.program.RunWaiving(chooser, p.pinning.waiver)
	if !p.isPinned() {
		return run, strings.Join(run.Drawn, "\x00"), err
	}
	if err == nil {
		identity, err = (&Variant{p, run}).identity()
	}
	if fault, ok := errors.AsType[*diagnostic.Error](err); ok {
		reason, _, _ := strings.Cut(fault.Msg, ";")
		err = &script.Rejection{Line: fault.Line, Reason: reason, BadAnswers: true}
	}
	return run, identity, err
}

// identity returns what the variant shows and asks, and fails if one of its texts cannot be filled.
func (v *Variant) identity() (string, error) {
	view := v.View("en", v.Convention())
	text, err := view.fill(view.section.question, true)
	if err == nil && view.section.solution != absent {
		_, err = view.fill(view.section.solution, false)
	}
	if err != nil {
		return "", err
	}
	parts := []string{text.Markdown}
	for _, a := range view.Answers {
		parts = append(parts, answer.JSON(a.Value))
	}
	if len(text.Plots) > 0 { // a figure may show what the words do not
		for _, name := range v.Problem.pinning.names {
			parts = append(parts, fmt.Sprint(v.run.Global(name)))
		}
	}
	return strings.Join(parts, "\x00"), nil
}

// settleWaiver passes over as little as lets some draw through, and notes what that is.
func (p *Problem) settleWaiver(s survey) error {
	for {
		run, rejections := p.probe()
		if run != nil {
			p.pinning.notices = p.noticesOf(run)
			return nil
		}
		// A draw that another require would have thrown away may be the one that gets past a need.
		i := slices.IndexFunc(rejections, func(r script.Rejection) bool { return r.Waivable })
		switch w := &p.pinning.waiver; {
		case i < 0:
			return p.refusal(s, rejections[0])
		case rejections[i].BadAnswers:
			w.Mistakes = true
		default:
			w.Requires = append(w.Requires, rejections[i].Line)
		}
	}
}

// probe returns a draw that is fit, or else why none was, with the furthest point that any reached first.
func (p *Problem) probe() (*script.Run, []script.Rejection) {
	e := explorer{stream: NewStream("pins", ID(p.File)), closed: map[string][]int{}}
	patience := hopeless
	if p.pinning.still {
		patience = hopelessStill
	}
	counts := map[script.Rejection]int{}
	var furthest script.Rejection
	for tries, work, there := 0, uint64(0), 0; ; tries++ {
		run, _, err := p.draw(&e)
		if err == nil {
			return run, nil
		}
		r, ok := errors.AsType[*script.Rejection](err)
		if !ok {
			r = &script.Rejection{Reason: err.Error(), BadAnswers: true}
		}
		if counts[*r]++; reach(*r) > reach(furthest) {
			furthest, there = *r, 0
		}
		if reach(*r) == reach(furthest) && r.Undrawn == "" {
			there++
		}
		if work += run.Steps; !e.finish() || there == patience || tries == maxTries || work > maxWork {
			return nil, slices.SortedFunc(maps.Keys(counts), func(a, b script.Rejection) int {
				return cmp.Or(cmp.Compare(reach(b), reach(a)), counts[b]-counts[a], b.Line-a.Line, strings.Compare(a.Reason, b.Reason))
			})
		}
	}
}

// reach says how far a draw got before it was thrown away.
func reach(r script.Rejection) int {
	if r.BadAnswers {
		return math.MaxInt
	}
	return r.Line
}

func (p *Problem) noticesOf(run *script.Run) []*diagnostic.Error {
	var parts []string
	for _, line := range slices.Compact(slices.Sorted(slices.Values(run.Waived))) {
		code, _, _ := strings.Cut(p.line(line), "  #")
		parts = append(parts, fmt.Sprintf("%s on its line %d is passed over", code, line))
	}
	if len(parts) > 0 && p.declared == nil {
		parts[len(parts)-1] += " (check that the text and the key are still true)"
	}
	if len(run.LeftOut) > 0 {
		parts = append(parts, "a mistake that gives the right answer, or the same as another, is left out: "+strings.Join(run.LeftOut, ", "))
	}
	if parts == nil {
		return nil
	}
	return []*diagnostic.Error{p.pinning.pins[0].errorf(p, "%s keeps the pinned values, so %s", p.ID, strings.Join(parts, ", and "))}
}

// refusal words why no draw suits the pins.
func (p *Problem) refusal(s survey, r script.Rejection) error {
	pins := p.pinning.pins
	remedy := "choose other values"
	if len(pins) < len(s.pinnables) {
		remedy += ", or pin the rest too (" + p.listCommand() + " shows them)"
	}
	if i := slices.IndexFunc(pins, func(pin Pin) bool { return pin.Name == r.Undrawn }); i >= 0 {
		n := s.pinnables[slices.IndexFunc(s.pinnables, func(n pinnable) bool { return n.name == r.Undrawn })]
		n.examples, _ = p.unpinned().drawnValues(n.name)
		cause := ""
		if len(pins) > 1 {
			cause = " beside the other pinned values"
		}
		return p.refuseValue(pins[i], n, cause)
	}
	if r.Need != "" {
		return pins[0].errorf(p, "the pinned values do not suit %s: %s; %s", p.ID, r.Need, remedy)
	}
	reason, _, _ := strings.Cut(r.Reason, ";")
	return pins[0].errorf(p, "the pinned values do not suit %s: %s (its line %d); %s", p.ID, reason, r.Line, remedy)
}
