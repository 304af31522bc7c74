package notebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/internal/bounded"
	"example.com/dotcross/internal/textfile"
)

// Limits on one notebook. The depth of its JSON is limited by encoding/json.
const (
	maxBytes  = 256 << 20
	maxCells  = 10_000
	maxValues = 2_000_000 // of its JSON, in which each line of text is one
)

// ReadFile reads the notebook at path.
func ReadFile(path string) (*Notebook, error) {
	data, err := bounded.ReadFile(path, maxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: there is no such file; check its name and folder", path)
	} else if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse reads a notebook, in UTF-8 or, after a byte-order mark, UTF-16. Errors begin with name.
func Parse(name string, data []byte) (*Notebook, error) {
	if len(data) > maxBytes {
		return nil, fmt.Errorf("%s: the notebook is larger than %d MB; clear its outputs in Jupyter", name, maxBytes>>20)
	}
	if data = textfile.Decode(data); !utf8.Valid(data) {
		return nil, fmt.Errorf("%s: the file is not valid UTF-8; save it as UTF-8", name)
	}
	if !bounded.JSON(data, maxValues) {
		return nil, fmt.Errorf("%s: the notebook has more than %d lines and fields; clear its outputs in Jupyter", name, maxValues)
	}
	var top object
	if e, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &top)); ok {
		line := 1 + bytes.Count(data[:max(e.Offset-1, 0)], []byte("\n"))
		return nil, fmt.Errorf("%s:%d: this is not a whole .ipynb file (%w); mend that line, or save the notebook again from Jupyter", name, line, e)
	}
	nb, err := fromObject(top)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; save the notebook again from Jupyter", name, err)
	}
	return nb, nil
}

// fields takes the fields that we know out of an object, and keeps the first fault.
type fields struct {
	object
	err error
}

func take[T any](f *fields, key string, into *T) {
	if raw, ok := f.object[key]; ok && json.Unmarshal(raw, into) != nil && f.err == nil {
		f.err = fmt.Errorf("%q holds the wrong kind of value", key)
	}
	delete(f.object, key)
}

// A multiline is a text, which a notebook may give as a list of lines.
type multiline string

func (m *multiline) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(m))
	}
	var lines []string
	err := json.Unmarshal(data, &lines)
	*m = multiline(strings.Join(lines, ""))
	return err
}

func fromObject(top object) (*Notebook, error) {
	if version := get[int](top, "nbformat"); version == 0 {
		return nil, errors.New(`this is not a notebook, as it has no "nbformat"`)
	} else if version != 4 {
		return nil, fmt.Errorf("the notebook is of format %d, not 4", version)
	}
	nb, f := &Notebook{rest: top}, fields{object: top}
	var cells []object
	take(&f, "cells", &cells)
	take(&f, "metadata", &nb.metadata)
	if len(cells) > maxCells {
		return nil, fmt.Errorf("the notebook has more than %d cells, and must be split", maxCells)
	}
	for i, o := range cells {
		cell, err := readCell(o)
		if err != nil {
			return nil, fmt.Errorf("cell %d: %w", i+1, err)
		}
		nb.Cells = append(nb.Cells, cell)
	}
	return nb, f.err
}

func readCell(o object) (Cell, error) {
	c, f := Cell{rest: o}, fields{object: o}
	take(&f, "cell_type", &c.Type)
	if c.Type != Code && c.Type != Markdown && c.Type != Raw {
		return c, fmt.Errorf("its type is %q, not code, markdown or raw", c.Type)
	}
	take(&f, "id", &c.ID)
	take(&f, "source", (*multiline)(&c.Source))
	if c.Type != Code {
		return c, f.err
	}
	var outputs []object
	take(&f, "execution_count", &c.Count)
	take(&f, "outputs", &outputs)
	for _, o := range outputs {
		output, err := readOutput(o)
		if err != nil {
			return c, err
		}
		c.Outputs = append(c.Outputs, output)
	}
	return c, f.err
}

func readOutput(o object) (Output, error) {
	out, f := Output{rest: o}, fields{object: o}
	take(&f, "output_type", &out.Type)
	switch out.Type {
	case Stream:
		take(&f, "name", &out.Name)
		take(&f, "text", (*multiline)(&out.Text))
	case Failure:
		take(&f, "ename", &out.Name)
		take(&f, "evalue", &out.Text)
		take(&f, "traceback", &out.Traceback)
	case Display, Result:
		var data object
		take(&f, "data", &data)
		out.Data = map[string]string{}
		for mime, raw := range data {
			var text multiline
			if !strings.HasSuffix(mime, "json") && json.Unmarshal(raw, &text) == nil {
				out.Data[mime] = string(text)
				delete(data, mime)
			}
		}
		o["data"] = encode(data) // the forms that are not text
	}
	return out, f.err
}
