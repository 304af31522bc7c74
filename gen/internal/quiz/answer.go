package quiz

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit/exact"
)

// maxMarkingBytes bounds the memory that reading one answer's marking takes.
const maxMarkingBytes = 4 << 20

// An Answer is the right value for one blank, and how to mark it.
type Answer struct {
	Name   string          `json:"name"`
	Kind   answer.Kind     `json:"kind"`
	Points int             `json:"points"`
	Value  json.RawMessage `json:"value"`
	Option string          `json:"option,omitempty"` // the letter of a choice
	// Marking is a marking, which is read only when it is needed. The first release wrote none.
	Marking json.RawMessage `json:"marking,omitempty"`

	// Doubt says why the value cannot be trusted, if replaying the script found a reason.
	Doubt string `json:"-"`
}

// A marking is what marking needs beside the right value.
type marking struct {
	Decimal    bool                     `json:"decimal,omitempty"`
	Places     *int                     `json:"places,omitempty"`
	Tolerance  string                   `json:"tolerance,omitempty"`
	Unit       string                   `json:"unit,omitempty"`
	MeasuredIn []string                 `json:"measured_in,omitempty"`
	Axes       string                   `json:"axes,omitempty"`
	Image      answer.Image             `json:"image,omitempty"`
	Ordered    bool                     `json:"ordered,omitempty"`
	PartMarks  answer.PartMarks         `json:"part_marks,omitempty"`
	Options    []option                 `json:"options,omitempty"`
	Spellings  map[answer.Word][]string `json:"spellings,omitempty"`
	Mistakes   []mistake                `json:"mistakes,omitempty"`
}

type option struct {
	Kind  answer.Kind     `json:"kind"`
	Value json.RawMessage `json:"value"`
}

// A mistake is of the answer's kind.
type mistake struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
}

// NewAnswer returns an answer as a record stores it.
func NewAnswer(a answer.Answer, spellings map[answer.Word][]string) Answer {
	stored := Answer{Name: a.Name, Kind: a.Value.Kind(), Points: a.Points, Value: []byte(answer.JSON(a.Value))}
	if a.IsChoice() {
		stored.Option = a.Letter(a.Value)
	}
	m := marking{Unit: a.Unit, MeasuredIn: a.MeasuredIn, Axes: a.Axes, Image: a.Image, Ordered: a.Ordered, PartMarks: a.PartMarks, Spellings: spellings}
	answer.Map(a.Value, func(n answer.Number) answer.Number {
		m.Decimal = m.Decimal || n.Decimal
		return n
	})
	if a.Places != answer.Exact {
		m.Places = &a.Places
	}
	if !a.Tolerance.IsZero() {
		m.Tolerance = a.Tolerance.String()
	}
	for _, o := range a.Options {
		m.Options = append(m.Options, option{o.Kind(), []byte(answer.JSON(o))})
	}
	for _, wrong := range a.Mistakes {
		m.Mistakes = append(m.Mistakes, mistake{wrong.Name, []byte(answer.JSON(wrong.Value))})
	}
	stored.Marking, _ = json.Marshal(m) // every part is valid JSON
	return stored
}

func (a Answer) marking() (m marking, err error) {
	if len(a.Marking) == 0 || len(a.Marking) > maxMarkingBytes {
		return m, errors.New("the record does not say how to mark it")
	}
	if err := json.Unmarshal(a.Marking, &m); err != nil {
		return m, err
	}
	const mostPlaces = 100
	if m.Places != nil && (*m.Places < 0 || *m.Places > mostPlaces) {
		return marking{}, fmt.Errorf("it cannot have %d places", *m.Places)
	}
	return m, nil
}

// decode reads one of the answer's values, in the form in which the key writes it.
func (m marking) decode(kind answer.Kind, data []byte, words []answer.Word) (answer.Value, error) {
	v, err := answer.Decode(kind, data, words)
	if err != nil || !m.Decimal {
		return v, err
	}
	form := answer.Form{Decimal: true}
	if m.Places != nil {
		form.Places = *m.Places
	}
	return answer.Map(v, func(n answer.Number) answer.Number { return answer.Number{N: n.N, Form: form} }), nil
}

// Blank returns the answer's blank in a problem, from the record alone.
func (a Answer) Blank(problem string) (question.Blank, error) {
	m, err := a.marking()
	if err != nil {
		return question.Blank{}, err
	}
	key := answer.Answer{Name: a.Name, Points: a.Points, Places: answer.Exact, Unit: m.Unit, MeasuredIn: m.MeasuredIn, Axes: m.Axes, Image: m.Image, Ordered: m.Ordered}
	if m.Places != nil {
		key.Places = *m.Places
	}
	if key.Tolerance, err = exact.Parse(cmp.Or(m.Tolerance, "0")); err != nil {
		return question.Blank{}, err
	}
	for _, o := range m.Options {
		value, err := m.decode(o.Kind, o.Value, nil)
		if err != nil {
			return question.Blank{}, err
		}
		key.Options = append(key.Options, value)
	}
	if key.Value, err = m.decode(a.Kind, a.Value, key.Words()); err != nil {
		return question.Blank{}, err
	}
	for _, wrong := range m.Mistakes {
		value, err := m.decode(a.Kind, wrong.Value, key.Words())
		if err != nil {
			return question.Blank{}, err
		}
		key.Mistakes = append(key.Mistakes, answer.Mistake{Name: wrong.Name, Value: value})
	}
	if key.PartMarks = m.PartMarks; !m.PartMarks.Suits(key) {
		return question.Blank{}, fmt.Errorf("it cannot have part marks by %.20q", m.PartMarks)
	}
	if key.IsChoice() && key.Letter(key.Value) != a.Option {
		return question.Blank{}, fmt.Errorf("its value is not its option %.10q", a.Option)
	}
	return question.NewBlank(problem, key, m.Spellings), nil
}

// PartMarks returns how the answer's points are shared among its parts.
func (a Answer) PartMarks() answer.PartMarks {
	if !bytes.Contains(a.Marking, []byte(`"part_marks"`)) { // which is quicker than reading it
		return answer.AllOrNothing
	}
	m, _ := a.marking()
	return m.PartMarks
}

// Answer returns the entry's answer of that name, or nil.
func (e Entry) Answer(name string) *Answer {
	if i := slices.IndexFunc(e.Answers, func(a Answer) bool { return a.Name == name }); i >= 0 {
		return &e.Answers[i]
	}
	return nil
}
