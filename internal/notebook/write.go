package notebook

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// Bytes returns the notebook as an .ipynb file. Equal notebooks give equal bytes.
func (nb *Notebook) Bytes() []byte {
	top := withDefaults(nb.rest, object{"nbformat": encode(4), "nbformat_minor": encode(5)})
	cells := make([]object, len(nb.Cells))
	for i, c := range nb.Cells {
		cells[i] = c.object()
	}
	top["cells"], top["metadata"] = encode(cells), encode(withDefaults(nb.metadata, object{}))
	var out bytes.Buffer
	_ = json.Indent(&out, encode(top), "", " ") // what encode returns is valid
	out.WriteByte('\n')
	return out.Bytes()
}

// withDefaults adds the fields of o to defaults, and returns that.
func withDefaults(o, defaults object) object {
	maps.Copy(defaults, o)
	return defaults
}

func (c Cell) object() object {
	o := withDefaults(c.rest, object{"metadata": encode(object{})})
	o["cell_type"], o["source"] = encode(c.Type), lines(c.Source)
	if c.ID != "" {
		o["id"] = encode(c.ID)
	}
	if c.Type != Code {
		return o
	}
	o["execution_count"] = json.RawMessage("null")
	if c.Count > 0 {
		o["execution_count"] = encode(c.Count)
	}
	outputs := make([]object, len(c.Outputs))
	for i, out := range c.Outputs {
		outputs[i] = out.object(o["execution_count"])
	}
	o["outputs"] = encode(outputs)
	return o
}

func (out Output) object(count json.RawMessage) object {
	o := withDefaults(out.rest, object{})
	o["output_type"] = encode(out.Type)
	switch out.Type {
	case Stream:
		o["name"], o["text"] = encode(out.Name), lines(out.Text)
	case Failure:
		o["ename"], o["evalue"] = encode(out.Name), encode(out.Text)
		o["traceback"] = encode(append([]string{}, out.Traceback...))
	case Display, Result:
		data := withDefaults(get[object](o, "data"), object{})
		for mime, content := range out.Data {
			if strings.HasPrefix(mime, "text/") || mime == "image/svg+xml" || mime == "application/javascript" {
				data[mime] = lines(content)
			} else {
				data[mime] = encode(content)
			}
		}
		o = withDefaults(o, object{"metadata": encode(object{})})
		o["data"] = encode(data)
		if out.Type == Result {
			o = withDefaults(o, object{"execution_count": count})
		}
	}
	return o
}

func lines(text string) json.RawMessage {
	return encode(slices.AppendSeq([]string{}, strings.Lines(text)))
}

// encode writes JSON with sorted keys, and with < > & as they are.
func encode[T any](value T) json.RawMessage {
	var b bytes.Buffer
	e := json.NewEncoder(&b)
	e.SetEscapeHTML(false)
	_ = e.Encode(value) // only strings, numbers and JSON already checked come here
	return bytes.TrimSuffix(b.Bytes(), []byte("\n"))
}
