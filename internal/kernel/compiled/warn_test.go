package compiled_test

import (
	"testing"

	"example.com/dotcross/internal/testenv"
)

const switchKernel = `, since this kernel sets each var afresh in every cell. To keep changes, switch to the kernel "Go (dotcross, live)".` + "\n"

func TestAChangeToARememberedVarIsWarnedOf(t *testing.T) {
	t.Parallel()
	n := open(t, nil)
	n.expect("var hp, mp = 100, 5", "")
	n.expect("mp++\nhp = hp - 30\nfmt.Println(hp)", "70\n[stderr] Warning: the change to hp, mp lasts only for this cell"+switchKernel)
	n.expect("fmt.Println(hp)", "100\n")
	n.expectPart("%env DOTCROSS_LANG ja\nhp--", "警告: hp への変更")
}

func TestAChangeInTheDeclaringCellIsWarnedOfWhenItIsMissed(t *testing.T) {
	testenv.Slow(t, "builds several cells")
	t.Parallel()
	n := open(t, nil)
	n.expect("var score = 0\n%%\nscore += 100\nfmt.Println(score)", "100\n")
	n.expect("fmt.Println(1)", "1\n")
	n.expect("fmt.Println(score)", "[stderr] Warning: what cell [1] did to score is gone"+switchKernel+"0\n")
	n.expect("fmt.Println(score)", "0\n")

	n.expect(`fmt.Sscan("7", &score)`, "")
	n.expect("fmt.Println(score)", "[stderr] Warning: what cell [5] did to score is gone"+switchKernel+"0\n")

	n.expect("var sum int\nsum += 3", "")
	n.expect("var sum = 4\nfmt.Println(sum)", "4\n")
}

func TestFollowingTheAdviceKeepsTheWholeValue(t *testing.T) {
	testenv.Slow(t, "builds several cells")
	t.Parallel()
	n := open(t, nil)
	n.expect("rows := []int{}\nrows = append(rows, 7)", "")
	n.expectPart("rows", `declare "var rows = build()"`)
	n.expect("func build() []int {\nrows := []int{}\nrows = append(rows, 7)\nreturn rows\n}\nvar rows = build()", "")
	n.expect("fmt.Print(rows)", "[7]")
}

func TestWho(t *testing.T) {
	t.Parallel()
	open(t, nil).expect("%who", "This kernel keeps no values: each cell runs as a new program. %ls lists the declarations that it remembers. "+
		`To keep values, switch to the kernel "Go (dotcross, live)".`+"\n")
}

func TestEmbedAndConstraintsAreExplained(t *testing.T) {
	t.Parallel()
	n := open(t, nil)
	n.expect("import _ \"embed\"\n//go:embed level.txt\nvar level string", `Compile error: line 2: //go:embed does not work in a cell
    //go:embed level.txt
Read the file when the cell runs instead, as in: data, err := os.ReadFile("level.txt")`)
	n.expect("// //go:embed is not used here\nfmt.Print(`\n//go:embed a`)", "\n//go:embed a")
	for _, code := range []string{
		"func least[T constraints.Ordered](a, b T) T { return min(a, b) }",
		`import "constraints"`,
		"%noautoget\nimport \"golang.org/x/exp/constraints\"",
	} {
		n.expectPart(code, "For constraints.Ordered, write cmp.Ordered.")
	}
}
