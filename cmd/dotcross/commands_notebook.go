package main

// notebookCommands are the commands for notebooks.
type notebookCommands struct {
	Lab    labCommand    `cmd:"" help:"Copy the built-in lessons to a folder of your own, and open them in JupyterLab."`
	Run    runCommand    `cmd:"" help:"Run notebooks or built-in lessons without Jupyter, and save them as HTML or .ipynb."`
	Site   siteCommand   `cmd:"" help:"Write the lessons and practice as a static site, for students who have only a browser."`
	Assess assessCommand `cmd:"" help:"Tabulate the exercises that handed-in notebooks passed, from their saved results."`
	Doctor doctorCommand `cmd:"" help:"Report what is installed, and how to get what is missing."`
	Kernel kernelCommand `cmd:"" help:"Set up the Jupyter kernels."`
}
