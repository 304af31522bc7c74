package main

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/dotcross/gen"
)

//go:embed completion
var completionScripts embed.FS

// shellCommands are the commands for completion.
type shellCommands struct {
	Completion completionCommand `cmd:"" help:"Print the script that makes Tab complete commands, flags and sheets."`
	Complete   completeCommand   `cmd:"" hidden:"" help:"List what may come next. The completion scripts run this."`
}

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish,powershell" help:"bash, zsh, fish or powershell."`
}

func (completionCommand) Help() string {
	return `Put the line for your shell in its start-up file:

    eval "$(dotcross completion bash)"
    eval "$(dotcross completion zsh)"
    dotcross completion fish | source
    dotcross completion powershell | Out-String | Invoke-Expression`
}

func (c completionCommand) Run(con console) error {
	script, err := completionScripts.ReadFile("completion/" + c.Shell)
	if err != nil {
		return err
	}
	// A checkout on Windows may have given the scripts CRLF, which bash cannot read.
	_, err = fmt.Fprint(con.out, strings.ReplaceAll(string(script), "\r", ""))
	return err
}

// offerFiles is the line that asks the shell to add its own file names.
const offerFiles = ":files"

type completeCommand struct {
	Word   string   `help:"The word so far."`
	Before []string `arg:"" optional:"" help:"The words before it, without the program."`
}

// Run prints a candidate on each line, with its help after a tab if it has any.
func (c completeCommand) Run(parsed *kong.Context, con console) error {
	for _, line := range candidates(parsed.Model.Node, c.Before, c.Word) {
		if line == offerFiles || strings.HasPrefix(line, c.Word) {
			fmt.Fprintln(con.out, line)
		}
	}
	return nil
}

// candidates returns what may stand where word does, after the words before.
func candidates(node *kong.Node, before []string, word string) []string {
	var awaited *kong.Flag // a flag whose value comes next
	position := 0
	for _, w := range before {
		child := slices.IndexFunc(node.Children, func(n *kong.Node) bool { return n.Name == w })
		switch {
		case w == "--":
			return []string{offerFiles}
		case w == "=": // bash splits --flag=value in three
		case awaited != nil:
			awaited = nil
		case strings.HasPrefix(w, "-"):
			awaited = flagWithValue(node, w)
		case child >= 0:
			node = node.Children[child]
		default:
			position++
		}
	}
	name, value, joined := strings.Cut(word, "=")
	switch flag := flagWithValue(node, name); {
	case awaited != nil:
		return values(awaited.Value, "", word)
	case joined && flag != nil:
		return values(flag.Value, name+"=", value)
	case strings.HasPrefix(word, "-"):
		return flagNames(node)
	case len(node.Children) > 0:
		return commandNames(node)
	case position < len(node.Positional):
		return values(node.Positional[position], "", word)
	case len(node.Positional) > 0 && node.Positional[len(node.Positional)-1].IsSlice():
		return values(node.Positional[len(node.Positional)-1], "", word)
	}
	return nil
}

func flagWithValue(node *kong.Node, word string) *kong.Flag {
	for _, f := range slices.Concat(node.AllFlags(true)...) {
		if !f.IsBool() && (word == "--"+f.Name || word == "-"+string(f.Short)) {
			return f
		}
	}
	return nil
}

func flagNames(node *kong.Node) (lines []string) {
	for _, f := range slices.Concat(node.AllFlags(true)...) {
		lines = append(lines, "--"+f.Name+"\t"+f.Help)
		if f.Tag.Negatable != "" {
			lines = append(lines, "--no-"+f.Name)
		}
	}
	return lines
}

func commandNames(node *kong.Node) (lines []string) {
	for _, child := range node.Children {
		if !child.Hidden {
			lines = append(lines, child.Name+"\t"+child.Help)
		}
	}
	return lines
}

// values returns the candidates for v, each after lead. typed is what there is of it so far.
func values(v *kong.Value, lead, typed string) []string {
	var words []string
	switch {
	case v.Enum != "":
		words = v.EnumSlice()
	case v.Flag != nil && strings.Contains(v.Flag.PlaceHolder, "|"):
		words = strings.Split(v.Flag.PlaceHolder, "|")
	case v.Name == "sheet" || v.Name == "path":
		return append(gen.SheetNames(), offerFiles)
	case v.Name == "notebook":
		return append(lessonNames(), wholeCourse, offerFiles)
	default:
		return []string{offerFiles}
	}
	if v.IsSlice() { // a list such as md,html
		lead += typed[:strings.LastIndex(typed, ",")+1]
	}
	for i, word := range words {
		words[i] = lead + word
	}
	return words
}
