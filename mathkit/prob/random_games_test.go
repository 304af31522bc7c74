package prob_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit/prob"
	"pgregory.net/rapid"
)

// chances are the second method for games: every way that one can go is walked in
// floating point, until its chance is too small to matter.
type chances map[float64]float64

const tooSmall = 1e-17

func always(x float64) chances { return chances{x: 1} }

// then goes on from each outcome.
func (c chances) then(next func(x float64) chances) chances {
	all := chances{}
	for x, p := range c {
		if p > tooSmall {
			for y, q := range next(x) {
				all[y] += p * q
			}
		}
	}
	return all
}

// walk plays a game whose state is a number, until step says that it is over, and counts the tries.
func walk(step func(try, state float64) chances, over func(state float64) bool) chances {
	tries := chances{}
	for try, states := 1.0, always(0); len(states) > 0; try++ {
		states = states.then(func(state float64) chances { return step(try, state) })
		for state, p := range states {
			if over(state) {
				tries[try] += p
				delete(states, state)
			}
		}
	}
	return tries
}

func repeated(n float64, start chances, step func(try, state float64) chances) chances {
	for try := 1.0; try <= n; try++ {
		start = start.then(func(state float64) chances { return step(try, state) })
	}
	return start
}

func orOneMore(x, chance float64) chances { return chances{x: 1 - chance, x + 1: chance} }

// A game is notation, and its chances once its names have values.
type game struct {
	text    string
	chances func(names []float64) chances
}

func fixedGame(text string, c chances) game {
	return game{text, func([]float64) chances { return c }}
}

func (g game) then(text string, next func(x float64, names []float64) chances) game {
	return game{text, func(names []float64) chances {
		return g.chances(names).then(func(x float64) chances { return next(x, names) })
	}}
}

func drawDice(t *rapid.T) game {
	fair := chances{1: 0.25, 2: 0.25, 3: 0.25, 4: 0.25}
	rules := map[string]chances{"d4": fair, "d4r2": {1: 1.0 / 3, 3: 1.0 / 3, 4: 1.0 / 3}, "dF": {-1: 1.0 / 3, 0: 1.0 / 3, 1: 1.0 / 3}}
	rules["d4ro<=2"] = fair.then(func(face float64) chances {
		if face <= 2 {
			return fair
		}
		return always(face)
	})
	text := rapid.SampledFrom(slices.Sorted(maps.Keys(rules))).Draw(t, "die")
	throw, die := rules[text], rules[text]
	if text != "dF" && rapid.Bool().Draw(t, "explodes") {
		text += "!"
		die = repeated(40, throw, func(try, total float64) chances {
			if total != 4*try {
				return always(total)
			}
			return throw.then(func(face float64) chances { return always(total + face) })
		})
	}
	pick := rapid.SampledFrom([]string{"one", "", "kh", "dh"}).Draw(t, "pick")
	if pick == "one" {
		return fixedGame("(1"+text+")", die)
	}
	return fixedGame("(2"+text+pick+")", die.then(func(x float64) chances {
		return die.then(func(y float64) chances {
			return always(map[string]float64{"": x + y, "kh": max(x, y), "dh": min(x, y)}[pick])
		})
	}))
}

// drawForm draws a form, one of whose arguments is n: a whole number from 1 to 3.
func drawForm(t *rapid.T, n game) game {
	p := rapid.SampledFrom([]float64{0.5, 0.6, 0.75}).Draw(t, "p")
	wait := func(chance func(try float64) float64) chances {
		return walk(func(try, _ float64) chances { return orOneMore(0, min(1, chance(try))) }, func(state float64) bool { return state == 1 })
	}
	forms := map[string]func(n float64) chances{
		"until(P+N/20)": func(n float64) chances { return wait(func(float64) float64 { return p + n/20 }) },
		"until(P, pity=N+2)": func(n float64) chances {
			return wait(func(try float64) float64 { return p + math.Floor(try/(n+2)) })
		},
		"until(P/5, soft=N, step=25%)": func(n float64) chances {
			return wait(func(try float64) float64 { return p/5 + 0.25*max(0, try-n+1) })
		},
		"hits(N, P)": func(n float64) chances {
			return repeated(n, always(0), func(_, hits float64) chances { return orOneMore(hits, p) })
		},
		"draw(N, good=2, of=4)": func(n float64) chances {
			return repeated(n, always(0), func(try, good float64) chances { return orOneMore(good, (2-good)/(5-try)) })
		},
		"collect(N)": func(n float64) chances {
			return walk(func(_, have float64) chances { return orOneMore(have, 1-have/n) }, func(have float64) bool { return have == n })
		},
		"(N)d2": func(n float64) chances {
			return repeated(n, always(0), func(_, sum float64) chances { return orOneMore(sum+1, 0.5) })
		},
		"table(-1:N, 0.5:2)": func(n float64) chances { return chances{-1: n / (n + 2), 0.5: 2 / (n + 2)} },
	}
	text := rapid.SampledFrom(slices.Sorted(maps.Keys(forms))).Draw(t, "form")
	byArgument := []chances{nil, forms[text](1), forms[text](2), forms[text](3)}
	return n.then(strings.NewReplacer("P", fmt.Sprint(p), "N", n.text).Replace(text), func(n float64, _ []float64) chances { return byArgument[int(n)] })
}

var gameOperators = map[string]func(x, y float64) float64{
	"(%s+%s)":          func(x, y float64) float64 { return x + y },
	"(%s-%s)":          func(x, y float64) float64 { return x - y },
	"(%s*%s)":          func(x, y float64) float64 { return x * y },
	"(%s/2+%s)":        func(x, y float64) float64 { return x/2 + y },
	"(%s//max(1, %s))": func(x, y float64) float64 { return math.Floor(x / max(1, y)) },
	"max(%s, %s)":      math.Max,
	"min(%s, %s)":      math.Min,
	"(%s < %s)":        func(x, y float64) float64 { return truth(x < y) },
	"(%s >= %s)":       func(x, y float64) float64 { return truth(x >= y) },
	"(%s = %s)":        func(x, y float64) float64 { return truth(x == y) },
}

func truth(b bool) float64 { return map[bool]float64{true: 1}[b] }

func drawGame(t *rapid.T, depth, names int) game {
	if depth == 0 {
		switch kind := rapid.IntRange(0, 3+2*names).Draw(t, "kind"); {
		case kind > 3:
			i := kind % names
			return game{string(rune('a' + i)), func(names []float64) chances { return always(names[i]) }}
		case kind == 3:
			x := rapid.SampledFrom([]float64{0, 3, -2, 0.5, 7}).Draw(t, "number")
			return fixedGame(fmt.Sprint(x), always(x))
		case kind == 2:
			return drawDice(t)
		}
		n := float64(rapid.IntRange(1, 3).Draw(t, "n"))
		return drawForm(t, fixedGame(fmt.Sprint(n), always(n)))
	}
	left := drawGame(t, rapid.IntRange(0, depth-1).Draw(t, "left"), names)
	format := rapid.SampledFrom(append(slices.Sorted(maps.Keys(gameOperators)), "argument", "table")).Draw(t, "operator")
	if format == "argument" {
		return drawForm(t, left.then("max(1, min(3, "+left.text+"//1))", func(x float64, _ []float64) chances { return always(max(1, min(3, math.Floor(x)))) }))
	}
	right := drawGame(t, rapid.IntRange(0, depth-1).Draw(t, "right"), names)
	if format == "table" {
		return fixedGame("", orOneMore(0, 0.75)).then("table("+left.text+":1, "+right.text+":3)", func(i float64, names []float64) chances {
			return []game{left, right}[int(i)].chances(names)
		})
	}
	return game{fmt.Sprintf(format, left.text, right.text), func(names []float64) chances {
		all, ys := chances{}, right.chances(names)
		for x, p := range left.chances(names) {
			for y, q := range ys {
				if p*q > tooSmall {
					all[gameOperators[format](x, y)] += p * q
				}
			}
		}
		return all
	}}
}

// drawStatements draws up to two named rolls, and a result.
func drawStatements(t *rapid.T, names int) game {
	if names == 2 || rapid.IntRange(0, names+1).Draw(t, "more") != 1 {
		return drawGame(t, 2, names)
	}
	value, rest := drawGame(t, rapid.IntRange(0, 1).Draw(t, "depth"), names), drawStatements(t, names+1)
	return value.then(fmt.Sprintf("%c = %s; %s", 'a'+names, value.text, rest.text), func(x float64, names []float64) chances {
		return rest.chances(append(slices.Clone(names), x))
	})
}

func TestRandomGamesAgainstWalkedAndSampled(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawStatements(t, 0)
		dice, err := prob.ParseDice(g.text)
		if err != nil {
			t.Fatal(err)
		}
		d, err := dice.Dist()
		if errors.Is(err, prob.ErrTooLarge) {
			t.Skip("too large to count")
		}
		near := func(what string, got, want float64) {
			if !(math.Abs(got-want) <= 1e-7*math.Abs(want)+1e-11) {
				t.Fatalf("%s: %s is %v, want %v", g.text, what, got, want)
			}
		}
		want, at := g.chances(nil), float64(rapid.IntRange(-2, 12).Draw(t, "at"))
		var mean, square, atMost float64
		for x, p := range want {
			mean, square, atMost = mean+x*p, square+x*x*p, atMost+p*truth(x <= at)
		}
		near("the mean", prob.Float(must(d, err).Mean()), mean)
		near("the mean square", prob.Float(d.Variance())+mean*mean, square)
		near(fmt.Sprint("the chance of at most ", at), prob.Float(d.AtMost(at)), atMost)
		near(fmt.Sprint("the chance of ", at), prob.Float(d.Exactly(at)), want[at])
		listed := d.Chances()
		for i, x := range d.Outcomes() {
			near(fmt.Sprint("the listed chance of ", x), listed[i], want[x])
		}
		e := prob.Experiment{Trials: 4000, Seed: rapid.Uint64().Draw(t, "seed")}
		for how, s := range map[string]prob.Sample{"in blocks": must(e.Roll(dice)), "one by one": must(e.Run(dice.Roll))} {
			if fit, err := s.Fit(d); err == nil && !(fit.PValue > 1e-9) {
				t.Fatalf("%s %s does not fit: %+v", g.text, how, fit)
			}
		}
	})
}
