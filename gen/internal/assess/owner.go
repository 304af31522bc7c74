package assess

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/dotcross/gen/internal/intake/identity"
	"example.com/dotcross/gen/internal/quiz"
)

// platforms match the name that an LMS gives a hand-in's file or folder. The first group is the student,
// and the second, if there is one, a number that tells namesakes apart. What follows is the student's own name for the file.
var platforms = []struct {
	pattern *regexp.Regexp
	sure    bool // no student would name a file so
}{
	{regexp.MustCompile(`^(.+?)_(\d+)_assignsubmission_file_?`), true},          // Moodle
	{regexp.MustCompile(`^.+_([^_]+)_attempt_\d{4}(?:-\d\d){5}_?()`), true},     // Blackboard
	{regexp.MustCompile(`^([^\s_A-Z\d]+)_(?:(?i:late)_)?(\d+)_\d{3,}_`), false}, // Canvas
}

var (
	extension = regexp.MustCompile(`(?i)\.(?:ipynb(?:\.json|\.txt)?|zip)$`)
	// copyNumber matches what a browser, Jupyter or Windows adds to the name of a second copy.
	copyNumber = regexp.MustCompile(`(?: ?\(\d+\)|-Copy\d+| - (?:Copy|コピー|สำเนา))+$`)
	// maybeCopyNumber matches what macOS or Canvas adds, which a student might also type for their seat.
	maybeCopyNumber = regexp.MustCompile(`^[ -][1-9]$`)
)

// An owner is what a file's path says of whose it is.
type owner struct {
	label string // empty if it says nothing
	key   string // the same for all of a student's files
	sure  bool   // an LMS gave it beyond doubt
	parts []part
}

// A part is the name of a file or folder in a path, without that of an original.
type part struct {
	text string
	// notSeat says that a short number in it is more likely that of a lesson, a week or a copy than a student's.
	notSeat bool
}

// ownerOf reads a path, which is cut at its slashes.
func ownerOf(names []string, originals []*original) (o owner) {
	var student part // as an LMS names them
	var texts []string
	for _, name := range names {
		for _, platform := range platforms {
			if match := platform.pattern.FindStringSubmatch(name); match != nil && o.label == "" {
				o.label, o.key, o.sure = match[1], match[1]+" "+match[2], platform.sure
				student.text, name = match[1], name[len(match[0]):]
			}
		}
		p := part{text: copyNumber.ReplaceAllString(extension.ReplaceAllString(name, ""), "")}
		for _, original := range originals {
			if before, after, ok := strings.Cut(p.text, original.name); ok && !inWord(before, after) {
				p = part{before + " " + after, before == "" && maybeCopyNumber.MatchString(after)}
			}
		}
		if p.text = strings.Trim(p.text, " -_."); p.text != "" {
			o.parts, texts = append(o.parts, p), append(texts, p.text)
		}
	}
	if o.label == "" {
		o.label = strings.Join(texts, "/")
		o.key = identity.Fold(o.label)
		return o
	}
	for i := range o.parts {
		o.parts[i].notSeat = true
	}
	o.parts = append(o.parts, student)
	return o
}

// passOverLessonNumber takes the 01 of "somebody/01.ipynb" for the number of its lesson, if it is that.
func (o *owner) passOverLessonNumber(lesson string) {
	number, _, _ := strings.Cut(lesson, "-")
	if n := len(o.parts); n > 1 && isNumber(number) && idKey([]string{number}) == idKey(identity.Words(o.parts[n-1].text)) {
		o.parts[n-1].notSeat = true
	}
}

// inWord reports whether what was cut out between two texts was only a part of a word or a number.
func inWord(before, after string) bool {
	isPart := func(r rune) bool { return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) }
	return strings.TrimRightFunc(before, isPart) != before || strings.TrimLeftFunc(after, isPart) != after
}

// A rosterIndex finds the students of a roster in paths.
type rosterIndex struct {
	students   []quiz.Student
	ids, names map[string][]int // places in students
}

// run matches digits, Latin letters, or letters of other scripts, so that 12山田 and s12 are each two runs.
var run = regexp.MustCompile(`\d+|[a-z]+|[^\da-z]+`)

func runs(words []string) (all []string) {
	for _, word := range words {
		all = append(all, run.FindAllString(word, -1)...)
	}
	return all
}

// idKey is the same for an id however its parts are joined, and without the zeros that lead them.
func idKey(runs []string) string {
	var key strings.Builder
	for _, r := range runs {
		key.WriteString(strings.TrimLeft(r, "0") + "-")
	}
	return key.String()
}

func newRosterIndex(students []quiz.Student) *rosterIndex {
	r := &rosterIndex{students, map[string][]int{}, map[string][]int{}}
	add := func(index map[string][]int, key string, i int) {
		if key != "" && !slices.Contains(index[key], i) {
			index[key] = append(index[key], i)
		}
	}
	for i, s := range students {
		add(r.ids, idKey(runs(identity.Words(s.ID))), i)
		add(r.ids, idKey(runs(identity.Words(identity.ID(s.ID, s.Class)))), i)
		words := identity.NameWords(s.Name)
		for k := range words { // with the family name first, or last
			add(r.names, strings.Join(slices.Concat(words[k:], words[:k]), ""), i)
		}
		add(r.names, strings.Join(identity.Words(s.Name), ""), i)
	}
	return r
}

// A mention is a student's id or name in a part of a path, from one of its runs up to another.
type mention struct {
	student, part, from, to int
	byName, weak            bool
}

func (r *rosterIndex) mentions(parts []part) (all []mention) {
	const mostRuns = 8
	for p, part := range parts {
		own := runs(identity.Words(part.text))
		for from := range own {
			for to := from + 1; to <= min(len(own), from+mostRuns); to++ {
				text := strings.Join(own[from:to], "")
				for _, i := range r.names[text] {
					all = append(all, mention{i, p, from, to, true, false})
				}
				// A short number may be that of a week or a version, unless it is all that its folder or file is called, or leads it as 007 would.
				for _, i := range r.ids[idKey(own[from:to])] {
					leads := from == 0 && len(text) == 3 && text == r.students[i].ID
					weak := len(text) <= 3 && isNumber(text) && (part.notSeat || to-from < len(own)) && !leads
					all = append(all, mention{i, p, from, to, false, weak})
				}
			}
		}
	}
	// The 1 of "Student 1" is no id, and Ann is not in "Ann Lee".
	return slices.DeleteFunc(slices.Clone(all), func(s mention) bool {
		return slices.ContainsFunc(all, func(o mention) bool {
			return o.part == s.part && o.from <= s.from && s.to <= o.to && o.to-o.from > s.to-s.from
		})
	})
}

func isNumber(text string) bool { return strings.Trim(text, "0123456789") == "" }

// find returns the students whom a path may be of. It is sure only of one alone.
func (r *rosterIndex) find(o owner) []int {
	found := r.choose(r.mentions(o.parts), o.parts)
	if !o.sure {
		return found
	}
	// The LMS knows better than a file's name, which may be a friend's. That only tells namesakes apart.
	named := r.choose(r.mentions([]part{{text: o.label}}), o.parts)
	if len(named) == 0 || len(found) == 1 && slices.Contains(named, found[0]) {
		return found
	}
	return named
}

// choose returns the students who are mentioned, and of several those who have both their id and their name in the path, or their class.
func (r *rosterIndex) choose(mentions []mention, parts []part) (students []int) {
	byName, byID := map[int]bool{}, map[int]bool{}
	for _, s := range mentions {
		if s.byName {
			byName[s.student] = true
		} else {
			byID[s.student] = true
		}
		if !s.weak && !slices.Contains(students, s.student) {
			students = append(students, s.student)
		}
	}
	inClass := func(i int) bool {
		class := identity.Class(r.students[i].Class)
		return class != "" && slices.ContainsFunc(parts, func(p part) bool { return identity.Class(p.text) == class })
	}
	for _, fits := range []func(int) bool{func(i int) bool { return byName[i] && byID[i] }, inClass} {
		if fewer := slices.DeleteFunc(slices.Clone(students), func(i int) bool { return !fits(i) }); len(fewer) > 0 {
			students = fewer
		}
	}
	return students
}
