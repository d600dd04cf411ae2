package session

import (
	"cmp"
	"slices"
	"sort"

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

// publicName leaves out a title that is flagged.
func publicName(c *arena.Snapshot) protocol.ContestName {
	return protocol.ContestName{Code: c.Code, Title: c.PublicTitle(), Host: c.HostName, Moderator: c.HostModerator, Cards: c.Class != ""}
}

func (s *session) nameOf(c *arena.Snapshot) protocol.ContestName {
	name := publicName(c)
	if s.hosts(c) {
		name.Title, name.Class = c.Title, c.Class
	}
	return name
}

// describe gives the public view of a contest, with the asker's own rank. The whole
// view, for the host, has every row and real names.
func (s *session) describe(c *arena.Snapshot, whole bool) protocol.Contest {
	described := describeFor(s.player.ID, c, whole)
	if s.hosts(c) {
		described.ContestName, described.NextStep = s.nameOf(c), s.nextStep(c)
	}
	if described.Round != nil {
		described.Round.SecondsLeft = s.secondsLeft(c.LastRound())
	}
	return described
}

// describeFor leaves out the clock.
func describeFor(asker int64, c *arena.Snapshot, whole bool) protocol.Contest {
	done, seats := c.Done()
	described := protocol.Contest{
		ContestName: publicName(c), Locked: c.Locked, Finished: c.Finished, Players: seats,
		Rounds: []protocol.RoundKind{}, Table: standings(asker, c, c.Overall(), whole),
	}
	for _, round := range c.Rounds {
		described.Rounds = append(described.Rounds, protocol.KindOf(round))
	}
	round := c.LastRound()
	if round.Number == 0 {
		described.Names = arrivals(c)
		return described
	}
	if !round.Open && !c.Finished { // with those who have come since
		described.Players = len(c.Overall().Rows)
	}
	described.Round = &protocol.Round{
		RoundKind: protocol.KindOf(round), Par: round.Level.Par(), Open: round.Open, Done: done, Seats: seats,
		Histogram: histogram(c.Scores(), round.Level.Par(), roundBins),
	}
	for _, count := range c.Scores() {
		described.Round.Solved += count
	}
	if round.Practice {
		described.Round.Table = new(standings(asker, c, c.InRound(), whole))
	}
	return described
}

func arrivals(c *arena.Snapshot) (names []string) {
	seats := slices.DeleteFunc(slices.Clone(c.Seats), func(seat *game.Seat) bool { return seat.Status != game.Seated })
	slices.SortFunc(seats, func(a, b *game.Seat) int { return b.Number - a.Number })
	for _, seat := range seats[:min(len(seats), arrivalNames)] {
		names = append(names, c.PublicName(seat))
	}
	return names
}

func standings(asker int64, c *arena.Snapshot, ranked arena.Table, whole bool) protocol.Table {
	row := func(standing game.Standing) protocol.Standing {
		name := c.PublicName(standing.Seat)
		if whole {
			name = standing.Seat.Name
		}
		return protocol.Standing{
			Rank: standing.Rank, Name: name, Solved: standing.Solved, Guesses: standing.Guesses, Own: standing.Seat.Player == asker,
		}
	}
	table := protocol.Table{
		Rows: []protocol.Standing{}, Winners: ranked.Sharing(1),
		Scorers: sort.Search(len(ranked.Rows), func(i int) bool { return ranked.Rows[i].Solved == 0 }),
	}
	shown := ranked.Rows
	if !whole {
		shown = shown[:min(table.Scorers, publicRows)]
	}
	for _, standing := range shown {
		table.Rows = append(table.Rows, row(standing))
	}
	if own, ok := ranked.Of(asker); ok {
		table.You = new(row(own))
	}
	return table
}

// currentContest picks between a contest that the player hosts and one they are in.
func (s *session) currentContest() string {
	hosted, joined := s.subscription.Contest(arena.Hosting), s.subscription.Contest(arena.Seated)
	switch {
	case hosted != nil && (joined == nil || hosted.CreatedAt.After(joined.CreatedAt)):
		return hosted.Code
	case joined != nil:
		return joined.Code
	}
	return ""
}

func (s *session) cmdResults(asked call) (protocol.Reply, error) {
	code := cmp.Or(asked.code(), asked.request.Contest, s.currentContest())
	if code == "" {
		return nil, asked.usage(protocol.ErrWhichContest.With())
	}
	c, err := s.Arena.Contest(code)
	if err != nil {
		return nil, err
	}
	return protocol.Results{Contest: s.describe(c, s.hosts(c))}, nil
}
