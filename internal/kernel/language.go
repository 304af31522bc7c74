package kernel

import (
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
)

// Word returns one of the program's texts in the language that the cell's reader uses.
func (e *Execution) Word(key string, values ...string) string {
	return words.Get(e.language(), key, values...)
}

// language is what [courselang.Current] gives inside the cell.
func (e *Execution) language() string {
	if lang, ok := courselang.Parse(e.getenv(courselang.Env)); ok {
		return lang
	}
	if lang, ok := courselang.OfFolder(e.Dir()); ok {
		return lang
	}
	return courselang.English
}
