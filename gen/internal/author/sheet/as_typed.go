package sheet

import (
	"regexp"
	"strings"

	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
)

// escapedCommand matches a TeX command that YAML, within double quotes, reads as a tab or a line end and some letters.
var (
	escapedCommand = regexp.MustCompile(`\\[tnr][a-z]+`)
	unescape       = strings.NewReplacer(`\t`, "\t", `\n`, "\n", `\r`, "\r")
)

// checkAsTyped fails if YAML has changed a text in silence: by taking the end of "line #3" for a comment, or the start of \theta for a tab.
func (s *Sheet) checkAsTyped(text source.Text) error {
	if text.Content == "" || text.Line < 1 || text.Line > len(s.lines) {
		return nil
	}
	line := s.lines[text.Line-1]
	if _, lost, cut := strings.Cut(line, text.Content+" #"); cut && lost != "" && lost[0] != ' ' {
		return diagnostic.Errorf(s.file, text.Line, "%q would be left out, since # starts a comment; put quotes round the whole text, or a space after the # of a comment", "#"+lost)
	}
	for _, command := range escapedCommand.FindAllString(line, -1) {
		before, _, found := strings.Cut(text.Content, unescape.Replace(command))
		if found && strings.Contains(line, `"`) && !strings.Contains(text.Content, command) && strings.Count(strings.ReplaceAll(before, "$$", "$"), "$")%2 == 1 {
			return diagnostic.Errorf(s.file, text.Line, "within double quotes, %s loses its backslash; put single quotes round the text", command)
		}
	}
	return nil
}
