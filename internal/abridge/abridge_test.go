package abridge

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"strings"
	"testing"
	"time"
)

type node struct {
	name string
	next *node
	wait time.Duration
	Wait time.Duration
	data []int
	more any
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// start returns what fmt writes for a slice or a map, without the closing bracket.
func start(value any) string { return strings.TrimSuffix(fmt.Sprint(value), "]") }

func TestOrdinaryValuesAreAsInFmt(t *testing.T) {
	ring := &node{name: "ring", wait: time.Second, Wait: time.Second, more: 1.5}
	ring.next = ring
	for _, value := range []any{
		nil, 3, "", ring, *ring, (*node)(nil), []*node{ring, nil}, new(int), []any{nil, errors.New("no"), big.NewInt(7), 2i},
		[]byte("hp"), [2]bool{}, map[string][]int{"b": {1}, "a": nil}, map[[2]int]bool{{1, 2}: true, {1, 0}: false},
		map[float64]int{math.NaN(): 1, -1: 2}, map[bool]uint{true: 1, false: 0}, reflect.ValueOf(4),
	} {
		want := fmt.Sprint(value)
		if got := Sprint(value); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		// Beside something huge, it is written by this package and not by fmt.
		want = strings.TrimSuffix(fmt.Sprint([]any{value}), "]") + " " + start(upTo(10)) + " … (len 5,000)]]"
		if got := Sprint([]any{value, upTo(5000)}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for _, value := range []any{upTo(MaxValues), strings.Repeat("x", maxBytes)} {
		if Sprint(value) != fmt.Sprint(value) {
			t.Errorf("the largest ordinary %T is cut", value)
		}
	}
}

func TestHugeValuesShowTheirStartAndLength(t *testing.T) {
	million := upTo(1_000_000)
	squares, firstSquares := map[int]int{}, map[int]int{}
	for i := range 100_000 {
		if squares[i] = i * i; i < 100 {
			firstSquares[i] = i * i
		}
	}
	list := []any{1, nil}
	list[1] = list
	table := map[string]any{"hp": 3}
	table["self"] = table
	power := new(big.Int).Exp(big.NewInt(10), big.NewInt(70_000), nil)
	for _, c := range []struct {
		value any
		want  string
	}{
		{million, start(upTo(100)) + " … (len 1,000,000)]"},
		{&million, "&" + start(upTo(100)) + " … (len 1,000,000)]"},
		{squares, start(firstSquares) + " … (len 100,000)]"},
		{strings.Repeat("x", 10_000_000), strings.Repeat("x", 1000) + "… (len 10,000,000)"},
		{strings.Repeat("敵", 100_000), strings.Repeat("敵", 333) + "… (len 300,000)"},
		{node{name: "a", data: million, more: true}, "{a <nil> 0 0s " + start(upTo(10)) + " … (len 1,000,000)] true}"},
		{list, "[1 <cycle>]"},
		{table, "map[hp:3 self:<cycle>]"},
		{power, "1" + strings.Repeat("0", 999) + "… (len 70,001)"},
	} {
		if got := Sprint(c.value); got != c.want {
			t.Errorf("%T: got %.2000s, want %s", c.value, got, c.want)
		}
	}
}

type counted struct{ calls *int }

func (c counted) String() string {
	*c.calls++
	return "c"
}

func TestOnlyWhatIsShownIsFormatted(t *testing.T) {
	calls := 0
	row := make([]counted, 100_000)
	grid := make([][]counted, 100_000)
	for i := range row {
		row[i], grid[i] = counted{&calls}, row
	}
	got := Sprint(grid)
	if calls != strings.Count(got, "c") || calls > shownValues || !strings.HasSuffix(got, "] … (len 100,000)]") {
		t.Errorf("%d calls gave %s", calls, got)
	}

	var deep any
	for range 100_000 {
		deep = []any{deep, deep}
	}
	if got := Sprint(deep); len(got) > 10_000 || !strings.HasPrefix(got, "[[[") {
		t.Errorf("a deep value gave %d bytes: %.50s", len(got), got)
	}
}
