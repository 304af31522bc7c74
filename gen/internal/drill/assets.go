package drill

import (
	"fmt"
	"strings"

	"codeberg.org/go-fonts/stix/stix2mathregular"

	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/render/web"
	"example.com/dotcross/internal/markdown"
)

// formFiles returns the style, the scripts and the font that rendered variants need.
func formFiles() map[string][]byte {
	_, mathRules, _ := strings.Cut(markdown.MathCSS(), "\n") // the first line is the font, which is half the size when packed
	files := map[string][]byte{
		folder + "form/form.css":  []byte(mathRules + web.CSS()),
		folder + "form/maths.bin": gzipped(stix2mathregular.TTF),
	}
	for name, source := range web.Modules() {
		files[folder+"form/"+name] = []byte(strings.ReplaceAll(source, `"`+web.ImportPrefix, `"./`))
	}
	return files
}

func picturePath(p *picture.Picture) string { return folder + "pictures/" + p.FileName() }

// withPictures points a text's pictures at their files, from a page in a language's folder. Many variants share one picture.
func withPictures(html string, pictures picture.Set) string {
	return string(pictures.ReplaceTags([]byte(html), func(t picture.Tag) string {
		const textSize = 3.53 // the millimetres of a paper's 10 points; a picture grows with the text
		return fmt.Sprintf(`<img class="picture" src="../%s" style="width:%.2fem;aspect-ratio:%.2f/%.2f"%s>`,
			picturePath(t.Picture), t.Width/textSize, t.Size.Width, t.Size.Height, t.Attributes)
	}))
}
