package source

import "testing"

func TestATextThatLooksLikePinsKeepsItsCommas(t *testing.T) {
	const line = "- {id: x, with: {p: (2, 3)}}"
	root, err := ParseYAML("sheet.yaml", Text{"a: |-\n  " + line + "\nb: '" + line + "'\n", 1})
	if err != nil {
		t.Fatal(err)
	}
	pairs, err := root.Pairs("")
	if err != nil || len(pairs) != 2 {
		t.Fatal(pairs, err)
	}
	for _, pair := range pairs {
		if text, _ := pair.Value.Text(); text.Content != line {
			t.Errorf("%s is %q", pair.Name, text.Content)
		}
	}
}
