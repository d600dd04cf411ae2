package store

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// maxBatch keeps one commit short enough not to hold up other nodes.
const maxBatch = 256

type request struct {
	work  func(*Tx) error
	limit time.Duration
	err   error
	done  sync.WaitGroup
}

func newRequest(limit time.Duration, work func(*Tx) error) *request {
	r := &request{work: work, limit: limit}
	r.done.Add(1)
	return r
}

func (r *request) wait() error {
	r.done.Wait()
	return r.err
}

// writer is the one goroutine that writes. Requests that arrive during a commit
// share the next one, so the disk is synced once for all of them.
type writer struct {
	link    link
	wake    chan struct{}
	failing atomic.Bool

	mu     sync.Mutex
	queue  []*request
	closed bool
}

// Write runs write in a transaction, and returns once that is on disk. If write
// returns an error, nothing that it did is kept. It may be run more than once,
// on another goroutine, and must not block.
//
// A fault usually means that nothing was saved, but a commit can succeed and its
// answer be lost. Make a write conditional if repeating it would do harm.
func (s *Store) Write(write func(*Tx) error) error { return s.write(patience, write) }

// WriteBulk is Write for work that may take minutes.
func (s *Store) WriteBulk(write func(*Tx) error) error { return s.write(bulkPatience, write) }

func (s *Store) write(limit time.Duration, write func(*Tx) error) error {
	r, w := newRequest(limit, write), &s.writer
	w.mu.Lock()
	if w.closed {
		w.mu.Unlock()
		return ErrClosed
	}
	w.queue = append(w.queue, r)
	w.mu.Unlock()
	w.signal()
	return r.wait()
}

func (w *writer) signal() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (s *Store) startWriter() {
	w := &s.writer
	w.wake = make(chan struct{}, 1)
	s.workers.Go(func() {
		defer w.link.drop()
		for closed := false; !closed; {
			<-w.wake
			runtime.Gosched() // sessions that are ready to run get to share this commit
			w.mu.Lock()
			queue := w.queue
			w.queue, closed = nil, w.closed
			w.mu.Unlock()
			var outage error
			for batch := range slices.Chunk(queue, maxBatch) {
				if outage == nil {
					outage = s.commit(batch)
				} else {
					finish(batch, outage)
				}
			}
		}
	})
}

// stopWriter reports whether it was still running.
func (s *Store) stopWriter() bool {
	w := &s.writer
	w.mu.Lock()
	defer w.mu.Unlock()
	running := !w.closed
	w.closed = true
	w.signal()
	return running
}

// commit finishes every request of a batch. One that spoils the transaction fails
// alone, and the rest run again. The error is a fault of the database as a whole.
func (s *Store) commit(batch []*request) error {
	for len(batch) > 0 {
		spoiler, err := s.attempt(batch)
		if spoiler < 0 {
			finish(batch, err)
			return err
		}
		batch[spoiler].done.Done()
		batch = slices.Delete(batch, spoiler, spoiler+1)
	}
	return nil
}

func finish(batch []*request, err error) {
	for _, r := range batch {
		if err != nil {
			r.err = err
		}
		r.done.Done()
	}
}

// attempt runs a batch in one transaction. The spoiler is the index of a request
// that made it roll back, or -1.
func (s *Store) attempt(batch []*request) (spoiler int, err error) {
	var limit time.Duration
	for _, r := range batch {
		limit = max(limit, r.limit)
	}
	ctx, cancel := s.deadline(limit)
	defer cancel()
	tx := s.begin(ctx, &s.writer.link, s.engine.beginWrite)
	defer s.report(tx)
	for i := 0; i < len(batch) && tx.err == nil; i++ {
		changed := tx.changed
		batch[i].err = tx.run(batch[i].work)
		if ctx.Err() == nil && (tx.err != nil || batch[i].err != nil && tx.changed != changed) {
			tx.changed = 0
			tx.rollback()
			return i, nil
		}
	}
	if tx.control("COMMIT"); tx.err != nil {
		tx.rollback()
	}
	return -1, tx.err
}

// report logs an outage once when it begins, and once when it ends.
func (s *Store) report(tx *Tx) {
	switch {
	case tx.err != nil:
		s.failures.Add(1)
		if !s.writer.failing.Swap(true) {
			s.log.Error("cannot save to the database", "error", tx.err)
		}
	case tx.changed > 0:
		s.commits.Add(1)
		if s.writer.failing.Swap(false) {
			s.log.Info("saving to the database works again")
		}
	}
}
