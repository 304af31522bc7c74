package main

// quizCommands are the commands for quizzes.
type quizCommands struct {
	Quiz    quizCommand    `cmd:"" help:"Make a different paper for each student, with worked keys."`
	Reprint reprintCommand `cmd:"" help:"Print papers and keys again from a quiz's record, or add a late student."`
	Scan    scanCommand    `cmd:"" help:"Read a stack of written papers from a copier or a phone, and list what is missing."`
	Mark    markCommand    `cmd:"" help:"Confirm scanned answers and mark written ones, at a desk in the browser."`
	Grade   gradeCommand   `cmd:"" help:"Mark a class's answers: marks, a feedback slip each and a class report."`
	Amend   amendCommand   `cmd:"" help:"Correct a wrong key after the papers were handed out, or void a problem."`
	Retake  retakeCommand  `cmd:"" help:"Give each student new numbers for the problems that they missed."`
	Term    termCommand    `cmd:"" help:"Join many quizzes into a gradebook, with mastery by topic and review papers."`
}
