package main

// experimentCommands are the commands for experiments.
type experimentCommands struct {
	Roll rollCommand `cmd:"" help:"Roll dice many times, and compare what comes up with the exact chances."`
}
