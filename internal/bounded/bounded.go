// Package bounded keeps the cost of reading a file within what its limits allow.
package bounded

import (
	"bytes"
	"errors"
	"io"
	"os"
)

// ReadFile is [os.ReadFile], but stops one byte past limit, which is enough for
// the caller to tell that the file is too large.
func ReadFile(path string, limit int) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	if info, err := f.Stat(); err == nil {
		data.Grow(int(min(info.Size(), int64(limit))) + 1 + bytes.MinRead)
	}
	_, err = data.ReadFrom(io.LimitReader(f, int64(limit)+1))
	return data.Bytes(), errors.Join(err, f.Close())
}

// JSON reports whether data has no more than the given number of values, not
// counting the first of each list or object. A limit on size is not enough before
// decoding, since the two bytes of "0," can become a struct of a hundred.
func JSON(data []byte, values int) bool { return ShallowJSON(data, values, len(data)) }

// ShallowJSON is JSON for data whose deeper parts are kept as raw bytes. It counts
// only the values that lie within no more than depth lists and objects.
func ShallowJSON(data []byte, values, depth int) bool {
	quoted := false
	for i := 0; i < len(data) && values >= 0; i++ {
		switch b := data[i]; {
		case b == '"':
			quoted = !quoted
		case quoted && b == '\\':
			i++
		case quoted:
		case b == '[' || b == '{':
			depth--
		case b == ']' || b == '}':
			depth++
		case b == ',' && depth >= 0:
			values--
		}
	}
	return values >= 0
}
