package main

// quizCommands are the commands for quizzes.
type quizCommands struct {
	Quiz quizCommand `cmd:"" help:"Make a different paper for each student, with worked keys."`
}
