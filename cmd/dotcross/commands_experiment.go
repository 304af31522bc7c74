package main

// experimentCommands are the commands for experiments.
type experimentCommands struct{}
