package arena

import (
	"time"

	"highlow/internal/store"
)

const (
	// eraserInterval is how often the eraser looks for work, and how long the server must have been quiet for a scrub.
	eraserInterval = time.Minute
	eraseRetry     = 2 * time.Second
	// scrubRetry is long, since each try may write the whole file.
	scrubRetry = 10 * time.Minute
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
			if a.running.Err() != nil {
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

// eraser finishes what a crash or a fault has left unerased: at the start, after a failure, and every eraserInterval.
func (a *Arena) eraser() {
	for wait := time.Duration(0); a.sleep(wait, a.eraseWanted); {
		codes, err := look(a.store, (*store.Tx).Deleted)
		if err == nil {
			err = a.finishErasing(codes)
		}
		switch {
		case err == nil || a.running.Err() != nil:
			wait = eraserInterval
		case wait != eraseRetry:
			a.log.Warn("cannot finish erasing what was deleted, and will keep trying", "error", err)
			wait = eraseRetry
		}
	}
}

// scrubber removes the traces of erased data, after an eraserInterval in which nothing happened.
func (a *Arena) scrubber() {
	for before := a.activity(); a.sleep(eraserInterval, nil); before = a.activity() {
		if a.behind.Load() || a.activity() != before {
			continue
		}
		if err := a.store.RemoveTraces(); err != nil {
			a.log.Warn("cannot remove the traces of erased data yet, and will try again", "error", err)
			a.sleep(scrubRetry, nil)
		}
	}
}

// activity changes with every guess, and with every write that is announced.
func (a *Arena) activity() uint64 {
	revision, _ := look(a.store, (*store.Tx).Revision) // after a fault, the follower is behind too
	return a.guesses.Load() + uint64(revision)
}
