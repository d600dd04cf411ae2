package store

import (
	"context"
	"slices"
	"time"
)

// Read runs read on one consistent snapshot. It is for work that takes a moment, and
// never waits for a ReadLong. It may be run more than once, on another goroutine, and
// must not block.
func (s *Store) Read(read func(*Tx) error) error {
	queueing, cancel := s.engine.deadline(txTimeout)
	defer cancel()
	return s.submitRead(queueing, s.shortReads, newRequest(txTimeout, read))
}

// ReadLong is Read for work that grows with a contest, a class or the database. Long
// reads are served in the order of their arrival, and one that is still waiting when
// ctx ends is dropped.
func (s *Store) ReadLong(ctx context.Context, read func(*Tx) error) error {
	if err := s.Read(checkReadable); err != nil { // a database that hangs should be heard of in seconds
		return err
	}
	return s.submitRead(ctx, s.longReads, newRequest(bulkTimeout, read))
}

// submitRead uses a reader's goroutine, since SQLite would leave a deep stack on every session's.
func (s *Store) submitRead(ctx context.Context, queue chan<- *request, r *request) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case queue <- r:
		return r.wait()
	case <-ctx.Done():
		return ctx.Err()
	case <-s.closed:
		return ErrClosed
	}
}

// startReaders lets half of the readers take long reads too.
func (s *Store) startReaders() error {
	for i := range s.engine.readers() {
		conn := s.newConnection(false)
		if err := s.readOn(conn, txTimeout, checkReadable); err != nil {
			return err
		}
		var longReads chan *request
		if i%2 == 1 {
			longReads = s.longReads
		}
		s.workers.Go(func() { s.serveReads(conn, longReads) })
	}
	return nil
}

func (s *Store) serveReads(conn connection, longReads <-chan *request) {
	remote, isRemote := conn.(*postgresConn)
	for {
		select {
		case r := <-s.shortReads:
			if isRemote {
				s.readTogether(remote, r)
			} else {
				r.finish(s.readOn(conn, r.limit, r.work))
			}
		case r := <-longReads:
			r.finish(s.readOn(conn, r.limit, r.work))
		case <-s.closed:
			return
		}
	}
}

func (s *Store) readOn(conn connection, limit time.Duration, read func(*Tx) error) error {
	ctx, cancel := s.engine.deadline(limit)
	defer cancel()
	defer conn.rollback(ctx)
	if err := conn.beginRead(ctx); err != nil {
		return err
	}
	tx := &Tx{store: s, ctx: ctx, executor: conn}
	return tx.run(read)
}

// readTogether runs a short read in one pipeline with all that are waiting.
func (s *Store) readTogether(conn *postgresConn, first *request) {
	batch := []*request{first}
	for waiting := true; waiting && len(batch) < maxPipelined; {
		select {
		case r := <-s.shortReads:
			batch = append(batch, r)
		default:
			waiting = false
		}
	}
	for len(batch) > 0 {
		batch = s.readPipelined(conn, batch)
	}
}

// readPipelined answers each read as soon as it has ended. One whose statement fails
// takes the transaction with it, so the reads that were still running are returned.
func (s *Store) readPipelined(conn *postgresConn, batch []*request) (again []*request) {
	ctx, cancel := s.engine.deadline(txTimeout)
	defer cancel()
	defer conn.rollback(ctx)
	_ = conn.beginRead(ctx) // which only waits to travel with the first statement
	p := s.newPipeline(ctx, conn, batch)
	for {
		for _, ended := range p.resume() {
			ended.request.finish(ended.request.err)
		}
		if len(p.running) == 0 {
			return nil
		}
		failed, err := p.send(ctx)
		if err == nil {
			continue
		}
		unfinished := p.abandon(err)
		if failed != nil {
			failed.finish(err)
			return slices.DeleteFunc(unfinished, func(r *request) bool { return r == failed })
		}
		for _, r := range unfinished {
			r.finish(err)
		}
		return nil
	}
}
