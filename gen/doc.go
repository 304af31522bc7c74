// Package gen makes randomized quizzes: problem files go in, and a different
// paper for each student comes out, with an exact, worked key for each.
//
//	problem files ─parse→ Sheet ─draw→ Quiz ─render→ Markdown, HTML, PDF, Moodle
//	                                     └─ quiz.json ─→ reprint, grade, amend, retake
//
// The numbers on a paper depend on the seed, the problem's id and the paper's
// number, and on nothing else.
package gen
