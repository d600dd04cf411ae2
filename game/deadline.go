package game

import "time"

// ExtraTime is how much longer a student's rounds last, in percent: 50 is one and a half times as long.
type ExtraTime int

// MaxExtraTime makes a round three times as long.
const MaxExtraTime ExtraTime = 200

// Factor is what a round's length is multiplied by.
func (e ExtraTime) Factor() float64 { return float64(100+e) / 100 }

// DeadlineWith is when the round ends for a seat with so much extra time. An extension is multiplied too.
func (r Round) DeadlineWith(extra ExtraTime) time.Time {
	length := r.Deadline.Sub(r.StartedAt)
	return r.Deadline.Add(length * time.Duration(extra) / 100)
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
		r.Deadline = now
	}
	r.Deadline = r.Deadline.Add(more)
	return r
}

// ClosesAt is when the last round should close, if nobody moves before then. That is the latest
// deadline of a seat that is still playing. It is the zero time once there are seats and all are done.
func (c *Contest) ClosesAt() time.Time {
	round := c.LastRound()
	done, seats := c.Progress(round.Number)
	if seats > 0 && done == seats {
		return time.Time{}
	}
	var most ExtraTime
	for _, seat := range c.Seats {
		if seat.ExtraTime > most && seat.Status == Seated && !seat.Done(round.Number) {
			most = seat.ExtraTime
		}
	}
	return round.DeadlineWith(most)
}

// Due reports whether there is an open round that should close: see ClosesAt.
func (c *Contest) Due(now time.Time) bool { return c.LastRound().Open && !now.Before(c.ClosesAt()) }

// Due is Contest.Due for a contest in which nobody has extra time, given the round's Progress.
//
// Deprecated: use Contest.Due, which knows of extra time.
func (r Round) Due(now time.Time, progress func() (done, seats int)) bool {
	if !r.TakesGuesses(0, now) {
		return r.Open
	}
	done, seats := progress()
	return seats > 0 && done == seats
}
