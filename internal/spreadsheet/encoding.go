package spreadsheet

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	utf "golang.org/x/text/encoding/unicode"
)

const saveAsUTF8 = `save it as "CSV UTF-8" or .xlsx`

// Text returns the text of a file, with its lines ending in \n.
func Text(data []byte) (string, error) {
	text, err := guessText(data)
	if err != nil {
		return "", err
	}
	// A mark turns up mid-file when files are joined; DOS programs end theirs with Ctrl-Z.
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(strings.TrimRight(text, "\x1a"))
	if !utf8.ValidString(text) {
		return "", lineError{strings.Count(text[:strings.IndexRune(text, utf8.RuneError)], "\n") + 1,
			"this line is damaged, or not in UTF-8 like the rest of the file; retype it and " + saveAsUTF8}
	}
	if strings.ContainsRune(text, 0) {
		return "", errors.New("the file is not text in an encoding that can be read; " + saveAsUTF8)
	}
	return text, nil
}

func guessText(data []byte) (string, error) {
	if order, ok := utf16Order(data); ok {
		if len(data)%2 != 0 {
			return "", errors.New("the file is UTF-16 that has been cut short; " + saveAsUTF8)
		}
		return utf.UTF16(order, utf.IgnoreBOM).NewDecoder().String(string(data))
	}
	if mostlyUTF8(data) {
		return string(data), nil
	}
	if text, ok := guessOlder(data); ok {
		return text, nil
	}
	return "", errors.New("the file's encoding is not clearly UTF-8, UTF-16, Shift_JIS, Windows-874 or Windows-1252; " + saveAsUTF8)
}

var (
	halfWidthKana = regexp.MustCompile(`[｡-ﾟ]`)
	thaiWord      = regexp.MustCompile(`\p{Thai}{2}|[มป]\.\d`) // or a school year, such as ม.4
	eucText       = regexp.MustCompile(`^(?:[^\x80-\x{10FFFF}]|[\p{Han}\p{Hiragana}\p{Katakana}ー　！-～])*$`)
)

// guessOlder sees which of the encodings that carry no mark gives text that could be words.
func guessOlder(data []byte) (text string, ok bool) {
	// In Shift_JIS, kana and common kanji start with a byte in this range, which Thai
	// letters never use. Thai read as Shift_JIS gives half-width kana instead.
	commonKanji := slices.ContainsFunc(data, func(b byte) bool { return b >= 0x81 && b <= 0x9f })
	if text, ok := plausible(data, japanese.ShiftJIS, oddJapanese); ok && (commonKanji || !halfWidthKana.MatchString(text)) {
		return text, true
	}
	western, isWestern := plausible(data, charmap.Windows1252, oddWestern)
	thai, isThai := plausible(data, charmap.Windows874, oddThai)
	switch {
	case !isThai || thai == western:
		return western, isWestern
	case !thaiWord.MatchString(thai): // one byte alone could be ฐ or °
		return thai, !isWestern
	}
	// EUC-JP can pass for Thai, but more than a word or two of Thai cannot pass for it.
	euc, err := japanese.EUCJP.NewDecoder().Bytes(data)
	return thai, err != nil || !eucText.Match(euc)
}

// utf16Order knows UTF-16 by its mark or by the zero byte that goes with each ASCII character.
func utf16Order(data []byte) (order utf.Endianness, ok bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return utf.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return utf.BigEndian, true
	}
	var zeros [2]int
	for i := 0; i+1 < len(data); i += 2 {
		for side := range 2 {
			if other := data[i+1-side]; data[i+side] == 0 && strings.IndexByte("\n\r\t,;", other) >= 0 {
				zeros[side]++
			}
		}
	}
	// A stray zero in an 8-bit file is no sign: there, most line ends have none beside them.
	enough := 2*max(zeros[0], zeros[1]) > bytes.Count(data, []byte("\n"))
	if zeros[0] > zeros[1] {
		return utf.BigEndian, enough
	}
	return utf.LittleEndian, enough
}

// mostlyUTF8 is also true of UTF-8 with a few bad bytes, which must not pass for another encoding.
func mostlyUTF8(data []byte) bool {
	good, bad := 0, 0
	for _, r := range string(data) {
		switch {
		case r == utf8.RuneError:
			bad++
		case r >= utf8.RuneSelf:
			good++
		}
	}
	return utf8.Valid(data) || good > bad || bytes.HasPrefix(data, []byte("\ufeff"))
}

// plausible decodes data, and reports whether every byte had a meaning and at
// most one in twenty of the characters beyond ASCII is odd among its neighbours.
func plausible(data []byte, enc encoding.Encoding, odd func(before, r, after rune) bool) (string, bool) {
	text, err := enc.NewDecoder().String(string(data))
	if err != nil {
		return "", false
	}
	runes := []rune(" " + text + " ")
	all, odds := 0, 0
	for i, r := range runes {
		if r < utf8.RuneSelf {
			continue
		}
		if r == utf8.RuneError || unicode.IsControl(r) {
			return "", false
		}
		if all++; odd(runes[i-1], r, runes[i+1]) {
			odds++
		}
	}
	return text, 20*odds <= all
}

func lower(r rune) bool { return r >= 'a' && r <= 'z' }

func latin(r rune) bool { return lower(r) || r >= 'A' && r <= 'Z' }

// oddJapanese finds a lone character inside a Latin word, as "O’Brien" gives.
func oddJapanese(before, r, after rune) bool {
	return r != '’' && before < utf8.RuneSelf && after < utf8.RuneSelf && (lower(before) || lower(after) || latin(before) && latin(after))
}

// oddThai finds what Thai spelling does not allow.
func oddThai(before, r, after rune) bool {
	consonant := func(r rune) bool { return r >= 'ก' && r <= 'ฮ' }
	switch {
	case !unicode.Is(unicode.Thai, r):
		return false
	case strings.ContainsRune("ฃฅฦๅ๎๏๚๛", r): // no longer written
		return true
	case r >= 'เ' && r <= 'ไ': // vowels that go before their consonant
		return !consonant(after) && after != 'เ'
	case r >= '่' && r <= '์', r == 'ะ', r == 'า', r == 'ำ': // tones, and vowels that may follow one
		return !consonant(before) && !unicode.Is(unicode.Mn, before) && before != 'า'
	case unicode.Is(unicode.Mn, r): // vowels above and below
		return !consonant(before)
	}
	return (latin(before) || latin(after)) && !unicode.Is(unicode.Thai, before) && !unicode.Is(unicode.Thai, after)
}

// oddWestern finds a run of accented letters, or a symbol inside a word.
func oddWestern(before, r, after rune) bool {
	if before >= utf8.RuneSelf && after >= utf8.RuneSelf {
		return true
	}
	return !unicode.IsLetter(r) && !strings.ContainsRune("’´–—\u00a0", r) && unicode.IsLetter(before) && unicode.IsLetter(after)
}
