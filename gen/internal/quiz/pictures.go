package quiz

import (
	"maps"

	"example.com/dotcross/gen/internal/picture"
)

// SameText reports whether two problems have the same text and the same pictures.
func (s Source) SameText(other Source) bool {
	return s.Text == other.Text && maps.Equal(s.Pictures, other.Pictures)
}

// Equal reports whether two problems are the same in every way.
func (s Source) Equal(other Source) bool {
	return s.ID == other.ID && s.Void == other.Void && s.SameText(other) && s.Setting.Equal(other.Setting)
}

// namedPictures returns those of the record's pictures that one of its texts names, or once did.
func (r *Record) namedPictures() picture.Set {
	named := picture.Set{}
	add := func(ids map[string]string) {
		for _, id := range ids {
			if p := r.Pictures[id]; p != nil {
				named[id] = p
			}
		}
	}
	add(r.Sheet.Pictures)
	add(map[string]string{"logo": r.Sheet.Logo})
	for _, in := range r.Sheet.Inserts {
		for _, ids := range in.Pictures {
			add(ids)
		}
	}
	for _, s := range r.Problems {
		add(s.Pictures)
	}
	for _, a := range r.Amendments {
		add(a.Pictures)
	}
	return named
}
