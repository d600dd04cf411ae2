package store

import (
	"context"
	"iter"
	"slices"
	"time"
)

// maxPipelined bounds how many players' rows one transaction locks, and so how long
// a Write waits for it.
const maxPipelined = 100

// pipeline is a PostgreSQL transaction that several players' writes share. Each write
// is a coroutine that stops at every statement. When all have stopped, their statements
// go in one round trip, so the batch takes as many trips as its longest write, and one
// more to commit. Only one coroutine runs at a time.
type pipeline struct {
	conn *postgresConn
	// trip is what to send next.
	trip          []*call
	announcements []Change
	// abandoned is what a write's statement returns once the transaction is given up.
	abandoned error
}

// coroutine is one write in a pipeline, and the executor of its Tx.
type coroutine struct {
	pipeline *pipeline
	request  *request
	tx       Tx
	// call is the last statement that it made.
	call call
	// pause returns after the next trip, with false if the transaction is given up.
	pause func(struct{}) bool
	// resume runs the write up to its next pause, and returns false once it has ended.
	resume func() (struct{}, bool)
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

// writePipelined runs a batch of the queue's requests side by side.
func (s *Store) writePipelined(conn *postgresConn, queue []*request) attempt {
	ctx, cancel := s.engine.deadline(txTimeout)
	defer cancel()
	defer conn.rollback(ctx)
	players := gatherBatch(queue)
	conn.beginWriteFor(players)
	p := &pipeline{conn: conn, abandoned: context.Canceled}
	running := make([]*coroutine, len(players))
	for i, r := range queue[:len(players)] {
		c := &coroutine{pipeline: p, request: r}
		c.tx = Tx{store: s, ctx: ctx, executor: c, postponed: &p.announcements}
		var stop func()
		c.resume, stop = iter.Pull(func(pause func(struct{}) bool) {
			c.pause = pause
			r.err = c.tx.run(r.work)
		})
		defer stop()
		running[i] = c
	}
	return p.run(ctx, running)
}

// gatherBatch moves the first request of each player to the front of the queue, up
// to the size of a batch, and returns their players.
func gatherBatch(queue []*request) (players []int64) {
	taken := make(map[int64]bool, min(len(queue), maxPipelined))
	var passed []*request
	for _, r := range queue {
		if len(players) == maxPipelined {
			break
		}
		if taken[r.player] {
			passed = append(passed, r)
			continue
		}
		queue[len(players)], taken[r.player] = r, true
		players = append(players, r.player)
	}
	copy(queue[len(players):], passed)
	return players
}

func (p *pipeline) run(ctx context.Context, running []*coroutine) attempt {
	result := attempt{ran: len(running)}
	for {
		paused := running[:0]
		for _, c := range running {
			_, more := c.resume()
			switch {
			case more:
				paused = append(paused, c)
			case c.tx.err != nil || c.request.err != nil && c.tx.changed > 0:
				return attempt{failedRequest: c.request, fault: c.tx.err}
			default:
				result.changed = result.changed || c.tx.changed > 0
			}
		}
		running = paused
		if len(running) == 0 {
			break
		}
		if failed, err := p.conn.send(ctx, p.trip...); err != nil {
			p.abandoned = err
			return failedAttempt(ctx, running, failed, err)
		}
		p.trip = p.trip[:0]
	}
	if err := p.conn.commitAnnouncing(ctx, p.announcements); err != nil {
		return attempt{fault: err}
	}
	return result
}

// failedAttempt fails the write whose statement failed, or all if the fault was nobody's.
func failedAttempt(ctx context.Context, running []*coroutine, failed *call, err error) attempt {
	i := slices.IndexFunc(running, func(c *coroutine) bool { return &c.call == failed })
	if i < 0 || ctx.Err() != nil {
		return attempt{fault: err}
	}
	return attempt{failedRequest: running[i].request, fault: err}
}
