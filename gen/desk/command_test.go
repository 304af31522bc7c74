package desk

import "testing"

func TestTheFolderInTheGradeCommandStaysOneWord(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ dir, system, want string }{
		{"2A/第3週", "linux", "2A/第3週"},
		{"สัปดาห์ที่3", "linux", "สัปดาห์ที่3"},
		{"-week", "linux", "./-week"},
		{"it's $HOME", "darwin", `'it'\''s $HOME'`},
		{`C:\quiz\week3`, "windows", `C:\quiz\week3`},
		{`C:\My quiz\`, "windows", `"C:\My quiz"`},
		{"it's $x", "windows", `'it''s $x'`},
	} {
		if got, want := gradeCommand(c.dir, c.system), "dotcross grade "+c.want+" --each"; got != want {
			t.Errorf("%s: got %s, want %s", c.system, got, want)
		}
	}
}
