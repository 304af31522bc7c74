package problem

import (
	"errors"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/render/prose"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
)

// A Variant is a problem with its numbers drawn. It is not safe for concurrent use.
type Variant struct {
	Problem *Problem
	run     *script.Run
}

// Replay returns the variant that a Draw's choices give.
func (p *Problem) Replay(choices []int) (*Variant, error) {
	left := replayer(choices)
	// Whatever a deck passed over for the sake of the pins, its draw is not judged again.
	run, err := p.program.RunWaiving(&left, script.Waiver{AllRequires: p.isPinned(), Mistakes: p.isPinned()})
	if _, rejected := errors.AsType[*script.Rejection](err); rejected || err == nil && len(left) > 0 {
		err = diagnostic.Errorf(p.File, 0, "%v", errReplay)
	}
	if err != nil {
		return nil, err
	}
	return &Variant{p, run}, nil
}

// Answers returns what the variant asks for, as [Draw.Answers] does.
func (v *Variant) Answers(c mathkit.Convention) []answer.Answer { return v.run.Answers(c) }

// Convention returns the first convention in which the variant has answers.
func (v *Variant) Convention() mathkit.Convention {
	for _, c := range mathkit.Conventions() {
		if v.run.CheckConvention(c) == nil {
			return c
		}
	}
	return BaseConvention
}

// A View is a variant in one language and one convention.
type View struct {
	Problem    *Problem
	Language   string // which it is really in; see Problem.LanguageFor
	Convention mathkit.Convention
	Answers    []answer.Answer

	variant *Variant
	codeOf  *mathkit.Convention // see [script.Context]
	section *section
	text    *script.Text // once it has been filled

	pictures     picture.Set // of the texts filled so far
	pictureFault error
	lacksPicture bool
}

// View returns the variant in a language and a convention.
func (v *Variant) View(language string, c mathkit.Convention) *View {
	s := v.Problem.section(language)
	return &View{Problem: v.Problem, Language: s.language, Convention: c, Answers: v.Answers(c), variant: v, section: s}
}

// Drawn lists the values that were drawn, for a message.
func (v *View) Drawn() string { return strings.Join(v.variant.run.Drawn, ", ") }

// Line returns the line on which the language's section starts.
func (v *View) Line() int { return v.section.line }

func (v *View) fill(text int, question bool) (*script.Text, error) {
	return v.variant.run.Fill(text, script.Context{Convention: v.Convention, CodeOf: v.codeOf, Language: v.Language, Title: v.section.plainTitle, Question: question, Word: v.word})
}

// Text returns what the student is asked, with one blank for every answer.
func (v *View) Text() (_ *script.Text, err error) {
	if v.text == nil {
		v.text, err = v.passage(v.section.question, true)
	}
	return v.text, err
}

// passage fills the question or the solution, and places its pictures.
func (v *View) passage(text int, question bool) (*script.Text, error) {
	p, err := v.fill(text, question)
	if err == nil {
		err = v.placePictures(p.Passage, false)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// Solution returns the worked steps, or nil if the problem has none.
func (v *View) Solution() (*script.Text, error) {
	if v.section.solution == absent {
		return nil, nil
	}
	return v.passage(v.section.solution, false)
}

// phrase fills a text that must fit within a line of something else.
func (v *View) phrase(text int) (*script.Text, error) {
	p, err := v.fill(text, false)
	if err != nil {
		return nil, err
	}
	if len(p.Slots) > 0 {
		return nil, p.ErrorAt(1, "a title, word or mistake cannot hold a blank or a figure; move it into the question or the solution")
	}
	return p, nil
}

// word returns the Markdown that spells a word: from the problem's own Words,
// or else from the built-in ones, or else the key itself. Its pictures still have their names.
func (v *View) word(key answer.Word) (string, error) {
	text, _, err := v.spell(v.section.words, "vocabulary.", string(key))
	return text, err
}

// Spells reports whether the word is spelled out in the view's language.
func (v *View) Spells(key answer.Word) bool {
	_, found, _ := v.spell(v.section.words, "vocabulary.", string(key))
	return found
}

// Explains reports whether the mistake is explained in the view's language.
func (v *View) Explains(name string) bool {
	_, found, _ := v.spell(v.section.mistakes, "mistakes.", name)
	return found
}

func (v *View) spell(own map[string]int, area, key string) (text string, found bool, err error) {
	return v.spellWith(v.phrase, own, area, key)
}

// illustrated is phrase with its pictures placed.
func (v *View) illustrated(text int) (*script.Text, error) {
	p, err := v.phrase(text)
	if err == nil {
		err = v.placePictures(p.Passage, true)
	}
	return p, err
}

func (v *View) spellWith(fill func(text int) (*script.Text, error), own map[string]int, area, key string) (text string, found bool, err error) {
	if i, ok := own[key]; ok {
		p, err := fill(i)
		if err == nil && strings.Contains(p.Markdown, "$") {
			_, err = prose.HTML(p.Passage) // so that bad TeX is blamed on its own line
		}
		if err != nil {
			return "", true, err
		}
		return strings.ReplaceAll(p.Markdown, "\n", words.Get(v.Language, "page.line-joiner")), true, nil
	}
	if text, ok := words.Lookup(v.Language, area+key); ok {
		return text, true, nil
	}
	return key, false, nil
}
