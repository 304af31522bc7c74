package typeset

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/stix/stix2mathregular"
	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"

	"example.com/dotcross/internal/cachedir"
)

// A Script is a writing system that needs a font from the user's machine.
type Script int

// The scripts of the course's languages other than English.
const (
	Japanese Script = iota
	Thai
)

type scriptFonts struct {
	name     string
	sample   string // a font for the script has all of these
	ranges   []*unicode.RangeTable
	families []string // best first
	install  string
}

// wide holds the punctuation, kana marks and full-width forms that Unicode
// gives to no one script, but that must match the Japanese around them.
var wide = &unicode.RangeTable{R16: []unicode.Range16{{Lo: 0x3000, Hi: 0x30ff, Stride: 1}, {Lo: 0xff00, Hi: 0xffef, Stride: 1}}}

var scripts = [...]scriptFonts{
	Japanese: {
		name: "Japanese", sample: "あア円図込",
		ranges: []*unicode.RangeTable{unicode.Han, unicode.Hiragana, unicode.Katakana, wide},
		families: []string{"Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Hiragino Kaku Gothic ProN", "Yu Gothic",
			"Meiryo", "BIZ UDPGothic", "MS PGothic", "Source Han Sans JP", "IPAexGothic", "IPAPGothic"},
		install: `on Windows, add the optional feature "Japanese Supplemental Fonts" in Settings; ` +
			`on macOS, enable Hiragino Sans in Font Book; on Debian or Ubuntu, run "sudo apt install fonts-noto-cjk"; ` +
			`on Fedora, "sudo dnf install google-noto-sans-cjk-fonts"`,
	},
	Thai: {
		name: "Thai", sample: "กที่น้ำ",
		ranges:   []*unicode.RangeTable{unicode.Thai},
		families: []string{"Noto Sans Thai", "Leelawadee UI", "Leelawadee", "Tahoma", "Sarabun", "Thonburi", "Loma", "Garuda"},
		install: `on Windows, add the optional feature "Thai Supplemental Fonts" in Settings; ` +
			`on macOS, enable Thonburi in Font Book; on Debian or Ubuntu, run "sudo apt install fonts-noto-core"; ` +
			`on Fedora, "sudo dnf install google-noto-sans-thai-fonts"`,
	},
}

func (s *scriptFonts) missing() error {
	return fmt.Errorf("no font for %s is installed: %s", s.name, s.install)
}

// Check returns the family of the installed font that figures use for s.
// If there is none, the error says what to install on each system.
func Check(s Script) (family string, err error) {
	return (&library{scan: systemFonts}).check(s)
}

// systemFonts lists the installed fonts. The scanner insists on keeping an
// index, so a folder that lasts only for the call stands in for a cache that
// cannot be written. It scans once in a process, so the choice comes first.
func systemFonts() ([]fontscan.Footprint, error) {
	dir, err := cachedir.Path("fonts")
	if err == nil {
		err = writable(dir)
	}
	if err != nil {
		if dir, err = os.MkdirTemp("", "dotcross-fonts"); err != nil {
			return nil, err
		}
		defer func() { _ = os.RemoveAll(dir) }()
	}
	return fontscan.SystemFonts(log.New(io.Discard, "", 0), dir)
}

// writable makes a folder if need be, and checks that files can be made in it.
func writable(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	probe, err := os.MkdirTemp(dir, "probe")
	if err != nil {
		return err
	}
	return os.Remove(probe)
}

type style struct{ bold, italic bool }

func (s style) weight() font.Weight {
	if s.bold {
		return font.WeightBold
	}
	return font.WeightNormal
}

// A library finds a face for each character. The fonts that the program
// carries come first, so English and maths look the same on every machine and
// never wait for a scan of the installed fonts.
type library struct {
	scan      func() ([]fontscan.Footprint, error)
	scanned   bool
	scanErr   error
	installed []fontscan.Footprint
	faces     map[faceKey]*font.Face // nil for a file that cannot be read
}

type faceKey struct {
	where fontscan.Location
	style style
}

// face returns a face that has r.
func (l *library) face(r rune, st style) (*font.Face, error) {
	for i := range scripts {
		if s := &scripts[i]; unicode.In(r, s.ranges...) {
			if f := l.search(string(r), s.families, st); f != nil {
				return f, nil
			}
			if _, err := l.check(Script(i)); err != nil {
				return nil, err
			}
		}
	}
	if f := l.latin(st); has(f, r) {
		return f, nil
	}
	if f := l.carried("maths", stix2mathregular.TTF, style{}); has(f, r) {
		return f, nil
	}
	if f := l.search(string(r), scripts[Japanese].families, st); f != nil {
		return f, nil
	}
	return nil, l.withScanErr(fmt.Errorf("no installed font has an outline for %#U; leave it out, install a font that has it, or save as SVG", r))
}

func (l *library) check(s Script) (family string, err error) {
	f := l.search(scripts[s].sample, scripts[s].families, style{})
	if f == nil {
		return "", l.withScanErr(scripts[s].missing())
	}
	return f.Describe().Family, nil
}

func (l *library) withScanErr(err error) error {
	if l.scanErr != nil {
		return fmt.Errorf("%w (%w)", err, l.scanErr)
	}
	return err
}

// has reports whether f can draw r as an outline, which colour emoji fonts cannot.
func has(f *font.Face, r rune) bool {
	if f == nil {
		return false
	}
	id, ok := f.NominalGlyph(r)
	if !ok {
		return false
	}
	o, ok := f.GlyphDataOutline(id)
	return ok && len(o.Segments) > 0 || unicode.IsSpace(r)
}

func (l *library) latin(st style) *font.Face {
	data := liberationsansregular.TTF
	switch st {
	case style{bold: true}:
		data = liberationsansbold.TTF
	case style{italic: true}:
		data = liberationsansitalic.TTF
	case style{bold: true, italic: true}:
		data = liberationsansbolditalic.TTF
	}
	return l.carried("latin", data, st)
}

func (l *library) carried(name string, data []byte, st style) *font.Face {
	return l.load(faceKey{fontscan.Location{File: name}, st}, func() ([]byte, error) { return data, nil })
}

// search returns the best installed face that has every character of sample, or nil.
func (l *library) search(sample string, families []string, st style) *font.Face {
	if !l.scanned {
		l.installed, l.scanErr = l.scan()
		l.scanned = true
	}
	runes := []rune(sample)
	var found []fontscan.Footprint
	for _, fp := range l.installed {
		if !slices.ContainsFunc(runes, func(r rune) bool { return !fp.Runes.Contains(r) }) {
			found = append(found, fp)
		}
	}
	rank := func(fp fontscan.Footprint) int {
		if i := slices.IndexFunc(families, func(f string) bool { return font.NormalizeFamily(f) == fp.Family }); i >= 0 {
			return i
		}
		return len(families)
	}
	offWeight := func(fp fontscan.Footprint) float64 { return math.Abs(float64(fp.Aspect.Weight - st.weight())) }
	slices.SortStableFunc(found, func(a, b fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Aspect.Style, b.Aspect.Style),
			cmp.Compare(offWeight(a), offWeight(b)), cmp.Compare(a.Location.File, b.Location.File))
	})
	for _, fp := range found {
		f := l.load(faceKey{fp.Location, st}, func() ([]byte, error) { return os.ReadFile(fp.Location.File) })
		if has(f, runes[0]) {
			return f
		}
	}
	return nil
}

// load parses one face of a font file, once. A damaged file gives nil, and the
// search goes on to the next font.
func (l *library) load(key faceKey, read func() ([]byte, error)) *font.Face {
	if f, ok := l.faces[key]; ok {
		return f
	}
	if l.faces == nil {
		l.faces = map[faceKey]*font.Face{}
	}
	l.faces[key] = nil
	data, err := read()
	if err != nil {
		return nil
	}
	loaders, err := ot.NewLoaders(bytes.NewReader(data))
	if err != nil || int(key.where.Index) >= len(loaders) {
		return nil
	}
	parsed, err := font.NewFont(loaders[key.where.Index])
	if err != nil {
		return nil
	}
	f := font.NewFace(parsed)
	// A variable font's default can be its thinnest weight.
	f.SetVariations([]font.Variation{{Tag: ot.MustNewTag("wght"), Value: float32(key.style.weight())}})
	l.faces[key] = f
	return f
}
