package store

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// These keep one commit short enough not to hold up other nodes, and well within
// txTimeout when each statement is a trip to a distant database.
const (
	maxBatch     = 256
	maxBatchTime = 250 * time.Millisecond
)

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
	conn    connection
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
func (s *Store) Write(write func(*Tx) error) error { return s.write(txTimeout, write) }

// WriteBulk is Write for work that may take minutes.
func (s *Store) WriteBulk(write func(*Tx) error) error { return s.write(bulkTimeout, write) }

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
		for closed := false; !closed; {
			<-w.wake
			runtime.Gosched() // sessions that are ready to run get to share this commit
			w.mu.Lock()
			queue := w.queue
			w.queue, closed = nil, w.closed
			w.mu.Unlock()
			for len(queue) > 0 {
				queue = s.commit(queue)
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

// commit finishes requests from the front of the queue, and returns the rest. One
// that spoils the transaction fails alone. A fault of the database fails them all.
func (s *Store) commit(queue []*request) (rest []*request) {
	ran, spoiled, err := s.attempt(queue[:min(len(queue), maxBatch)])
	switch {
	case spoiled:
		queue[ran-1].done.Done()
		return slices.Delete(queue, ran-1, ran)
	case err != nil:
		for _, r := range queue {
			r.err = err
		}
		ran = len(queue)
	}
	for _, r := range queue[:ran] {
		r.done.Done()
	}
	return queue[ran:]
}

// attempt runs as much of a batch as there is time for, in one transaction. That
// is spoiled if the last request to run made it roll back.
func (s *Store) attempt(batch []*request) (ran int, spoiled bool, err error) {
	var limit time.Duration
	for _, r := range batch {
		limit = max(limit, r.limit)
	}
	ctx, cancel := s.deadline(limit)
	defer cancel()
	tx := s.begin(ctx, &s.writer.conn, s.engine.beginWrite)
	defer s.report(tx)
	for began := time.Now(); ran < len(batch) && tx.err == nil && time.Since(began) < maxBatchTime; {
		r, changed := batch[ran], tx.changed
		r.err = tx.run(r.work)
		ran++
		if ctx.Err() == nil && (tx.err != nil || r.err != nil && tx.changed != changed) {
			tx.changed = 0
			tx.rollback()
			return ran, true, nil
		}
	}
	if tx.err == nil {
		tx.err = s.checkPlace()
	}
	if tx.control("COMMIT"); tx.err != nil {
		tx.rollback()
	}
	return ran, false, tx.err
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
