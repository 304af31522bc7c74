package main

// authoringCommands are the commands for writing problems and sheets.
type authoringCommands struct {
	List    listCommand    `cmd:"" help:"Show the bank's problems by topic and level."`
	New     newCommand     `cmd:"" help:"Write a working problem or sheet to change."`
	Preview previewCommand `cmd:"" help:"Show a paper and its key in the browser, following each save."`
	Check   checkCommand   `cmd:"" help:"Try problems on many variants, and report what is wrong with them."`
}
