package display

import (
	"encoding/base64"
	"strconv"
	"strings"

	"example.com/dotcross/internal/kernel/frame"
)

// narrowCell is the width of a cell's output in a JupyterLab window of 1000
// pixels, with the file browser open.
const narrowCell = 570

// fitting adds an HTML form to each wide figure that send is given. JupyterLab
// shrinks an image in HTML to fit the cell, but cuts off a plain SVG.
func fitting(send sender) sender {
	return func(f frame.Frame) error {
		if svg := f.Data[frame.SVG]; f.Data[frame.HTML] == "" && pixelWidth(svg) > narrowCell {
			f.Data[frame.HTML] = `<img src="data:image/svg+xml;base64,` + base64.StdEncoding.EncodeToString([]byte(svg)) +
				`" alt="` + escapeAttribute(f.Data[frame.Plain]) + `" style="max-width:100%;height:auto">`
		}
		return send(f)
	}
}

func escapeAttribute(text string) string {
	return strings.NewReplacer("&", "&amp;", `"`, "&quot;", "<", "&lt;").Replace(text)
}

// pixelWidth returns the width that an SVG document asks for, or 0 if it gives
// none in pixels or points.
func pixelWidth(svg string) float64 {
	_, root, _ := strings.Cut(svg, "<svg")
	root, _, _ = strings.Cut(root, ">")
	_, width, _ := strings.Cut(root, ` width="`)
	width, _, _ = strings.Cut(width, `"`)
	width, inPoints := strings.CutSuffix(strings.TrimSuffix(width, "px"), "pt")
	size, _ := strconv.ParseFloat(width, 64)
	if inPoints {
		return size * 96 / 72
	}
	return size
}
