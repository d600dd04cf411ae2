package roster

import (
	"context"
	"sync"
)

// workbookTurns caps the memory of the workbooks that are open at once.
var workbookTurns = turns{slots: make(chan struct{}, 2)}

// turns shares out a few slots. A player holds or waits for only one at a time, and so cannot fill the queue.
type turns struct {
	slots chan struct{}
	// ends has, for each player who has asked, a channel that is closed when that turn is over.
	ends sync.Map
}

func (t *turns) take(ctx context.Context, player int64) (end func(), err error) {
	over := make(chan struct{})
	for {
		earlier, waits := t.ends.LoadOrStore(player, over)
		if !waits {
			break
		}
		select {
		case <-earlier.(chan struct{}):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	leave := func() {
		t.ends.Delete(player)
		close(over)
	}
	select {
	case t.slots <- struct{}{}:
		return func() {
			<-t.slots
			leave()
		}, nil
	case <-ctx.Done():
		leave()
		return nil, ctx.Err()
	}
}
