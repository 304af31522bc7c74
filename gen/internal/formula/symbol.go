package formula

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// MaxSymbols is the most symbols that one answer may be written in.
const MaxSymbols = 12

// A Symbol is a letter, and the numbers that it may stand for.
type Symbol struct {
	Name  string   `json:"name"` // such as t, theta, v0, v_x or dt
	Low   *float64 `json:"low,omitempty"`
	High  *float64 `json:"high,omitempty"`
	Whole bool     `json:"whole,omitempty"`
}

// Expr returns the formula that is the symbol alone.
func (s Symbol) Expr() *Expr { return &Expr{op: symbol, name: s.Name, size: 1, letters: 1} }

// Equal reports whether two symbols have the same name and range.
func (s Symbol) Equal(t Symbol) bool {
	same := func(a, b *float64) bool { return a == b || a != nil && b != nil && *a == *b }
	return s.Name == t.Name && s.Whole == t.Whole && same(s.Low, t.Low) && same(s.High, t.High)
}

// Letter returns the symbol as text for people: θ for theta, and v₀ for v0.
func (s Symbol) Letter() string { return s.Expr().Pretty() }

// Ranges lists the symbols with their ranges, for people: "0 ≤ t ≤ 1 and whole n".
func Ranges(symbols []Symbol) string {
	return strings.Join(each(symbols, func(s Symbol) string {
		text := s.Letter()
		if s.Low != nil {
			text = fmt.Sprint(*s.Low, " ≤ ", text)
		}
		if s.High != nil {
			text = fmt.Sprint(text, " ≤ ", *s.High)
		}
		if s.Whole {
			text = "whole " + text
		}
		return text
	}), " and ")
}

// greek has each letter's usual form, and then other ways in which it is typed.
// A long vowel mark has become a minus by the time that text is read.
var greek = map[string][]string{
	"alpha": {"α", "アルファ"}, "beta": {"β", "ベ-タ"}, "gamma": {"γ"}, "delta": {"δ"}, "epsilon": {"ε", "ϵ"},
	"theta": {"θ", "ϑ", "シ-タ", "ทีตา", "ทีต้า", "เซต้า"}, "lambda": {"λ"}, "mu": {"μ", "µ"}, "rho": {"ρ"}, "sigma": {"σ"},
	"tau": {"τ"}, "phi": {"φ", "ϕ", "varphi", "ファイ"}, "psi": {"ψ"}, "omega": {"ω", "オメガ"}, "pi": {"π", "パイ"},
}

var symbolName = regexp.MustCompile(`^([A-Za-z]{1,8})(?:_?(\d{1,2})|_([A-Za-z]{1,8}))?$`)

// splitName returns a name's letter and its subscript.
func splitName(name string) (base, subscript string) {
	if m := symbolName.FindStringSubmatch(name); m != nil {
		return m[1], m[2] + m[3]
	}
	return name, ""
}

// Name returns the name of a symbol that may have been given as a Greek letter: theta for θ.
func Name(letter string) string {
	for name, forms := range greek {
		if rest, ok := strings.CutPrefix(letter, forms[0]); ok {
			return name + rest
		}
	}
	return letter
}

// spellings returns the ways in which the symbol may be typed.
func (s Symbol) spellings() []string {
	base, subscript := splitName(s.Name)
	bases := append([]string{base}, greek[base]...)
	if subscript == "" {
		return bases
	}
	var all []string
	for _, b := range bases {
		all = append(all, b+subscript, b+"_"+subscript, b+"_{"+subscript+"}")
	}
	return all
}

// CheckSymbols returns an error unless each symbol has a usable name and range, and typed text can tell them apart.
func CheckSymbols(symbols []Symbol) error {
	if len(symbols) > MaxSymbols {
		return fmt.Errorf("there can be %d symbols; use fewer", MaxSymbols)
	}
	for i, s := range symbols {
		const far = 1e9
		base, subscript := splitName(s.Name)
		switch {
		case !symbolName.MatchString(s.Name) || functions[strings.ToLower(base)] != "" || base == "pi":
			return fmt.Errorf(`%.40q cannot name a symbol; use a letter or a short name, such as "t", "theta", "v0" or "v_x"`, s.Name)
		case s.Low != nil && s.High != nil && !(*s.Low < *s.High && (!s.Whole || *s.High-*s.Low >= 1)):
			return fmt.Errorf("the range of %s is empty; make low less than high", s.Name)
		case slices.ContainsFunc([]*float64{s.Low, s.High}, func(end *float64) bool { return end != nil && (*end < -far || *end > far) }):
			return errors.New("a symbol's range must lie within a billion of 0; leave out an end that has no limit")
		case spelledWith(base+subscript, slices.Delete(slices.Clone(symbols), i, i+1)):
			return fmt.Errorf("%s, when typed, cannot be told from the other symbols; give it another name", s.Name)
		}
	}
	return nil
}

// spelledWith reports whether text is one of the symbols, or a product of them.
func spelledWith(text string, symbols []Symbol) bool {
	return text == "" || slices.ContainsFunc(symbols, func(s Symbol) bool {
		base, subscript := splitName(s.Name)
		rest, ok := strings.CutPrefix(text, base+subscript)
		return ok && base != "" && spelledWith(rest, symbols)
	})
}
