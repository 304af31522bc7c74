package page_test

import (
	"io"
	"testing"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/mathkit"
)

// BenchmarkAffine draws and renders b.N papers with their keys. It is for profiling.
func BenchmarkAffine(b *testing.B) {
	s, err := sheet.Load("affine")
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	q, err := deal.New(s, "7", "en", mathkit.DirectX)
	if err == nil {
		err = q.AddPapers(b.Context(), make([]quiz.Student, b.N))
	}
	if err == nil {
		err = page.Job{Quiz: &q.Record, Texts: q, Papers: q.Papers, Language: "en"}.WriteHTML(b.Context(), io.Discard, io.Discard)
	}
	if err != nil {
		b.Fatal(err)
	}
}
