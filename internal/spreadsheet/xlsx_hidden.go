package spreadsheet

import (
	"bytes"
	"errors"
	"slices"

	"github.com/xuri/excelize/v2"
)

// Hidden returns the sheets that [Read] leaves out of a workbook because they
// are hidden. Read must have accepted it, which bounds the cost of opening it.
func Hidden(name string, workbook []byte) ([]Sheet, error) {
	file, err := excelize.OpenReader(bytes.NewReader(workbook))
	if err != nil {
		return nil, err
	}
	hidden := slices.DeleteFunc(file.GetSheetList(), func(sheet string) bool {
		visible, err := file.GetSheetVisible(sheet)
		return visible || err != nil
	})
	if len(hidden) == 0 {
		return nil, file.Close()
	}
	shown, err := edit(file, func(file *excelize.File) (err error) {
		for _, sheet := range hidden {
			err = errors.Join(err, file.SetSheetVisible(sheet, true))
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	sheets, err := Read(name, shown)
	return slices.DeleteFunc(sheets, func(s Sheet) bool { return !slices.Contains(hidden, s.Name) }), err
}
