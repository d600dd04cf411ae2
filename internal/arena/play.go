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
