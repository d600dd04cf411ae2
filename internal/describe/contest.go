package describe

import (
	"slices"
	"sort"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

const (
	publicRows = 10
	roundBins  = 10
	// arrivalNames is how many of the newest arrivals a view names.
	arrivalNames = 60
)

// Hosts reports whether the viewer may run a contest.
func (v Viewer) Hosts(c *arena.Snapshot) bool {
	return v.Arena.May(v.Player, arena.HostOfContest, arena.Target{Contest: c.Contest}) == nil
}

// ContestName gives the class, and a title that is flagged, to the host alone.
func (v Viewer) ContestName(c *arena.Snapshot) protocol.ContestName {
	name := v.publicName(c)
	if v.Hosts(c) {
		name.Title, name.Class, name.ClassTitle = c.Title, c.Class, v.classOf(c.Contest).Title
	}
	return name
}

func (v Viewer) publicName(c *arena.Snapshot) protocol.ContestName {
	return protocol.ContestName{
		Code:       c.Code,
		Title:      c.PublicTitle(),
		Host:       c.HostName,
		Moderator:  c.HostModerator,
		Cards:      c.Class != "",
		ClassTitle: v.classOf(c.Contest).PublicTitle(),
	}
}

// ContestRow is a contest in its host's list.
func (v Viewer) ContestRow(c *game.Contest) protocol.ContestRow {
	name := protocol.ContestName{Code: c.Code, Title: c.Title, Class: c.Class, ClassTitle: v.classOf(c).Title}
	return protocol.ContestRow{
		ContestName: name,
		MadeAt:      c.CreatedAt,
		Finished:    c.Finished,
	}
}

// classOf has no title for a contest that is of no class.
func (v Viewer) classOf(c *game.Contest) *game.Class {
	if class, err := v.Arena.Class(c.Class); err == nil {
		return class
	}
	return &game.Class{}
}

// TimeLeft is the time until a round's deadline.
func (v Viewer) TimeLeft(round game.Round) time.Duration { return round.Deadline.Sub(v.Arena.Now()) }

// SecondsLeft is on the common clock. It is 0 for a round that is finishing or closed.
func (v Viewer) SecondsLeft(round game.Round) protocol.Seconds { return v.SecondsLeftWith(0, round) }

// SecondsLeftWith is SecondsLeft for a seat with extra time.
func (v Viewer) SecondsLeftWith(extra game.ExtraTime, round game.Round) protocol.Seconds {
	if !round.Open {
		return 0
	}
	return protocol.SecondsOf(round.DeadlineWith(extra).Sub(v.Arena.Now()))
}

// Contest gives the top of the standings, and the viewer's own rank.
func (v Viewer) Contest(c *arena.Snapshot) protocol.Contest { return v.contest(c, false) }

// Results is like Contest, but gives the host every row, with real names.
func (v Viewer) Results(c *arena.Snapshot) protocol.Results {
	return protocol.Results{Contest: v.contest(c, v.Hosts(c))}
}

func (v Viewer) contest(c *arena.Snapshot, everyRow bool) protocol.Contest {
	described := v.withoutClock(v.Player.ID, c, everyRow)
	if v.Hosts(c) {
		described.ContestName = v.ContestName(c)
		described.NextStep = v.NextStep(c)
	}
	if described.Round != nil {
		described.Round.SecondsLeft = v.SecondsLeft(c.LastRound())
	}
	return described
}

// ForRoom is a contest on a screen that a whole room sees, so it marks no row as the viewer's. It has no clock.
func (v Viewer) ForRoom(c *arena.Snapshot) protocol.Contest {
	described := v.withoutClock(0, c, false)
	described.Join = v.Invite.ToContest(c.Code)
	if v.Hosts(c) {
		described.Class = c.Class
		described.NextStep = v.NextStep(c)
	}
	return described
}

func (v Viewer) withoutClock(viewer int64, c *arena.Snapshot, everyRow bool) protocol.Contest {
	done, seats := c.Done()
	nameOf := v.seatNames(c)
	if everyRow {
		nameOf = func(seat *game.Seat) string { return seat.Name }
	}
	described := protocol.Contest{
		ContestName: v.publicName(c),
		Locked:      c.Locked,
		Finished:    c.Finished,
		Players:     seats,
		Rounds:      []protocol.RoundKind{},
		Table:       standings(viewer, c.Overall(), nameOf, everyRow),
		Race:        v.Race(c),
		Outsider:    v.outsiderTo(c.Class) && !c.Aliases,
	}
	for _, round := range c.Rounds {
		described.Rounds = append(described.Rounds, protocol.KindOf(round))
	}
	round := c.LastRound()
	if round.Number == 0 {
		described.Names = arrivals(c, nameOf)
		return described
	}
	if !round.Open && !c.Finished { // with those who have come since
		described.Players = len(c.Overall().Rows)
	}
	described.Round = &protocol.Round{
		RoundKind: protocol.KindOf(round),
		Par:       round.Level.Par(),
		Open:      round.Open,
		Finishing: c.HeldOpen(v.Arena.Now()),
		Sealed:    c.Sealed(round),
		Done:      done,
		Seats:     seats,
		Histogram: Histogram(c.Scores(), round.Level.Par(), roundBins),
	}
	for guesses, count := range c.Scores() {
		described.Round.Solved += count
		if guesses <= round.Level.Par() {
			described.Round.OnPar += count
		}
	}
	if round.Practice {
		described.Round.Table = new(standings(viewer, c.InRound(), nameOf, everyRow))
	}
	return described
}

func arrivals(c *arena.Snapshot, nameOf func(*game.Seat) string) (names []string) {
	seats := slices.DeleteFunc(slices.Clone(c.Seats), func(seat *game.Seat) bool { return seat.Status != game.Seated })
	slices.SortFunc(seats, func(a, b *game.Seat) int { return b.Number - a.Number })
	for _, seat := range seats[:min(len(seats), arrivalNames)] {
		names = append(names, nameOf(seat))
	}
	return names
}

func standings(viewer int64, ranked arena.Table, nameOf func(*game.Seat) string, everyRow bool) protocol.Table {
	row := func(standing game.Standing) protocol.Standing {
		return protocol.Standing{
			Rank:    standing.Rank,
			Name:    nameOf(standing.Seat),
			Solved:  standing.Solved,
			Guesses: standing.Guesses,
			Own:     standing.Seat.Player == viewer,
		}
	}
	table := protocol.Table{
		Rows:    []protocol.Standing{},
		Winners: ranked.Sharing(1),
		Scorers: sort.Search(len(ranked.Rows), func(i int) bool { return ranked.Rows[i].Solved == 0 }),
	}
	shown := ranked.Rows
	if !everyRow {
		shown = shown[:min(table.Scorers, publicRows)]
	}
	for _, standing := range shown {
		table.Rows = append(table.Rows, row(standing))
	}
	if own, ok := ranked.Of(viewer); ok {
		table.You = new(row(own))
	}
	return table
}

// NextStep is the command that a contest's host will most likely want next.
func (v Viewer) NextStep(c *arena.Snapshot) protocol.NextStep {
	last := c.LastRound()
	round, planned := c.PlannedRound()
	switch {
	case c.Finished:
		return protocol.NextStep{Next: "export " + c.Code, Stage: protocol.StageFinished, SSH: v.Invite.SSH}
	case last.Open:
		return protocol.NextStep{Next: "who", Stage: protocol.StageInRound}
	case !planned:
		return protocol.NextStep{Next: "finish", Stage: protocol.StageLast}
	}
	step := protocol.NextStep{
		Next:      "start " + round.Level.Name,
		Stage:     protocol.StageBetween,
		NextRound: new(protocol.KindOf(round)),
	}
	if !round.Adversary {
		step.Next += " random"
	}
	if round.Practice {
		step.Next += " practice"
	}
	if last.Hints {
		step.Next += " hints"
	}
	if last.Number == 0 {
		step.Stage = protocol.StageGathering
	} else if last.Practice && !last.Void {
		step.Stage = protocol.StageReview
	}
	return step
}

// Hosting reminds a host who signs in of their lesson.
func (v Viewer) Hosting(c *arena.Snapshot) protocol.Done {
	name := v.ContestName(c)
	notice := protocol.NoteStillHosting.With("contest", name)
	round := c.LastRound()
	if c.HeldOpen(v.Arena.Now()) {
		notice = protocol.NoteRoundFinishing.With("contest", name, "round", round.Number)
	} else if round.Open {
		notice = protocol.NoteRoundRuns.With("contest", name, "round", round.Number, "time", v.TimeLeft(round))
	}
	return protocol.Done{Notice: notice, NextStep: v.NextStep(c)}
}
