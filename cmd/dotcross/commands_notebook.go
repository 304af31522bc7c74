package main

// notebookCommands are the commands for notebooks.
type notebookCommands struct{}
