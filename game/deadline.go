package game

import (
	"slices"
	"time"
)

// ExtraTime is how much longer a student's rounds last, in percent: 50 is one and a half times as long.
type ExtraTime int

// MaxExtraTime makes a round three times as long.
const MaxExtraTime ExtraTime = 200

// Factor is what a round's length is multiplied by.
func (e ExtraTime) Factor() float64 { return float64(100+e) / 100 }

func (e ExtraTime) stretch(length time.Duration) time.Duration {
	return length + length*time.Duration(e)/100
}

// Pause is a time in which a round's common clock stood still: from its deadline until it was extended.
type Pause struct {
	From, To time.Time
	Earlier  *Pause
}

// DeadlineWith is when the round ends for a seat with so much extra time. That multiplies playing time,
// extensions included, but not pauses. An extension begins when the seat's own time ends, or at once if it has.
func (r Round) DeadlineWith(extra ExtraTime) time.Time {
	var length time.Duration
	latest, end := r.Deadline, r.Deadline
	for pause := r.LastPause; pause != nil; pause = pause.Earlier {
		length += end.Sub(pause.To)
		latest = laterOf(latest, pause.To.Add(extra.stretch(length)))
		end = pause.From
	}
	length += end.Sub(r.StartedAt)
	return laterOf(latest, r.StartedAt.Add(extra.stretch(length)))
}

func laterOf(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// TakesGuesses reports whether a seat with so much extra time may still play the round.
func (r Round) TakesGuesses(extra ExtraTime, now time.Time) bool {
	return r.Open && now.Before(r.DeadlineWith(extra))
}

// Finishing reports whether the round is still open after the common deadline.
func (r Round) Finishing(now time.Time) bool { return r.Open && !r.TakesGuesses(0, now) }

// Extended is the round with more time for everybody. If it is finishing, that time begins now.
func (r Round) Extended(more time.Duration, now time.Time) Round {
	if r.Finishing(now) {
		r.LastPause = &Pause{From: r.Deadline, To: now, Earlier: r.LastPause}
		r.Deadline = now
	}
	r.Deadline = r.Deadline.Add(more)
	return r
}

// inExtraTime reports whether only those with extra time could play at that moment.
func (r Round) inExtraTime(at time.Time) bool {
	for pause := r.LastPause; pause != nil; pause = pause.Earlier {
		if !at.Before(pause.From) && at.Before(pause.To) {
			return true
		}
	}
	return !at.Before(r.Deadline)
}

// timeAwaited is the extra time that a round waits for. It does not wait for one who has left.
func (s *Seat) timeAwaited() ExtraTime {
	if s.Status != Seated {
		return 0
	}
	return s.ExtraTime
}

// StillPlaying reports whether the seat takes part in the round, and is neither done nor out of time.
func (s *Seat) StillPlaying(round Round, now time.Time) bool {
	return s.TookPart(round.Number) && !s.Done(round.Number) && round.TakesGuesses(s.timeAwaited(), now)
}

// StillPlaying counts the seats that are, in the last round.
func (c *Contest) StillPlaying(now time.Time) (count int) {
	round := c.LastRound()
	for _, seat := range c.Seats {
		if seat.StillPlaying(round, now) {
			count++
		}
	}
	return count
}

// ClosesAt is when the last round should close, if nobody moves before then. That is the latest
// deadline of a seat that is still playing. It is the zero time once there are seats and all are done.
// A race does not wait for those who have left it.
func (c *Contest) ClosesAt() time.Time {
	round := c.LastRound()
	done, seats := c.Progress(round.Number)
	if seats > 0 && done == seats || c.IsRace() && !slices.ContainsFunc(c.Seats, (*Seat).Racing) {
		return time.Time{}
	}
	var most ExtraTime
	for _, seat := range c.Seats {
		if seat.timeAwaited() > most && !seat.Done(round.Number) {
			most = seat.timeAwaited()
		}
	}
	return round.DeadlineWith(most)
}

// Due reports whether there is an open round that should close: see ClosesAt.
func (c *Contest) Due(now time.Time) bool { return c.LastRound().ShouldClose(c.ClosesAt(), now) }

// ShouldClose is Contest.Due, given the contest's ClosesAt.
func (r Round) ShouldClose(closesAt, now time.Time) bool { return r.Open && !now.Before(closesAt) }

// HeldOpen reports whether the round is finishing for somebody with extra time, given the contest's ClosesAt.
func (r Round) HeldOpen(closesAt, now time.Time) bool {
	return r.Finishing(now) && closesAt.After(r.Deadline)
}
