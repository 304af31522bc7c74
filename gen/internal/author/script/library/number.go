package library

import (
	"math"
	"math/big"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit/exact"
)

const (
	maxPlaces      = 12
	maxFactorial   = 1000
	radiansPerUnit = math.Pi / 180 // angles are in degrees
)

// numberFunctions give an exact result where there is one, and an approximate one otherwise.
func numberFunctions() eval.Functions {
	return eval.Functions{
		"sqrt(x)": func(c *eval.Call) starlark.Value { return c.Wrap(sqrt(c, c.Arg("x").Number())) },
		"pow(x, n)": func(c *eval.Call) starlark.Value {
			x, n := c.Arg("x").Number(), c.Arg("n").Whole(-eval.MaxBits, eval.MaxBits)
			c.Defined(n >= 0 || !x.N.IsZero(), "division by zero")
			if x.Approximate {
				return c.Wrap(c.Approximate(math.Pow(x.N.Float64(), float64(n))))
			}
			if x.N.Size()*max(n, -n) > 16*eval.MaxBits {
				c.Fail("this power is too large (the limit is about %d digits); use a smaller one", eval.MaxBits*3/10)
			}
			power, err := x.N.Pow(n)
			c.Must(err)
			return c.Wrap(answer.Number{N: power, Form: x.Join(x.Form)})
		},
		"abs(x)": func(c *eval.Call) starlark.Value {
			x := c.Arg("x").Number()
			return eval.NewNumber(x.N.Abs(), x.Form)
		},
		"sign(x)":  func(c *eval.Call) starlark.Value { return starlark.MakeInt(c.Arg("x").Number().N.Sign()) },
		"floor(x)": func(c *eval.Call) starlark.Value { return roundEach(c, exact.Number.Floor, answer.Form{}) },
		"ceil(x)":  func(c *eval.Call) starlark.Value { return roundEach(c, exact.Number.Ceil, answer.Form{}) },
		"round(x, places?)": func(c *eval.Call) starlark.Value {
			places := c.Arg("places").WholeOr(0, 0, maxPlaces)
			return roundEach(c, func(n exact.Number) exact.Number { return n.Round(places) }, answer.Form{Decimal: places > 0})
		},
		"is_whole(x)": func(c *eval.Call) starlark.Value {
			x := c.Arg("x").Numeric()
			c.RequireExact(x)
			return starlark.Bool(answer.Match(x, x, func(n, _ exact.Number) bool { return n.Equal(n.Floor()) }))
		},
		"denominator(x)": func(c *eval.Call) starlark.Value {
			x := c.Arg("x").Number()
			r, ok := x.N.Rat()
			c.Defined(ok && !x.Approximate, answer.Plain(x)+" is not a fraction")
			return starlark.MakeBigInt(r.Denom())
		},
		"gcd(a, b)": func(c *eval.Call) starlark.Value {
			a, b := c.Arg("a").Whole(-math.MaxInt32, math.MaxInt32), c.Arg("b").Whole(-math.MaxInt32, math.MaxInt32)
			return starlark.MakeBigInt(new(big.Int).GCD(nil, nil, big.NewInt(int64(a)), big.NewInt(int64(b))))
		},
		"factorial(n)": func(c *eval.Call) starlark.Value {
			return starlark.MakeBigInt(new(big.Int).MulRange(1, int64(c.Arg("n").Whole(0, maxFactorial))))
		},
		"choose(n, k)": func(c *eval.Call) starlark.Value {
			n, k := c.Arg("n").Whole(0, maxFactorial), c.Arg("k").Whole(0, maxFactorial)
			return starlark.MakeBigInt(new(big.Int).Binomial(int64(n), int64(k)))
		},
		"sin(degrees)": func(c *eval.Call) starlark.Value {
			return c.Wrap(trig(c, c.Arg("degrees").Number(), exact.Sin, math.Sin))
		},
		"cos(degrees)": func(c *eval.Call) starlark.Value {
			return c.Wrap(trig(c, c.Arg("degrees").Number(), exact.Cos, math.Cos))
		},
		"tan(degrees)": func(c *eval.Call) starlark.Value {
			angle := c.Arg("degrees").Number()
			cos, known := exact.Cos(angle.N)
			c.Defined(!known || !cos.IsZero(), "the tangent of a right angle does not exist")
			return c.Wrap(trig(c, angle, exact.Tan, math.Tan))
		},
		"acos(x)": func(c *eval.Call) starlark.Value {
			x := c.Arg("x").Number()
			return inDegrees(c, math.Acos(x.N.Float64()), x.Form, func(cos, _ exact.Number) bool { return cos.Equal(x.N) })
		},
		"asin(x)": func(c *eval.Call) starlark.Value {
			x := c.Arg("x").Number()
			return inDegrees(c, math.Asin(x.N.Float64()), x.Form, func(_, sin exact.Number) bool { return sin.Equal(x.N) })
		},
		"atan2(y, x)": func(c *eval.Call) starlark.Value {
			y, x := c.Arg("y").Number(), c.Arg("x").Number()
			c.Defined(!x.N.IsZero() || !y.N.IsZero(), "(0, 0) has no direction")
			return inDegrees(c, math.Atan2(y.N.Float64(), x.N.Float64()), x.Join(y.Form), func(cos, sin exact.Number) bool {
				return cos.Mul(y.N).Equal(sin.Mul(x.N))
			})
		},
		"log(x, base?)": func(c *eval.Call) starlark.Value {
			log := math.Log(c.Arg("x").Float())
			if c.Arg("base").Given() {
				log /= math.Log(c.Arg("base").Float())
			}
			return c.Wrap(c.Approximate(log))
		},
		"pi()": func(c *eval.Call) starlark.Value { return c.Wrap(c.Approximate(math.Pi)) },
	}
}

// roundEach applies round to each number of the argument x.
func roundEach(c *eval.Call, round func(exact.Number) exact.Number, form answer.Form) starlark.Value {
	return c.Wrap(answer.Map(c.Arg("x").Numeric(), func(n answer.Number) answer.Number {
		return answer.Number{N: round(eval.WithoutNoise(n)), Form: form}
	}))
}

func sqrt(c *eval.Call, x answer.Number) answer.Number {
	c.Defined(x.N.Sign() >= 0, answer.Plain(x)+" is negative and has no square root")
	if !x.Approximate {
		c.Charge(rootSteps(x.N))
		if root, err := exact.Sqrt(x.N); err == nil {
			return answer.Number{N: root, Form: x.Join(x.Form)}
		}
		c.Charge(eval.MaxSteps / 200) // factoring was tried, and gave up
	}
	return c.Approximate(math.Sqrt(x.N.Float64()))
}

// rootSteps is the most work that an exact square root of n can take. It tries
// divisors up to the cube root, and for each root within n it takes more roots.
func rootSteps(n exact.Number) int {
	const dearest = eval.MaxSteps / 40 // a number of 64 bits or more
	terms := n.Terms()
	steps := 50
	for _, t := range terms {
		bits := max(t.Coefficient.Num().BitLen(), t.Coefficient.Denom().BitLen())
		steps += min(1<<(min(bits, 64)/3)/32, dearest)
	}
	if len(terms) > 1 {
		steps += 300 * len(terms) * len(terms)
	}
	return min(steps, eval.MaxSteps/4)
}

func trig(c *eval.Call, degrees answer.Number, exactly func(exact.Number) (exact.Number, bool), roughly func(float64) float64) answer.Number {
	if n, ok := exactly(degrees.N); ok && !degrees.Approximate {
		return answer.Number{N: n}
	}
	return c.Approximate(roughly(math.Mod(degrees.N.Float64(), 360) * radiansPerUnit))
}

// inDegrees returns radians in degrees: exactly, if the nearest multiple of 15° fits.
func inDegrees(c *eval.Call, radians float64, from answer.Form, fits func(cos, sin exact.Number) bool) starlark.Value {
	rough := c.Approximate(radians / radiansPerUnit)
	nearest := exact.Int(15 * int64(math.Round(radians/radiansPerUnit/15)))
	cos, _ := exact.Cos(nearest)
	sin, _ := exact.Sin(nearest)
	if !from.Approximate && fits(cos, sin) {
		return eval.NewNumber(nearest, answer.Form{})
	}
	return c.Wrap(rough)
}
