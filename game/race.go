package game

import (
	"slices"
	"time"
)

// The limits of a race, which is a contest with no host and one round.
const (
	MaxRacers = 8
	// RaceCountdown runs from the arrival of the second player to the start.
	RaceCountdown = 5 * time.Second
	// RaceWait is how long one player waits for a second.
	RaceWait = 10 * time.Minute
	// RaceLife is how long a race is stored.
	RaceLife = 24 * time.Hour
)

// IsRace reports whether the contest is one.
func (c *Contest) IsRace() bool { return c.Race != "" }

// Gathering reports whether the contest is a race that has yet to start.
func (c *Contest) Gathering() bool { return c.IsRace() && len(c.Rounds) == 0 }

// RaceStart is when a gathering race starts. It follows from the seats alone, so one who comes and goes
// can neither put the start off nor bring it about. There is none (ok is false) with fewer than two.
func (c *Contest) RaceStart() (start time.Time, ok bool) {
	if !c.Gathering() || len(c.Seats) < 2 {
		return time.Time{}, false
	}
	byArrival := slices.SortedFunc(slices.Values(c.Seats), func(a, b *Seat) int { return a.Since.Compare(b.Since) })
	return byArrival[1].Since.Add(RaceCountdown), true
}

// RaceRound is a race's one round, if it starts now.
func (c *Contest) RaceRound(now time.Time) Round {
	level, _ := LevelNamed(c.Race)
	return Round{
		Number: 1, Level: level, Adversary: true, Hints: true, Open: true,
		StartedAt: now, Deadline: now.Add(level.RoundTime),
	}
}

// Racing reports whether a seat of a race waits for the start, or has its game still to finish.
func (s *Seat) Racing() bool { return s.Status == Seated && !s.Done(1) }
