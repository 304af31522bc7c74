package lite

import "net/url"

// Link returns the address, from the site's root, that opens a notebook running.
// The path is that of one of [Options.Files].
func Link(language, path string) string {
	return pageLink("notebooks", url.Values{"lang": {language}, "path": {path}})
}

// LessonPath returns the path of a file in a language's folder, where cells run in that language.
func LessonPath(language, name string) string { return language + "/" + name }

// NewLink returns the address, from the site's root, that makes a blank notebook.
func NewLink(language string) string {
	return pageLink("notebooks", url.Values{"lang": {language}, "new": {"1"}})
}

// OpenLink returns the address, from the site's root, of the page that asks for a notebook on the student's device.
func OpenLink(language string) string { return pageLink("notebooks", url.Values{"lang": {language}}) }

// FilesLink returns the address, from the site's root, of the file browser, which lists the student's own notebooks too.
func FilesLink(language string) string {
	return pageLink("tree", url.Values{"lang": {language}, "path": {language}})
}

func pageLink(page string, query url.Values) string {
	return folder + page + "/index.html?" + query.Encode()
}
