package hosting

import (
	"slices"
	"strconv"
	"time"

	"highlow/game"
	"highlow/internal/command"
	"highlow/internal/protocol"
)

// planKick asks before it takes out several players, one by a part of their name, or the last who is
// playing a round.
func planKick(c *command.Call) (command.Plan, error) {
	named, wholeName, err := Seats(c.Contest).Find(c.Text())
	// A seat named Idle wins over the keyword until it is kicked.
	idle := command.AsKeyword(c.Text()) == "idle" && (err != nil || named.Status == game.Kicked)
	var players []int64
	switch {
	case idle && len(c.Contest.Rounds) == 0:
		err = protocol.ErrAllIdle
	case idle:
		named = nil
		players, err = c.Host().Idle()
	case err == nil:
		players = []int64{named.Player}
	case seatList.MatchString(c.Text()):
		players, err = playersInSeats(c.Contest, c.Text())
	}
	if err != nil {
		return command.Plan{}, err
	}
	kick := func() (command.Result, error) {
		kickPlayers := c.Host().Kick
		if idle {
			kickPlayers = c.Host().KickIdle
		}
		count, err := kickPlayers(players)
		return command.Say(kicked(c.Contest.Contest, named, count)), err
	}
	plan := command.Plan{Caution: true, Do: kick}
	plan.Question = lossOfKick(c.Contest.Contest, players, named == nil, c.Arena.Now())
	if named != nil && !wholeName {
		plan.IfUnasked = protocol.ErrWholeNameNeeded.With("name", named.Name, "row", strconv.Itoa(named.Number))
		if plan.Question == nil {
			plan.Question = protocol.NoteAskKickNamed.With("name", named.Name)
		}
	}
	return plan, nil
}

// lossOfKick is nil for one seat by name whose round goes on without it.
func lossOfKick(contest *game.Contest, players []int64, inBulk bool, now time.Time) protocol.Reply {
	slices.Sort(players)
	round := contest.LastRound()
	count, playingKicked, playingLeft, doneLeft := 0, 0, 0, 0
	for _, seat := range contest.Seats {
		_, kicks := slices.BinarySearch(players, seat.Player)
		if kicks && seat.Status != game.Kicked {
			count++
		}
		switch done := !seat.StillPlaying(round, now); {
		case !round.Open || !seat.TookPart(round.Number) || kicks && done:
		case kicks:
			playingKicked++
		case done:
			doneLeft++
		default:
			playingLeft++
		}
	}
	switch {
	case playingKicked > 0 && playingLeft == 0 && doneLeft > 0:
		return protocol.NoteAskKickLast.Counting(count, "round", round.Number)
	case inBulk && count > 0:
		return protocol.NoteAskKick.Counting(count)
	}
	return nil
}

// kicked names the seat if there was one, and otherwise counts them.
func kicked(contest *game.Contest, named *game.Seat, count int) protocol.Reply {
	notice := protocol.NoteSeatsKicked.Counting(count)
	if named != nil {
		notice = protocol.NoteSeatKicked.With("seat", strconv.Itoa(named.Number))
	}
	if contest.Locked || contest.Class != "" {
		return notice
	}
	return protocol.Then(notice, protocol.NoteCouldRejoin.With())
}
