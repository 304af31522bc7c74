package moodle

import "testing"

// PlainMaths is for the tests that read an export.
var PlainMaths = plainMaths

// Each is written as it would be typed in a message, with the brackets that keep its value.
func TestFormulasAreReadableAsPlainText(t *testing.T) {
	t.Parallel()
	for formula, want := range map[string]string{
		`-3 \times (-2) + x`:                     "−3 × (−2) + x",
		`a - (-b)`:                               "a − (−b)",
		`x = -1`:                                 "x = −1",
		`(1, -2)`:                                "(1, −2)",
		`\frac{\sqrt{3}}{2}`:                     "√3/2",
		`\frac{a + b}{2c}`:                       "(a + b)/(2c)",
		`\frac{1}{2}gt^2`:                        "(1/2)gt²",
		`2\frac{1}{2}`:                           "2(1/2)",
		`1 \div \frac{2}{3}`:                     "1 ÷ (2/3)",
		`\frac{\frac{1}{2}}{3}`:                  "(1/2)/3",
		`\left(\frac{5}{6}\right)^{n-1}`:         "(5/6)ⁿ⁻¹",
		`{\frac{5}{6}}^2`:                        "(5/6)²",
		`\sqrt{x^2 + y^2}`:                       "√(x² + y²)",
		`\sqrt{2}x`:                              "√2 x",
		`\sqrt{2x}`:                              "√(2x)",
		`\sqrt[3]{8}`:                            "³√8",
		`2^{q + 1}`:                              "2^(q + 1)",
		`M^{-1}P_0'`:                             "M⁻¹P₀′",
		`a_x b_y`:                                "a<sub>x</sub>b<sub>y</sub>",
		`90^\circ`:                               "90°",
		`2\sin\theta \ge \cos(a)`:                "2 sin θ ≥ cos(a)",
		`\vec{a} \cdot \overrightarrow{AB}`:      "<b>a</b> ⋅ <b>AB</b>",
		`\lvert \Delta x \rvert < 1`:             "|Δx| &lt; 1",
		`\frac{\vec v}{\lvert\vec v\rvert}`:      "<b>v</b>/|<b>v</b>|",
		`\hat{n}, \bar{x}, \overline{AB}`:        "n\u0302, x\u0304, A\u0305B\u0305",
		`P(\text{当たり}) = 5\%`:                    "P(当たり) = 5%",
		`\binom{n}{k}`:                           "(n; k)",
		`\begin{pmatrix}1&0\\-2&1\end{pmatrix}`:  "(1 0; −2 1)",
		`\begin{pmatrix}a+b&0\\0&1\end{pmatrix}`: "(a + b, 0; 0 1)",
		`1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10 = 11 \times 5 = 55`: "1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10 = 11 × 5 = 55",
	} {
		if got, err := plainMaths(formula, false); got != want || err != nil {
			t.Errorf("%s is %q (%v), want %q", formula, got, err, want)
		}
	}
}
