// Package simulated gives tests and benchmarks outside gen a scanned stack of a simulated class's papers,
// with the truth about it. The work is done by the program gen/internal/scantest/simulate,
// since only packages under gen may import the parts that it needs.
package simulated

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"slices"
	"testing"

	"example.com/dotcross/internal/testenv"
)

// An Order says which stack to make of a quiz's papers. Student n has paper n.
type Order struct {
	Seed     uint64
	Students int     // how many sit the quiz; the rest are absent
	Wrong    float64 // the share of the boxes that differ from the key
	// Files share the shuffled stack equally. The end of a name says how it is scanned: .pdf in grey,
	// .tif in black and white, and one side only as a .png scan or a .jpg photograph.
	Files []string

	BlankBacks int
	Missing    []Page
	Repeated   []Page
	Torn       []Page // each has lost its code
	Foreign    string // the folder of another quiz, one of whose pages is in the stack
}

// A Page is a page of a student's paper. Both count from 1.
type Page struct{ Student, Number int }

// A Stack is the truth about what was made.
type Stack struct {
	Sides   []Side
	Answers []Answer
}

// A Side is one picture of a file. Its Page is zero if it is blank or foreign.
type Side struct {
	File   string
	InFile int // from 1
	Page
	Boxes []Box // as the printed page lists them
}

// A Box is what one box holds.
type Box struct {
	Blank             string
	ByEye             bool   // it holds words or a drawing
	Expected, Written string // as they would be typed
}

// An Answer is what a student meant to write in one blank.
type Answer struct {
	Student int
	Blank   string
	Points  int
	ByEye   bool
	Kind    string   // right, mistake, wrong or empty
	Mistake string   // its name
	Texts   []string // of its boxes
	Pages   []int    // that its boxes are on
}

// Make writes an order's files in the folder out. It needs Poppler, and the quiz's printing.
func Make(t testing.TB, quiz, out string, order Order) (stack Stack) {
	t.Helper()
	testenv.Program(t, "pdftoppm")
	text, err := json.Marshal(order)
	if err != nil {
		t.Fatal(err)
	}
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "example.com/dotcross").Output()
	if err != nil {
		t.Fatal("finding the module:", err)
	}
	var messages bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "go", "run", "./gen/internal/scantest/simulate", quiz, out, string(text))
	cmd.Dir, cmd.Stderr = string(bytes.TrimSpace(root)), &messages
	if text, err = cmd.Output(); err == nil {
		err = json.Unmarshal(text, &stack)
	}
	if err != nil {
		t.Fatalf("simulating a stack: %v\n%s", err, &messages)
	}
	return stack
}

// Side returns the side that is in a place of a file, or the zero Side.
func (s Stack) Side(file string, inFile int) Side {
	if at := slices.IndexFunc(s.Sides, func(side Side) bool { return side.File == file && side.InFile == inFile }); at >= 0 {
		return s.Sides[at]
	}
	return Side{}
}
