package arena

import "highlow/internal/store"

// erase repeats a write until it reports that it is done, so that other writes get
// their turn in between. Then it clears the database's files of what was deleted.
func (a *Arena) erase(step func(*store.Tx) (done bool, err error)) error {
	for done := false; !done; {
		err := a.store.Write(func(tx *store.Tx) (err error) {
			done, err = step(tx)
			return err
		})
		if err != nil {
			return err
		}
	}
	_ = a.catchUp() // the deletion stands even if this read fails
	a.scrub()
	return nil
}

// scrub can fail while a long read is under way. Housekeeping then tries again.
func (a *Arena) scrub() {
	if a.store.Scrub() != nil {
		a.scrubWanted.Store(true)
	}
}
