package script

import (
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/flow"
)

// These are the types of eval that pinning needs.
type (
	Pin    = eval.Pin
	Waiver = eval.Waiver
)

// Pinned returns the program with the pins in place of any that it had: see [eval.CompilePinned].
func (p *Program) Pinned(pins []Pin, idle []int) (*Program, error) {
	return compile(p.from, pins, idle)
}

// RunWaiving runs the script: see [eval.Program.RunWaiving].
func (p *Program) RunWaiving(chooser Chooser, w Waiver) (*Run, error) {
	return p.withTexts(p.code.RunWaiving(chooser, w))
}

// Flow returns how the script's values reach its answers and texts, with no regard to pins.
func (p *Program) Flow() (*flow.Graph, error) {
	tree, texts, err := p.from.parse()
	if err != nil {
		return nil, err
	}
	return flow.New(tree, len(texts))
}
