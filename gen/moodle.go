package gen

import (
	"context"
	"io"

	"example.com/dotcross/gen/internal/moodle"
)

// Moodle is a Moodle XML question bank of the papers' variants, which mark themselves.
const Moodle Format = "moodle"

const moodleName = "moodle.xml"

func (s *saving) moodle(ctx context.Context) error {
	return s.add(moodleName, func(w io.Writer) error {
		warnings, err := moodle.Write(ctx, w, s.job("Moodle"))
		s.warnings = append(s.warnings, warnings...)
		return err
	})
}
