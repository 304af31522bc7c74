package lite

import (
	"encoding/json"
	"strings"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
)

// translations returns a language pack for each language, from the words of the area "jupyter".
// Their English is the text that JupyterLite asks for.
func (o Options) translations() ([]File, error) {
	english := words.Area(courselang.English, "jupyter")
	var files []File
	names := map[string]map[string]string{}
	for _, language := range o.Languages {
		name := words.Get(language, "page.language-name")
		names[language] = map[string]string{"displayName": name, "nativeName": name}
		// A gettext catalogue, in Jed's form: a header, then each text's plural forms.
		catalogue := map[string]any{"": map[string]string{"language": language, "plural_forms": "nplurals=2; plural=n>1;"}}
		for key, text := range words.Area(language, "jupyter") {
			forms := []string{text}
			if strings.HasPrefix(key, "counted-") { // asked for with a number of cells, which neither Japanese nor Thai marks
				forms = append(forms, text)
			}
			for _, context := range []string{"", "menu\x04", "schema\x04"} {
				catalogue[context+english[key]] = forms
			}
		}
		domains := map[string]map[string]any{"jupyterlab": catalogue, "notebook": catalogue, "jupyterlite": catalogue}
		if language == courselang.English {
			clear(domains)
		}
		pack, err := json.Marshal(map[string]any{"data": domains, "message": ""})
		if err != nil {
			return nil, err
		}
		files = append(files, File{"api/translations/" + language + ".json", pack})
	}
	all, err := json.Marshal(map[string]any{"data": names, "message": ""})
	return append(files, File{"api/translations/all.json", all}), err
}
