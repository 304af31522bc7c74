// Package prob counts chances exactly and then checks them by experiment.
//
// A chance is a *big.Rat from 0 to 1: big.NewRat(1, 20) or [Percent](5).
// [Float] turns one into a float64. No function changes or keeps its arguments.
//
// A [Dist] lists every outcome of something random with its exact chance.
// Build one with [Uniform], [Binomial], [Pity] and the like, or from dice
// notation with [ParseDice], which knows gacha, chests and loot tables too, and
// combine them as values. Outcomes are exact fractions too, but are handed over
// as the nearest float64, so that 50.5 and 1.0/3 mean what they say.
//
// An [Experiment] tries something many times on every core. Its [Sample]
// depends on the seed alone, never on the number of cores.
//
// Bad input is an error. So is a question whose exact answer would take more
// than a few seconds or a few hundred megabytes: see [ErrTooLarge].
package prob
