package arena

import (
	"slices"

	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// Play is a session's copy of a game. It may be stale: every move is conditional
// on the stored game, and starts from that one if they differ.
type Play struct {
	store.Play
	// unconfirmed is set when the next guess may have been saved already, as after a fault.
	unconfirmed bool
}

// Outcome is what a move did, besides updating the Play.
type Outcome struct {
	// Before is the game that the move was made in.
	Before game.Game
	// Run is the one that a solo win against the adversary is now part of.
	Run game.Run
	// Best and BestToday say that the move set a record: on the skill board, if there is a Run.
	Best, BestToday bool
}

// PlaySolo resumes the player's open game of a level and kind, or starts one.
// At a daily puzzle there is one try, so that may have ended.
func (a *Arena) PlaySolo(player int64, level game.Level, adversary bool) (*Play, error) {
	fresh := game.New(level, adversary)
	var p store.Play
	err := a.store.WriteFor(player, func(tx *store.Tx) error {
		var found bool
		p, found = tx.SoloGame(player, level, adversary)
		if found && (p.Status == game.Open || level.IsDaily()) {
			return nil
		}
		if !found && !tx.KeepPlayer(player) {
			return protocol.ErrPlayerDeleted
		}
		p = store.Play{Game: fresh, Player: player, Serial: p.Serial + 1}
		tx.StartSolo(p)
		return nil
	})
	return &Play{Play: p}, err
}

// SoloGame is a player's newest game of a level and kind, open or not. Its Serial
// is 0 if they have had none.
func (a *Arena) SoloGame(player int64, level game.Level, adversary bool) (*Play, error) {
	return look(a.store, func(tx *store.Tx) *Play {
		stored, _ := tx.SoloGame(player, level, adversary)
		return &Play{Play: stored}
	})
}

// Solos is where a player's solo games stand.
type Solos struct {
	Games   []game.Solo
	Dailies game.Dailies
	// Due is the daily puzzle that is theirs to play, and DuePlayers how many have tried it.
	Due        game.Level
	DuePlayers int
}

// Solos reads where a player's solo games stand. Somebody who has not signed in has the ID 0, and none.
func (a *Arena) Solos(player int64) (Solos, error) {
	return look(a.store, func(tx *store.Tx) Solos {
		games := tx.Solos(player)
		dailies := game.DailiesAmong(games)
		due := dailies.Due(tx.Now())
		return Solos{Games: games, Dailies: dailies, Due: due, DuePlayers: tx.DailyPlayers(due)}
	})
}

// LastGame is the game that a player finished last, unless its round is still on.
func (a *Arena) LastGame(player int64) (game.Game, error) {
	return read(a.store, func(tx *store.Tx) (game.Game, error) {
		last, found := tx.LastGame(player)
		if !found {
			return game.Game{}, protocol.ErrNoReview
		}
		if c := tx.Contest(last.Contest); c != nil && c.Rounds[last.Round-1].Open {
			return game.Game{}, protocol.ErrReviewWaits
		}
		return last.Game, nil
	})
}

// FreshEntry is a player's game in a round, supposing that they have not begun it.
// It asks the database nothing, so a round can start for thousands at once.
func FreshEntry(player int64, contest string, round game.Round) *Play {
	return &Play{Play: store.Play{
		Game: game.New(round.Level, round.Adversary), Player: player, Contest: contest, Round: round.Number,
	}}
}

// Entry is a player's game in a round, as it is stored.
func (a *Arena) Entry(player int64, contest string, round game.Round) (*Play, error) {
	p := FreshEntry(player, contest, round)
	return p, a.store.Read(func(tx *store.Tx) error {
		if stored, found := tx.Entry(player, contest, round.Number); found {
			p.Play = stored
		}
		return nil
	})
}

// Guess saves a guess, and then updates p. Sent again after a fault, a guess
// counts once, whether or not the first try got through.
func (a *Arena) Guess(p *Play, n int64) (Outcome, error) {
	outcome, err := a.makeMove(&move{play: p, guess: n})
	if err == nil {
		a.guesses.Add(1)
	}
	return outcome, err
}

// GuessOnce is Guess for a sender who knew of so many guesses, and may have sent
// this one before, on any connection.
func (a *Arena) GuessOnce(p *Play, known int, n int64) (Outcome, error) {
	if before, made := madeSince(p.Game, known, n); made {
		return Outcome{Before: before}, nil
	}
	p.unconfirmed = true
	return a.Guess(p, n)
}

// madeSince finds a guess among those after the known ones, and returns the game that it was made in.
func madeSince(g game.Game, known int, n int64) (before game.Game, made bool) {
	known = min(known, len(g.Guesses))
	later := slices.Index(g.Guesses[known:], n)
	if later < 0 {
		return game.Game{}, false
	}
	return g.Before(known + later), true
}

// GiveUp ends a game unsolved, and then updates p.
func (a *Arena) GiveUp(p *Play) error {
	_, err := a.makeMove(&move{play: p, giveUp: true})
	return err
}
