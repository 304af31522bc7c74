package deal

import (
	"context"
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"example.com/dotcross/gen/internal/author/album"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/parallel"
)

// maxFailedWork is how many steps a problem's script may spend on replays that fail, before the rest are given up.
const maxFailedWork = 4_000_000

// Load returns the quiz whose record is in dir, as Parse does. If there is no record, the error wraps fs.ErrNotExist.
func Load(ctx context.Context, dir string) (*Quiz, error) {
	data, err := quiz.Read(dir)
	if err != nil {
		return nil, err
	}
	return Parse(ctx, filepath.Join(dir, quiz.RecordName), data)
}

// Parse returns the quiz that a record describes, once it has replayed every
// script as a check. An answer that the replay does not confirm gets a Doubt.
// One that it confirms gets its Marking, if the record had none.
func Parse(ctx context.Context, file string, data []byte) (*Quiz, error) {
	r, err := quiz.Parse(file, data)
	if err != nil {
		return nil, err
	}
	q := &Quiz{Record: *r, Digest: sha256.Sum256(data), problems: map[string]*problem.Problem{}, unreadable: map[string]error{}, unprintable: map[string]error{}}
	q.restorePictures()
	q.texts = sheet.StoredTexts(q.Sheet, q.Pictures)
	for _, s := range r.Problems {
		if p, err := q.parseStored(file, s); err != nil {
			q.unreadable[s.ID] = err
		} else {
			q.problems[s.ID] = p
		}
	}
	type checked struct{ fault error }
	err = parallel.InOrder(ctx, len(r.Problems), func(i int) (checked, error) {
		return checked{q.check(ctx, r.Problems[i].ID)}, ctx.Err()
	}, func(i int, c checked) error {
		if c.fault != nil {
			q.unprintable[r.Problems[i].ID] = c.fault
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return q, nil
}

// parseStored parses a problem's text from the quiz's record.
func (q *Quiz) parseStored(record string, s quiz.Source) (*problem.Problem, error) {
	file := s.ID + ".md (in " + record + ")"
	text, err := source.Decode(file, []byte(s.Text))
	if err != nil {
		return nil, err
	}
	p, err := problem.Parse(file, text)
	if err != nil {
		return nil, err
	}
	p.ID = s.ID
	return p.WithAlbum(album.Stored(s.Pictures, q.Pictures)).Pinned(problem.PinsOf(s.With))
}

// parseEarlier parses the text that an amendment replaced.
func (q *Quiz) parseEarlier(a quiz.Amendment) (*problem.Problem, error) {
	return q.parseStored(quiz.RecordName, quiz.Source{ID: a.Problem, Text: a.Source, Pictures: a.Pictures, Setting: q.Source(a.Problem).Setting})
}

// check replays a problem on every paper, and returns the first fault that keeps one from being printed.
func (q *Quiz) check(ctx context.Context, id string) (fault error) {
	var failedWork uint64
	for _, e := range q.entries(id) {
		if ctx.Err() != nil {
			break
		}
		v, err := problem.Given{}, fault
		if failedWork <= maxFailedWork {
			v, err = q.replay(*e)
		}
		if err == nil {
			q.compare(*e, v)
			continue
		}
		if failedWork += v.Work; fault == nil {
			fault = err
		}
		for i, a := range e.Answers {
			// A script that cannot be read says nothing against a key. One that fails on these numbers does.
			if q.unreadable[id] == nil || a.Marking == nil {
				stored, _ := quiz.Contrast(a, a)
				e.Answers[i].Doubt = fmt.Sprintf("the record has %s = %s, but the problem's script now fails (%v)", a.Name, stored, err)
			}
		}
	}
	return fault
}

// compare checks an entry's answers against its replay.
func (q *Quiz) compare(e quiz.Entry, v problem.Given) {
	worked := quiz.Entry{Answers: q.storedAnswers(e, v.Variant)}
	for i := range e.Answers {
		a := &e.Answers[i]
		switch now := worked.Answer(a.Name); {
		case !a.Kind.Known(): // marking says so when it reads the key
		case now == nil || len(worked.Answers) > len(e.Answers):
			a.Doubt = fmt.Sprintf("the record has the answers %s, but the problem's script now gives %s", names(e), names(worked))
		case !a.SameMarks(*now):
			was, is := quiz.Contrast(*a, *now)
			a.Doubt = fmt.Sprintf("the record has %s = %s, but the problem's script now gives %s", a.Name, was, is)
		case v.Disputed[a.Name] != "":
			a.Doubt = v.Disputed[a.Name]
		case a.Marking == nil:
			a.Marking = now.Marking
		}
	}
}

func names(e quiz.Entry) (names []string) {
	for _, a := range e.Answers {
		names = append(names, a.Name)
	}
	return names
}

// Unprintable returns why some paper can no longer be printed, or nil if all can.
func (q *Quiz) Unprintable() error {
	for _, s := range q.Problems {
		if err := q.unprintable[s.ID]; err != nil && !s.Void {
			return err
		}
	}
	return nil
}

// Doubts returns a notice for each problem whose stored answers the replay did not confirm.
func (q *Quiz) Doubts() (notices []string) {
	for _, s := range q.Problems {
		if s.Void {
			continue
		}
		if err := q.unreadable[s.ID]; err != nil {
			notices = append(notices, fmt.Sprintf("%q cannot be printed, nor its answers checked, since its text cannot be read (%v); install a newer dotcross, or restore the record from a copy", s.ID, err))
			continue
		}
		count, first := 0, ""
		for paper, e := range q.entries(s.ID) {
			for _, a := range e.Answers {
				if a.Doubt != "" && paper != nil {
					if count++; count == 1 {
						first = fmt.Sprintf("paper %d (%s): %s", paper.Number, paper.Code, a.Doubt)
					}
				}
			}
		}
		if count > 0 {
			notices = append(notices, fmt.Sprintf(`%q no longer works out as recorded (answers affected: %d; the first is on %s). The record was edited, or written by a dotcross that worked it out differently. `+
				`Marking leaves those answers pending, and a key printed now follows the script. Work one from the paper that was handed out: `+
				`if the script is right, give the problem to "dotcross amend"; if not, mark them yourself or restore the record from a copy`, s.ID, count, first))
		}
	}
	return notices
}
