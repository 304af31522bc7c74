package prob

import "math/bits"

// A stream is the state of the xoshiro256++ generator, by Blackman and Vigna.
// The standard library's generators take longer over a word than rolling eight
// dice from it does; this one needs no multiplication and fits in registers.
type stream struct{ a, b, c, d uint64 }

// newStream returns the random numbers for one block of an experiment.
// Scrambling keeps neighbouring seeds and neighbouring blocks unrelated.
func newStream(seed uint64, block int) *stream {
	key := scramble(seed)
	a := scramble(key + uint64(block))
	b := scramble(a ^ key)
	c := scramble(b)
	return &stream{a, b, c, scramble(c)}
}

// scramble is one step of the SplitMix64 generator.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// next returns a random word and the state after it.
func (s stream) next() (uint64, stream) {
	c, d := s.c^s.a, s.d^s.b
	return bits.RotateLeft64(s.a+s.d, 23) + s.a, stream{s.a ^ d, s.b ^ c, c ^ s.b<<17, bits.RotateLeft64(d, 45)}
}

// Uint64 makes a stream a rand.Source.
func (s *stream) Uint64() (word uint64) {
	word, *s = s.next()
	return word
}

// A quickStream is the state of Wang Yi's wyrand generator. It takes half as long over
// a word as a stream does, but has a short state, so each starts from a word of a stream
// and tosses the coins of one block or one trial.
type quickStream uint64

// next returns a random word and the state after it.
func (s quickStream) next() (uint64, quickStream) {
	s += 0xa0761d6478bd642f
	high, low := bits.Mul64(uint64(s), uint64(s)^0xe7037ed1a0b428db)
	return high ^ low, s
}
