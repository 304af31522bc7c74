package main

// notebookCommands are the commands for notebooks.
type notebookCommands struct {
	Kernel kernelCommand `cmd:"" help:"Set up the Jupyter kernel."`
}
