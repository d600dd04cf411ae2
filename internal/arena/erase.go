package arena

import (
	"time"

	"highlow/internal/store"
)

const (
	// eraserInterval is how often the eraser looks for work, and how long the server must have been quiet for a scrub.
	eraserInterval = time.Minute
	// firstEraseRetry doubles after each failure, up to eraserInterval.
	firstEraseRetry = time.Second
	scrubRetry      = 10 * time.Minute
)

// eraseInSteps runs a write that only marks contests or a class as deleted, and returns
// their codes. The deletion holds from then on. So if erasing fails, the eraser finishes it later.
func (a *Arena) eraseInSteps(mark func(*store.Tx) (codes []string, err error)) error {
	var codes []string
	err := a.publish(func(tx *store.Tx) (err error) {
		codes, err = mark(tx)
		return err
	})
	if err != nil {
		return err
	}
	if a.finishErasing(codes) != nil {
		signal(a.eraseWanted)
	}
	return nil
}

// finishErasing gives other writes their turn between its steps.
func (a *Arena) finishErasing(codes []string) error {
	for _, code := range codes {
		for done := false; !done; {
			if a.isStopped() {
				return store.ErrClosed
			}
			err := a.store.Write(func(tx *store.Tx) error {
				done = tx.Erase(code)
				return nil
			})
			if err != nil {
				return err
			}
		}
	}
	if len(codes) > 0 {
		_ = a.catchUp() // the erasing stands even if this read fails
	}
	return nil
}

func (a *Arena) isStopped() bool {
	select {
	case <-a.stopped:
		return true
	default:
		return false
	}
}

// eraser finishes what a crash or a fault has left unerased: at the start, after a failure, and
// every eraserInterval. After an interval in which nothing happened, it also removes the traces.
func (a *Arena) eraser() {
	ticker := time.NewTicker(eraserInterval)
	defer ticker.Stop()
	retryAfter, before, quiet := firstEraseRetry, a.activity(), false
	for {
		codes, err := look(a.store, (*store.Tx).Deleted)
		if err == nil {
			err = a.finishErasing(codes)
		}
		if err == nil && quiet {
			a.scrub()
		}
		var retry <-chan time.Time
		if err == nil || a.isStopped() {
			retryAfter = firstEraseRetry
		} else {
			if retryAfter == firstEraseRetry {
				a.log.Warn("cannot finish erasing what was deleted, and will keep trying", "error", err)
			}
			retry = time.After(retryAfter)
			retryAfter = min(2*retryAfter, eraserInterval)
		}
		quiet = false
		select {
		case <-a.stopped:
			return
		case <-a.eraseWanted:
		case <-retry:
		case <-ticker.C:
			now := a.activity()
			before, quiet = now, now == before
		}
	}
}

// activity changes with every guess, and with every write that is announced.
func (a *Arena) activity() uint64 {
	revision, _ := look(a.store, (*store.Tx).Revision) // if it fails, so does the eraser's next read
	return a.guesses.Load() + uint64(revision)
}

// scrub tries again after a failure only every scrubRetry, since each try may write the whole file.
func (a *Arena) scrub() {
	if time.Now().Before(a.nextScrub) {
		return
	}
	if err := a.store.RemoveTraces(); err != nil {
		a.log.Warn("cannot remove the traces of erased data yet, and will try again", "error", err)
		a.nextScrub = time.Now().Add(scrubRetry)
	}
}
