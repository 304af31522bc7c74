package roster

import (
	"regexp"
	"strconv"
	"strings"
)

// A footer can have a number where the ids are, as "Class size, 32" does. It shows
// by breaking the pattern of the ids over it, and by a label that is unlike the names.

// findTail finds the last few rows whose ids do not go on from the others, or that are labels after a note.
func (j *judge) findTail() {
	const longestTail = 5
	j.tail = len(j.rows)
	var at []int
	var keys []string
	for i, row := range j.rows {
		if j.clear[i] && j.key() >= 0 && j.hasNames() {
			at, keys = append(at, i), append(keys, plain(j.keyOf(row)))
		}
	}
	for n := 2; n < len(keys); n++ {
		if !goesOn(keys[n-2], keys[n-1], keys[n]) || isNoteRow(j.rows[at[n]-1]) && !j.clear[at[n]-1] && labelWord.MatchString(plain(j.nameText(j.rows[at[n]]))) {
			if len(keys)-n <= longestTail {
				j.tail = at[n]
			}
			return
		}
	}
}

// goesOn reports whether an id keeps to the pattern of the two before it, if they have one: the same length, or counting up.
func goesOn(a, b, next string) bool {
	const longestStep = 100
	first, _ := strconv.Atoi(a)
	second, _ := strconv.Atoi(b)
	third, err := strconv.Atoi(next)
	switch {
	case err != nil:
		return true
	case len(a) == len(b) && len(a) > 2:
		return len(next) >= len(a)
	}
	return second != first+1 || third == 1 || second < third && third < second+longestStep
}

// inTail judges a row that has a name and an id of the usual shape, but is in the tail.
func (j *judge) inTail(i int) verdict {
	row := j.rows[i]
	text := j.nameText(row)
	switch {
	case j.identified(row), j.hasMore(row):
		return student
	case isNote(text), isLabelled(text), j.key() > j.nameColumns()[0] && j.unlikeNames(text):
		return likelyNote
	}
	return likelyStudent
}

var sentenceCase = regexp.MustCompile(`^\p{Lu}\p{Ll}+(?: \p{Ll}+)+$`)

// isFullName reports whether text has two words or more, and is not capitalised as a label is.
func isFullName(text string) bool {
	return strings.Contains(text, " ") && !sentenceCase.MatchString(text)
}

// unlikeNames reports whether text lacks the look of a full name, which all the students' names have.
func (j *judge) unlikeNames(text string) bool { return j.fullNames && !isFullName(text) }
