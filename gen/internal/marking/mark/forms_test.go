package mark_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

func each(texts string) []string { return strings.Split(texts, " | ") }

func unitCases() []typedCase {
	return []typedCase{
		{
			script: `answer("d", 12, unit="m")`, right: each("12 | 12m | １２ｍ | 12 metres | 12 Meters | 12メートル | 12 เมตร | 12 ม. | 12 (m) | 12.0f m"),
			unclear: each("12° | 12度 | 1200% | 12 cm | 12mm | 12 s | 12 m/s | 12 m² | 12本 | 12 tiles | 12 M | 13° | 12f"), wrong: each("13 m | 13メートル"),
		},
		{
			script: `answer("p", 25, unit="%")`, right: each("25 | 25% | 25 percent | 25パーセント | ร้อยละ 25 | 50%×50% | 20% + 5%"),
			unclear: each("25° | 25 m | 25回 | 25°% | 0.25"), wrong: each("2500%"),
		},
		{script: `answer("p", 1/4)`, right: each("25% | 25 per cent | ร้อยละ25"), unclear: each("0.25° | 1/4 s | 0.25本 | 1/4 ways | (1°)/4")},
		{
			script: `answer("a", 135, unit="°")`, right: each(`135 | 135° | 135度 | 135 องศา | 135 deg | 135 Degrees | 90°+45° | $135^\circ$ | 135⁰ | 135^o | 135゜`),
			unclear: each("13500% | 135% | 135 rad | 135 m | 135°C"),
		},
		{script: `answer("n", 24)`, right: each("12%×200 | 200×12%"), unclear: each("2400% | 24% | 24° | 24 km | 24 kilometres | 24 hours | 24 inches | 24秒 | 24キロ | 24センチ | 24 วินาที | 24円 | 24 milligrams | 24 kilos | 24 degress | 24 secounds | 24 sixteenths | 24 trillions | 24パー | 24メーター")},
		{script: `answer("t", 2, measured_in="s")`, right: each("2 | 2 s | 2sec | 2 seconds | 2秒 | 2秒後 | 2秒です | 2 วินาที | ๒ วิ"), unclear: each("2 ms | 2 min | 2分 | 2 นาที | 2 frames | 2 m")},
		{script: `answer("t", 2, unit="秒")`, right: each("2秒 | 2 s | 2 วินาที")},
		{script: `answer("t", 2, unit="coins")`, right: each("2 coins | 2 Coins"), unclear: each("2 gems")},
		{script: `answer("P", vec(3, 4), unit="m")`, right: each("(3, 4) m | (3 m, 4 m) | (3, 4)メートル"), unclear: each("(3°, 4°) | (3, 4) s | (300%, 4)")},
		{
			script: `answer("P", vec(1, 2))`, right: each("x=1,y=2 | X = 1, Y = 2 | (x, y) = (1, 2) | P(x, y) = (1, 2) | Q'(1, 2) | p(1, 2) | P.x = 1, P.y = 2 | x=1, 2 | x = (1, 2) | x, y = 1, 2 | x:1, y:2 | 点(1,2) | จุด (1, 2) | (a, b) = (1, 2)"),
			unclear: each("x=1,z=2 | k(1,2) | 2(1,2) | y=1,z=2 | y=1, 2 | 1, z=2 | (x, z) = (1, 2) | (y, x) = (1, 2) | t[1, 2] | i+2k | (1°, 2°) | (1, 2, 1) | y, x = 1, 2 | x, z = (1, 2) | (vy, vx) = (1, 2) | x:1, z:2"),
		},
		{script: `answer("P", vec(1, 2), axes="xz")`, right: each("x=1,z=2 | (1, 2) | i+2k"), unclear: each("x=1,y=2 | i+2j")},
		{script: `answer("w", vec(1, 2), axes="cs")`, right: each("(c, s) = (1, 2) | c=1, s=2"), unclear: each("(s, c) = (1, 2) | s=1, c=2")},
		{
			script: `answer("n", 4, measured_in="frames")`, right: each("4 frames | frame 4 | in the 4th frame | 4フレーム目 | 第4フレーム | เฟรมที่ 4 | #4"),
			unclear: each("4 tiles | 4 px | line 4 | 4行目 | ช่องที่ 4 | 4 s"), wrong: each("frame 5"),
		},
		{script: `answer("n", 3, measured_in="lines")`, right: each("line 3 | Line #3 | 3行目 | 第3行 | บรรทัดที่ 3 | 3rd | the 3rd line"), unclear: each("3 frames | frame 3")},
		{script: `answer("q", vec(1, 2, 3, 4))`, right: each("(x, y, z, w) = (1, 2, 3, 4)"), unclear: each("(w, x, y, z) = (1, 2, 3, 4) | w,x,y,z=(1,2,3,4) | i+2j+3k")},
		{script: `answer("x", 20)`, right: each("x = 20 | x' = 20 | d = 20 | max = 20"), unclear: each("y = 20 | P.z = 20")},
		{script: `answer("o_y", 3)`, right: each("o_y = 3 | y=3"), unclear: each("o_x = 3")},
		{
			script: `answer("t", table([[vec(2, 7), 240]]), measured_in=[None, "°"])`,
			right:  each("(2, 7), 240° | (2, 7) 240度"), unclear: each("(2°, 7°), 240 | (2, 7), 240 m"),
		},
		{
			script: `answer("c", cells([(0, 0), (1, 1), (2, 1)]), ordered=True, mistakes={"slip": cells([(0, 0), (2, 1), (1, 1)])})`,
			right:  each("(0,0)→(1,1)→(2,1)"), wrong: each("(2,1)→(1,1)→(0,0) | (0,0) (1,1) (1,1) (2,1)"), mistake: each("(0,0) (2,1) (1,1)"),
		},
	}
}

func roundedCases() []typedCase {
	return []typedCase{
		{script: `answer("p", 9/14)`, unclear: each("64% | ６４％ | 64.3% | 64.28 % | 0.6 | 0,64 | 6.4e-1 | ร้อยละ 64 | 0.643f | 64/100 | 64.3 | 0.640"), wrong: each("3/5 | 0.7 | 62% | 1 | -0.64")},
		{script: `answer("p", 1/57)`, unclear: each("0.02 | 0.01 | 2% | 1.8% | 0.018 | 0.0 | 0.020"), wrong: each("1/50 | 0.03 | 0")},
		{script: `answer("x", 2 * sqrt(3))`, unclear: each("3.4641016151377544 | 3.464101615137755 | 3.5 | 3 | 2×1.73 | 2×1.7 | 3.50"), wrong: each("4 | 7/2 | 3.3")},
		{script: `answer("x", sqrt(2)/2)`, unclear: each("0.70 | 0.7 | .71 | 1.41/2 | 0.70710677 | 1.4/2 | 1/1.4"), wrong: each("0.8 | 0.72")},
		{script: `answer("x", 6 - 4 * sqrt(3))`, unclear: each("-0.92 | -0.93 | 6-4×1.73"), wrong: each("0.93 | -0.7")},
		{script: `answer("x", sqrt(3)/2)`, unclear: each("0.85 | 1.7/2"), wrong: each("0.84 | 0.89")},
		{script: `answer("P", vec(3, 9) * sqrt(2)/2)`, unclear: each("(2.11, 6.34)"), wrong: each("(2.11, 6.24)")},
		{script: `answer("p", 2/3)`, unclear: each("0.670 | 67.00% | 70% | 67"), wrong: each("0.650 | 65")},
		{script: `answer("p", 199/200)`, unclear: each("100% | 1.00")},
		{script: `answer("x", 0.3)`, unclear: each("0.30000000000000004 | 0.3000000119"), wrong: each("0.31 | 0.29")},
		{script: `answer("x", 55/2)`, unclear: each("27 | 28 | 28回"), wrong: each("26 | 30")},
		{script: `answer("n", 33600)`, right: each("33,600 | 33,600通り"), unclear: each("34000 | 3.4e4 | 3.4万 | 3万4000 | 33000 | 3×10^4 | 33.600 | 34,000"), wrong: each("40000 | 33601 | 32000 | 33,601")},
		{script: `answer("p", 65.64, places=2, unit="%")`, unclear: each("65.6 | 66% | 65.63 | 0.66 | 0.6564"), wrong: each("65.65 | 65.5 | 64")},
		{script: `answer("P", vec(sqrt(3), 0, 1/3))`, unclear: each("(1.73, 0, 0.33) | (1.7, 0, 1/3) | (1.7320508, 6.1e-17, 0.3333333)"), wrong: each("(1.73, 1, 0.33) | (1.73, 0, 3/10)")},
		{script: `answer("t", table([[1/3, "hit"]]), options=["hit", "miss"])`, unclear: each("0.33, hit | 33% hit"), wrong: each("0.33, miss")},
		{script: `answer("p", 9/14, mistakes={"slip": 16/25})`, unclear: each("0.64"), mistake: each("16/25")},
		{script: `answer("m", 50.5, mistakes={"slip": 50})`, unclear: each("51"), mistake: each("50")},
	}
}

func spellingCases() []typedCase {
	return []typedCase{
		{
			script: `answer("n", 25000)`, right: each("2.5x10^4 | 2.5 X 10⁴ | 2.5・10^4 | 25 000 | 25\u202f000 | 25'000 | 25_000 | 25 000 kills | 2万5000 | 2.5万 | 2万5千回 | 100 x 250"),
			unclear: each("25 00 | 25k | 25 thousand | 25 thousands | 25 พัน | 25千"), wrong: each("26 000"),
		},
		{
			script: `answer("n", 24)`, right: each("24本 | ２４ 個 | 24(本) | 24 swords | 24 different sets | 24 gold | 24 HP | 24 เล่ม | 24ゴールド | 24 skeletons | 答え: 24"), wrong: each("25本 | 25 swords | 24万"),
			unclear: each("24割 | 24倍 | 24以上 | 24本以下 | 24ではない | 24 or more | 24 hundreds | 24 tenths | 24 squared | 24 backwards | 24ダース | 24パイ | 24 ขึ้นไป | 24 โหล | 24x | 24 pi | not 24 | about 24 | 24本 25本"),
		},
		{script: `answer("n", 56)`, right: each("56通り | 56 ways | 56 วิธี | 56 แบบ")},
		{script: `answer("n", 3)`, right: each("line 3 | Line #3 | #3 | 3行目 | 第3行 | บรรทัดที่ 3 | 3rd | the 3rd line | in frame 3 | 3フレーム目"), wrong: each("line 4 | root 3 | minus 3"), unclear: each("lines 3 and 4 | line 3 or 4 | log 3")},
		{script: `answer("n", 1)`, right: each("1 sword"), unclear: each("1 million | 1 half | 1 metre")},
		{script: `answer("x", -3)`, right: each("マイナス3 | ลบ 3 | negative 3"), unclear: each("3 left | -3本")},
		{script: `answer("x", 3/2)`, right: each("1.5f | 1.5F | 3f/2f | 3.f/2 | 2分の3"), unclear: each("1.5ff | 1.5 f | 1と2分の1")},
		{script: `answer("x", 1/4)`, right: each("4分の1 | ４分の１ | 4ぶんの1 | เศษ 1 ส่วน 4 | 1 ใน 4 | 1 in 4 | 1 over 4 | P(X=2)=1/4 | P(A∩B) = 1/4"), wrong: each("1分の4 | -4分の1"), unclear: each("4分の1+1 | 4分")},
		{script: `answer("x", -sqrt(3)/2)`, right: each("-2分の√3 | マイナス2分のルート3 | 2分の-√3 | -รูท3/2 | -root 3 over 2")},
		{
			script: `answer("v", vec(-1, 8))`, right: each("-i+8j | 8j - i | -1i + 8j | (-î + 8ĵ) | v = -i + 8*j | (1-2)i+8j | (-1f, 8.0f) | new Vector2(-1f, 8f) | mathkit.V2(-1, 8) | Vec2{-1, 8}"),
			wrong: each("i+8j | 8j | -i-8j"), unclear: each("-1+8i | -i | -i+8j+0k | -i+4j+4j | 1-2i+8j"),
		},
		{script: `answer("v", vec(1/2, 0, -sqrt(3)/2))`, right: each("1/2 i - √3/2 k | 0.5i + 0j + -√3/2k | VGet(0.5f, 0, -√3/2)")},
		{
			script: `answer("Q", translate(-6, 5).apply(vec(1, 2)), mistakes={"slip": vec(7, -3)})`, right: each("(-5, 7, 1) | [-5 7 1] | [-5; 7; 1] | x=-5, y=7, w=1"),
			wrong: each("(-5, 8, 1)"), mistake: each("(7, -3, 1)"), unclear: each("(-5, 7, 0) | (-10, 14, 2) | x=-5, y=7, z=1 | (-5, 7, 1, 1)"),
		},
		{script: `answer("Q", vec(1, 2, 3) * 2, check=kit.scale(2, 2, 2).apply(vec(1, 2, 3)))`, right: each("(2, 4, 6, 1)")},
		{script: `answer("v", decimal(scale(2, 3).apply_direction(vec(1, 2))))`, right: each("(2, 6, 0)"), unclear: each("(2, 6, 1)")},
		{script: `answer("v", translate(1, 1).apply(vec(1, 2)) - vec(1, 1))`, unclear: each("(1, 2, 1)")},
		{script: `answer("Q", translate(1, 1).apply(vec(1, 2)), mistakes={"slip": vec(2, 3, 1)})`, mistake: each("(2, 3, 1)")},
		{
			script: `answer("t", table([[-1, vec(3, 4)], [5, vec(4, 5)]]))`, right: each("-1 (3,4); 5 (4,5) | -1(3, 4)\n5(4, 5) | -1 (3,4) 5 (4,5) | －１（３、４）；５（４、５） | -1 3 4; 5 4 5 | [-1 (3,4); 5 (4,5)] | -1 (3,4), 5 (4,5)"),
			wrong: each("-1 (3,4); 5 (4,6)"), unclear: each("-1 (3,4); 5 | (3,4) -1; (4,5) 5 | -1 (3,4) 5; (4,5) | - 1 (3,4); 5 (4,5)"),
		},
		{script: `answer("t", table([[25, "miss"], [29, "hit"]]), options=["hit", "miss"])`, right: each("25 no hit; 29 hit | 25\tmiss\n29\thit | 25　当たらない　29　当たる")},
		{script: `answer("t", table([[1, 2], [3, 4], [5, 6]]))`, right: each("[[1, 2], [3, 4], [5, 6]] | (1 2)(3 4)(5 6)"), unclear: each("1, 3, 5; 2, 4, 6 | 1 3 5; 2 4 6")},
	}
}

func TestATransposeIsNamedInAnyProblem(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ script, text, mistake string }{
		{`answer("M", translate(5, -1))`, "[1 0 5; 0 1 -1; 0 0 1]", answer.Transposed},
		{`answer("M", rotate(30))`, "[0.87 -0.5 0; 0.5 0.87 0; 0 0 1]", answer.Transposed},
		{`answer("M", matrix([[1, 2, 3], [4, 5, 6]]))`, "[1 4; 2 5; 3 6]", answer.Transposed},
		{`answer("M", rotate(90), mistakes={"slip": rotate(-90)})`, "[0 -1 0; 1 0 0; 0 0 1]", "slip"},
	} {
		if got := judge(t, c.script)(c.text); got.Verdict != mark.Wrong || got.Mistake != c.mistake || !got.Transposed {
			t.Errorf("%s, typed %q: got %+v, want the mistake %q", c.script, c.text, got, c.mistake)
		}
	}
}

func TestEveryTransposeInTheBankIsNamed(t *testing.T) {
	t.Parallel()
	bank, err := problem.Bank()
	if err != nil {
		t.Fatal(err)
	}
	named := 0
	for _, p := range bank {
		variant, err := p.Replay(firstDraw(t, p).Choices)
		if err != nil {
			t.Fatal(err)
		}
		for _, convention := range []mathkit.Convention{mathkit.DirectX, mathkit.OpenGL} {
			for _, b := range variant.Blanks(convention) {
				key, ok := b.Value.(answer.Matrix)
				if !ok || b.IsChoice() {
					continue
				}
				swapped := answer.Matrix{M: key.M.Transpose()}
				if answer.Equal(key, swapped) {
					continue
				}
				if got := mark.Text(&b, answer.Plain(swapped)); got.Verdict != mark.Wrong || !slices.Contains(got.Mistakes(), answer.Transposed) {
					t.Errorf("%s in %v, typed %s: got %+v, want a transpose", b.ID, convention, answer.Plain(swapped), got)
				}
				named++
			}
		}
	}
	if named < 40 {
		t.Errorf("tried only %d matrices", named)
	}
}

func firstDraw(t *testing.T, p *problem.Problem) problem.Draw {
	t.Helper()
	draw, err := p.Deck("seed").At(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return draw
}

// storedBlank returns a blank of the bank as marking reads it from a record.
func storedBlank(t *testing.T, id string) *question.Blank {
	t.Helper()
	id, name, _ := strings.Cut(id, "/")
	p, err := problem.FromBank(id)
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range firstDraw(t, p).Answers(mathkit.DirectX) {
		if b, err := quiz.NewAnswer(a, nil).Blank(id); err == nil && a.Name == name {
			return &b
		}
	}
	t.Fatalf("%s has no answer %s", id, name)
	return nil
}

func TestTheBankSaysHowItsAnswersMayBeTyped(t *testing.T) {
	t.Parallel()
	check := func(b *question.Blank, text string, want mark.Verdict) {
		t.Helper()
		if got := mark.Text(b, text); got.Verdict != want {
			t.Errorf("%s is %s, typed %q: got %+v, want verdict %d", b.ID, answer.Plain(b.Value), text, got, want)
		}
	}
	for _, id := range each("chase-estimate/t | chase-three-times/exact | intercept-crossing/t | intercept-exact/t | projectile-flight/T") {
		b := storedBlank(t, id)
		for _, unit := range each("วินาที | 秒 | seconds") {
			check(b, answer.Plain(b.Value)+" "+unit, mark.Right)
		}
		check(b, answer.Plain(b.Value)+" เมตร", mark.Unclear)
	}
	for id, want := range map[string]mark.Verdict{"tile-two-paths/basic": mark.Wrong, "tile-two-paths/sighted": mark.Wrong, "dda-cases/tiles": mark.Wrong, "bresenham-bug/pixels": mark.Wrong, "two-dice-bonus/both": mark.Right} {
		b := storedBlank(t, id)
		backwards := slices.Clone(b.Value.(answer.Cells))
		slices.Reverse(backwards)
		check(b, answer.Plain(backwards), want)
	}
	for id, want := range map[string]mark.Verdict{"move-2d/Q": mark.Right, "rotate-y/Q": mark.Right, "local-to-world/A'": mark.Right, "cross-side/AB": mark.Unclear, "sheared-child/u": mark.Unclear, "gimbal-lock/f": mark.Unclear} {
		b := storedBlank(t, id)
		check(b, answer.Plain(answer.Vector{V: append(slices.Clone(b.Value.(answer.Vector).V), exact.Int(1))}), want)
	}
}
