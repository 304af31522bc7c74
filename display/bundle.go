package display

import (
	"fmt"
	"image"
	"image/png"
	"reflect"
	"strings"

	"example.com/dotcross/internal/abridge"
	"example.com/dotcross/internal/kernel/frame"
)

type (
	htmlValue      interface{ HTML() (string, error) }
	svgValue       interface{ SVG() (string, error) }
	markdownValue  interface{ Markdown() string }
	texValue       interface{ TeX() string }
	describedValue interface{ Description() string }
)

// bundle returns the forms of value by MIME type. A front end shows the one
// that it ranks highest, and JupyterLab ranks Markdown and TeX above pictures,
// so only HTML, which outranks them all, is sent with rich fallbacks.
func bundle(value any) (map[string]string, error) {
	if v := reflect.ValueOf(value); v.Kind() == reflect.Pointer && v.IsNil() {
		return map[string]string{frame.Plain: fmt.Sprintf("(%T)(nil)", value)}, nil
	}
	switch table := value.(type) {
	case Table:
		value = table.abridged()
	case *Table:
		value = table.abridged()
	}
	data := map[string]string{frame.Plain: fmt.Sprintf("<%T>", value)}
	var err error
	switch v := value.(type) {
	case htmlValue:
		data[frame.HTML], err = v.HTML()
		// A player may have no still, which is no reason to lose the player.
		if still, ok := value.(svgValue); ok {
			if svg, err := still.SVG(); err == nil && svg != "" {
				data[frame.SVG] = svg
			}
		}
		if text, ok := value.(markdownValue); ok {
			data[frame.Markdown] = text.Markdown()
			data[frame.Plain] = data[frame.Markdown]
		}
	case svgValue:
		data[frame.SVG], err = v.SVG()
	case markdownValue:
		data[frame.Markdown] = v.Markdown()
		data[frame.Plain] = data[frame.Markdown]
	case texValue:
		data[frame.Plain] = v.TeX()
		data[frame.TeX] = "$$" + data[frame.Plain] + "$$"
	case matrixValue:
		tex, text := matrixForms(v)
		data[frame.TeX], data[frame.Plain] = "$$"+tex+"$$", text
	case image.Image:
		var file strings.Builder
		err = png.Encode(&file, v)
		data[frame.PNG] = file.String()
		data[frame.Plain] = fmt.Sprintf("<image, %d × %d>", v.Bounds().Dx(), v.Bounds().Dy())
		return data, err
	case error:
		return nil, v
	default:
		if p, ok := asPlot(reflect.ValueOf(value)); ok {
			return bundle(p)
		}
		return map[string]string{frame.Plain: abridge.Sprint(value)}, nil
	}
	if err != nil {
		return nil, err
	}
	switch v := value.(type) {
	case describedValue:
		data[frame.Plain] = v.Description()
	case fmt.Stringer:
		data[frame.Plain] = abridge.Sprint(v.String())
	}
	return data, nil
}
