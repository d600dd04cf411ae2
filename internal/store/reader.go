package store

import (
	"context"
	"time"
)

// Read runs read on one consistent snapshot. It is for work that takes a moment, and
// never waits for a ReadLong. It may be run more than once, on another goroutine, and
// must not block.
func (s *Store) Read(read func(*Tx) error) error {
	queueing, cancel := s.engine.deadline(txTimeout)
	defer cancel()
	return s.read(queueing, s.shortReads, &request{work: read, limit: txTimeout})
}

// ReadLong is Read for work that grows with a contest, a class or the database. Long
// reads are served in the order of their arrival, and one that is still waiting when
// ctx ends is dropped.
func (s *Store) ReadLong(ctx context.Context, read func(*Tx) error) error {
	if err := s.Read(checkReadable); err != nil { // a database that hangs should be heard of in seconds
		return err
	}
	return s.read(ctx, s.longReads, &request{work: read, limit: bulkTimeout})
}

// read uses a reader's goroutine, since SQLite would leave a deep stack on every session's.
func (s *Store) read(ctx context.Context, readers chan<- *request, r *request) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	r.done.Add(1)
	select {
	case readers <- r:
		r.done.Wait()
		return r.err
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
		var r *request
		select {
		case r = <-s.shortReads:
			if isRemote {
				s.readPipelined(remote, takeWaiting([]*request{r}, s.shortReads, maxPipelined))
				continue
			}
		case r = <-longReads:
		case <-s.closed:
			return
		}
		r.err = s.readOn(conn, r.limit, r.work)
		r.done.Done()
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

// readPipelined answers each read as soon as it has ended. One whose statement fails
// takes the transaction with it, so the reads that were still running are run again.
func (s *Store) readPipelined(conn *postgresConn, batch []*request) {
	for len(batch) > 0 {
		ctx, cancel := s.engine.deadline(txTimeout)
		_ = conn.beginRead(ctx) // which only waits to travel with the first statement
		p := s.newPipeline(ctx, conn, batch)
		failed, _ := p.run(ctx, func(ended *coroutine) bool {
			ended.request.done.Done()
			return true
		})
		batch = nil
		for _, c := range p.running {
			if failed == nil || failed == c.request { // it holds the fault
				c.request.done.Done()
			} else {
				batch = append(batch, c.request)
			}
		}
		conn.rollback(ctx)
		cancel()
	}
}
