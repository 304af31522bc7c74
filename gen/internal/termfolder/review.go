package termfolder

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/marking/term"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
)

const (
	reviewTopics      = 3 // the most on one paper
	defaultProblems   = 4
	maxReviewProblems = 20
	seedLength        = 16 // characters of five bits each
)

// ReviewOptions say how review papers are made.
type ReviewOptions struct {
	Problems int    // the most on a paper
	Seed     string // a long random one if empty
	Folder   folder.Options
}

// A Review is the review papers that were written.
type Review struct {
	Dir     string // empty if nobody has anything to review
	Papers  int
	Paths   []string
	Notices []string
}

// SaveReview writes review papers into a new folder in dir, unless the last that was written there has these very
// papers. None is ever replaced, since it may have been handed out.
func (t *Term) SaveReview(ctx context.Context, dir string, o ReviewOptions) (r Review, err error) {
	if o.Problems = cmp.Or(o.Problems, defaultProblems); o.Problems < 1 || o.Problems > maxReviewProblems {
		return r, fmt.Errorf("a review paper cannot have %d problems; ask for 1 to %d", o.Problems, maxReviewProblems)
	}
	c := t.newChooser(cmp.Or(o.Seed, strings.ToLower(rand.Text()[:seedLength])))
	papers := c.papers(ctx, o.Problems)
	if r.Notices, r.Papers = c.notices, len(papers); len(papers) == 0 || ctx.Err() != nil {
		return r, ctx.Err()
	}
	q, err := deal.NewReview(ctx, c.like, papers)
	if err != nil {
		return r, err
	}
	r.Dir = filepath.Join(dir, "review")
	for n := 2; ; n++ {
		old, err := deal.Load(ctx, r.Dir)
		if errors.Is(err, fs.ErrNotExist) {
			break
		}
		if err == nil && asksAlike(old, q) && (o.Seed == "" || o.Seed == old.Seed) {
			old.Language, q = q.Language, old
			break
		} else if ctx.Err() != nil {
			return r, ctx.Err()
		} else if n > maxFolders {
			return r, fmt.Errorf("cannot make a folder for the review papers in %s: %w", dir, err)
		}
		r.Dir = filepath.Join(dir, fmt.Sprint("review-", n))
	}
	r.Notices = append(r.Notices, q.Notices(q.Language)...)
	r.Paths, err = (&folder.Quiz{Quiz: q}).Save(ctx, r.Dir, o.Folder)
	return r, err
}

func asksAlike(old, q *deal.Quiz) bool {
	return old.Review != nil && *old.Review == *q.Review && slices.EqualFunc(old.Papers, q.Papers, func(a, b quiz.Paper) bool {
		return a.Student == b.Student && slices.Equal(a.ProblemIDs(), b.ProblemIDs())
	})
}

// A problemKey is the same for a problem in every quiz that has it. Two of the teacher's own may share the name of their file.
type problemKey struct{ id, topic, title string }

// A chooser picks each student's problems.
type chooser struct {
	*Term
	like    quiz.Record
	loans   map[problemKey]deal.Loan // from the last quiz that has it with no known fault
	usable  map[problemKey]bool      // of those that have been tried
	notices []string
}

func (t *Term) newChooser(seed string) *chooser {
	c := &chooser{Term: t, loans: map[problemKey]deal.Loan{}, usable: map[problemKey]bool{}}
	var marked []*term.Sitting
	faulty := t.faultyTexts()
	for _, column := range t.Quizzes {
		for _, s := range column.Sittings {
			for _, source := range s.Record.Problems {
				if !faulty[source.Text] && !source.Ask && t.quizzes[s].Problem(source.ID) != nil {
					c.loans[c.key(s, source.ID)] = deal.Loan{From: t.quizzes[s], ID: source.ID}
				}
			}
			if s.Marked {
				marked = append(marked, s)
			}
		}
	}
	if len(marked) == 0 {
		return c
	}
	last, title := marked[len(marked)-1].Record, quiz.Translated{}
	for _, language := range courselang.All() {
		title[language] = words.Get(language, "term.review-title")
	}
	c.like = quiz.Record{
		Seed: seed, Language: t.Language, PageSize: last.PageSize, Duplex: last.Duplex, Pictures: last.Pictures,
		Convention: commonest(marked, func(s *term.Sitting) mathkit.Convention { return s.Record.Convention }),
		Sheet:      quiz.Heading{Name: "review", Title: title, School: last.Sheet.School, Logo: last.Sheet.Logo},
		Review:     &quiz.Review{After: last.Papers[0].Code},
	}
	return c
}

// faultyTexts returns the problems' texts that some quiz has voided or corrected. Another class's quiz may still have them.
func (t *Term) faultyTexts() map[string]bool {
	faulty := map[string]bool{}
	for _, q := range t.quizzes {
		for _, s := range q.Problems {
			faulty[s.Text] = faulty[s.Text] || s.Void
		}
		for _, a := range q.Amendments {
			if a.Source != "" && !a.Reworded && a.Source != q.Source(a.Problem).Text {
				faulty[a.Source] = true
			}
		}
	}
	return faulty
}

func (c *chooser) key(s *term.Sitting, id string) problemKey {
	return problemKey{s.Record.Source(id).Base(), s.Topics[id], c.quizzes[s].Title(id, courselang.English)}
}

func (c *chooser) papers(ctx context.Context, most int) (papers []deal.ReviewPaper) {
	var without []string
	topics := c.Topics()
	for _, s := range c.Students {
		if s.ID+s.Name == "" {
			continue
		}
		if paper := c.paper(ctx, s, topics, most); len(paper.Loans) > 0 {
			papers = append(papers, paper)
		} else {
			without = append(without, s.Who())
		}
	}
	if len(without) > 0 {
		c.notices = append(c.notices, fmt.Sprintf("these get no review paper, as they have no marks yet or no lost points to win back (%d of them: %s)", len(without), diagnostic.FirstFew(without, 10)))
	}
	return papers
}

// paper takes a problem from each of the weakest topics in turn. In a topic, the problem on which the student last did worst comes first.
func (c *chooser) paper(ctx context.Context, s *term.Student, topics []string, most int) deal.ReviewPaper {
	paper := deal.ReviewPaper{Student: s.Student, Seen: map[deal.Loan][][]int{}}
	var tried []problemKey
	shares := map[problemKey]float64{}
	for _, cell := range s.Cells {
		for _, r := range cell.Rows {
			for _, p := range r.Problems {
				loan := c.loans[c.key(r.Sitting, p.Entry.ID)]
				paper.Seen[loan] = append(paper.Seen[loan], p.Entry.Choices)
			}
		}
		worst := map[problemKey]float64{} // of a problem's repeats on one paper
		for _, p := range cell.Problems {
			share, ok := term.Share(p.Score)
			if key := c.key(cell.Rows[0].Sitting, p.Entry.ID); ok {
				if other, again := worst[key]; !again || share < other {
					worst[key], shares[key] = share, share
				}
				tried = append([]problemKey{key}, slices.DeleteFunc(tried, func(k problemKey) bool { return k == key })...)
			}
		}
	}
	slices.SortStableFunc(tried, func(a, b problemKey) int { return cmp.Compare(shares[a], shares[b]) })
	var queues [][]problemKey
	for _, weak := range s.Weakest(topics) {
		queue := slices.DeleteFunc(slices.Clone(tried), func(k problemKey) bool {
			return len(queues) == reviewTopics || k.topic != weak.Topic || !c.canSet(ctx, k)
		})
		if len(queue) > 0 {
			queues = append(queues, queue)
		}
	}
	var chosen []problemKey
	for turn := range most {
		for _, queue := range queues {
			if turn < len(queue) {
				chosen = append(chosen, queue[turn])
			}
		}
	}
	// Each topic has its first turn; after that, a problem that was right only fills up the paper.
	rest := chosen[min(len(queues), len(chosen)):]
	slices.SortStableFunc(rest, func(a, b problemKey) int { return int(shares[a]/100) - int(shares[b]/100) })
	for _, key := range chosen[:min(most, len(chosen))] {
		paper.Loans = append(paper.Loans, c.loans[key])
	}
	return paper
}

// canSet reports whether a problem can be set with new numbers, and gives a notice the first time that it cannot.
func (c *chooser) canSet(ctx context.Context, key problemKey) bool {
	loan, lent := c.loans[key]
	if _, known := c.usable[key]; lent && !known {
		err := deal.CheckLoan(ctx, c.like, loan)
		if c.usable[key] = err == nil; err != nil {
			c.notices = append(c.notices, fmt.Sprintf("%q is on no review paper: %v", key.id, err))
		}
	}
	return c.usable[key]
}
