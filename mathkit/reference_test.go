package mathkit_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"example.com/dotcross/mathkit"
)

// A suite runs one file of testdata/reference. Each file names its own outside sources.
type suite struct {
	key       string // the field that says what kind a case is
	tolerance float64
	kinds     map[string]func(*refCase)
}

func suites() map[string]suite {
	return map[string]suite{
		"directxmath.json": {"op", 2e-5, matrixKinds(mathkit.DirectX)},
		"glm.json":         {"op", 1e-9, matrixKinds(mathkit.OpenGL)},
		"geometry.json":    {"op", 1e-9, geometryKinds()},
		"intercept.json":   {"op", 1e-9, interceptKinds()},
		"lines.json":       {"kind", 0, lineKinds()},
		"handouts.json":    {"id", 1e-9, handoutKinds()},
	}
}

func TestReference(t *testing.T) {
	t.Parallel()
	for file, s := range suites() {
		t.Run(file, func(t *testing.T) {
			var data struct{ Cases []map[string]json.RawMessage }
			if err := json.Unmarshal(must(os.ReadFile(filepath.Join("testdata", "reference", file))), &data); err != nil || len(data.Cases) == 0 {
				t.Fatalf("no cases: %v", err)
			}
			for i, fields := range data.Cases {
				t.Run(fmt.Sprint(i), func(t *testing.T) { s.run(&refCase{t, fields, s.tolerance, map[string]bool{}}) })
			}
		})
	}
}

func (s suite) run(c *refCase) {
	kind := get[string](c, s.key)
	check, ok := s.kinds[kind]
	if family, _ := filepath.Match("affine_*", kind); family {
		check, ok = s.kinds["affine_*"]
	}
	if !ok {
		c.Fatalf("unknown kind of case %q", kind)
	}
	check(c)
	// These describe a case, or repeat a checked number in another form.
	notes := []string{"kind", "origin", "label", "time_exact"}
	for field := range c.fields {
		if !c.read[field] && !slices.Contains(notes, field) {
			c.Errorf("%s: the field %q was not checked", kind, field)
		}
	}
}

func TestEveryReferenceFileIsRun(t *testing.T) {
	t.Parallel()
	elsewhere := map[string]string{"exact.json": "exact", "probability.json": "prob", "rolls.json": "prob"}
	for _, entry := range must(os.ReadDir(filepath.Join("testdata", "reference"))) {
		if _, ok := suites()[entry.Name()]; ok {
			continue
		}
		if dir, ok := elsewhere[entry.Name()]; !ok {
			t.Errorf("no test runs %s", entry.Name())
		} else if _, err := os.Stat(filepath.Join(dir, "reference_test.go")); err != nil {
			t.Errorf("the test of %s is gone: %v", entry.Name(), err)
		}
	}
}

// A refCase is one case of a reference file. It notes which of its fields have been read.
type refCase struct {
	*testing.T
	fields    map[string]json.RawMessage
	tolerance float64
	read      map[string]bool
}

func get[T any](c *refCase, field string) (value T) {
	c.Helper()
	c.read[field] = true
	if err := json.Unmarshal(c.fields[field], &value); err != nil {
		c.Fatalf("field %q: %v", field, err)
	}
	return value
}

func (c *refCase) has(field string) bool { return c.fields[field] != nil }

func (c *refCase) num(field string) float64 { return get[float64](c, field) }

func (c *refCase) nums(field string) []float64 { return get[[]float64](c, field) }

func (c *refCase) angle(field string) mathkit.Angle { return mathkit.Degrees(c.num(field)) }

func (c *refCase) v2(field string) mathkit.Vec2 { return v2(c.nums(field)) }

func (c *refCase) v3(field string) mathkit.Vec3 { return v3(c.nums(field)) }

func v2(x []float64) mathkit.Vec2 { return mathkit.V2(x[0], x[1]) }

func v3(x []float64) mathkit.Vec3 { return mathkit.V3(x[0], x[1], x[2]) }

// want compares the numbers in got, in order, with those in a field.
func (c *refCase) want(field string, got any) {
	c.Helper()
	want := get[any](c, field)
	near := func(g, w float64) bool { return math.Abs(g-w) <= c.tolerance*max(1, math.Abs(w)) }
	if !slices.EqualFunc(numbers(got), numbers(want), near) {
		c.Errorf("%s = %v, want %v", field, numbers(got), want)
	}
}

// is compares a label, a flag or a whole number with a field.
func is[T comparable](c *refCase, field string, got T) {
	c.Helper()
	if want := get[T](c, field); got != want {
		c.Errorf("%s = %v, want %v", field, got, want)
	}
}

// numbers flattens vectors, matrices and lists of them.
func numbers(x any) []float64 { return flatten(reflect.ValueOf(x)) }

func flatten(v reflect.Value) (all []float64) {
	switch v.Kind() {
	case reflect.Float64:
		return []float64{v.Float()}
	case reflect.Int, reflect.Int64:
		return []float64{float64(v.Int())}
	case reflect.Interface:
		return flatten(v.Elem())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			all = append(all, flatten(v.Index(i))...)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			all = append(all, flatten(v.Field(i))...)
		}
	}
	return all
}

func each[A, B any](xs []A, f func(A) B) (ys []B) {
	for _, x := range xs {
		ys = append(ys, f(x))
	}
	return ys
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sure[T any](value T, ok bool) T {
	if !ok {
		panic("no answer where there should be one")
	}
	return value
}
