package mathkit_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/grid"
	"example.com/dotcross/mathkit/vision"
)

// spoiler makes arguments that are mostly ordinary, with an awkward number here and there.
type spoiler struct {
	*rand.Rand
	odds int // one number in this many is awkward
}

func (s spoiler) float() float64 {
	awkward := []float64{math.NaN(), math.Inf(1), math.Inf(-1), 0, -1, 1e308, -1e308, 1e200, 1e49, -1e49, 1e-200, 5e-324}
	if s.IntN(s.odds) == 0 {
		return awkward[s.IntN(len(awkward))]
	}
	return float64(s.IntN(9)-2) / 2
}

func (s spoiler) fill(v reflect.Value) {
	switch p := v.Addr().Interface().(type) {
	case *mathkit.Transform2:
		*p = mathkit.FromAxes(spoil[mathkit.Vec2](s), spoil[mathkit.Vec2](s), spoil[mathkit.Vec2](s))
	case *mathkit.Transform3:
		*p = mathkit.FromAxes3(spoil[mathkit.Vec3](s), spoil[mathkit.Vec3](s), spoil[mathkit.Vec3](s), spoil[mathkit.Vec3](s))
	case *chase.Strategy:
		makers := []func(float64) chase.Strategy{chase.ByShare, chase.Direct, chase.ByEstimate, chase.ByIntercept, chase.Flee}
		*p = makers[s.IntN(len(makers))](s.float())
	case *chase.TileStrategy:
		all := []chase.TileStrategy{nil, chase.Basic, chase.BasicEvade, chase.LineOfSight, chase.LineOfSightEvade, chase.Walk(spoil[[]grid.Cell](s)...)}
		*p = chase.WithinRange(3*s.float(), all[s.IntN(len(all))])
	case *func(float64) mathkit.Vec2:
		*p = []func(float64) mathkit.Vec2{nil, spoil[mathkit.Bezier](s).Point}[s.IntN(2)]
	default:
		s.fillParts(v)
	}
}

func (s spoiler) fillParts(v reflect.Value) {
	switch v.Kind() {
	case reflect.Float64:
		v.SetFloat(s.float())
	case reflect.Int:
		if v.SetInt(s.Int64N(8) - 1); s.IntN(s.odds) == 0 {
			v.SetInt([]int64{math.MinInt, math.MaxInt, 2_000_000_000}[s.IntN(3)])
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		s.fill(v.Elem())
	case reflect.Slice:
		n := s.IntN(5)
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			s.fill(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Field(i).CanSet() {
				s.fill(v.Field(i))
			}
		}
	}
}

func spoil[T any](s spoiler) (value T) {
	s.fill(reflect.ValueOf(&value).Elem())
	return value
}

// TestBadInput holds every function to the package's promise: it never panics, and if it returns
// ok or an error, then an answer is finite and "no answer" is zero.
func TestBadInput(t *testing.T) {
	t.Parallel()
	functions := map[string]reflect.Value{}
	for _, f := range []any{
		mathkit.InverseLerp, mathkit.AxisAngle, mathkit.LookAt, mathkit.Perspective, mathkit.Sample,
		chase.Estimate[mathkit.Vec2], chase.Intercept[mathkit.Vec3], chase.PurePursuit[mathkit.Vec2], chase.Simulate, chase.SimulateTiles,
		grid.Bresenham, grid.DDA, grid.Along, vision.HalfAngle, vision.Decide,
	} {
		functions[runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name()] = reflect.ValueOf(f)
	}
	for _, value := range []any{
		mathkit.Degree, mathkit.Vec2{}, mathkit.Vec3{}, mathkit.Vec4{}, mathkit.Mat2{}, mathkit.Mat3{}, mathkit.Mat4{},
		mathkit.Transform2{}, mathkit.Transform3{}, mathkit.Quat{}, mathkit.Euler{}, mathkit.DirectX, mathkit.Left,
		mathkit.Circle{}, mathkit.Segment{}, mathkit.Ray{}, mathkit.Box{}, mathkit.Triangle{}, mathkit.Polygon{},
		mathkit.Sphere{}, mathkit.Box3{}, mathkit.Triangle3{}, mathkit.Plane{}, mathkit.Ray3{},
		mathkit.Ellipse{}, mathkit.Bezier{}, mathkit.Harmonic{}, mathkit.Projectile{},
		grid.Map{}, grid.BresenhamLine{}, grid.Level, vision.Eye{}, vision.Eye3{}, &vision.Guard{}, chase.Result{}, chase.TileResult{},
	} {
		for method := range reflect.TypeOf(value).Methods() {
			if name := reflect.TypeOf(value).String() + "." + method.Name; !slices.Contains([]string{"mathkit.Mat2.At", "mathkit.Mat3.At", "mathkit.Mat4.At"}, name) {
				functions[name] = method.Func
			}
		}
	}
	for name, f := range functions {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(3, 4))
			for i := range 1500 {
				callSpoiled(t, f, spoiler{random, 2 + i%20})
			}
		})
	}
}

func callSpoiled(t *testing.T, f reflect.Value, s spoiler) {
	var args []reflect.Value
	for in := range f.Type().Ins() {
		args = append(args, reflect.New(in).Elem())
		s.fill(args[len(args)-1])
	}
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	results := call(args)
	if len(results) < 2 {
		return
	}
	answered := true
	switch last := results[len(results)-1]; last.Type() {
	case reflect.TypeFor[bool]():
		answered = last.Bool()
	case reflect.TypeFor[error]():
		answered = last.IsNil()
	case reflect.TypeFor[mathkit.Contact]():
	default:
		return // plain arithmetic
	}
	for _, result := range results {
		for _, x := range flatten(result) {
			if math.IsNaN(x) || math.IsInf(x, 0) || !answered && x != 0 {
				t.Fatalf("%v gave %v", each(args, flatten), each(results, flatten))
			}
		}
	}
}

func TestInvalidShapesMeetNothing(t *testing.T) {
	t.Parallel()
	origin, unit := mathkit.Vec2{}, mathkit.Circle{Radius: 5}
	ray := mathkit.Ray{Origin: mathkit.V2(-9, 0), Direction: mathkit.V2(1, 0)}
	for _, radius := range []float64{-1, math.NaN(), math.Inf(1), 1e200} {
		c := mathkit.Circle{Radius: radius}
		if _, hit := ray.HitCircle(c); hit || c.Valid() || c.Hits(unit) || unit.Hits(c) || c.Locate(origin) != mathkit.Outside {
			t.Errorf("a circle of radius %v meets something", radius)
		}
	}
	insideOut := mathkit.Box{Min: mathkit.V2(1, 1), Max: mathkit.V2(-1, -1)}
	if _, hit := ray.HitBox(insideOut); hit || unit.ContactBox(insideOut) != mathkit.Apart || insideOut.Locate(origin) != mathkit.Outside {
		t.Error("an inside-out box meets something")
	}
}
