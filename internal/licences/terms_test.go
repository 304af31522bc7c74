package licences

import "testing"

func TestUnknownTermsAreNotGuessed(t *testing.T) {
	t.Parallel()
	if got := identify("GNU GENERAL PUBLIC LICENSE\nVersion 3. Redistribution is permitted."); got != nil {
		t.Errorf("identified as %v", got)
	}
}
