package answersheet

import "example.com/dotcross/gen/internal/quiz"

// SameStudent reports whether two sets of labels are one student's, as rows on two tabs are matched: by id, or else by name.
// If they have neither to compare, known is false.
func SameStudent(a, b quiz.Student) (same, known bool) { return identify(a).compare(identify(b)) }
