package grid_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit/grid"
)

const room = "#####\n#H#.#\n#..P#\n#####"

func TestLinesInEveryDirection(t *testing.T) {
	t.Parallel()
	from := grid.C(-3, 2)
	for i := range 41 * 41 {
		d := grid.C(i%41-20, i/41-20)
		to := from.Add(d)
		line, _ := grid.Bresenham(from, to)
		dda, _ := grid.DDA(from, to)
		back, _ := grid.DDA(to, from)
		slices.Reverse(back.Cells)
		if n := from.Steps(to); len(line.Cells) != n+1 || line.Cells[n] != to || dda.Cells[n] != to || !slices.Equal(dda.Cells, back.Cells) {
			t.Fatalf("to %v: Bresenham %v, DDA %v, DDA backwards %v", to, line.Cells, dda.Cells, back.Cells)
		}
		for k, c := range line.Cells {
			if along, ok := grid.Along(from, to, k); ok != (from != to) || ok && along != c {
				t.Fatalf("to %v: step %d is %v, but Along gives %v", to, k, c, along)
			}
			if !(max(c.Center().Dist(dda.Points[k]), dda.Cells[k].Center().Dist(dda.Points[k])) <= 0.5) {
				t.Fatalf("to %v: %v or %v strays from %v", to, c, dda.Cells[k], dda.Points[k])
			}
		}
	}
}

func TestSlopeCases(t *testing.T) {
	t.Parallel()
	for d, want := range map[grid.Cell]string{
		{0, 0}: "single cell", {4, 0}: "level", {0, 4}: "upright", {4, 1}: "gentle rise", {4, 4}: "gentle rise",
		{1, 4}: "steep rise", {4, -1}: "gentle fall", {4, -4}: "gentle fall", {1, -4}: "steep fall",
	} {
		there, _ := grid.DDA(grid.Cell{}, d)
		back, _ := grid.DDA(d, grid.Cell{})
		if _, ok := there.Slope(); there.Case.String() != want || back.Case != there.Case || ok != (d.X != 0) {
			t.Errorf("%v is %v there and %v back, want %s", d, there.Case, back.Case, want)
		}
	}
}

func TestLinesHaveLimits(t *testing.T) {
	t.Parallel()
	for _, to := range []grid.Cell{{grid.MaxSteps + 1, 0}, {math.MinInt, math.MaxInt}} {
		_, errB := grid.Bresenham(grid.Cell{}, to)
		_, errD := grid.DDA(grid.Cell{}, to)
		if errB == nil || errD == nil {
			t.Errorf("the line to %v: %v, %v", to, errB, errD)
		}
	}
}

func TestParseAsPeopleType(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		room,
		"\ufeff" + strings.ReplaceAll(room, "\n", "\r\n") + "\r\n",
		strings.ReplaceAll(room, "\n", "\r"),
		"\n\t\t" + strings.ReplaceAll(room, "\n", "  \n\t\t") + "\n\t",
		"　＃＃＃＃＃\n＃Ｈ＃．＃\n＃。。Ｐ＃\n＃＃＃＃＃",
	} {
		m, err := grid.Parse(text)
		if h, _ := m.Find('H'); err != nil || m.String() != room || h != grid.C(1, 2) {
			t.Errorf("%q: H at %v, error %v, map\n%v", text, h, err, m)
		}
	}
}

func TestParseErrors(t *testing.T) {
	t.Parallel()
	for _, c := range [][2]string{
		{" \n", "empty"},
		{"\n###\n##", "line 3: 2 tiles, but the first row has 3"},
		{"#\n\n#", "line 2: 0 tiles"},
		{"###\n# #", "line 2: character 2 is a space"},
		{"#\x93\x47", "not UTF-8"},
		{"#\u200b#", "U+200B"},
		{strings.Repeat("#", grid.MaxSide+1), "the limit is 1000"},
		{strings.Repeat("#\n", grid.MaxSide+1), "too many rows"},
		{strings.Repeat("#", 9_000_000), "bytes long"},
	} {
		if _, err := grid.Parse(c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.20q: got %v, want %q", c[0], err, c[1])
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(room)
	f.Add("\ufeff＃敵\r\n。#")
	f.Fuzz(func(t *testing.T, text string) {
		m, err := grid.Parse(text)
		if err != nil {
			return
		}
		if again, err := grid.Parse(m.String()); err != nil || again.String() != m.String() {
			t.Errorf("%q prints as %q, which reads back as %q, %v", text, m, again, err)
		}
	})
}

func TestWalls(t *testing.T) {
	t.Parallel()
	m, _ := grid.Parse(room)
	if !m.IsWall(grid.C(-1, 0)) || (grid.Map{}).IsWall(grid.C(-1, 0)) || len(m.FindAll(grid.Wall)) != 15 {
		t.Error("wrong walls")
	}
	if !m.LineOfSight(grid.C(1, 1), grid.C(3, 1)) || m.LineOfSight(grid.C(1, 2), grid.C(3, 2)) {
		t.Error("wrong line of sight")
	}
	if !m.CanStep(grid.C(1, 2), grid.C(2, 1)) || m.With(grid.Wall, grid.C(1, 1)).CanStep(grid.C(1, 2), grid.C(2, 1)) || m.String() != room {
		t.Error("a diagonal step may brush one wall but not two, and With must leave the map alone")
	}
	length := 0.0
	for _, edge := range m.Outline() {
		length += edge.Len()
	}
	if len(m.Outline()) != 8 || length != 12 { // a U of five tiles
		t.Errorf("the outline is %v", m.Outline())
	}
}
