package arena

import (
	"context"
	"time"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

const (
	// MaxRoundTime bounds a round, and what is left of it after an extension.
	MaxRoundTime = 24 * time.Hour
	maxRounds    = 100
	// maxContests, for one host, is one in every lesson of a school year.
	maxContests = 1000
)

// NewContest stores a contest with the given settings, and returns its code. A class's
// contest invites its students at once.
func (a *Arena) NewContest(settings game.Contest) (string, error) {
	err := a.publish(func(tx *store.Tx) (err error) {
		draw := identity.NewContestCode
		if settings.Class == "" {
			if err := a.policy.check(tx, settings.Host, ContestMaker, Target{}); err != nil {
				return err
			}
		} else { // any of its teachers may, whatever the policy
			class, err := a.Teach(Player{ID: settings.Host}, settings.Class).class(tx, TeacherOfClass)
			if err != nil {
				return err
			}
			draw, settings.Aliases = identity.NewClassCode, settings.Aliases || class.Aliases
		}
		if tx.CountContests(settings.Host) >= maxContests {
			return protocol.ErrHostsTooMany.With("max", maxContests)
		}
		settings.Code, err = freeCode(tx, draw)
		if err == nil {
			tx.KeepPlayer(settings.Host)
			tx.AddContest(&settings)
			tx.SelectClass(settings.Class, settings.Host)
		}
		return err
	})
	return settings.Code, err
}

func freeCode(tx *store.Tx, draw func() string) (string, error) {
	for range 10 {
		if code := draw(); !tx.CodeTaken(code) {
			return code, nil
		}
	}
	return "", protocol.ErrOutOfContestCodes
}

// Contests lists the contests that a player hosts, without rounds or seats.
func (a *Arena) Contests(host int64) ([]game.Contest, error) {
	return look(a.store, func(tx *store.Tx) []game.Contest { return tx.ContestsOf(host) })
}

// Host acts on a contest. Every method checks that the player is its host.
type Host struct {
	arena  *Arena
	player Player
	code   string
	// seenRound, if set, is the round that must still be the newest.
	seenRound *int
	ctx       context.Context
	shown     *Shown
}

// Host prepares a player to act on a contest. If seenRound is set, a change is
// refused as stale unless that round is still the newest.
func (a *Arena) Host(player Player, code string, seenRound *int) Host {
	return Host{arena: a, player: player, code: code, seenRound: seenRound, ctx: context.Background()}
}

// WithContext makes the host's long reads stop when ctx ends.
func (h Host) WithContext(ctx context.Context) Host {
	h.ctx = ctx
	return h
}

func (h Host) contest(tx *store.Tx, right Right) (*game.Contest, error) {
	c := tx.Contest(h.code)
	if c == nil {
		return nil, noSuchContest(h.code)
	}
	return c, h.arena.policy.check(tx, h.player.ID, right, Target{Contest: c})
}

// readContest returns what a short read finds for the contest.
func readContest[T any](h Host, find func(*store.Tx, *game.Contest) T) (T, error) {
	return read(h.arena.store, func(tx *store.Tx) (found T, err error) {
		c, err := h.contest(tx, HostOfContest)
		if err != nil {
			return found, err
		}
		return find(tx, c), nil
	})
}

// change also selects the contest's class, if it has one.
func (h Host) change(change func(*store.Tx, *game.Contest) error) error {
	return h.arena.publish(func(tx *store.Tx) error {
		c, err := h.contest(tx, HostOfContest)
		if err != nil {
			return err
		}
		if h.seenRound != nil && *h.seenRound != len(c.Rounds) {
			return protocol.ErrStale
		}
		if c.LastRound().Finishing(tx.Now()) {
			tx.CloseRoundIfDue(c)
		}
		tx.SelectClass(c.Class, h.player.ID)
		return change(tx, c)
	})
}

// Select makes the contest the one that the host comes back to. It can also call a
// class's students back from another of their contests.
func (h Host) Select(callStudents bool) error {
	here := h.arena.present(h.code)
	return refusalOnly(h.change(func(tx *store.Tx, c *game.Contest) error {
		tx.SelectContest(c, h.player.ID)
		if callStudents && c.Class != "" && tx.ContestCalling(c.Class) != c.Code {
			h.takeAttendance(tx, c, here)
		}
		return nil
	}))
}

// Start opens a round with the given settings, and returns it numbered and timed.
func (h Host) Start(round game.Round, length time.Duration) (game.Round, error) {
	here := h.arena.present(h.code)
	err := h.change(func(tx *store.Tx, c *game.Contest) error {
		last := c.LastRound()
		switch {
		case c.Finished:
			return protocol.ErrFinished
		case last.Open:
			return protocol.ErrRoundRunning.With("round", last.Number)
		case last.Number >= maxRounds:
			return protocol.ErrTooManyRounds.With("max", maxRounds)
		}
		round.Number, round.Open = len(c.Rounds)+1, true
		round.StartedAt, round.Deadline = tx.Now(), tx.Now().Add(length)
		tx.SaveRound(h.code, round)
		if c.Class != "" {
			h.takeAttendance(tx, c, here)
		}
		return nil
	})
	return round, err
}

// Extend moves the open round's deadline.
func (h Host) Extend(more time.Duration) (round game.Round, err error) {
	err = h.change(func(tx *store.Tx, c *game.Contest) error {
		round = c.LastRound()
		if !round.Open {
			return protocol.ErrNoRound
		}
		round = round.Extended(more, tx.Now())
		if round.Deadline.Sub(tx.Now()) > MaxRoundTime {
			return protocol.ErrTooMuchTime.With("hours", int(MaxRoundTime.Hours()))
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
			return protocol.ErrNoRound
		}
		tx.CloseRound(c)
		return nil
	})
}

// Void strikes a round from the standings, closing it if it is open, or puts it back.
func (h Host) Void(number int, void bool) error {
	return h.change(func(tx *store.Tx, c *game.Contest) error {
		if number < 1 || number > len(c.Rounds) {
			return protocol.ErrNoSuchRound.With("round", number, "rounds", len(c.Rounds))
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
		if c.Class != "" {
			tx.AnnounceCall(c.Class)
		}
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

// Delete erases the contest. A moderator may do that too.
func (h Host) Delete() error {
	return h.arena.eraseInSteps(func(tx *store.Tx) ([]string, error) {
		c, err := h.contest(tx, DeleterOfContest)
		if err != nil {
			return nil, err
		}
		if err := h.shown.covers(Shown{Players: len(tx.SeatNames(h.code)), Rounds: len(c.Rounds)}); err != nil {
			return nil, err
		}
		if !c.HostedBy(h.player.ID) {
			tx.Log(h.player.ID, "contest delete", c.Host, h.code)
		}
		tx.DeleteContest(h.code)
		return []string{h.code}, nil
	})
}
