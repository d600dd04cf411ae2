package protocol

import (
	"slices"

	"highlow/game"
)

// Notes and refusals about races.
const (
	NoteRaceLeft   Note   = "left/race"
	NoteNobodyCame Note   = "left/nobody-came"
	ErrLessonFirst Reason = "in-contest/lesson"
	ErrLeaveToRace Reason = "in-contest/leave-to-race"
	ErrNoDailyRace Reason = "usage/no-daily-race"
)

// Race is how a race stands. It has nobody's numbers.
type Race struct {
	Level string `json:"level"`
	Par   int    `json:"par"`
	// Stage is waiting, countdown, running or over.
	Stage RaceStage `json:"stage"`
	// StartsIn is set in the countdown.
	StartsIn Seconds `json:"starts_in,omitempty"`
	// Racers has those who have found their number first, in the order of their ranks.
	Racers []Racer `json:"racers"`
}

// Rivals is Racers without the asker.
func (r Race) Rivals() []Racer {
	return slices.DeleteFunc(slices.Clone(r.Racers), func(racer Racer) bool { return racer.Own })
}

// Undecided reports whether somebody is still guessing. Otherwise the final result is about to be told.
func (r Race) Undecided() bool {
	return slices.ContainsFunc(r.Racers, func(racer Racer) bool { return racer.Status == game.Open })
}

// RaceStage is how far a race has got.
type RaceStage string

// The stages of a race.
const (
	RaceWaiting   RaceStage = "waiting"
	RaceCountdown RaceStage = "countdown"
	RaceRunning   RaceStage = "running"
	RaceOver      RaceStage = "over"
)

// Racer is one player in a race.
type Racer struct {
	Name string `json:"name"`
	// Own marks the asker's row.
	Own bool `json:"own,omitempty"`
	// Status is that of their game. One who has left has given up.
	Status  game.Status `json:"status"`
	Guesses int         `json:"guesses"`
	// Rank and Time are set once they have found their number. Time is from the start of the race.
	Rank int     `json:"rank,omitempty"`
	Time Seconds `json:"time,omitempty"`
}

// Waiting is who waits for a race on one level.
type Waiting struct {
	Level string   `json:"level"`
	Names []string `json:"names"`
}

func (Race) Type() Type { return "race" }
