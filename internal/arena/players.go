package arena

import (
	"crypto/subtle"

	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// Player is an account.
type Player = store.Player

// Tally is a player's history with one level and kind of solo game.
type Tally = store.Tally

// Profile is a player with their contests.
type Profile struct {
	store.Player
	// Hosted is the contest that they last made or took up.
	Hosted string
	// Awaited is a contest that keeps a seat for a player who is in none.
	Awaited string
}

func (a *Arena) profile(find func(*store.Tx) (store.Player, bool)) (profile Profile, err error) {
	err = a.store.Read(func(tx *store.Tx) error {
		var found bool
		if profile.Player, found = find(tx); !found {
			return protocol.ErrNoSuchPlayer
		}
		profile.Hosted = tx.LastHosted(profile.ID)
		if profile.Joined == "" {
			profile.Awaited = tx.ContestAwaiting(profile.ID)
		}
		return nil
	})
	return profile, err
}

// Profile finds a player by id.
func (a *Arena) Profile(player int64) (Profile, error) {
	return a.profile(func(tx *store.Tx) (store.Player, bool) { return tx.Player(player) })
}

// Recognize finds the player who had an SSH key remembered.
func (a *Arena) Recognize(fingerprint string) (Profile, error) {
	return a.profile(func(tx *store.Tx) (store.Player, bool) { return tx.PlayerWithKey(fingerprint) })
}

// Named finds a player by any form of their name.
func (a *Arena) Named(name string) (Profile, error) {
	return a.profile(func(tx *store.Tx) (store.Player, bool) { return tx.PlayerNamed(identity.NameKey(name)) })
}

// SignIn checks a name and its player code.
func (a *Arena) SignIn(name, code string) (Profile, error) {
	profile, err := a.Named(name)
	if err == nil && !hasCode(profile.Player, code) {
		return Profile{}, protocol.ErrWrongCode
	}
	return profile, err
}

func hasCode(player store.Player, code string) bool {
	return subtle.ConstantTimeCompare([]byte(player.CodeHash), []byte(identity.HashCode(player.ID, code))) == 1
}

// Claim takes a free name. After a fault it is safe to repeat with the same code:
// if the first try did get through, the second finds it. With ErrNameTaken comes
// the name's owner.
func (a *Arena) Claim(name, code string, bot bool) (player store.Player, err error) {
	key := identity.NameKey(name)
	err = a.store.Write(func(tx *store.Tx) error {
		player = store.Player{ID: tx.NewPlayerID(), Name: name, Bot: bot}
		player.CodeHash = identity.HashCode(player.ID, code)
		if tx.AddPlayer(player, key) {
			return nil
		}
		if player, _ = tx.PlayerNamed(key); !hasCode(player, code) {
			return protocol.ErrNameTaken.With(player.Name)
		}
		return nil
	})
	return player, err
}

// NewCode replaces a player's code. It forgets their SSH keys, except keep.
// The code comes even with a fault, which it may have got through.
func (a *Arena) NewCode(player int64, keep string) (string, error) {
	code := identity.NewPlayerCode()
	return code, a.publish(func(tx *store.Tx) error {
		tx.SetCode(player, identity.HashCode(player, code), keep)
		return nil
	})
}

// Remember lets an SSH key stand for a player.
func (a *Arena) Remember(fingerprint string, player int64) error {
	return a.store.Write(func(tx *store.Tx) error {
		if _, found := tx.Player(player); !found {
			return protocol.ErrPlayerDeleted
		}
		tx.RememberKey(fingerprint, player)
		return nil
	})
}

// Forget lets an SSH key stand for nobody, and reports whether it stood for anybody.
func (a *Arena) Forget(fingerprint string) (known bool, err error) {
	err = a.store.Write(func(tx *store.Tx) error {
		known = tx.ForgetKey(fingerprint)
		return nil
	})
	return known, err
}

// Tallies gives a player's statistics.
func (a *Arena) Tallies(player int64) (tallies []store.Tally, err error) {
	err = a.store.Read(func(tx *store.Tx) error {
		tallies = tx.Tallies(player)
		return nil
	})
	return tallies, err
}
