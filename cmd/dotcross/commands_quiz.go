package main

// quizCommands are the commands for quizzes.
type quizCommands struct{}
