package store

import (
	"context"
	"iter"
	"time"
)

// maxPipelined bounds how many players' rows one transaction locks, and so how long
// a Write waits for it.
const maxPipelined = 100

// pipeline is a PostgreSQL transaction that several requests share. Each is a coroutine
// that stops at every statement. When all have stopped, their statements go in one round
// trip, so the batch takes as many trips as its longest request. Only one coroutine runs
// at a time.
type pipeline struct {
	conn    *postgresConn
	running []*coroutine
	// trip is what to send next.
	trip          []*call
	announcements []statement
	// abandoned is what a statement returns once the transaction is given up.
	abandoned error
}

// coroutine is one request in a pipeline, and the executor of its Tx.
type coroutine struct {
	pipeline *pipeline
	request  *request
	tx       Tx
	// call is the last statement that it made.
	call call
	// pause returns after the next trip, with false if the transaction is given up.
	pause func(struct{}) bool
	// resume runs the request up to its next pause, and returns false once it has ended.
	resume func() (struct{}, bool)
	// stop runs it to its end, with every pause returning false.
	stop func()
}

func (c *coroutine) execute(_ context.Context, s statement) (int64, error) {
	c.call = call{statement: s}
	c.pipeline.trip = append(c.pipeline.trip, &c.call)
	if !c.pause(struct{}{}) {
		return 0, c.pipeline.abandoned
	}
	return c.call.changed, nil
}

// now waits for the first trip, which reads the clock.
func (c *coroutine) now(ctx context.Context) (time.Time, error) {
	if c.pipeline.conn.opening != nil && !c.pause(struct{}{}) {
		return time.Time{}, c.pipeline.abandoned
	}
	return c.pipeline.conn.now(ctx)
}

// newPipeline prepares a batch, which must then be run.
func (s *Store) newPipeline(ctx context.Context, conn *postgresConn, batch []*request) *pipeline {
	p := &pipeline{conn: conn, running: make([]*coroutine, len(batch))}
	for i, r := range batch {
		c := &coroutine{pipeline: p, request: r}
		c.tx = Tx{store: s, ctx: ctx, executor: c, postponed: &p.announcements}
		c.resume, c.stop = iter.Pull(func(pause func(struct{}) bool) {
			c.pause = pause
			r.err = c.tx.run(r.work)
		})
		p.running[i] = c
	}
	return p
}

// run makes trips until every request has ended, and tells goOn of each. If that returns false, or a
// trip fails, it gives up: the requests left in running then end with a fault. Failed is the one to blame, if any.
func (p *pipeline) run(ctx context.Context, goOn func(ended *coroutine) bool) (failed *request, fault error) {
	for {
		for _, c := range p.resume() {
			if !goOn(c) {
				p.abandon(context.Canceled)
				return c.request, c.tx.err
			}
		}
		if len(p.running) == 0 {
			return nil, nil
		}
		failedCall, err := p.conn.send(ctx, p.trip...)
		p.trip = p.trip[:0]
		if err == nil {
			continue
		}
		p.abandon(err)
		for _, c := range p.running {
			if &c.call == failedCall && ctx.Err() == nil {
				return c.request, err
			}
		}
		return nil, err
	}
}

// resume runs every coroutine up to its next statement, and returns those that ended instead.
func (p *pipeline) resume() (ended []*coroutine) {
	paused := p.running[:0]
	for _, c := range p.running {
		if _, more := c.resume(); more {
			paused = append(paused, c)
		} else {
			ended = append(ended, c)
		}
	}
	p.running = paused
	return ended
}

func (p *pipeline) abandon(fault error) {
	p.abandoned = fault
	for _, c := range p.running {
		c.stop()
	}
}

// writePipelined runs a batch from the queue side by side. All of it is of the first request's kind.
func (s *Store) writePipelined(conn *postgresConn, queue []*request) attempt {
	ctx, cancel := s.engine.deadline(txTimeout)
	defer cancel()
	defer conn.rollback(ctx)
	batch := gatherBatch(queue)
	conn.beginWriteFor(batch, s.formatCheck())
	p := s.newPipeline(ctx, conn, batch)
	changed := false
	failed, err := p.run(ctx, func(c *coroutine) bool {
		changed = changed || c.tx.changed > 0
		return c.tx.err == nil && (c.request.err == nil || c.tx.changed == 0)
	})
	if failed == nil && err == nil {
		err = conn.commitAnnouncing(ctx, p.announcements)
	}
	return attempt{ran: len(batch), changed: changed && failed == nil, failedRequest: failed, fault: err}
}

// gatherBatch moves to the front of the queue the requests that can run beside the first,
// up to the size of a batch, and returns them. No two are for the same player or name.
func gatherBatch(queue []*request) (batch []*request) {
	taken := make(map[Arrival]bool, min(len(queue), maxPipelined))
	arriving := queue[0].arriving
	var passed []*request
	for _, r := range queue {
		if len(taken) == maxPipelined {
			break
		}
		if taken[r.who] || r.arriving != arriving {
			passed = append(passed, r)
			continue
		}
		queue[len(taken)] = r
		taken[r.who] = true
	}
	copy(queue[len(taken):], passed)
	return queue[:len(taken)]
}
