package formula

import "example.com/dotcross/mathkit/exact"

// The limits of exact arithmetic. Past them, a formula is compared at points.
const (
	maxBits     = 2000 // in one number
	maxRoots    = 8    // in one number
	maxRootBits = 40   // in a number whose root is taken, which has to be factored
)

func fits(n exact.Number) bool {
	bits := n.Size()
	return bits <= maxBits && (bits <= 16 || len(n.Terms()) <= maxRoots)
}

// Exact returns the value of a formula that has no symbol, if fractions and square roots can write it.
func (e *Expr) Exact() (exact.Number, bool) { return e.exactly(false) }

func (e *Expr) exactly(inAngle bool) (n exact.Number, ok bool) {
	switch {
	case e.op == numeral:
		return e.value, true
	case e == Pi:
		return exact.Int(180), inAngle
	case e.letters > 0 || e.op == constant:
		return n, false
	}
	args := make([]exact.Number, len(e.args))
	for i, a := range e.args {
		if args[i], ok = a.exactly(inAngle && e.op != call || e.takesAngle()); !ok {
			return n, false
		}
	}
	switch n = args[0]; e.op {
	case sum, product:
		for _, a := range args[1:] {
			if e.op == sum {
				n = n.Add(a)
			} else {
				n = n.Mul(a)
			}
			if !fits(n) {
				return n, false
			}
		}
	case negation:
		n = n.Neg()
	case quotient:
		n, ok = divide(n, args[1])
	case power:
		n, ok = raise(n, args[1])
	default:
		n, ok = applyExactly(Function(e.name), n)
	}
	return n, ok && fits(n)
}

func divide(a, b exact.Number) (exact.Number, bool) {
	const mostRoots = 4 // each one cleared from a denominator can double the terms
	if len(b.Terms()) > mostRoots {
		return a, false
	}
	return a.Div(b)
}

func raise(base, exponent exact.Number) (n exact.Number, ok bool) {
	if _, isWhole := exponent.Int64(); !isWhole {
		if base, ok = applyExactly(Sqrt, base); !ok {
			return n, false
		}
		exponent = exponent.Add(exponent)
	}
	k, ok := exponent.Int64()
	if ok && k == 1 {
		return base, true
	}
	if !ok || k < -maxBits || k > maxBits || int64(base.Size())*max(k, -k) > 4*maxBits || len(base.Terms()) > 3 {
		return n, false
	}
	n, err := base.Pow(int(k))
	return n, err == nil
}

func applyExactly(f Function, x exact.Number) (exact.Number, bool) {
	switch f {
	case Sqrt:
		if _, rational := x.Rat(); rational && x.Size() <= maxRootBits {
			root, err := exact.Sqrt(x)
			return root, err == nil
		}
	case Abs:
		return x.Abs(), true
	case Sin:
		return exact.Sin(x)
	case Cos:
		return exact.Cos(x)
	case Tan:
		return exact.Tan(x)
	}
	return x, false
}
