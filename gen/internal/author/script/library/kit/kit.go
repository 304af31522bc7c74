// Package kit holds the script functions kit.…, which are the second route to an
// answer: mathkit itself, behind functions that only convert their arguments and results.
package kit

import "example.com/dotcross/gen/internal/author/script/eval"

// Functions returns the package's functions, in groups.
func Functions() []eval.Functions {
	return []eval.Functions{
		transformFunctions(), cameraFunctions(),
		chanceFunctions(), distributionFunctions(),
		visionFunctions(), gridFunctions(), chaseFunctions(),
		vectorFunctions(), angleFunctions(), shapeFunctions(), quaternionFunctions(), curveFunctions(),
	}
}
