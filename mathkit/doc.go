// Package mathkit is the geometry of games: angles, vectors, matrices, transforms, quaternions,
// cameras, shapes and curves, written to be read beside a textbook.
//
// # Conventions
//
// In the plane, y points up and positive angles turn anticlockwise, from +x towards +y. On a
// screen whose y points down the numbers are the same, but the turn looks clockwise.
//
// A transform has no convention: Scale(2, 3).Then(Translate(5, -1)) means the same to everyone.
// A [Convention] decides how it is written as a matrix, and which way a camera looks. Matrices
// are plain grids, indexed and multiplied as on paper.
//
// # No answer, and bad input
//
// A question that may have no answer (the direction of a zero vector, the inverse of a flat
// matrix, where a ray hits) also returns ok. When ok is false the other results are zero, and it
// is false whenever the input or the answer holds a NaN or an infinity. A shape that is not valid
// contains and meets nothing. Settings that make no sense give an error.
//
// Plain arithmetic, such as Add, Dot, Mul and Lerp, behaves as float64 does: it passes on a NaN
// that it is given, and can overflow.
package mathkit
