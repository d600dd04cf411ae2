package arena

import (
	"time"

	"highlow/internal/store"
)

const (
	// quietTime is how long nobody must have guessed before a large file is scrubbed.
	quietTime = time.Minute
	// firstEraseRetry doubles after each failure, up to quietTime.
	firstEraseRetry = time.Second
)

// erase runs a write that deletes something, and clears the database's files of it.
func (a *Arena) erase(write func(*store.Tx) error) error {
	return a.eraseInSteps(func(tx *store.Tx) ([]string, error) { return nil, write(tx) })
}

// eraseInSteps is erase for a write that only marks contests or a class as deleted, and returns
// their codes. The deletion holds from then on. So if erasing fails, the eraser finishes it later.
func (a *Arena) eraseInSteps(mark func(*store.Tx) (codes []string, err error)) error {
	var codes []string
	err := a.publish(func(tx *store.Tx) (err error) {
		codes, err = mark(tx)
		if err == nil {
			tx.NoteErasure()
		}
		return err
	})
	if err != nil {
		return err
	}
	if a.finishErasing(codes, false) != nil {
		signal(a.eraseWanted)
	}
	return nil
}

// finishErasing gives other writes their turn between its steps.
func (a *Arena) finishErasing(codes []string, scrubAnySize bool) error {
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
	_, err := a.store.Scrub(scrubAnySize)
	return err
}

func (a *Arena) isStopped() bool {
	select {
	case <-a.stopped:
		return true
	default:
		return false
	}
}

// eraser finishes what a crash, a fault or a busy server has left unerased: at the
// start, after a failure, and every quietTime.
func (a *Arena) eraser() {
	ticker := time.NewTicker(quietTime)
	defer ticker.Stop()
	retryAfter, guesses, quiet := firstEraseRetry, a.guesses.Load(), false
	for {
		codes, err := read(a.store, func(tx *store.Tx) ([]string, error) { return tx.Deleted(), nil })
		if err == nil {
			err = a.finishErasing(codes, quiet)
		}
		var retry <-chan time.Time
		if err == nil || a.isStopped() {
			retryAfter = firstEraseRetry
		} else {
			if retryAfter == firstEraseRetry {
				a.log.Warn("cannot finish erasing what was deleted, and will keep trying", "error", err)
			}
			retry = time.After(retryAfter)
			retryAfter = min(2*retryAfter, quietTime)
		}
		quiet = false
		select {
		case <-a.stopped:
			return
		case <-a.eraseWanted:
		case <-retry:
		case <-ticker.C:
			before := guesses
			guesses = a.guesses.Load()
			quiet = guesses == before
		}
	}
}
