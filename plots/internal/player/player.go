// Package player turns a series of SVG pictures into HTML that plays them,
// with no server, kernel or network.
//
// The HTML is an image of one still frame, then a custom element that hides
// the image and takes its place. A viewer that strips scripts is left with the
// image. Nothing has an id, so any number of players can share a page.
package player

import (
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"strings"
)

//go:embed player.js
var script string

// tag names the custom element. The first definition on a page serves every
// player there, saved ones too, so a change to the data needs a new number.
const tag = "dotcross-player-2"

// A Reel is what a player shows.
type Reel struct {
	Frames   []string // SVG documents; at least one
	Captions []string // shown beside the scrubber, one for each frame
	Still    int      // the frame shown first, and where scripts are stripped
	Alt      string   // what the still shows
	Name     string   // what the scrubber changes
	Width    int      // in CSS pixels
	Rate     float64  // frames a second
	Loop     bool     // whether playing goes round again after the last frame
	Buttons  Buttons
}

// Buttons are the names of a player's controls, in the reader's language.
type Buttons struct {
	Play  string `json:"play"`
	Pause string `json:"pause"`
	Back  string `json:"back"`
	On    string `json:"on"`
}

// HTML returns the player. Each frame is stored as its changes from the one
// before, and the first as its changes from the still.
func (r Reel) HTML() (string, error) {
	settings, err := json.Marshal(struct {
		Captions []string `json:"captions"`
		Still    int      `json:"still"`
		Name     string   `json:"name"`
		Rate     float64  `json:"rate"`
		Loop     bool     `json:"loop"`
		Buttons  Buttons  `json:"buttons"`
	}{r.Captions, r.Still, r.Name, r.Rate, r.Loop, r.Buttons})
	if err != nil {
		return "", err
	}
	still := strings.ToValidUTF8(r.Frames[r.Still], "\ufffd")
	var deltas []byte
	prev := still
	for _, frame := range r.Frames {
		deltas = append(appendDelta(deltas, prev, frame), ',')
		prev = frame
	}
	return fmt.Sprintf(`<div style="max-width:%dpx"><img src="data:image/svg+xml;base64,%s" alt="%s" width="%[1]d" style="max-width:100%%;height:auto">`+
		`<%[4]s data-lm-suppress-shortcuts data-settings='%[5]s' data-frames='[%[6]s]'></%[4]s>`+"\n<script>%[7]s(%[4]q)</script></div>",
		r.Width, base64.StdEncoding.EncodeToString([]byte(still)), html.EscapeString(r.Alt),
		tag, attribute(settings), attribute(deltas[:len(deltas)-1]), compact(script)), nil
}

// attribute makes JSON safe between single quotes. The encoder has already
// escaped <, > and &.
func attribute(data []byte) string {
	return strings.ReplaceAll(string(data), "'", `\u0027`)
}

// compact drops the comments, indents and blank lines of a script that is
// saved with every animation.
func compact(js string) string {
	var lines []string
	for line := range strings.Lines(js) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "//") {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
