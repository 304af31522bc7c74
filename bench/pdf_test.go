//go:build linux

package bench

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"example.com/dotcross/internal/browser"
)

// BenchmarkPDF times the whole command that makes 40 affine papers as PDF, with their keys and table,
// against plain Chromium printing the same three HTML files one after another. The two take turns.
// The target is a time-ratio of at most 0.6. $DOTCROSS names a program to measure in place of a fresh build.
func BenchmarkPDF(b *testing.B) {
	const turns = 3
	chromium, err := browser.Find()
	if err != nil {
		b.Skip(err)
	}
	program, d := stressProgram(b), newDesk(b)
	quiz := func(format string) []string {
		must(b, os.RemoveAll(filepath.Join(d.dir, format)))
		return []string{program, "quiz", "affine", "--seed", "7", "-n", "40", "--format", format, "-o", format}
	}
	plain := func(name string) []string {
		args := []string{
			chromium, "--headless", "--disable-gpu", "--user-data-dir=" + b.TempDir(), "--no-first-run",
			"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
			"--no-pdf-header-footer", "--disable-pdf-tagging", "--print-to-pdf=" + filepath.Join(d.dir, "html", name+".pdf"),
		}
		if os.Geteuid() == 0 {
			args = append(args, "--no-sandbox")
		}
		return append(args, browser.FileURL(filepath.Join(d.dir, "html", name+".html")))
	}
	// Sampling memory takes a share of a core, so it has runs of its own, which also warm the caches.
	seconds := func(args []string) float64 {
		o := d.finish(d.command(b.Context(), args...), func() {})
		if o.code != 0 {
			b.Fatalf("%v: exit %d: %.2000s", args, o.code, o.said)
		}
		return o.wall.Seconds()
	}
	names := []string{"papers", "keys", "key-table"}
	seconds(quiz("html"))
	peak, plainPeak := d.watch(quiz("pdf")...).peak, 0.0
	for _, name := range names {
		plainPeak = max(plainPeak, d.watch(plain(name)...).peak)
		if ours, theirs := d.pagesOf("pdf", name), d.pagesOf("html", name); ours != theirs {
			b.Fatalf("%s.pdf has %d pages, and plain Chromium's has %d", name, ours, theirs)
		}
	}
	var ours, theirs, ratios [turns]float64
	for i := range turns {
		ours[i] = seconds(quiz("pdf"))
		for _, name := range names {
			theirs[i] += seconds(plain(name))
		}
		ratios[i] = ours[i] / theirs[i]
	}
	middle := func(figures [turns]float64) float64 { return slices.Sorted(slices.Values(figures[:]))[turns/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(middle(ours), "s")
	b.ReportMetric(middle(theirs), "plain-s")
	b.ReportMetric(middle(ratios), "time-ratio")
	b.ReportMetric(peak, "peak-MB")
	b.ReportMetric(plainPeak, "plain-peak-MB")
}

func (d desk) pagesOf(folder, name string) int {
	pdf, err := os.ReadFile(filepath.Join(d.dir, folder, name+".pdf"))
	must(d.b, err)
	pages, err := browser.ReadPDF(pdf)
	must(d.b, err)
	return pages.Count
}
