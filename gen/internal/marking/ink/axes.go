package ink

import "math"

// dimensions is how many numbers stand for a box when boxes are compared.
const dimensions = 48

// A vector is a box's place among the others. Boxes that look alike are near.
type vector [dimensions]float32

// A wideVector is a shape of length 1.
type wideVector [shapeSize]float32

func (s *shape) unit() (v wideVector) {
	for i, n := range s {
		v[i] = float32(n)
	}
	v.normalize()
	return v
}

func (v *wideVector) dot(w *wideVector) float32 {
	var a, b, c, d float32
	for i := 0; i < shapeSize; i += 4 {
		a, b, c, d = a+v[i]*w[i], b+v[i+1]*w[i+1], c+v[i+2]*w[i+2], d+v[i+3]*w[i+3]
	}
	return a + b + c + d
}

func (v *wideVector) addScaled(k float32, w *wideVector) {
	for i := range v {
		v[i] += k * w[i]
	}
}

func (v *wideVector) normalize() {
	length := float32(math.Sqrt(float64(v.dot(v)))) + 1e-12
	for i := range v {
		v[i] /= length
	}
}

// axes are the directions in which a class's shapes differ most: their principal components.
// A vector's first two numbers are left for the aspect ratio and the sign.
type axes [dimensions - 2]wideVector

// axesOf finds the axes of some shapes by subspace iteration.
func axesOf(shapes []wideVector) *axes {
	var mean wideVector
	for i := range shapes {
		mean.addScaled(1/float32(len(shapes)), &shapes[i])
	}
	covariance := new([shapeSize]wideVector)
	for _, s := range shapes {
		s.addScaled(-1, &mean)
		for i := range covariance {
			covariance[i].addScaled(s[i]/float32(len(shapes)), &s)
		}
	}
	for i := range covariance {
		covariance[i][i] += 1e-5 // so that a few shapes still give a full set of axes
	}
	a := new(axes)
	for k := range a {
		for i := range a[k] {
			a[k][i] = float32(math.Sin(float64((k + 1) * (i + 1) * (i + 2)))) // any start will do
		}
	}
	for range 8 {
		for k := range a {
			var next wideVector
			for i := range next {
				next[i] = covariance[i].dot(&a[k])
			}
			for j := range k {
				next.addScaled(-next.dot(&a[j]), &a[j])
			}
			next.normalize()
			a[k] = next
		}
	}
	return a
}

// place returns the vector of a box's writing.
func (a *axes) place(f *Features) (v vector) {
	const aspectWeight, signWeight = 0.15, 0.25
	s := f.shape.unit()
	for k := range a {
		v[k+2] = s.dot(&a[k])
	}
	width, height := f.bounds[2]-f.bounds[0], f.bounds[3]-f.bounds[1]
	v[0] = aspectWeight * float32(math.Log(float64(width/height)))
	if f.signed {
		v[1] = signWeight
	}
	return v
}

// placeOfRing returns the vector of a circled option, in which 10 mm is as far as one numeral from another.
func placeOfRing(f *Features) vector {
	const perMM = 0.04
	return vector{perMM * f.bounds[0], perMM * f.bounds[1], perMM * f.bounds[2], perMM * f.bounds[3]}
}

// distance returns the square of the distance from v to w, or as soon as that is past limit, some number that is.
func (v *vector) distance(w *vector, limit float32) (sum float32) {
	for i := 0; i <= dimensions-8 && sum < limit; i += 8 {
		p, q := (*[8]float32)(v[i:]), (*[8]float32)(w[i:])
		a, b, c, d, e, f, g, h := p[0]-q[0], p[1]-q[1], p[2]-q[2], p[3]-q[3], p[4]-q[4], p[5]-q[5], p[6]-q[6], p[7]-q[7]
		sum += (a*a + b*b) + (c*c + d*d) + ((e*e + f*f) + (g*g + h*h))
	}
	return sum
}
