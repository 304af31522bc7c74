package library_test

import (
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/mathkit"
)

func TestWorkingFollowsTheVectorLayout(t *testing.T) {
	t.Parallel()
	const code = "S, T, p = scale(2, 3), translate(5, -1), vec(1, 2)"
	for text, wants := range map[string]struct{ rows, columns string }{
		`$@{order("S", "T")}$`: {`$S T$`, `$T S$`},
		`$@{S.then(T)}$`: {
			`$\begin{pmatrix} 2 & 0 & 0 \\ 0 & 3 & 0 \\ 5 & -1 & 1 \end{pmatrix}$`,
			`$\begin{pmatrix} 2 & 0 & 5 \\ 0 & 3 & -1 \\ 0 & 0 & 1 \end{pmatrix}$`},
		`$@{components(p, S.then(T))}$`: {
			`$\begin{aligned} x' &= 1 \times 2 + 1 \times 5 = 7 \\ y' &= 2 \times 3 + 1 \times (-1) = 5 \end{aligned}$`,
			`$\begin{aligned} x' &= 2 \times 1 + 5 \times 1 = 7 \\ y' &= 3 \times 2 + (-1) \times 1 = 5 \end{aligned}$`},
		`$@{transpose(T)}$`: {
			`$\begin{pmatrix} 1 & 0 & 5 \\ 0 & 1 & -1 \\ 0 & 0 & 1 \end{pmatrix}$`,
			`$\begin{pmatrix} 1 & 0 & 0 \\ 0 & 1 & 0 \\ 5 & -1 & 1 \end{pmatrix}$`},
		`$@{homogeneous(p)}$`: {`$\begin{pmatrix} 1 & 2 & 1 \end{pmatrix}$`, `$\begin{pmatrix} 1 \\ 2 \\ 1 \end{pmatrix}$`},
		`$@{steps(p, S=S, T=T)}$`: {
			`$(1, 2) \xrightarrow{S} (2, 6) \xrightarrow{T} (7, 5)$`,
			`$(1, 2) \xrightarrow{S} (2, 6) \xrightarrow{T} (7, 5)$`},
	} {
		for _, c := range mathkit.Conventions() {
			want := wants.rows
			if traits, _ := c.Traits(); traits.Vectors == mathkit.ColumnVectors {
				want = wants.columns
			}
			if got, err := scripttest.Fill(code, text, c); got != want || err != nil {
				t.Errorf("%s in %s\n got %s, %v\nwant %s", text, c, got, err, want)
			}
		}
	}
}
