package arena

import (
	"cmp"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// maxListed bounds each list of an Overview.
const maxListed = 500

// LogEntry is a line of the moderators' log.
type LogEntry = store.LogEntry

// Listing is a line about a contest or a class.
type Listing = store.Listing

// Moderation is the tools of a moderator and of the operator. Every method checks
// the right to use it, and every change is logged.
type Moderation struct {
	store *store.Store
	// arena is nil for the operator, whose process holds nothing in memory.
	arena     *Arena
	moderator int64
	shown     *Shown
}

// Moderate prepares a player to moderate.
func (a *Arena) Moderate(player Player) Moderation {
	return Moderation{store: a.store, arena: a, moderator: player.ID}
}

// Operate gives the operator's tools, which need no server to be running.
func Operate(db *store.Store) Moderation { return Moderation{store: db} }

// HasModerator reports whether any player is one.
func (a *Arena) HasModerator() (bool, error) {
	return look(a.store, (*store.Tx).HasModerator)
}

func (m Moderation) check(tx *store.Tx) error {
	if m.arena == nil {
		return nil
	}
	return m.arena.policy.check(tx, m.moderator, Moderator, Target{})
}

// change takes Store.Write, or WriteBulk for work that grows with the whole database.
func (m Moderation) change(write func(func(*store.Tx) error) error, change func(*store.Tx) error) error {
	err := write(func(tx *store.Tx) error {
		if err := m.check(tx); err != nil {
			return err
		}
		return change(tx)
	})
	if m.arena == nil {
		return err
	}
	return m.arena.afterWrite(err)
}

func moderatorRead[T any](m Moderation, at func(*store.Tx) (T, error)) (T, error) {
	return read(m.store, func(tx *store.Tx) (none T, err error) {
		if err := m.check(tx); err != nil {
			return none, err
		}
		return at(tx)
	})
}

func (m Moderation) find(tx *store.Tx, name string) (Player, error) {
	player, err := playerCalled(tx, name)
	err = cmp.Or(err, m.shown.covers(Shown{Player: player.ID}))
	if err == nil && player.Moderator && m.arena != nil && player.ID != m.moderator {
		return Player{}, protocol.ErrIsModerator.With("name", player.Name)
	}
	return player, err
}

// Find looks up a player whom the tools may act on.
func (m Moderation) Find(name string) (Player, error) {
	return moderatorRead(m, func(tx *store.Tx) (Player, error) { return m.find(tx, name) })
}

// changePlayer returns the player as they were before.
func (m Moderation) changePlayer(action, name string, change func(*store.Tx, Player) error) (player Player, err error) {
	err = m.change(m.store.Write, func(tx *store.Tx) (err error) {
		player, err = m.find(tx, name)
		if err != nil {
			return err
		}
		if err := change(tx, player); err != nil {
			return err
		}
		tx.Log(m.moderator, action, player.ID, "")
		if after, found := tx.Player(player.ID); found && after.Name != player.Name {
			tx.LogFormerName(player.ID, player.Name)
		}
		return nil
	})
	return player, err
}

// Hide keeps a name off the boards, and under an alias in contests.
func (m Moderation) Hide(name string) (Player, error) {
	return m.changePlayer("hide", name, func(tx *store.Tx, p Player) error {
		tx.HidePlayer(p.ID, true)
		return nil
	})
}

// Show undoes Hide, and clears a name that was flagged.
func (m Moderation) Show(name string) (Player, error) {
	return m.changePlayer("show", name, func(tx *store.Tx, p Player) error {
		tx.HidePlayer(p.ID, false)
		return nil
	})
}

// Rename gives a player another name, which the caller has checked. It returns them as they were.
func (m Moderation) Rename(name, newName string) (Player, error) {
	return m.changePlayer("rename", name, func(tx *store.Tx, p Player) error {
		if other, taken := tx.PlayerNamed(newName); taken && other.ID != p.ID {
			return protocol.ErrNewNameTaken.With("name", other.Name)
		}
		tx.RenamePlayer(p.ID, newName)
		renamed, _ := tx.Player(p.ID)
		for _, code := range tx.ContestsRenaming(p.ID) {
			if c := tx.Contest(code); c != nil {
				keepNameApart(tx, c, renamed)
			}
		}
		return nil
	})
}

// NewCode replaces a player's code, and forgets their SSH keys.
func (m Moderation) NewCode(name string) (Player, string, error) {
	code := identity.NewPlayerCode()
	player, err := m.changePlayer("newcode", name, func(tx *store.Tx, p Player) error {
		tx.SetCode(p.Owner(), code, "")
		return nil
	})
	return player, code, err
}

// Delete erases all of a player's data.
func (m Moderation) Delete(name string) (Player, error) {
	return m.changePlayer("delete", name, func(tx *store.Tx, p Player) error {
		if err := m.shown.covers(Shown{Player: p.ID, Classes: len(tx.ClassesOf(p.ID))}); err != nil {
			return err
		}
		tx.ErasePlayers(p.ID)
		return nil
	})
}

// Reset empties a level's boards.
func (m Moderation) Reset(level game.Level) error {
	return m.change(m.store.WriteBulk, func(tx *store.Tx) error {
		tx.ResetLevel(level)
		tx.Log(m.moderator, "reset", 0, level.Name)
		return nil
	})
}

// Names lists n players, the flagged first and then the newest, and counts the rest.
func (m Moderation) Names(n int) (players []Player, more int, err error) {
	players, err = moderatorRead(m, func(tx *store.Tx) ([]Player, error) {
		newest := tx.NewestNames(n)
		more = max(tx.CountNames()-len(newest), 0)
		return newest, nil
	})
	return players, more, err
}

// Search lists up to n players who have a name, or are shown under it as an alias.
func (m Moderation) Search(name string, n int) ([]Player, error) {
	return moderatorRead(m, func(tx *store.Tx) ([]Player, error) {
		found := tx.PlayersAliased(name, n)
		owner, err := playerCalled(tx, name)
		if err == nil {
			return append([]Player{owner}, found...), nil
		} else if len(found) == 0 {
			return nil, err
		}
		return found, nil
	})
}

// Overview is the newest contests and classes, with a count of the rest.
type Overview struct {
	Contests, Classes         []Listing
	MoreContests, MoreClasses int
}

// Overview lists the server's contests and classes.
func (m Moderation) Overview() (Overview, error) {
	return moderatorRead(m, func(tx *store.Tx) (o Overview, _ error) {
		o.Contests, o.MoreContests = tx.AllContests(maxListed)
		o.Classes, o.MoreClasses = tx.AllClasses(maxListed)
		return o, nil
	})
}

// Log lists the last n changes, the newest first.
func (m Moderation) Log(n int) ([]LogEntry, error) {
	return moderatorRead(m, func(tx *store.Tx) ([]LogEntry, error) { return tx.LogEntries(n), nil })
}
