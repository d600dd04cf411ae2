package arena

import (
	"slices"

	"highlow/game"
	"highlow/internal/refusal"
	"highlow/internal/store"
)

// Refusals of a move, after which the game cannot go on.
var (
	ErrTooLate   = refusal.New("too-late", "Too late: the round is over, so that did not count.")
	errGameOver  = refusal.New("game-over", "That game has already ended on another connection, so that did not count.")
	ErrOtherGame = refusal.New("other-game", "The host has given you your earlier seat and its game, so that did not count.")
	ErrKicked    = refusal.New("kicked", "The host has taken you out of this contest. Ask them to let you back in.")
	errSeatGone  = refusal.New("not-in-contest", "You no longer have a seat in that contest.")
	errDeleted   = refusal.New("no-such-player", "Your player has been deleted.")
)

// Play is a session's copy of a game. It may be stale: every move is conditional
// on the stored game, and starts from that one if they differ.
type Play struct {
	store.Play
	// unconfirmed is set after a fault, since that move may have been saved.
	unconfirmed bool
}

// Outcome is what a move did, besides updating the Play.
type Outcome struct {
	// Before is the game that the move was made in.
	Before game.Game
	// Best and BestToday say that the move set a record.
	Best, BestToday bool
}

// PlaySolo resumes the player's open game of a level and kind, or starts one.
func (a *Arena) PlaySolo(player int64, level game.Level, adversary bool) (*Play, error) {
	fresh := game.New(level, adversary)
	var p store.Play
	err := a.store.Write(func(tx *store.Tx) error {
		var found bool
		if p, found = tx.SoloGame(player, level, adversary); found && p.Status == game.Open {
			return nil
		}
		if !found && !tx.KeepPlayer(player) {
			return errDeleted
		}
		p.Game, p.Serial = fresh, p.Serial+1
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
	if p.unconfirmed {
		var stored store.Play
		var same bool
		if err := a.store.Write(func(tx *store.Tx) error { // a write, to wait out a commit still under way
			stored, same = reload(tx, p.Play)
			return nil
		}); err != nil {
			return Outcome{}, err
		}
		if known := len(p.Guesses); same && len(stored.Guesses) > known && slices.Contains(stored.Guesses[known:], n) {
			outcome := Outcome{Before: p.Game}
			*p = Play{Play: stored}
			_ = a.catchUp()
			return outcome, nil
		}
	}
	outcome, err := a.move(p, func(g game.Game) game.Game { return g.Guess(n) })
	if err == nil {
		a.guesses.Add(1)
	}
	return outcome, err
}

// GiveUp ends a game unsolved, and then updates p.
func (a *Arena) GiveUp(p *Play) error {
	_, err := a.move(p, func(g game.Game) game.Game {
		g.Status = game.GaveUp
		return g
	})
	return err
}

func (a *Arena) move(p *Play, move func(game.Game) game.Game) (Outcome, error) {
	var outcome Outcome
	var after store.Play
	planned := move(p.Game) // outside the transaction, which every session shares
	err := a.store.Write(func(tx *store.Tx) error {
		save := tx.MoveSolo
		if p.Contest != "" {
			if err := mayMove(tx, p.Play); err != nil {
				return err
			}
			save = tx.MoveEntry
		}
		before, next := p.Play, planned
		if !save(before, next) {
			var same bool
			if before, same = reload(tx, before); !same || before.Status != game.Open {
				return errGameOver
			}
			if !continues(before.Game, p.Game) {
				return ErrOtherGame
			}
			next = move(before.Game)
			save(before, next)
		}
		outcome, after = Outcome{Before: before.Game}, before
		after.Game = next
		if next.Status == game.Solved && p.Contest == "" && !p.Adversary {
			outcome.Best, outcome.BestToday = tx.SaveRecords(after)
		}
		return nil
	})
	if err != nil {
		p.unconfirmed = p.unconfirmed || refusal.Code(err) == ""
		return Outcome{}, err
	}
	*p = Play{Play: after}
	if outcome.BestToday || p.Contest != "" && p.Status != game.Open {
		_ = a.catchUp() // the move stands even if this read fails
	}
	return outcome, nil
}

// continues reports whether a game begins with the guesses and answers of another.
func continues(g, earlier game.Game) bool {
	return len(g.Guesses) >= len(earlier.Guesses) && slices.EqualFunc(g.Guesses[:len(earlier.Guesses)], earlier.Guesses,
		func(a, b int64) bool { return a == b && g.Judge(a) == earlier.Judge(b) })
}

func mayMove(tx *store.Tx, p store.Play) error {
	switch open, seat := tx.MayMove(p); {
	case seat == game.Kicked:
		return ErrKicked
	case seat != game.Seated:
		return errSeatGone
	case !open:
		return ErrTooLate
	}
	return nil
}

// reload reports whether the game in p's place is still the same game.
func reload(tx *store.Tx, p store.Play) (store.Play, bool) {
	if p.Contest != "" {
		return tx.Entry(p.Player, p.Contest, p.Round)
	}
	stored, found := tx.SoloGame(p.Player, p.Level, p.Adversary)
	return stored, found && stored.Serial == p.Serial
}

// LastGame is the game that a player finished last, unless its round is still on.
func (a *Arena) LastGame(player int64) (last store.Play, err error) {
	err = a.store.Read(func(tx *store.Tx) error {
		var live, found bool
		switch last, live, found = tx.LastGame(player); {
		case !found:
			return refusal.New("no-game", "There is nothing to review yet. Finish a game first.")
		case live:
			return refusal.New("round-running", "Others are still playing. Your review opens when the round ends.")
		}
		return nil
	})
	return last, err
}
