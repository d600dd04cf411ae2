package arena

import (
	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// maxPlacings is how many of a player's contests their statistics show.
const maxPlacings = 20

// Games reads the contest, and every seat's games by player, in round order.
func (h Host) Games() (c *game.Contest, games map[int64][]game.Played, err error) {
	if _, _, err := h.arena.loadRoom(h.code); err != nil { // which closes an overdue round
		return nil, nil, err
	}
	games = map[int64][]game.Played{}
	err = h.arena.store.ReadLong(h.ctx, func(tx *store.Tx) (err error) {
		c, err = h.contest(tx, HostOfContest)
		if err != nil {
			return err
		}
		c.Seats = tx.Seats(h.code, 0)
		for _, round := range c.Rounds {
			tx.GamesOfRound(h.code, round, func(player int64, played game.Played) {
				games[player] = append(games[player], played)
			})
		}
		return nil
	})
	return c, games, err
}

// Game is a player's game in a closed round.
func (h Host) Game(player int64, round int) (game.Played, error) {
	return read(h.arena.store, func(tx *store.Tx) (game.Played, error) {
		c, err := h.contest(tx, HostOfContest)
		if err != nil {
			return game.Played{}, err
		}
		return closedGame(tx, c, player, round)
	})
}

// RoundGame is a player's own game in a closed round.
func (a *Arena) RoundGame(player int64, code string, round int) (game.Game, error) {
	return read(a.store, func(tx *store.Tx) (game.Game, error) {
		c := tx.Contest(code)
		if c == nil {
			return game.Game{}, noSuchContest(code)
		}
		played, err := closedGame(tx, c, player, round)
		return played.Game, err
	})
}

func closedGame(tx *store.Tx, c *game.Contest, player int64, round int) (game.Played, error) {
	if round < 1 || round > len(c.Rounds) {
		return game.Played{}, protocol.ErrNoSuchRound.With("round", round, "rounds", len(c.Rounds))
	}
	if c.Rounds[round-1].Open {
		return game.Played{}, protocol.ErrReviewWaits
	}
	played, found := tx.GameInRound(player, c.Code, round)
	if !found {
		return game.Played{}, protocol.ErrDidNotPlay.With("round", round)
	}
	return played, nil
}

// Placing is a player's part in a contest, whose Seats holds only theirs.
type Placing struct {
	Contest *game.Contest
	Grade   game.Grade
}

// Placings lists the newest contests in which a player has played, the newest first.
func (a *Arena) Placings(player int64) ([]Placing, error) {
	return read(a.store, func(tx *store.Tx) (placings []Placing, _ error) {
		for _, code := range tx.ContestsPlayed(player, maxPlacings) {
			if c, seat := tx.Contest(code), tx.Seat(code, player); c != nil && seat != nil {
				c.Seats, c.Changes = []*game.Seat{seat}, tx.ChangedMarks(code)
				student, _ := tx.Student(c.Class, player)
				student.Player = player // also where they are on no roster
				placings = append(placings, Placing{c, c.Grade(student)})
			}
		}
		return placings, nil
	})
}
