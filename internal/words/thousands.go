package words

import (
	"fmt"
	"strconv"
)

// Thousands writes a count with commas, as all the course's languages do: 1,000,000.
func Thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Thousands(n/1000), n%1000)
}
