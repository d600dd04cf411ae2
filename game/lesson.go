package game

import (
	"slices"
	"time"
)

// lessonLull is how long after its last round a contest still counts as a lesson under way.
const lessonLull = 3 * time.Hour

// lessonPlan scores nothing until the class has had two rounds to find the method.
var lessonPlan = []Round{
	{Level: levels[0], Practice: true},
	{Level: levels[1], Adversary: true, Practice: true},
	{Level: levels[1], Adversary: true},
	{Level: levels[2], Adversary: true},
}

// PlannedRound is the next round of the lesson plan, whatever the host has played in
// place of the earlier ones. It is not ok once the plan is through.
func (c *Contest) PlannedRound() (next Round, ok bool) {
	practices, scored := 0, 0
	for _, round := range c.Rounds {
		if round.Counts() {
			scored++
		} else if !round.Void {
			practices++
		}
	}
	firstScored := slices.IndexFunc(lessonPlan, Round.Counts)
	step := min(practices, firstScored)
	// A scored round that was struck is replaced by a scored one.
	if !c.onlyPractised() {
		step = firstScored + scored
	}
	if step >= len(lessonPlan) {
		return Round{}, false
	}
	next = lessonPlan[step]
	next.Number = len(c.Rounds) + 1
	if last := c.LastRound().Level; last.IsPuzzle() { // its lesson has the same shape, and stays with it
		next.Level, next.Adversary = last, true
	}
	return next, true
}

// Unaided reports whether, after a round, the class is still meant to find the method
// for itself, or to talk it over first. A review would give it away.
func (c *Contest) Unaided(round Round) bool {
	return round.Practice && c.onlyPractised() && !c.Finished
}

// PractisesOn reports whether the lesson plan has more unaided practice after a round.
func (c *Contest) PractisesOn(round Round) bool {
	next, _ := c.PlannedRound()
	return c.Unaided(round) && next.Practice
}

func (c *Contest) onlyPractised() bool {
	return !slices.ContainsFunc(c.Rounds, func(round Round) bool { return !round.Practice })
}

// Recent reports whether the contest was made or played during the present lesson. A race is
// recent only until shortly after its deadline.
func (c *Contest) Recent(now time.Time) bool {
	if c.IsRace() {
		return !c.Finished || now.Sub(c.LastRound().Deadline) < time.Minute
	}
	last := c.CreatedAt
	if round := c.LastRound(); round.Number > 0 {
		last = round.Deadline
	}
	return now.Sub(last) < lessonLull
}

// Running reports whether the contest is a lesson under way.
func (c *Contest) Running(now time.Time) bool { return !c.Finished && c.Recent(now) }

// ExpectsPlayers is like Running, and is also true of a contest that was made long before its first round.
func (c *Contest) ExpectsPlayers(now time.Time) bool {
	return !c.Finished && (len(c.Rounds) == 0 || c.Recent(now))
}
