package mathkit

import (
	"fmt"
	"slices"
)

// A Transform is a [Transform2] or a [Transform3].
type Transform[T any] interface {
	Transform2 | Transform3
	Then(T) T
}

// A Node is one part of a model, placed relative to its parent: a windmill's blades on its tower.
// The zero value is a root that sits at the origin. Do not copy a Node once it has been linked.
type Node[T Transform[T]] struct {
	Name string
	// Local takes the node's own coordinates to its parent's.
	Local T

	parent   *Node[T]
	children []*Node[T]
}

// NewNode returns a node with no parent.
func NewNode[T Transform[T]](name string, local T) *Node[T] {
	return &Node[T]{Name: name, Local: local}
}

// NewChild returns a new node whose parent is n.
func (n *Node[T]) NewChild(name string, local T) *Node[T] {
	child := &Node[T]{Name: name, Local: local, parent: n}
	n.children = append(n.children, child)
	return child
}

// SetParent moves n, with all that hangs from it, under parent; nil makes it a root. Local stays
// as it is. It refuses, and changes nothing, if n would become its own ancestor.
func (n *Node[T]) SetParent(parent *Node[T]) error {
	for above := parent; above != nil; above = above.parent {
		if above == n {
			return fmt.Errorf("%q cannot be the parent of %q, which would then hang from itself; choose a parent outside that branch", parent.Name, n.Name)
		}
	}
	if n.parent != nil {
		n.parent.children = slices.DeleteFunc(n.parent.children, func(c *Node[T]) bool { return c == n })
	}
	if n.parent = parent; parent != nil {
		parent.children = append(parent.children, n)
	}
	return nil
}

// Parent returns the node that n hangs from, or nil for a root.
func (n *Node[T]) Parent() *Node[T] { return n.parent }

// Children returns the nodes that hang from n, in the order they were added.
func (n *Node[T]) Children() []*Node[T] { return slices.Clone(n.children) }

// World returns the transform from n's coordinates to the world's: its own Local, then its
// parent's, and so on up. In column form that is world = parent · local; in row form,
// world = local · parent.
func (n *Node[T]) World() T {
	world := n.Local
	for above := n.parent; above != nil; above = above.parent {
		world = world.Then(above.Local)
	}
	return world
}
