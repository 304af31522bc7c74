package script

import "regexp"

var conventional = regexp.MustCompile(`\b(scale|translate|rotate(_[xyz])?|from_axes|matrix|order|product|homogeneous)\(|Quat|(?i:convention|matrix\}|handed|(\b|_)quat)`)

// MayUseConvention reports whether a script or text mentions anything that is
// read differently from one convention to another. It errs on the side of yes.
func MayUseConvention(text string) bool { return conventional.MatchString(text) }
