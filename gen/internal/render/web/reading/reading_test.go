package reading

import "testing"

func TestReadings(t *testing.T) {
	t.Parallel()
	// Worked by hand. An empty reading means that the entry is unreadable.
	for _, c := range []struct {
		box         Box
		typed, want string
	}{
		{Box{}, "√3/2", "√3/2"},
		{Box{}, "√(3/2)", "√6/2"},
		{Box{}, "1/2√3", ""},
		{Box{}, "-3sqrt2/4", "−3√2/4"},
		{Box{}, "ー０．２５", "−0.25"},
		{Box{}, "0.5/2", "1/4"},
		{Box{}, "25%", "0.25"},
		{Box{}, "1,234", ""},
		{Box{}, "24本", "24"},
		{Box{}, "2 s", ""},
		{Box{Unit: "s"}, "2秒", "2"},
		{Box{Unit: "%"}, "25%", "25"},
		{Box{Axes: "xz", Entry: 2}, "z=3", "3"},
		{Box{Axes: "xz", Entry: 2}, "y=3", ""},
		{Box{Tiles: true, Axes: "xy"}, "(0,1)(2,-3)", "(0, 1), (2, −3)"},
		{Box{Tiles: true, Axes: "xy"}, "(0,1,2)", ""},
	} {
		got := ""
		if value, err := c.box.Read(c.typed); err == nil {
			got = Text(value, c.typed)
		}
		if got != c.want {
			t.Errorf("%+v reads %q as %q, want %q", c.box, c.typed, got, c.want)
		}
	}
}
