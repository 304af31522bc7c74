package main

// quizCommands are the commands for quizzes.
type quizCommands struct {
	Quiz  quizCommand  `cmd:"" help:"Make a different paper for each student, with worked keys."`
	Check checkCommand `cmd:"" help:"Try problems on many variants, and report what is wrong with them."`
}
