package desk

import (
	"context"
	"errors"

	"example.com/dotcross/gen/internal/marking/deskserver"
	"example.com/dotcross/gen/scan"
)

// An assigner is the folder in which it identifies pages for a teacher.
type assigner string

func (dir assigner) assign(ctx context.Context, pageID string, paper, page int, force bool) *deskserver.Refusal {
	err := scan.AssignWith(ctx, string(dir), pageID, paper, page, scan.AssignOptions{Force: force})
	if mismatch, ok := errors.AsType[*scan.Mismatch](err); ok {
		return &deskserver.Refusal{Reason: string("assign-" + mismatch.Reason), Text: err.Error(), Forcible: mismatch.Forcible()}
	} else if err != nil {
		return &deskserver.Refusal{Reason: "assign", Text: err.Error()}
	}
	return nil
}
