package sitting

import (
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
)

// A Kind says how a response stands to the key.
type Kind string

// The kinds.
const (
	KindRight   Kind = "right"
	KindMistake Kind = "mistake" // one that the problem names
	KindWrong   Kind = "wrong"   // in some other way
	KindEmpty   Kind = "empty"
)

// A Response is what a student writes in one blank.
type Response struct {
	Kind    Kind
	Texts   []string // for each box, as mark.Fields takes them; none for a drawing
	Mistake string   // its name
}

// A Plan says what a student, counted from 1, writes in a blank of their paper. It is asked once for each of
// the blank's boxes, and must say the same each time.
type Plan func(student int, b *question.Blank) Response

// AllRight is the plan of a class that makes no mistake.
func AllRight(_ int, b *question.Blank) Response { return Right(b) }

// Right returns the key's response, or a sentence for a written answer.
func Right(b *question.Blank) Response {
	switch b.Input() {
	case question.Written:
		return Response{Kind: KindRight, Texts: []string{"the second step changes what the first one did"}}
	case question.Drawing:
		return Response{Kind: KindRight}
	}
	texts, _ := mark.ModelBoxes(b, b.Value)
	return Response{Kind: KindRight, Texts: texts}
}

// Empty returns a response with nothing in any box.
func Empty(b *question.Blank) Response {
	return Response{Kind: KindEmpty, Texts: make([]string, mark.Boxes(b))}
}

// Mistakes returns a response for each named mistake that fits the blank's boxes and gives a value of its own.
func Mistakes(b *question.Blank) (responses []Response) {
	for _, m := range b.Mistakes {
		texts, ok := mark.ModelBoxes(b, m.Value)
		if ok && !slices.Equal(texts, Right(b).Texts) && !hasTexts(responses, texts) {
			responses = append(responses, Response{KindMistake, texts, m.Name})
		}
	}
	return responses
}

func hasTexts(responses []Response, texts []string) bool {
	return slices.ContainsFunc(responses, func(r Response) bool { return slices.Equal(r.Texts, texts) })
}

// Wrong returns r with one more box wrong, in a way that no named mistake explains: it has another
// sign, is out by 1 to 3, or holds another box's value. It is false if no such way was found.
func Wrong(b *question.Blank, r Response, rng *rand.Rand) (Response, bool) {
	right, named := Right(b).Texts, Mistakes(b)
	if b.ByHand() {
		return r, false
	}
	for range 50 {
		texts, box := slices.Clone(r.Texts), rng.IntN(len(r.Texts))
		if b.IsChoice() {
			texts[box] = answer.OptionLetter(rng.IntN(len(b.Options)))
		} else {
			texts[box] = miscalculated(right, box, rng)
		}
		if r.Texts[box] == right[box] && texts[box] != right[box] && !hasTexts(named, texts) && !isTranspose(b, texts, right) {
			return Response{Kind: KindWrong, Texts: texts}, true
		}
	}
	return r, false
}

var wholeNumber = regexp.MustCompile(`-?\d+`)

func miscalculated(right []string, box int, rng *rand.Rand) string {
	text := right[box]
	number := wholeNumber.FindStringIndex(text)
	switch way := rng.IntN(3); {
	case number == nil:
		return text
	case way == 0 && text != "0":
		return strings.TrimPrefix("-"+text, "--")
	case way == 1:
		// A whole number in place of a fraction or a root could pass for it rounded.
		if other := right[rng.IntN(len(right))]; wholeNumber.FindString(text) == text && wholeNumber.MatchString(other) {
			return other
		}
	}
	n, _ := strconv.Atoi(text[number[0]:number[1]]) // the pattern matched digits
	step := 1 + rng.IntN(3)
	if rng.IntN(2) == 0 && number[1]-number[0] == len(text) || n < 0 && number[1] < len(text) {
		step = -step
	}
	return text[:number[0]] + strconv.Itoa(n+step) + text[number[1]:]
}

func isTranspose(b *question.Blank, texts, right []string) bool {
	n := int(math.Sqrt(float64(len(right))))
	if b.Input() != question.Matrix || n*n != len(right) {
		return false
	}
	for i, text := range texts {
		if text != right[i%n*n+i/n] {
			return false
		}
	}
	return true
}

// Careless returns a plan in which each of the record's papers has a student, and a share of all the
// boxes that hold a value differ from the key. A tenth of those are in blanks left empty, up to
// four tenths are in named mistakes, and the rest are as Wrong makes them.
func Careless(record *quiz.Record, share float64, seed uint64) (Plan, error) {
	type place struct {
		student int
		blank   string
	}
	type planned struct {
		blank    *question.Blank
		response Response
	}
	byPlace := map[place]*planned{}
	var all []*planned
	boxes := 0
	for _, paper := range record.Papers {
		blanks, err := Blanks(paper)
		if err != nil {
			return nil, err
		}
		for _, b := range blanks {
			if !b.ByHand() {
				p := &planned{b, Right(b)}
				byPlace[place{paper.Number, b.ID}], all = p, append(all, p)
				boxes += len(p.response.Texts)
			}
		}
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	rng.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	quota, wrong := int(math.Round(share*float64(boxes))), 0
	var others []*planned
	for _, p := range all {
		switch named := Mistakes(p.blank); {
		case wrong < quota/10:
			p.response = Empty(p.blank)
		case wrong < quota/2 && named != nil:
			p.response = named[rng.IntN(len(named))]
		default:
			for range p.response.Texts {
				others = append(others, p) // once for each box, so that every box is as likely
			}
		}
		for i, text := range Right(p.blank).Texts {
			if p.response.Texts[i] != text {
				wrong++
			}
		}
	}
	for _, i := range rng.Perm(len(others)) {
		if p := others[i]; wrong < quota {
			if r, ok := Wrong(p.blank, p.response, rng); ok {
				p.response = r
				wrong++
			}
		}
	}
	return func(student int, b *question.Blank) Response {
		if p := byPlace[place{student, b.ID}]; p != nil {
			return p.response
		}
		return Right(b)
	}, nil
}

// Blanks returns a paper's blanks, in the record's order.
func Blanks(paper quiz.Paper) (blanks []*question.Blank, err error) {
	for _, entry := range paper.Problems {
		for _, a := range entry.Answers {
			b, err := a.Blank(entry.ID)
			if err != nil {
				return nil, err
			}
			blanks = append(blanks, &b)
		}
	}
	return blanks, nil
}
