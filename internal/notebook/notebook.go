// Package notebook reads, runs and writes Jupyter notebooks of format 4.
//
// Whatever it does not understand in a notebook, it keeps. It writes the layout
// that Jupyter does, so that saving a file in either changes few lines.
package notebook

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// A Notebook is the content of an .ipynb file.
type Notebook struct {
	Cells    []Cell
	metadata object
	rest     object
}

// CellType says what a cell holds.
type CellType string

// The types of cell.
const (
	Code     CellType = "code"
	Markdown CellType = "markdown"
	Raw      CellType = "raw"
)

// A Cell is one block of a notebook.
type Cell struct {
	Type    CellType
	ID      string // empty in notebooks older than format 4.5
	Source  string
	Count   int // the n of In[n], or 0 if the cell has not run
	Outputs []Output
	rest    object
}

// OutputType says what an output holds.
type OutputType string

// The types of output.
const (
	Stream  OutputType = "stream"
	Display OutputType = "display_data"
	Result  OutputType = "execute_result"
	Failure OutputType = "error"
)

// An Output is one thing that a cell printed or showed.
type Output struct {
	Type OutputType
	// Name is stdout or stderr for a Stream, and the kind of error for a Failure.
	Name string
	// Text is what a Stream printed, or the message of a Failure.
	Text      string
	Traceback []string
	// Data holds the forms of a Display or Result by MIME type, pictures in base64.
	Data      map[string]string
	displayID string
	rest      object
}

// An object is a JSON object whose values are kept as they were read.
type object map[string]json.RawMessage

// get reads a field, if it is there and of the right type.
func get[T any](o object, key string) T {
	var value T
	_ = json.Unmarshal(o[key], &value) // a missing or odd value is the zero value
	return value
}

// HasTag reports whether the cell's metadata lists the tag.
func (c Cell) HasTag(tag string) bool {
	return slices.Contains(get[[]string](get[object](c.rest, "metadata"), "tags"), tag)
}

// Attachment returns the forms of a picture pasted into the cell, by MIME type.
func (c Cell) Attachment(name string) map[string]string {
	forms := map[string]string{}
	for mime, content := range get[map[string]map[string]multiline](c.rest, "attachments")[name] {
		forms[mime] = string(content)
	}
	return forms
}

// Label names the cell at index i for a message.
func (nb *Notebook) Label(i int) string {
	if id := nb.Cells[i].ID; id != "" {
		return fmt.Sprintf("cell %d (id %s)", i+1, id)
	}
	return fmt.Sprintf("cell %d", i+1)
}

// KernelName returns the name of the kernel that the notebook asks for, or "".
// It is in lower case, as Jupyter compares it.
func (nb *Notebook) KernelName() string {
	return strings.ToLower(get[string](get[object](nb.metadata, "kernelspec"), "name"))
}

// SetKernel makes the notebook ask for a Go kernel.
func (nb *Notebook) SetKernel(name, displayName string) {
	spec := object{"name": encode(name), "display_name": encode(displayName), "language": encode("go")}
	nb.metadata = withDefaults(object{"kernelspec": encode(spec)}, withDefaults(nb.metadata, object{}))
}

// KernelLanguage returns the programming language of the notebook, in lower case, or "".
func (nb *Notebook) KernelLanguage() string {
	language := get[string](get[object](nb.metadata, "kernelspec"), "language")
	if language == "" {
		language = get[string](get[object](nb.metadata, "language_info"), "name")
	}
	return strings.ToLower(language)
}

// Lang returns the language of the prose, as SetLang recorded it, or "".
func (nb *Notebook) Lang() string {
	return get[string](get[object](nb.metadata, "dotcross"), "lang")
}

// SetLang records the language of the prose in the metadata.
func (nb *Notebook) SetLang(lang string) {
	ours := get[object](nb.metadata, "dotcross")
	if ours == nil {
		ours = object{}
	}
	if nb.metadata == nil {
		nb.metadata = object{}
	}
	ours["lang"] = encode(lang)
	nb.metadata["dotcross"] = encode(ours)
}
