package arena

import (
	"slices"

	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// move is a guess, or giving up, on its way through a transaction.
type move struct {
	play   *Play
	guess  int64
	giveUp bool
	// planned follows from the session's copy of the game. It is worked out before the
	// transaction, which many sessions share.
	planned game.Game
	inRace  bool

	// Set by save.
	after   game.Game
	outcome Outcome
	// repeated says that the stored game held the guess already.
	repeated bool
}

func (m *move) applyTo(g game.Game) game.Game {
	if !m.giveUp {
		return g.Guess(m.guess)
	}
	g.Status = game.GaveUp
	return g
}

// makeMove saves a move, and then updates its Play.
func (a *Arena) makeMove(m *move) (Outcome, error) {
	p := m.play
	m.planned, m.inRace = m.applyTo(p.Game), p.Contest != "" && a.isRace(p.Contest)
	write := a.store.QuickWriteFor
	if p.Contest == "" && (len(p.Guesses) == 0 || m.planned.Status != game.Open) {
		write = a.store.WriteFor // a solo game's first and last move store more than the game
	}
	if err := write(p.Player, m.save); err != nil {
		p.unconfirmed = p.unconfirmed || protocol.IsFault(err)
		return Outcome{}, err
	}
	p.Game, p.unconfirmed = m.after, false
	if m.repeated || m.outcome.BestToday || m.inRace || p.Contest != "" && p.Status != game.Open {
		_ = a.catchUp() // the move stands even if this read fails
	}
	return m.outcome, nil
}

// save makes the move in the stored game. It and all that it calls may write only this player's rows.
func (m *move) save(tx *store.Tx) error {
	p := m.play
	var refused error
	saveGame := tx.MoveSolo
	if p.Contest != "" {
		refused, saveGame = mayMove(tx, p.Play), tx.MoveEntry
	}
	stored, next := p.Play, m.planned
	m.repeated = false
	if refused != nil || !saveGame(stored, next) {
		var same bool
		stored, same = reload(tx, stored)
		before, made := madeSince(stored.Game, len(p.Guesses), m.guess)
		switch {
		case same && p.unconfirmed && !m.giveUp && made:
			m.after, m.outcome, m.repeated = stored.Game, Outcome{Before: before}, true
			return nil
		case refused != nil:
			return refused
		case !same || stored.Status != game.Open:
			return protocol.ErrGameOver
		case !continues(stored.Game, p.Game):
			return protocol.ErrOtherGame
		}
		next = m.applyTo(stored.Game)
		saveGame(stored, next)
	}
	m.after, m.outcome = next, Outcome{Before: stored.Game}
	stored.Game = next
	if m.inRace { // in any other contest, only the end of a game is announced
		tx.AnnounceSeat(p.Contest, p.Player)
	}
	if next.Status == game.Solved && p.Contest == "" {
		m.outcome.Run, m.outcome.Best, m.outcome.BestToday = tx.SaveRecords(stored)
	}
	return nil
}

// continues reports whether a game begins with the guesses and answers of another.
func continues(g, earlier game.Game) bool {
	made := len(earlier.Guesses)
	return len(g.Guesses) >= made &&
		slices.Equal(g.Guesses[:made], earlier.Guesses) && slices.Equal(g.Answers[:made], earlier.Answers)
}

func mayMove(tx *store.Tx, p store.Play) error {
	open, seat := tx.MayMove(p)
	switch {
	case seat == game.Kicked:
		return protocol.ErrKicked
	case seat != game.Seated:
		return protocol.ErrSeatGone
	case !open:
		return protocol.ErrTooLate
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
