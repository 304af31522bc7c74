package mathkit

import (
	"fmt"
	"strings"
)

// A Convention says how a transform is written as a matrix, and how a camera looks.
// The matrix of a transform in one convention is the transpose of its matrix in the other.
type Convention int

const (
	// DirectX uses row vectors: P' = PM, M = SRT, and the move is in the last row.
	// It is left-handed: the camera looks along +z, and depth runs from 0 to 1.
	DirectX Convention = iota
	// OpenGL uses column vectors, as most textbooks do: P' = MP, M = TRS, and the move is in the
	// last column. It is right-handed: the camera looks along −z, and depth runs from −1 to 1.
	OpenGL
)

// String returns "DirectX" or "OpenGL".
func (c Convention) String() string {
	switch c {
	case DirectX:
		return "DirectX"
	case OpenGL:
		return "OpenGL"
	}
	return fmt.Sprintf("Convention(%d)", int(c))
}

// MarshalText returns "directx" or "opengl".
func (c Convention) MarshalText() ([]byte, error) {
	if c != DirectX && c != OpenGL {
		return nil, fmt.Errorf("unknown convention %d; use DirectX or OpenGL", int(c))
	}
	return []byte(strings.ToLower(c.String())), nil
}

// UnmarshalText reads "directx" or "opengl", in either case.
func (c *Convention) UnmarshalText(text []byte) error {
	switch strings.ToLower(string(text)) {
	case "directx":
		*c = DirectX
	case "opengl":
		*c = OpenGL
	default:
		return fmt.Errorf("unknown convention %q; use directx or opengl", text)
	}
	return nil
}
