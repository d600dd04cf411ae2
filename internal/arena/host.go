package arena

import (
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/refusal"
	"highlow/internal/store"
)

const (
	// MaxRoundTime bounds a round, and what is left of it after an extension.
	MaxRoundTime = 24 * time.Hour
	maxRounds    = 100
)

var (
	errNoRound  = refusal.New("no-round", "No round is running.")
	errFinished = refusal.New("finished", "This contest is finished. Type finish undo to go on with it, or contest new for another.")
	errNoSeat   = refusal.New("no-such-seat", "That player no longer has a seat here.")
)

// NewContest stores a contest with the given settings, and returns its code.
func (a *Arena) NewContest(settings game.Contest) (string, error) {
	err := a.store.Write(func(tx *store.Tx) error {
		if !tx.KeepPlayer(settings.Host) {
			return errDeleted
		}
		for range 10 {
			if settings.Code = identity.NewContestCode(); tx.AddContest(&settings) {
				return nil
			}
		}
		return refusal.New("limit", "This server has run out of contest codes.")
	})
	return settings.Code, err
}

// Contests lists a host's contests, without rounds or seats.
func (a *Arena) Contests(host int64) (contests []game.Contest, err error) {
	err = a.store.Read(func(tx *store.Tx) error {
		contests = tx.ContestsOf(host)
		return nil
	})
	return contests, err
}

// Host acts on a contest. Every method checks that the player is its host.
type Host struct {
	arena  *Arena
	player int64
	code   string
}

// Host prepares a player to act on a contest.
func (a *Arena) Host(player int64, code string) Host { return Host{a, player, code} }

func (h Host) contest(tx *store.Tx) (*game.Contest, error) {
	c := tx.Contest(h.code)
	switch {
	case c == nil:
		return nil, noSuchContest(h.code)
	case c.Host != h.player:
		return nil, refusal.New("not-host", "Only the host of contest %s can do that.", h.code)
	}
	return c, nil
}

func (h Host) change(change func(*store.Tx, *game.Contest) error) error {
	return h.arena.publish(func(tx *store.Tx) error {
		c, err := h.contest(tx)
		if err != nil {
			return err
		}
		if round := c.LastRound(); round.Open && !tx.Now().Before(round.Deadline) {
			tx.CloseRound(c)
		}
		return change(tx, c)
	})
}

func (h Host) changeSeat(player int64, change func(*store.Tx, *game.Contest) error) error {
	return h.change(func(tx *store.Tx, c *game.Contest) error {
		if tx.Seat(h.code, player) == nil {
			return errNoSeat
		}
		return change(tx, c)
	})
}

// TakeUp makes the contest the one that the host comes back to.
func (h Host) TakeUp() error {
	return h.change(func(tx *store.Tx, _ *game.Contest) error {
		tx.TakeUp(h.code)
		return nil
	})
}

// Start opens a round with the given settings, and returns it numbered and timed.
func (h Host) Start(round game.Round, length time.Duration) (game.Round, error) {
	err := h.change(func(tx *store.Tx, c *game.Contest) error {
		switch last := c.LastRound(); {
		case c.Finished:
			return errFinished
		case last.Open:
			return refusal.New("round-running", "Round %d is still running. Type end to close it first.", last.Number)
		case last.Number >= maxRounds:
			return refusal.New("limit", "A contest can have %d rounds at most.", maxRounds)
		}
		round.Number, round.Open = len(c.Rounds)+1, true
		round.StartedAt, round.Deadline = tx.Now(), tx.Now().Add(length)
		tx.SaveRound(h.code, round)
		return nil
	})
	return round, err
}

// Extend moves the open round's deadline.
func (h Host) Extend(more time.Duration) (round game.Round, err error) {
	err = h.change(func(tx *store.Tx, c *game.Contest) error {
		if round = c.LastRound(); !round.Open {
			return errNoRound
		}
		if round.Deadline = round.Deadline.Add(more); round.Deadline.Sub(tx.Now()) > MaxRoundTime {
			return refusal.New("bad-time", "A round cannot have more than %.0f hours left.", MaxRoundTime.Hours())
		}
		tx.SaveRound(h.code, round)
		return nil
	})
	return round, err
}

// End closes the open round now.
func (h Host) End() error {
	return h.change(func(tx *store.Tx, c *game.Contest) error {
		if !c.LastRound().Open {
			return errNoRound
		}
		tx.CloseRound(c)
		return nil
	})
}

// Void strikes a round from the standings, closing it if it is open, or puts it back.
func (h Host) Void(number int, void bool) error {
	return h.change(func(tx *store.Tx, c *game.Contest) error {
		if number < 1 || number > len(c.Rounds) {
			return refusal.New("no-such-round", "There is no round %d: this contest has had %d.", number, len(c.Rounds))
		}
		round := c.Rounds[number-1]
		if round.Open && void {
			tx.CloseRound(c)
		}
		round.Void = void
		tx.SaveRound(h.code, round)
		return nil
	})
}

// Lock stops new seats, or allows them again.
func (h Host) Lock(locked bool) error {
	return h.change(func(tx *store.Tx, c *game.Contest) error {
		c.Locked = locked
		tx.SaveContest(c)
		return nil
	})
}

// Finish closes any open round, and allows no more.
func (h Host) Finish() error {
	return h.change(func(tx *store.Tx, c *game.Contest) error {
		if c.LastRound().Open {
			tx.CloseRound(c)
		}
		c.Finished = true
		tx.SaveContest(c)
		return nil
	})
}

// Reopen undoes Finish.
func (h Host) Reopen() error {
	return h.change(func(tx *store.Tx, c *game.Contest) error {
		c.Finished = false
		tx.SaveContest(c)
		return nil
	})
}

// Delete erases the contest.
func (h Host) Delete() error {
	return h.change(func(tx *store.Tx, _ *game.Contest) error {
		tx.DeleteContest(h.code)
		return nil
	})
}

// Amend sets a seat's status and its name in this contest. What is empty stays.
func (h Host) Amend(player int64, status game.SeatStatus, name string) error {
	return h.changeSeat(player, func(tx *store.Tx, _ *game.Contest) error {
		if name != "" {
			tx.RenameSeat(h.code, player, name)
		}
		if status != "" {
			tx.SetSeatStatus(h.code, player, status)
		}
		return nil
	})
}

// Reseat hands a player's seat, with its scores, to another player. If they are
// not in the contest, it waits for them to join: no host can pull anybody in.
// If both played a round, the heir's game is dropped, and that round is returned.
func (h Host) Reseat(from, to int64) (replayed int, err error) {
	err = h.changeSeat(from, func(tx *store.Tx, c *game.Contest) error {
		heir, found := tx.Player(to)
		switch {
		case !found:
			return errNoSeat
		case from == to:
			return refusal.New("usage", "That seat is theirs already.")
		case heir.Bot && !c.Bots:
			return errNoBots
		}
		if replayed, err = replayedRound(tx.Seat(h.code, from), tx.Seat(h.code, to)); err != nil {
			return err
		}
		status := game.Left
		if heir.Joined == h.code {
			status = game.Seated
		}
		tx.HandOverSeat(h.code, from, to, status)
		tx.KeepPlayer(to)
		return nil
	})
	return replayed, err
}

// replayedRound finds the round that both seats played, or 0. It refuses seats that
// seem to be two people's, since merging those would erase somebody's games.
func replayedRound(old, heir *game.Seat) (round int, err error) {
	if heir == nil {
		return 0, nil
	}
	for _, result := range old.Results {
		switch _, both := heir.Result(result.Round); {
		case !both:
		case round > 0:
			return 0, refusal.New("two-players",
				"Both played rounds %d and %d, so they seem to be two people. Check the names with who.", round, result.Round)
		case !strings.EqualFold(old.Answer, heir.Answer):
			return 0, refusal.New("two-players", "Both played round %d and answered your question differently, so they seem to be "+
				"two people. If they are one, have the student type answer and give the first answer again.", result.Round)
		default:
			round = result.Round
		}
	}
	return round, nil
}

// Register is a contest as only its host may see it: up to the last guess, with
// the private answers.
type Register struct {
	*game.Contest
	// Present holds the players who are connected, to any node.
	Present map[int64]bool
}

// Register reads the contest from the database.
func (h Host) Register() (Register, error) {
	a := h.arena
	r, _, err := a.loadRoom(h.code) // which closes an overdue round
	if err != nil {
		return Register{}, err
	}
	a.mu.Lock()
	present := r.present()
	a.mu.Unlock()
	register := Register{Present: map[int64]bool{}}
	err = a.store.Read(func(tx *store.Tx) (err error) {
		if register.Contest, err = h.contest(tx); err != nil {
			return err
		}
		register.Seats = tx.Seats(h.code)
		for _, player := range append(present, tx.AttendanceElsewhere(h.code, a.node)...) {
			register.Present[player] = true
		}
		return nil
	})
	return register, err
}
