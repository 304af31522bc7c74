package sheet

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/fold"
)

// An item is an entry of a sheet's list that sets problems: one that it names, a written question, or a pick from the bank.
type item struct {
	file    *problem.Problem // as it was written; nil for a pick
	problem *problem.Problem // the same with its pins
	own     bool             // the problem is the teacher's, and not the bank's
	pick    pick
	count   int
	setting quiz.Setting
	at      source.Node
}

// An itemKind is one form of an item of "name: value" pairs.
type itemKind struct {
	marks []string // the keys that say it is of this kind
	keys  []string // its others
	name  string
	read  func(*Sheet, source.Node, map[string]source.Node) error
}

var itemKinds = []itemKind{
	{[]string{"id"}, []string{"with", "count", "points", "room"}, `a problem that is named by "id"`, (*Sheet).readNamed},
	{[]string{"ask"}, []string{"model", "points", "room"}, `an "ask"`, (*Sheet).readAsk},
	{[]string{"text"}, nil, `a "text"`, (*Sheet).readTextItem},
	{[]string{"topic", "level", "count"}, []string{"points", "room"}, "a pick from the bank", (*Sheet).readPickItem},
}

var itemKeys = []string{"id", "ask", "text", "topic", "level", "count", "with", "points", "room", "model"}

const pageBreak = "page-break"

// readItem adds one entry of the sheet's list.
func (s *Sheet) readItem(n source.Node) error {
	if n.IsMap() {
		return s.readPairs(n)
	}
	name, err := n.Text()
	if err != nil {
		return err
	}
	if sameKeyword(name.Content, pageBreak) {
		s.addInsert(Text{})
		return nil
	}
	it, err := s.loadItem(n)
	if err != nil {
		return cmp.Or(mistypedItem(n, name.Content), err)
	}
	if slices.ContainsFunc(s.items, func(earlier item) bool { return earlier.sets(it.file) && !earlier.at.IsMap() }) {
		return n.Errorf(`the sheet already has %q; to ask it again with other numbers write "- {id: %s}" here, or for a problem of your own copy it to a file with another name`, it.file.ID, name.Content)
	}
	s.items = append(s.items, it)
	return nil
}

// mistypedItem words the fault of an item that names no problem and was not meant to, or returns nil.
func mistypedItem(n source.Node, text string) error {
	if key, _, ok := strings.Cut(strings.Map(fold.Narrow, text), ":"); ok && slices.Contains(itemKeys, key) {
		return n.Errorf(`%q needs a half-width colon and a space after it; write "- %s: …"`, key, key)
	}
	if _, near := diagnostic.Nearest(text, []string{pageBreak}); near && !isMarkdownFile(text) {
		return n.Errorf("the bank has no problem %q; did you mean %q?", text, pageBreak)
	}
	return nil
}

// sets reports whether the item names a problem with p's id.
func (it item) sets(p *problem.Problem) bool {
	return it.file != nil && !it.setting.Ask && it.file.ID == p.ID
}

func (s *Sheet) readPairs(n source.Node) error {
	if err := misplacedKey(n); err != nil {
		return err
	}
	fields, err := n.Map(itemKeys...)
	if err != nil {
		return err
	}
	has := func(key string) bool { _, ok := fields[key]; return ok }
	i := slices.IndexFunc(itemKinds, func(kind itemKind) bool { return slices.ContainsFunc(kind.marks, has) })
	if len(fields) == 0 { // any one problem of the bank
		return s.readPickItem(n, fields)
	} else if i < 0 {
		return n.Errorf(`this item does not say what it is; add "id", "ask", "text" or "topic", or if it belongs to the item above, remove its "- "`)
	}
	kind := itemKinds[i]
	for _, key := range itemKeys {
		if allowed := slices.Concat(kind.marks, kind.keys); has(key) && !slices.Contains(allowed, key) {
			return fields[key].Errorf(`%s cannot have %q; it takes %s, and another item starts with "- "`, kind.name, key, strings.Join(allowed, ", "))
		}
	}
	return kind.read(s, n, fields)
}

// misplacedKey words the faults that would otherwise be reported as an unknown setting, or as an empty one.
func misplacedKey(n source.Node) error {
	pairs, _ := n.Pairs("") // Map reports the same faults
	inText := false
	for _, pair := range pairs {
		_, valueErr := pair.Value.Flat()
		switch _, near := diagnostic.Nearest(pair.Name, itemKeys); {
		case slices.Contains(itemKeys, pair.Name):
			inText = slices.Contains([]string{"ask", "model", "text"}, pair.Name)
			if _, err := pair.Value.Text(); inText && err != nil && !pair.Value.IsMap() {
				return pair.Key.Errorf(`%q is empty, or is not read as words; put quotes round a text that starts with #, *, [ or @, or write it on the lines below "%s: |"`, pair.Name, pair.Name)
			}
		case sameKeyword(pair.Name, pageBreak):
			return pair.Key.Errorf(`a page break takes no value; write "- %s"`, pageBreak)
		case isMarkdownFile(pair.Name) || slices.Contains(problem.BankIDs(), pair.Name):
			return pair.Key.Errorf(`a problem with settings needs "id"; write "- {id: %s, points: 5}"`, pair.Name)
		case inText && (valueErr != nil || !near && strings.Contains(pair.Name, " ")):
			return pair.Key.Errorf("within { }, a comma ends the text, so %q is left over; put quotes round the whole text", pair.Name)
		}
	}
	return nil
}

// languageHeading matches the line that starts a problem's text.
var languageHeading = regexp.MustCompile(`(?m)^ {0,3}#\s*[A-Za-z]{2}\s*[:：]`)

// loadItem loads the problem that a node names.
func (s *Sheet) loadItem(n source.Node) (item, error) {
	name, err := n.Text()
	if err != nil {
		return item{}, err
	}
	it := item{own: isMarkdownFile(name.Content), count: 1, at: n}
	if it.own {
		path := s.locate(name.Content)
		if it.file, err = problem.Load(path); err != nil {
			if text, readErr := source.Read(path); readErr == nil && !languageHeading.MatchString(text) && !strings.Contains(text, "```starlark") {
				return it, n.Errorf(`%s is not a problem, which has a line such as "# en: Title"; to print it as a text, write "- text: %s"`, name.Content, name.Content)
			}
		}
	} else {
		it.file, err = problem.FromBank(name.Content)
	}
	if placed, ok := errors.AsType[*diagnostic.Error](err); err != nil && (!ok || placed.Line == 0) {
		err = n.Errorf("%v", err)
	}
	if err != nil {
		return it, err
	}
	for _, earlier := range s.items {
		if earlier.sets(it.file) && earlier.file.File != it.file.File {
			return it, n.Errorf("the sheet already has another problem with the id %q, and marks could not tell them apart; copy it to a file with another name", it.file.ID)
		}
	}
	it.problem = it.file
	return it, nil
}

func (s *Sheet) readNamed(n source.Node, fields map[string]source.Node) error {
	it, err := s.loadItem(fields["id"])
	if err != nil {
		return err
	}
	if with, ok := fields["with"]; ok {
		pins, err := problem.ReadPins(with)
		if err == nil {
			it.problem, err = it.file.Pinned(pins)
		}
		if err != nil {
			return err
		}
		it.setting.With = pins.Values()
		for _, notice := range it.problem.Notices() {
			s.notices = append(s.notices, notice.Error())
		}
	}
	return s.addItem(it, n, fields)
}

func (s *Sheet) readPickItem(n source.Node, fields map[string]source.Node) error {
	p, err := readPick(fields)
	if err != nil {
		return err
	}
	return s.addItem(item{pick: p}, n, fields)
}

// addItem adds an item, with the count, points and room that the fields give it.
func (s *Sheet) addItem(it item, n source.Node, fields map[string]source.Node) error {
	count, countErr := optionalInt(fields, "count", 1, quiz.MaxProblems)
	points, pointsErr := optionalInt(fields, "points", 0, quiz.MaxPoints)
	room, roomErr := optionalInt(fields, "room", 0, quiz.MaxRoom)
	it.at, it.count, it.setting.Points, it.setting.Room = n, valueOr(count, 1), points, room
	s.items = append(s.items, it)
	return cmp.Or(countErr, pointsErr, roomErr)
}

func optionalInt(fields map[string]source.Node, key string, low, high int) (*int, error) {
	n, ok := fields[key]
	if !ok {
		return nil, nil
	}
	i, err := n.Int(low, high)
	return &i, err
}

func valueOr(n *int, otherwise int) int {
	if n == nil {
		return otherwise
	}
	return *n
}

func (s *Sheet) readTextItem(_ source.Node, fields map[string]source.Node) error {
	t, err := s.readInsert(fields["text"])
	s.addInsert(t)
	return err
}

// addInsert adds a text, or a page break if that is empty. A break that would leave a page empty is dropped.
func (s *Sheet) addInsert(t Text) {
	if len(t.markdown) == 0 && (s.endsWithBreak() || s.Len()+len(s.Inserts)+len(s.Preamble) == 0) {
		return
	}
	s.Inserts, s.Texts.Inserts = append(s.Inserts, quiz.Insert{Before: s.Len(), Text: t.markdown}), append(s.Texts.Inserts, t)
}

func (s *Sheet) endsWithBreak() bool {
	last := len(s.Inserts) - 1
	return last >= 0 && len(s.Inserts[last].Text) == 0 && s.Inserts[last].Before == s.Len()
}
