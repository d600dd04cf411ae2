package store

import (
	"math"
	"runtime"
	"slices"
	"sync"
	"time"
)

// These keep one commit short enough not to hold up other nodes, and well within
// txTimeout when each statement is a trip to a distant database.
const (
	maxBatch     = 256
	maxBatchTime = 250 * time.Millisecond
)

// Write runs write in a transaction, and returns once that is on disk. If write
// returns an error, nothing that it did is kept. It may be run more than once,
// on another goroutine, and must not block.
//
// A fault usually means that nothing was saved, but a commit can succeed and its
// answer be lost. Make a write conditional if repeating it would do harm.
func (s *Store) Write(write func(*Tx) error) error {
	return s.write(s.exclusive, &request{work: write, limit: txTimeout})
}

// WriteBulk is Write for work that may take minutes.
func (s *Store) WriteBulk(write func(*Tx) error) error {
	return s.write(s.exclusive, &request{work: write, limit: bulkTimeout})
}

// WriteFor is Write for work that changes only rows of one player. It never runs
// beside a Write or another write for that player, but may beside those for other
// players, so their rows can change while it reads them. What it announces is
// stored when it commits.
func (s *Store) WriteFor(player int64, write func(*Tx) error) error {
	return s.write(s.perPlayer, &request{work: write, limit: txTimeout, who: Arrival{Player: player}})
}

// QuickWriteFor is WriteFor for work that usually takes one or two statements.
// A batch takes as long as its longest write, so these have batches of their own.
func (s *Store) QuickWriteFor(player int64, write func(*Tx) error) error {
	return s.write(s.quick, &request{work: write, limit: txTimeout, who: Arrival{Player: player}})
}

// Arrival says whom a WriteArrival is for: a player, or the key of a name that is being taken.
type Arrival struct {
	Player int64
	Name   string
}

// WriteArrival is WriteFor for what a whole class does at the bell: taking a name or a
// seat. These hand out ids, numbers and aliases, so their batches take turns across all
// processes, though guesses go on beside them. Within a batch, other arrivals' statements
// run between two of write's, so take anything that is scarce in a single statement.
func (s *Store) WriteArrival(who Arrival, write func(*Tx) error) error {
	return s.write(s.exclusive, &request{work: write, limit: txTimeout, who: who, arriving: true})
}

func (s *Store) write(writer chan<- *request, r *request) error {
	s.mu.Lock()
	if s.refusing {
		s.mu.Unlock()
		return ErrClosed
	}
	s.writes.Add(1)
	s.mu.Unlock()
	defer s.writes.Done()
	r.done.Add(1)
	writer <- r
	r.done.Wait()
	return r.err
}

type request struct {
	work  func(*Tx) error
	limit time.Duration
	// These say whom a WriteFor or a WriteArrival is for, and which of the two it is.
	who      Arrival
	arriving bool
	// rewrite asks SQLite to write its file anew, in place of any work.
	rewrite bool

	err  error
	done sync.WaitGroup
}

// takeWaiting adds to a queue the requests that are waiting, up to a length.
func takeWaiting(queue []*request, from <-chan *request, most int) []*request {
	for len(queue) < most {
		select {
		case r := <-from:
			queue = append(queue, r)
		default:
			return queue
		}
	}
	return queue
}

// attempt is the result of running requests from the front of a queue in one transaction.
type attempt struct {
	// ran counts the requests that were committed.
	ran int
	// changed says that they wrote something.
	changed bool
	// failedRequest, if set, made the transaction roll back. It fails alone, and the others run again.
	failedRequest *request
	// fault is the database's. Without a failedRequest, it fails the whole queue.
	fault error
}

func (s *Store) startWriters(conn connection) {
	remote, isRemote := conn.(*postgresConn)
	if !isRemote { // SQLite has one writer at a time, and no round trips to share
		s.exclusive = s.startWriter(func(queue []*request) attempt {
			if queue[0].rewrite {
				queue[0].err = conn.(*sqliteConn).rewrite()
				return attempt{ran: 1}
			}
			return s.writeSerially(conn, before(queue, func(r *request) bool { return r.rewrite }))
		})
		s.perPlayer, s.quick = s.exclusive, s.exclusive
		return
	}
	s.exclusive = s.startWriter(func(queue []*request) attempt {
		if queue[0].arriving {
			return s.writePipelined(remote, queue)
		}
		return s.writeSerially(remote, before(queue, func(r *request) bool { return r.arriving }))
	})
	s.perPlayer, s.quick = s.startPlayerWriter(), s.startPlayerWriter()
}

// before is the part of a queue before the first request that matches.
func before(queue []*request, match func(*request) bool) []*request {
	if i := slices.IndexFunc(queue, match); i >= 0 {
		return queue[:i]
	}
	return queue
}

func (s *Store) startPlayerWriter() chan<- *request {
	conn := s.newConnection(true).(*postgresConn)
	return s.startWriter(func(queue []*request) attempt { return s.writePipelined(conn, queue) })
}

// startWriter starts the goroutine of a connection. Requests that arrive during a commit
// share the next one, so the disk is synced once for all of them.
func (s *Store) startWriter(write func(queue []*request) attempt) chan<- *request {
	requests := make(chan *request, maxBatch) // so that a session is woken only once, with its answer
	s.workers.Go(func() {
		var queue []*request
		for {
			select {
			case r := <-requests:
				queue = append(queue, r)
			case <-s.closed:
				return
			}
			for len(queue) > 0 {
				runtime.Gosched() // sessions that are ready to run get to share this commit
				queue = takeWaiting(queue, requests, math.MaxInt)
				queue = s.finish(queue, write(queue))
			}
		}
	})
	return requests
}

// finish answers the requests that an attempt has settled, and returns the rest.
func (s *Store) finish(queue []*request, a attempt) (rest []*request) {
	s.report(a)
	switch {
	case a.failedRequest != nil:
		a.failedRequest.done.Done()
		return slices.DeleteFunc(queue, func(r *request) bool { return r == a.failedRequest })
	case a.fault != nil:
		for _, r := range queue {
			r.err = a.fault
		}
		a.ran = len(queue)
	}
	for _, r := range queue[:a.ran] {
		r.done.Done()
	}
	return slices.Delete(queue, 0, a.ran)
}

// writeSerially runs as many requests as there is time for, one after the other.
func (s *Store) writeSerially(conn connection, queue []*request) attempt {
	batch := queue[:min(len(queue), maxBatch)]
	var limit time.Duration
	for _, r := range batch {
		limit = max(limit, r.limit)
	}
	ctx, cancel := s.engine.deadline(limit)
	defer cancel()
	tx := &Tx{store: s, ctx: ctx, executor: conn, err: conn.beginWrite(ctx, s.formatCheck())}
	ran := 0
	for began := time.Now(); ran < len(batch) && tx.err == nil && time.Since(began) < maxBatchTime; ran++ {
		r, changed := batch[ran], tx.changed
		r.err = tx.run(r.work)
		if ctx.Err() == nil && (tx.err != nil || r.err != nil && tx.changed != changed) {
			conn.rollback(ctx)
			return attempt{failedRequest: r, fault: tx.err}
		}
	}
	if tx.err == nil {
		tx.err = conn.commit(ctx)
	}
	if tx.err != nil {
		conn.rollback(ctx)
		return attempt{fault: tx.err}
	}
	return attempt{ran: ran, changed: tx.changed > 0}
}

// report logs an outage once when it begins, and once when it ends.
func (s *Store) report(a attempt) {
	switch {
	case a.fault != nil:
		s.failures.Add(1)
		if !s.failing.Swap(true) {
			s.log.Error("cannot save to the database", "error", a.fault)
		}
	case a.changed:
		s.commits.Add(1)
		if s.failing.Swap(false) {
			s.log.Info("saving to the database works again")
		}
	}
}
