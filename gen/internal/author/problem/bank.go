package problem

import (
	"io/fs"
	"slices"

	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/templates"
)

// Load reads and parses a problem file.
func Load(path string) (*Problem, error) {
	text, err := source.Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// BankIDs returns the id of every built-in problem, sorted.
func BankIDs() []string {
	files, _ := fs.Glob(templates.FS, "problems/*.md")
	ids := make([]string, len(files))
	for i, file := range files {
		ids[i] = ID(file)
	}
	slices.Sort(ids)
	return ids
}

// FromBank parses the built-in problem with the given id.
func FromBank(id string) (*Problem, error) {
	file := "problems/" + id + ".md"
	data, err := templates.FS.ReadFile(file)
	if err != nil {
		return nil, &UnknownError{id}
	}
	return Parse("templates/"+file, string(data))
}

// Bank parses every built-in problem, in the order of BankIDs.
func Bank() ([]*Problem, error) {
	var bank []*Problem
	for _, id := range BankIDs() {
		p, err := FromBank(id)
		if err != nil {
			return nil, err
		}
		bank = append(bank, p)
	}
	return bank, nil
}

// An UnknownError reports an id that the bank does not have.
type UnknownError struct{ ID string }

func (e *UnknownError) Error() string {
	return `the bank has no problem "` + e.ID + `"; ` + diagnostic.Suggest(e.ID, BankIDs()) + ` ("dotcross list" shows them all; a file's name ends in .md)`
}
