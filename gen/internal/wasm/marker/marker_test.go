package main

import (
	"reflect"
	"testing"

	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/internal/words"
)

const (
	vector  = `{"name": "v", "kind": "vector", "value": ["1/3", "2"], "marking": {"mistakes": [{"name": "swapped", "value": ["2", "1/3"]}]}}`
	byRow   = `{"name": "T", "kind": "table", "value": [["1", "2"], ["3", "1/3"]], "marking": {"part_marks": "row"}}`
	chance  = `{"name": "p", "kind": "number", "value": "1/4", "marking": {}}`
	perCent = `{"name": "p", "kind": "number", "value": "25", "marking": {"unit": "%"}}`
)

func TestEachResultHasWordsForAStudent(t *testing.T) {
	t.Parallel()
	unclear := func(cause mark.Cause, boxes ...int) result {
		return result{"unclear", []string{}, cause, append([]int{}, boxes...), nil}
	}
	for _, c := range []struct {
		key   string
		texts []string
		want  result
	}{
		{vector, []string{"２/６", "√4"}, result{"right", []string{}, "", []int{}, nil}},
		{vector, []string{"2", "1/3"}, result{"wrong", []string{"swapped"}, "", []int{}, nil}},
		{vector, []string{"", " "}, result{"empty", []string{}, "", []int{}, nil}},
		{vector, []string{"1/3", ""}, unclear(mark.Incomplete, 1)},
		{vector, []string{"", "<b>"}, unclear(mark.Unreadable, 1, 0)},
		{vector, []string{"0.33", "2"}, unclear(mark.Rounded)},
		{byRow, []string{"1", "2", "3", "1/3"}, result{"right", []string{}, "", []int{}, nil}},
		{byRow, []string{"1", "2", "4", "1/3"}, result{"wrong", []string{}, "", []int{}, &tally{"row", 1, 2}}},
		{byRow, []string{"1", "2", "", ""}, unclear(mark.Incomplete, 2, 3)},
		{byRow, []string{"1", "2", "3", "0.33"}, unclear(mark.Rounded)},
		{byRow, []string{"1", "9", "3", "0.33"}, result{"wrong", []string{}, "", []int{}, &tally{"row", 0, 2}}},
		{chance, []string{"25"}, unclear(mark.AsPercent)},
		{perCent, []string{"0.25"}, unclear(mark.AsChance)},
	} {
		got, err := judge(c.key, c.texts)
		if err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%q gives %v, %v; want %v", c.texts, got, err, c.want)
		}
		for _, key := range []string{got.Verdict, string(got.Cause)} {
			if _, ok := words.Lookup("en", "drill."+key); !ok && key != "" && key != "unclear" {
				t.Errorf("the page has no words for %q", key)
			}
		}
	}
}

func TestABoxIsReadAsItIsMarked(t *testing.T) {
	t.Parallel()
	if got, ok := read(vector, 0, "-1/sqrt(2)"); got != "−√2/2" || !ok {
		t.Errorf("got %q, %v", got, ok)
	}
	if got, ok := read(vector, 0, "1/"); ok {
		t.Errorf("half a fraction is read as %q", got)
	}
	if _, err := judge(`{"kind": "number", "value": "1"}`, []string{"1"}); err == nil {
		t.Error("a key that does not say how to mark it gave a verdict")
	}
}
