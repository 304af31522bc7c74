package script

import (
	"math"
	"math/big"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit/exact"
)

const (
	maxPlaces      = 12
	maxFactorial   = 1000
	radiansPerUnit = math.Pi / 180 // angles are in degrees
)

// numberFunctions give an exact result where there is one, and an approximate one otherwise.
func numberFunctions() functions {
	return functions{
		"sqrt(x)": func(c *call) starlark.Value { return c.wrap(c.sqrt(c.arg("x").number())) },
		"pow(x, n)": func(c *call) starlark.Value {
			x, n := c.arg("x").number(), c.arg("n").whole(-maxBits, maxBits)
			c.defined(n >= 0 || !x.N.IsZero(), "division by zero")
			if x.Approximate {
				return c.wrap(c.approximate(math.Pow(x.N.Float64(), float64(n))))
			}
			if x.N.Size()*max(n, -n) > 16*maxBits {
				c.fail("this power is too large (the limit is about %d digits); use a smaller one", maxBits*3/10)
			}
			power, err := x.N.Pow(n)
			c.must(err)
			return c.wrap(answer.Number{N: power, Form: x.Join(x.Form)})
		},
		"abs(x)": func(c *call) starlark.Value {
			x := c.arg("x").number()
			return newNumber(x.N.Abs(), x.Form)
		},
		"sign(x)":  func(c *call) starlark.Value { return starlark.MakeInt(c.arg("x").number().N.Sign()) },
		"floor(x)": func(c *call) starlark.Value { return c.rounding(exact.Number.Floor, answer.Form{}) },
		"ceil(x)":  func(c *call) starlark.Value { return c.rounding(exact.Number.Ceil, answer.Form{}) },
		"round(x, places?)": func(c *call) starlark.Value {
			places := c.arg("places").wholeOr(0, 0, maxPlaces)
			return c.rounding(func(n exact.Number) exact.Number { return n.Round(places) }, answer.Form{Decimal: places > 0})
		},
		"is_whole(x)": func(c *call) starlark.Value {
			x := c.arg("x").numeric()
			c.exactOnly(x)
			return starlark.Bool(answer.Match(x, x, func(n, _ exact.Number) bool { return n.Equal(n.Floor()) }))
		},
		"denominator(x)": func(c *call) starlark.Value {
			x := c.arg("x").number()
			r, ok := x.N.Rat()
			c.defined(ok && !x.Approximate, answer.Plain(x)+" is not a fraction")
			return starlark.MakeBigInt(r.Denom())
		},
		"gcd(a, b)": func(c *call) starlark.Value {
			a, b := c.arg("a").whole(-math.MaxInt32, math.MaxInt32), c.arg("b").whole(-math.MaxInt32, math.MaxInt32)
			return starlark.MakeBigInt(new(big.Int).GCD(nil, nil, big.NewInt(int64(a)), big.NewInt(int64(b))))
		},
		"factorial(n)": func(c *call) starlark.Value {
			return starlark.MakeBigInt(new(big.Int).MulRange(1, int64(c.arg("n").whole(0, maxFactorial))))
		},
		"choose(n, k)": func(c *call) starlark.Value {
			n, k := c.arg("n").whole(0, maxFactorial), c.arg("k").whole(0, maxFactorial)
			return starlark.MakeBigInt(new(big.Int).Binomial(int64(n), int64(k)))
		},
		"sin(degrees)": func(c *call) starlark.Value { return c.wrap(c.trig(c.arg("degrees").number(), exact.Sin, math.Sin)) },
		"cos(degrees)": func(c *call) starlark.Value { return c.wrap(c.trig(c.arg("degrees").number(), exact.Cos, math.Cos)) },
		"tan(degrees)": func(c *call) starlark.Value {
			angle := c.arg("degrees").number()
			cos, known := exact.Cos(angle.N)
			c.defined(!known || !cos.IsZero(), "the tangent of a right angle does not exist")
			return c.wrap(c.trig(angle, exact.Tan, math.Tan))
		},
		"acos(x)": func(c *call) starlark.Value {
			x := c.arg("x").number()
			return c.angle(math.Acos(x.N.Float64()), x.Form, func(cos, _ exact.Number) bool { return cos.Equal(x.N) })
		},
		"asin(x)": func(c *call) starlark.Value {
			x := c.arg("x").number()
			return c.angle(math.Asin(x.N.Float64()), x.Form, func(_, sin exact.Number) bool { return sin.Equal(x.N) })
		},
		"atan2(y, x)": func(c *call) starlark.Value {
			y, x := c.arg("y").number(), c.arg("x").number()
			c.defined(!x.N.IsZero() || !y.N.IsZero(), "(0, 0) has no direction")
			return c.angle(math.Atan2(y.N.Float64(), x.N.Float64()), x.Join(y.Form), func(cos, sin exact.Number) bool {
				return cos.Mul(y.N).Equal(sin.Mul(x.N))
			})
		},
		"log(x, base?)": func(c *call) starlark.Value {
			log := math.Log(c.arg("x").float())
			if c.arg("base").given() {
				log /= math.Log(c.arg("base").float())
			}
			return c.wrap(c.approximate(log))
		},
		"pi()": func(c *call) starlark.Value { return c.wrap(c.approximate(math.Pi)) },
	}
}

// numeric returns a number, vector or matrix.
func (a argument) numeric() answer.Value {
	v := numeric(a.Value)
	if v == nil {
		a.wrong("a number, vector or matrix")
	}
	return v
}

func (a argument) float() float64 { return a.number().N.Float64() }

// rounding applies round to each number of the argument x.
func (c *call) rounding(round func(exact.Number) exact.Number, form answer.Form) starlark.Value {
	return c.wrap(answer.Map(c.arg("x").numeric(), func(n answer.Number) answer.Number {
		return answer.Number{N: round(settled(n)), Form: form}
	}))
}

// settled drops the noise from an approximate number's last digits, so that
// log(8, 2) floors to 3 and a draw rounds the same way on every processor.
func settled(n answer.Number) exact.Number {
	if !n.Approximate || n.N.IsZero() {
		return n.N
	}
	magnitude := math.Log10(math.Abs(n.N.Float64()))
	return n.N.Round(max(0, min(13, 11-int(max(-20, min(20, magnitude))))))
}

func (c *call) sqrt(x answer.Number) answer.Number {
	c.defined(x.N.Sign() >= 0, answer.Plain(x)+" is negative and has no square root")
	if !x.Approximate {
		c.charge(rootSteps(x.N))
		if root, err := exact.Sqrt(x.N); err == nil {
			return answer.Number{N: root, Form: x.Join(x.Form)}
		}
		c.charge(maxSteps / 200) // factoring was tried, and gave up
	}
	return c.approximate(math.Sqrt(x.N.Float64()))
}

// rootSteps is the most work that an exact square root of n can take. It tries
// divisors up to the cube root, and for each root within n it takes more roots.
func rootSteps(n exact.Number) int {
	const dearest = maxSteps / 40 // a number of 64 bits or more
	terms := n.Terms()
	steps := 50
	for _, t := range terms {
		bits := max(t.Coefficient.Num().BitLen(), t.Coefficient.Denom().BitLen())
		steps += min(1<<(min(bits, 64)/3)/32, dearest)
	}
	if len(terms) > 1 {
		steps += 300 * len(terms) * len(terms)
	}
	return min(steps, maxSteps/4)
}

func (c *call) trig(degrees answer.Number, exactly func(exact.Number) (exact.Number, bool), roughly func(float64) float64) answer.Number {
	if n, ok := exactly(degrees.N); ok && !degrees.Approximate {
		return answer.Number{N: n}
	}
	return c.approximate(roughly(math.Mod(degrees.N.Float64(), 360) * radiansPerUnit))
}

// angle returns radians in degrees: exactly, if the nearest multiple of 15° fits.
func (c *call) angle(radians float64, from answer.Form, fits func(cos, sin exact.Number) bool) starlark.Value {
	rough := c.approximate(radians / radiansPerUnit)
	nearest := exact.Int(15 * int64(math.Round(radians/radiansPerUnit/15)))
	cos, _ := exact.Cos(nearest)
	sin, _ := exact.Sin(nearest)
	if !from.Approximate && fits(cos, sin) {
		return newNumber(nearest, answer.Form{})
	}
	return c.wrap(rough)
}
