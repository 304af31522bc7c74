package mathkit

import (
	"fmt"
	"math"

	"example.com/dotcross/mathkit/internal/enum"
)

// Harmonic is simple harmonic motion, the sway x = Amplitude · sin(Rate·t + Phase).
// Time is in whatever unit Rate is given for, such as frames or seconds.
type Harmonic struct {
	Amplitude float64
	Rate      Angle // the phase gained in one unit of time
	Phase     Angle // at time 0
}

// At returns x at time t.
func (h Harmonic) At(t float64) float64 { return h.Amplitude * h.phase(t).Sin() }

// Velocity returns dx/dt = Amplitude · Rate · cos(Rate·t + Phase), with Rate in radians.
func (h Harmonic) Velocity(t float64) float64 {
	return h.Amplitude * h.Rate.Radians() * h.phase(t).Cos()
}

func (h Harmonic) phase(t float64) Angle { return Degrees(h.Rate.Degrees()*t + h.Phase.Degrees()) }

// Period returns the time of one whole sway, 360°/|Rate|. At 2° a frame it is 180 frames.
// There is none if the rate is zero.
func (h Harmonic) Period() (period float64, ok bool) {
	period = 360 / math.Abs(h.Rate.Degrees())
	if !finite(period) || period == 0 {
		return 0, false
	}
	return period, true
}

// A Projectile flies from Position, at Velocity, under a constant Gravity such as V2(0, -9.8).
type Projectile struct{ Position, Velocity, Gravity Vec2 }

// Point returns where it is at time t: p + vt + ½gt².
func (p Projectile) Point(t float64) Vec2 {
	return p.Position.Add(p.Velocity.Scale(t)).Add(p.Gravity.Scale(t * t / 2))
}

// VelocityAt returns its velocity at time t: v + gt.
func (p Projectile) VelocityAt(t float64) Vec2 { return p.Velocity.Add(p.Gravity.Scale(t)) }

// Apex returns when and where it is highest, at t = −vy/gy, or at the start if it is never
// rising. There is no highest point unless gravity pulls down.
func (p Projectile) Apex() (t float64, point Vec2, ok bool) {
	return p.event(max(0, -p.Velocity.Y/p.Gravity.Y))
}

// Landing returns when and where it comes down to y = ground: the later root of
// y + vy·t + ½gy·t² = ground. There is none unless gravity pulls down and that time is to come.
func (p Projectile) Landing(ground float64) (t float64, point Vec2, ok bool) {
	v, g := p.Velocity.Y, p.Gravity.Y
	t, point, ok = p.event((v + math.Sqrt(v*v-2*g*(p.Position.Y-ground))) / -g)
	if ok {
		point.Y = ground
	}
	return t, point, ok
}

func (p Projectile) event(t float64) (float64, Vec2, bool) {
	point, ok := p.Point(t).answer(t >= 0 && p.Gravity.Y < 0)
	if !ok {
		return 0, Vec2{}, false
	}
	return t, point, true
}

// An Integrator is a way to move a body on by one time step dt.
type Integrator int

// The three common integrators. After time t, the first two are off the true path by ½g·t·dt, on
// opposite sides.
const (
	ExplicitEuler     Integrator = iota // p += v·dt, then v += g·dt: flies too high
	SemiImplicitEuler                   // v += g·dt, then p += v·dt: flies too low
	VelocityVerlet                      // p += v·dt + ½g·dt², then v += g·dt: exact under constant gravity
)

// String returns the integrator's name, such as "explicit Euler".
func (i Integrator) String() string {
	return enum.Name(i, "explicit Euler", "semi-implicit Euler", "velocity Verlet")
}

// Simulate flies p as a game loop would, and returns its position at the start and after each step.
func (p Projectile) Simulate(method Integrator, dt float64, steps int) ([]Vec2, error) {
	if !(dt > 0 && finite(dt)) || steps < 0 || steps > MaxSteps {
		return nil, fmt.Errorf("cannot take %d steps of %v; use a step above 0, and 0 to %d of them", steps, dt, MaxSteps)
	}
	path := []Vec2{p.Position}
	for range steps {
		switch method {
		case ExplicitEuler:
			p.Position = p.Position.Add(p.Velocity.Scale(dt))
		case SemiImplicitEuler:
			p.Position = p.Position.Add(p.VelocityAt(dt).Scale(dt))
		case VelocityVerlet:
			p.Position = p.Point(dt)
		default:
			return nil, fmt.Errorf("unknown integrator %d; use ExplicitEuler, SemiImplicitEuler or VelocityVerlet", int(method))
		}
		p.Velocity = p.VelocityAt(dt)
		path = append(path, p.Position)
	}
	if !p.Position.IsFinite() {
		return nil, fmt.Errorf("the projectile ends up at %v; start it with finite numbers of modest size", p.Position)
	}
	return path, nil
}
