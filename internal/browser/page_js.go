package browser

import (
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
)

// errInPage is why a program that runs in a web page finds no browser: it can start none.
var errInPage error = inPageError{}

type inPageError struct{}

func (inPageError) Error() string { return words.Get(courselang.Current(), "browser.no-pdf") }
func (inPageError) Unwrap() error { return ErrNotFound }
