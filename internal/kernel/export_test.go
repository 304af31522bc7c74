package kernel

// The limits on output, for the tests that run cells on an engine.
const (
	MaxText    = maxText
	MaxLines   = maxLines
	MaxOutputs = maxOutputs
	TooMuch    = tooMuch
)
