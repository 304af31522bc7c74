package player

import (
	"encoding/json"
	"slices"
	"strconv"
	"unicode/utf16"
)

// minCopy is the shortest run that is cheaper to copy than to spell out.
const minCopy = 12

// maxTries bounds the places tried for each run, which keeps the time linear
// in the size of a frame that is full of repeats.
const maxTries = 32

// appendDelta appends a JSON array that rebuilds next from prev. A string in
// it stands for itself, and a pair of numbers for a piece of prev: how far on
// from the end of the last piece it starts, and its length. Both count UTF-16
// units, as JavaScript does.
func appendDelta(out []byte, prevText, nextText string) []byte {
	prev, next := utf16.Encode([]rune(prevText)), utf16.Encode([]rune(nextText))
	places := make(map[[minCopy]uint16][]int, len(prev))
	for i := 0; i+minCopy <= len(prev); i++ {
		key := [minCopy]uint16(prev[i:])
		places[key] = append(places[key], i)
	}

	out = append(out, '[')
	literal, end := 0, 0 // where the pending literal starts in next; where the last piece ended in prev
	flush := func(upTo int) {
		if literal < upTo {
			quoted, _ := json.Marshal(string(utf16.Decode(next[literal:upTo]))) // a string cannot fail
			out = append(append(out, quoted...), ',')
		}
	}
	for i := 0; i+minCopy <= len(next); {
		from, n := longest(prev, next[i:], places[[minCopy]uint16(next[i:])], end)
		if i+n < len(next) && secondHalf(next[i+n]) {
			n--
		}
		if n < minCopy || secondHalf(next[i]) {
			i++
			continue
		}
		flush(i)
		out = append(strconv.AppendInt(out, int64(from-end), 10), ',')
		out = append(strconv.AppendInt(out, int64(n), 10), ',')
		i += n
		literal, end = i, from+n
	}
	flush(len(next))
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, ']')
}

// secondHalf reports whether u ends a surrogate pair, which must not be cut.
func secondHalf(u uint16) bool { return 0xdc00 <= u && u < 0xe000 }

// longest finds the longest start of text that occurs in prev at one of the
// sorted places. Frames keep their order, so it looks first from near onwards.
func longest(prev, text []uint16, places []int, near int) (from, n int) {
	first, _ := slices.BinarySearch(places, near)
	for try := range min(len(places), maxTries) {
		at, k := places[(first+try)%len(places)], 0
		for at+k < len(prev) && k < len(text) && prev[at+k] == text[k] {
			k++
		}
		if k > n {
			from, n = at, k
		}
	}
	return from, n
}
