package problem

import (
	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
)

// Question returns all of the view as plain data, with its figures drawn.
func (v *View) Question() (*question.Question, error) {
	q, err := v.Wording()
	if err != nil {
		return nil, err
	}
	if _, err := v.text.Draw(); err != nil {
		return nil, err
	}
	solution, err := v.Solution()
	if solution != nil {
		q.Solution, err = solution.Draw()
	}
	if err != nil {
		return nil, err
	}
	q.Pictures, q.ConventionUse = v.pictures, v.conventionUse(q, solution)
	return q, nil
}

// Wording is Question without what takes long: it has no solution and no ConventionUse, and its figures are empty.
func (v *View) Wording() (*question.Question, error) {
	q := &question.Question{
		Problem: v.Problem.ID, Language: v.Language, Convention: v.Convention, Room: v.Problem.Room,
		Words: map[answer.Word]string{}, Mistakes: map[string]string{}, SeeFigure: words.Get(v.Language, "page.see-figure"),
	}
	title, err := v.illustrated(v.section.title)
	if err != nil {
		return nil, err
	}
	text, err := v.Text()
	if err != nil {
		return nil, err
	}
	q.Title, q.Text, q.Blanks = title.Passage, text.Passage, v.variant.Blanks(v.Convention)
	for _, a := range v.Answers {
		keys := a.Words()
		if written, ok := a.Value.(answer.Written); ok {
			keys = append(keys, written.Model)
		}
		for _, key := range keys {
			if q.Words[key], _, err = v.spellWith(v.illustrated, v.section.words, "vocabulary.", string(key)); err != nil {
				return nil, err
			}
		}
		for _, m := range a.Mistakes {
			if _, done := q.Mistakes[m.Name]; done {
				continue
			}
			if q.Mistakes[m.Name], _, err = v.spellWith(v.illustrated, v.section.mistakes, "mistakes.", m.Name); err != nil {
				return nil, err
			}
		}
	}
	q.Pictures = v.pictures
	return q, nil
}

// Blanks returns what the variant asks for, ready to be marked.
func (v *Variant) Blanks(c mathkit.Convention) []question.Blank {
	blanks := make([]question.Blank, len(v.Answers(c)))
	for i, a := range v.Answers(c) {
		blanks[i] = question.NewBlank(v.Problem.ID, a, v.Spellings(a, c))
	}
	return blanks
}

// Spellings returns each of an answer's options that is a word, in each of the
// problem's languages. A language in which a word is at fault is left out.
func (v *Variant) Spellings(a answer.Answer, c mathkit.Convention) map[answer.Word][]string {
	keys := a.Words()
	if keys == nil {
		return nil
	}
	spellings := map[answer.Word][]string{}
	for _, language := range v.Problem.Languages() {
		view := v.View(language, c)
		for _, key := range keys {
			if text, err := view.word(key); err == nil {
				spellings[key] = append(spellings[key], text)
			}
		}
	}
	return spellings
}
