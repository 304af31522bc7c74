package page

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/prose"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
)

// A File is a figure or a picture that Markdown refers to. GitHub shows only
// those that are files of their own.
type File struct {
	Path    string // relative to the Markdown, with slashes
	SVG     string // of a figure
	Picture *picture.Picture
}

func (f File) content() *picture.Picture {
	if f.Picture != nil {
		return f.Picture
	}
	return &picture.Picture{Format: picture.SVG, Data: []byte(f.SVG)}
}

// Bytes returns what the file holds.
func (f File) Bytes() []byte { return f.content().Data }

// DataURL returns an address that can stand for Path where there are no files.
func (f File) DataURL() string { return f.content().DataURL() }

// WriteMarkdown writes the papers and the keys, and passes each of their figures and pictures to save, once.
func (j Job) WriteMarkdown(ctx context.Context, papers, keys io.Writer, save func(File) error) error {
	front, err := j.frontMatter()
	if err != nil {
		return err
	}
	preamble, figures, err := front.writeMarkdown(j)
	if err != nil {
		return err
	}
	saved := map[string]bool{}
	return parallel.InOrder(ctx, len(j.Papers), func(i int) (*markdownWriter, error) {
		w := &markdownWriter{job: j}
		if i == 0 {
			w.files = figures
		} else {
			w.both("\n---\n\n")
		}
		w.paper(j.Papers[i], front.on(j.Quiz, j.Papers[i]), preamble)
		return w, w.err
	}, func(_ int, w *markdownWriter) error {
		j.done()
		for _, file := range w.files {
			if err := save(file); err != nil {
				return err
			}
		}
		var sides [2][]byte
		for side := range sides {
			sides[side] = []byte(j.Quiz.Pictures.Link(w.sides[side].String(), func(p *picture.Picture) string {
				file := File{Path: figureFolder(Side(side)) + p.FileName(), Picture: p}
				if !saved[file.Path] {
					saved[file.Path] = true
					w.keep(save(file))
				}
				return file.Path
			}))
		}
		return cmp.Or(w.err, writeSides([2]io.Writer{papers, keys}, sides))
	})
}

// A markdownWriter writes both sides of one paper.
type markdownWriter struct {
	job      Job
	stem     string            // of its figures' names
	tags     map[string]string // of the current problem's blanks, if they are on an answer page
	sides    [2]strings.Builder
	files    []File
	pictures [2][]question.Picture // in place of files, if there is no stem
	err      error                 // the first fault
}

func (w *markdownWriter) keep(err error) {
	if w.err == nil {
		w.err = err
	}
}

func (w *markdownWriter) both(text string) {
	w.sides[Paper].WriteString(text)
	w.sides[Key].WriteString(text)
}

func (w *markdownWriter) word(key string, values ...string) string {
	return words.Get(w.job.Language, "page."+key, values...)
}

func (w *markdownWriter) paper(p quiz.Paper, front frontMatter, preamble string) {
	w.stem = strings.TrimSuffix(fmt.Sprintf("%d-%s", p.Number, p.Code), "-")
	w.heading(p)
	if address := w.job.address(p); address != "" {
		w.sides[Paper].WriteString("[" + words.Get(w.job.Language, "web.enter-online") + "](<" + address + ">)\n\n")
	}
	questions, err := w.job.Questions(p)
	w.keep(err)
	w.convention(w.job.Quiz.Convention, front.conventional(), questions...)
	apart := w.job.Quiz.Layout == quiz.AnswerSheet && len(questions) > 0
	if apart {
		w.sides[Paper].WriteString(words.Get(w.job.Language, "layout.answer-apart") + "\n\n")
	}
	w.sides[Paper].WriteString(preamble)
	for i, q := range questions {
		w.texts(front, i, len(questions))
		number := strconv.Itoa(i + 1)
		if apart {
			w.tags = blankTags(q, i+1)
		}
		w.problem(q, func(title string) string {
			if title == "" {
				return words.Get(w.job.Language, "layout.heading-untitled", number, strconv.Itoa(q.Points()))
			}
			return w.word("heading", number, title, strconv.Itoa(q.Points()))
		})
	}
	if w.texts(front, len(questions), len(questions)); apart {
		w.sides[Paper].WriteString(markdownPageBreak + "## " + words.Get(w.job.Language, "layout.answer-page") + "\n\n" + w.fields(p))
		for i, q := range questions {
			w.answerPage(q, i+1)
		}
	}
}

func (w *markdownWriter) heading(p quiz.Paper) {
	heading, language := w.job.Quiz.Sheet, w.job.Language
	w.both("# " + markdown.Escape(heading.Title.In(language)))
	w.sides[Key].WriteString(" – " + w.word("key"))
	w.both("\n\n")
	if address := logoAddress(w.job.Quiz); address != "" {
		w.both("![](" + address + ")\n\n")
	}
	if line := joined(heading.School.In(language), heading.Subtitle.In(language), heading.Date); line != "" {
		w.both(markdown.Escape(line) + "\n\n")
	}
	if len(p.Problems) > 0 {
		w.both(w.fields(p))
	}
}

// fields returns the table with a paper's owner and score.
func (w *markdownWriter) fields(p quiz.Paper) string {
	head := fmt.Sprintf("| %s | %s | %s |\n", w.word("id"), w.word("name"), w.word("score"))
	rule := "|---|---|--:|\n"
	row := fmt.Sprintf("| %s | %s | / %d |\n\n", markdown.Escape(strings.TrimSpace(p.Student.Class+" "+p.Student.ID)), markdown.Escape(p.Student.Name), p.Points())
	if isMaster(p) {
		return head + rule + row
	}
	return "| " + Owner(w.job.Language, quiz.Paper{Number: p.Number, Version: p.Version}) + " " + head + "|---" + rule + "| " + p.Code + " " + row
}

// convention states the convention on each side that needs it.
func (w *markdownWriter) convention(c mathkit.Convention, preamble *question.Passage, questions ...*question.Question) {
	for side := Paper; side <= Key; side++ {
		if StatesConvention(side, preamble, questions...) {
			w.sides[side].WriteString("> " + strings.TrimSpace(markdown.Portable(Convention(w.job.Language, c))) + "\n\n")
		}
	}
}

// ProblemMarkdown returns one side of a question on its own, with its pictures inside the text and its figures apart from it.
func ProblemMarkdown(q *question.Question, side Side) (string, []question.Picture, error) {
	w := &markdownWriter{job: Job{Language: q.Language}}
	w.problem(q, func(title string) string { return title })
	return q.Pictures.Inline(strings.ReplaceAll("##"+w.sides[side].String(), "\n### ", "\n##### ")), w.pictures[side], w.err
}

func (w *markdownWriter) problem(q *question.Question, heading func(title string) string) {
	_, err := prose.HTML(q.Title)
	w.keep(err)
	w.both("## " + heading(strings.TrimSpace(markdown.Portable(q.Title.Markdown))) + "\n\n")
	if w.stem == "" {
		w.convention(q.Convention, nil, q)
	}
	w.passage(q, q.Text, Paper, Key)
	key := &w.sides[Key]
	if q.Solution != nil {
		key.WriteString("### " + w.word("solution") + "\n\n")
		w.passage(q, q.Solution, Key)
	}
	if lines := hints(q); len(lines) > 0 {
		key.WriteString("### " + w.word("mistakes") + "\n\n" + strings.TrimSpace(markdown.Portable("- "+strings.Join(lines, "\n- "))) + "\n\n")
	}
}

// figureLine matches a figure that floats beside its text in HTML, and needs a paragraph of its own here.
var figureLine = regexp.MustCompile(`(?m)^(!\[.*\.svg\))\n(.)`)

func (w *markdownWriter) passage(q *question.Question, p *question.Passage, sides ...Side) {
	if p == nil {
		return
	}
	_, err := prose.HTML(p) // bad TeX is a fault in every format
	w.keep(err)
	note := Note
	if w.stem == "" { // an exercise on its own has no marks
		note = Rounding
	}
	for _, side := range sides {
		text, err := p.Expand(p.Markdown, func(s question.Slot) (string, error) {
			if s.Figure != nil {
				return w.figure(s.Figure, side), nil
			}
			if w.tags != nil {
				return referenceMarkdown(q, s, w.tags[s.Answer], side), nil
			}
			return blankMarkdown(q, s, side, note), nil
		})
		w.keep(err)
		text = figureLine.ReplaceAllString(text, "$1\n\n$2")
		w.sides[side].WriteString(strings.TrimSpace(markdown.Portable(text)) + "\n\n")
	}
}

// figureFolder keeps the keys' figures in a folder of their own, so that the papers can be handed out with theirs.
func figureFolder(side Side) string { return [2]string{"papers", "keys"}[side] + "-figures/" }

func (w *markdownWriter) figure(f *question.Figure, side Side) string {
	if w.stem == "" {
		w.pictures[side] = append(w.pictures[side], Picture(f, side))
		return ""
	}
	file := File{Path: fmt.Sprintf("%s%s-%d.svg", figureFolder(side), w.stem, len(w.files)+1), SVG: Picture(f, side).SVG}
	w.files = append(w.files, file)
	return "![" + markdown.Escape(f.Paper.Description) + "](" + file.Path + ")"
}
