package testenv

import "testing"

// Slow skips a test under go test -short. The reason completes "it …":
// Slow(t, "needs Jupyter").
func Slow(t testing.TB, reason string) {
	t.Helper()
	if testing.Short() {
		t.Skipf("skipped by -short: it %s", reason)
	}
}

// Size returns the size of a sweep: full, or short under go test -short.
func Size[N int | uint64](full, short N) N {
	if testing.Short() {
		return short
	}
	return full
}

// Sample returns all the items, or under go test -short the first of every n.
func Sample[T any](items []T, n int) []T {
	if !testing.Short() {
		return items
	}
	var sample []T
	for i := 0; i < len(items); i += n {
		sample = append(sample, items[i])
	}
	return sample
}
