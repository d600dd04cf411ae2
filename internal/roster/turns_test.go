package roster

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/protocol"
)

// It holds the turn that every workbook needs, so it does not run in parallel.
func TestWorkbooksWaitTheirTurnAndOnePlayerCannotFillTheQueue(t *testing.T) {
	const player = -1
	workbookTurn <- struct{}{}
	ctx, hangUp := context.WithCancel(t.Context())
	results := make(chan error)
	for range 2 {
		go func() {
			_, err := new(Workbook).Sheet(ctx, player)
			results <- err
		}()
	}
	assert.ErrorIs(t, <-results, protocol.ErrOneWorkbook)
	hangUp()
	assert.ErrorIs(t, <-results, context.Canceled)
	<-workbookTurn
	_, err := new(Workbook).Sheet(t.Context(), player)
	assert.ErrorIs(t, err, protocol.ErrNotAWorkbook, "it was read")
}
