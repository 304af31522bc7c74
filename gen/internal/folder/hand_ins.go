package folder

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/marking/scanned"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/spreadsheet"
)

// An intake is all that one marking reads.
type intake struct {
	quiz *deal.Quiz
	dir  string

	sheet    *answersheet.Sheet // the teacher's own
	homework grade.Homework
	desk     grade.Desk
	scans    *scanned.Scans
	notices  []string

	ledger     *handin.Ledger
	ledgerData []byte // as it was read; nil if the folder has none

	reviewed   []answersheet.ReviewRow // those that have a mark
	reviewData []byte                  // the folder's list as it was read
}

func (in *intake) notice(format string, args ...any) {
	in.notices = append(in.notices, handin.OneLine(fmt.Sprintf(format, args...)))
}

// readIfThere returns a file, or nil if there is none.
func readIfThere(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w; close the program that has it open", err)
	}
	return data, nil
}

// gather reads what the folder keeps, and then what is named.
func gather(ctx context.Context, q *deal.Quiz, dir string, o GradeOptions) (in *intake, err error) {
	in = &intake{quiz: q, dir: dir, homework: grade.Homework{ReviewFile: filepath.Join(dir, answersheet.ReviewName)}}
	ledgerPath := filepath.Join(dir, handin.LedgerName)
	if in.ledgerData, err = readIfThere(ledgerPath); err != nil {
		return nil, err
	}
	if in.ledger, err = handin.ReadLedger(ledgerPath, in.ledgerData); err != nil {
		return nil, err
	}
	if err := in.readOwnReview(); err != nil {
		return nil, err
	}
	if in.desk, in.scans, err = readDesk(&q.Record, dir); err != nil {
		return nil, err
	}
	found := handin.NewCollection(&q.Record)
	for _, path := range o.Paths {
		if err := in.read(ctx, found, path, len(o.Paths) == 1); err != nil {
			return nil, err
		}
	}
	if err := in.settle(ctx, found, o); err != nil {
		return nil, err
	}
	if in.sheet == nil {
		err = in.findSheet()
	} else {
		in.rememberSheet(len(found.Finds) > 0 || in.homework.Any)
	}
	if unfilled := errors.Is(err, answersheet.ErrNotFilled) || err == nil && !in.sheet.Filled(); unfilled && !in.submitted() && len(in.homework.Refused) > 0 {
		lines := []string{"nothing could be marked:"}
		for _, fault := range in.homework.Refused {
			lines = append(lines, fault.String())
		}
		return nil, errors.New(strings.Join(lines, "\n"))
	}
	return in, err
}

// rememberSheet notes the sheet that was named, so that its marks still count when only late hand-ins are.
func (in *intake) rememberSheet(amongHandIns bool) {
	if in.ledger.Sheet = pathBetween(in.dir, in.sheet.File); in.ledger.Sheet == answersheet.CSVName || in.ledger.Sheet == answersheet.XLSXName {
		in.ledger.Sheet = ""
	} else if amongHandIns {
		in.notice("%s is read as your own sheet of answers and marks", in.sheet.File)
	}
}

// read takes one named path for what it is. Only a file that is named itself can be the teacher's: one in a folder or a zip may be a student's.
func (in *intake) read(ctx context.Context, found *handin.Collection, path string, alone bool) error {
	q := &in.quiz.Record
	data, loadErr := loadSheet(path)
	if alone && q.Web == nil { // a quiz that was never homework expects a sheet
		if loadErr == nil {
			in.sheet, loadErr = answersheet.Read(q, path, data)
		}
		if loadErr != nil && found.Add(ctx, path, data) == nil && len(found.Finds) > 0 {
			return nil
		}
		return loadErr
	}
	sheets, _ := spreadsheet.Read(path, data) // Add says what is wrong with a file
	review := answersheet.ReadReview(sheets)
	if q.Web == nil || review != nil && isForm(sheets, review) {
		review = nil
	}
	// Pages hand in such files, and a shell names each one of *.txt.
	if q.Web != nil && strings.EqualFold(filepath.Ext(path), ".txt") && (review != nil || answersheet.Headed(q, sheets)) {
		in.notice("%s looks like a sheet of marks, but a .txt file may be a student's, so only hand-ins are read from it; if it is yours, save it as .xlsx or .csv", path)
		return found.Add(ctx, path, data)
	}
	if review != nil {
		if !sameFile(path, in.homework.ReviewFile) {
			in.notice("%s is read as your own copy of %s", path, answersheet.ReviewName)
		}
		return in.takeReview(path, review)
	}
	finds, faults := len(found.Finds), len(found.Faults)
	if err := found.Add(ctx, path, data); err != nil || !answersheet.Headed(q, sheets) {
		return err
	}
	sheet, err := answersheet.Read(q, path, data)
	switch {
	case err != nil && len(found.Finds) > finds:
		in.notice("only the hand-ins of %s are read, and no marks: %v", path, err)
		return nil
	case err != nil:
		return err
	case in.sheet != nil && !sameFile(in.sheet.File, path):
		return fmt.Errorf("both %s and %s are sheets of answers; name only one, or put all the rows in one", in.sheet.File, path)
	}
	in.sheet, found.Faults = sheet, found.Faults[:faults]
	return nil
}

// isForm reports whether what has the headings of a list to mark is a form's responses, as one from a student called
// Mark may be. A real list has a hand-in only where a student pasted it as an answer.
func isForm(sheets []spreadsheet.Sheet, review *answersheet.Review) bool {
	handIns := 0
	for _, sheet := range sheets {
		for _, row := range sheet.Rows {
			for _, cell := range row.Cells {
				handIns += handin.Count(cell.Text)
			}
		}
	}
	for _, row := range review.Rows {
		handIns -= handin.Count(row.Answer)
	}
	return handIns > 0
}

// settle enters the hand-ins in the ledger, and decides which count.
func (in *intake) settle(ctx context.Context, found *handin.Collection, o GradeOptions) error {
	q := &in.quiz.Record
	others, notices := in.ledger.Take(found, func(path string) string { return pathBetween(in.dir, path) })
	for i, name := range slices.Concat(o.Withdraw, o.Restore) {
		if err := in.ledger.Withdraw(q, name, i < len(o.Withdraw)); err != nil {
			return err
		}
	}
	works, settled := in.ledger.Settle(q, o.Latest)
	in.notices, in.homework.Works = slices.Concat(in.notices, notices, settled), works
	in.homework.Any = len(in.ledger.Entries) > 0
	var related map[string]string
	if len(others) > 0 {
		related = in.relatedPages(ctx)
	}
	for _, f := range others {
		fault := handin.Fault{Kind: handin.OtherQuiz, Place: f.Place, Text: "the hand-in is for another quiz; grade it in that quiz's folder, or have the student use this quiz's link"}
		if text := related[f.Page]; text != "" {
			fault.Text = text
		} else if f.Err != nil {
			fault.Kind, fault.Text = handin.Damaged, fmt.Sprintf("a hand-in is damaged: %v. It names no page of this quiz; find whose it is, and have them hand in again", f.Err)
		}
		in.homework.Refused = append(in.homework.Refused, fault)
	}
	in.homework.Refused = append(in.homework.Refused, found.Faults...)
	pages := handin.Pages(q)
	if slices.ContainsFunc(in.ledger.Entries, func(e *handin.Entry) bool { return pages[e.Page] == nil }) {
		in.notice("%s keeps hand-ins for papers that are no longer in this folder, and they are passed over", filepath.Join(in.dir, handin.LedgerName))
	}
	return nil
}

// relatedPages says what to do with a hand-in for each page of the first quiz and of its retakes.
func (in *intake) relatedPages(ctx context.Context) map[string]string {
	related := map[string]string{}
	add := func(q *quiz.Record, dir, what string) {
		for page, paper := range handin.Pages(q) {
			related[page] = fmt.Sprintf(`the hand-in is that of %s for %s, and not for this one; name it to "dotcross grade %s"`, answersheet.Who(paper, paper.Student), what, dir)
		}
	}
	first, firstDir := in.quiz, in.dir
	if in.quiz.Origin != nil {
		var err error
		if first, firstDir, err = loadOrigin(ctx, in.quiz, in.dir); err != nil {
			return nil
		}
		add(&first.Record, firstDir, "the first sitting of the quiz")
	}
	for _, note := range first.Retakes {
		if dir := note.Path(firstDir); !sameFile(dir, in.dir) {
			if retake, err := deal.Load(ctx, dir); err == nil {
				add(&retake.Record, dir, "a retake of the quiz")
			}
		}
	}
	return related
}

// findSheet takes the folder's filled-in sheet, or else the one that was named last time, or else none.
func (in *intake) findSheet() error {
	path, err := answersheet.Find(in.dir)
	earlier := quiz.Origin{Folder: in.ledger.Sheet}.Path(in.dir)
	switch handedIn := in.submitted(); {
	case err == nil && in.ledger.Sheet != "" && handedIn:
		in.notice("%s is filled in, so %s, which you named last time, is not read; put all your marks in one of them, and name that", path, earlier)
	case err == nil:
		in.ledger.Sheet = ""
	case !errors.Is(err, answersheet.ErrNotFilled):
		return err
	case !handedIn && len(in.scans.Sides) > 0:
		return fmt.Errorf("no scanned page is any student's yet, and %s %w; run %s to settle the pages", in.dir, answersheet.ErrNotFilled, in.desk.Command())
	case !handedIn && in.quiz.Web != nil:
		return fmt.Errorf("%w, or name the hand-ins", err)
	case !handedIn:
		return err
	case in.ledger.Sheet != "" && exists(earlier):
		path = earlier
		in.notice("your answers and marks are read from %s, which you named before", path)
	default:
		if in.ledger.Sheet != "" {
			in.notice("%s, which you named before, is gone, so its answers and marks do not count; name it where it is now, or name %s if you want none", earlier, filepath.Join(in.dir, answersheet.XLSXName))
		}
		in.sheet = answersheet.None(&in.quiz.Record, in.dir)
		return nil
	}
	in.sheet, err = readSheet(in.quiz, path)
	return err
}

// keepsHandIns reports whether the folder keeps a hand-in for some paper of the quiz that is being written.
func (w *writer) keepsHandIns() bool {
	data, _ := readIfThere(w.path(handin.LedgerName)) // one that cannot be read is set aside
	ledger, err := handin.ReadLedger(handin.LedgerName, data)
	pages := handin.Pages(&w.quiz.Record)
	return err == nil && slices.ContainsFunc(ledger.Entries, func(e *handin.Entry) bool { return pages[e.Page] != nil })
}

// stageLedger stages the hand-ins and the name of the sheet, if the quiz is homework or scanned, and there is something new to keep.
func (in *intake) stageLedger(w *writer) error {
	data := in.ledger.Bytes()
	if in.quiz.Web == nil && len(in.scans.Sides) == 0 || bytes.Equal(data, in.ledgerData) || in.ledgerData == nil && len(in.ledger.Entries) == 0 && in.ledger.Sheet == "" {
		return nil
	}
	if now, err := readIfThere(w.path(handin.LedgerName)); err != nil || !bytes.Equal(now, in.ledgerData) && !bytes.Equal(now, data) {
		return errors.Join(err, fmt.Errorf("%s has changed since it was read, so nothing was written; run this again", w.path(handin.LedgerName)))
	}
	return w.addDurable(handin.LedgerName, data)
}
