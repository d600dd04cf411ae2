package arena

import (
	"highlow/game"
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
	// Hosted is the contest that they last made or selected.
	Hosted string
	// SeatKeptIn is a contest that keeps a seat for them, though they are not in it.
	SeatKeptIn string
	// Invited is a contest of their class that they should join now, whatever they are in.
	Invited string
	// LockedOut is a contest that would invite them, if it were not locked.
	LockedOut string
	// Teaches is the class that they last made or selected.
	Teaches string
}

func (a *Arena) profile(find func(*store.Tx) (store.Player, bool)) (profile Profile, err error) {
	err = a.store.Read(func(tx *store.Tx) error {
		var found bool
		profile.Player, found = find(tx)
		if !found {
			return protocol.ErrNoSuchPlayer
		}
		profile.Hosted = tx.LastHosted(profile.ID)
		if profile.Class != "" {
			if code, lockedOut := tx.ContestInviting(profile.Player); lockedOut {
				profile.LockedOut = code
			} else {
				profile.Invited = code
			}
		} else {
			profile.Teaches = tx.LastTaught(profile.ID)
		}
		if profile.Joined == "" || profile.Untold.Has(game.UntoldSeat) {
			profile.SeatKeptIn = tx.ContestKeepingSeat(profile.Player)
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

// KeysOf lists the fingerprints of a player's remembered SSH keys.
func (a *Arena) KeysOf(player int64) ([]string, error) {
	return look(a.store, func(tx *store.Tx) []string { return tx.KeysOf(player) })
}

// Named finds a player by any form of their name.
func (a *Arena) Named(name string) (Profile, error) {
	return a.profile(func(tx *store.Tx) (store.Player, bool) { return tx.PlayerNamed(name) })
}

// playerCalled finds the player whom a command names.
func playerCalled(tx *store.Tx, name string) (Player, error) {
	player, found := tx.PlayerNamed(name)
	if !found {
		return player, protocol.ErrNobodyCalled.With("name", identity.Quote(name))
	}
	return player, nil
}

// Claim takes a free name. After a fault it is safe to repeat with the same code:
// if the first try did get through, the second finds it. With ErrNameTaken comes
// the name's owner.
func (a *Arena) Claim(name, code string, bot bool) (player Player, err error) {
	if a.policy.CardsOnly {
		owner, err := a.Named(name)
		if err == nil {
			err = protocol.ErrNameTaken.With("name", owner.Name)
		} else if !protocol.IsFault(err) {
			err = protocol.ErrCardsOnly
		}
		return owner.Player, err
	}
	err = a.store.WriteArrival(store.Arrival{Name: identity.NameKey(name)}, func(tx *store.Tx) error {
		var made bool
		player, made = addPlayer(tx, name, code, bot)
		if !made && !hasCode(player, code) {
			return protocol.ErrNameTaken.With("name", player.Name)
		}
		return nil
	})
	return player, err
}

// addPlayer makes a player, or else returns the one who has the name.
func addPlayer(tx *store.Tx, name, code string, bot bool) (player Player, made bool) {
	if owner, taken := tx.PlayerNamed(name); taken {
		return owner, false
	}
	id, added := tx.AddPlayer(name, code, bot)
	if !added { // a card holder of a deleted class has it, and is not erased yet
		return Player{Name: name}, false
	}
	return tx.Player(id)
}

// BotOf is the bot of a student whose card has been checked. It is made when it is first asked for.
func (a *Arena) BotOf(student Player) (bot Player, err error) {
	bot, err = look(a.store, func(tx *store.Tx) Player { return tx.BotOf(student.ID) })
	if err == nil && bot.ID == 0 {
		err = a.store.Write(func(tx *store.Tx) (err error) {
			bot, err = addBot(tx, student)
			return err
		})
	}
	if err == nil && bot.CodeHash != student.CodeHash {
		err = protocol.ErrWrongCode
	}
	return bot, err
}

// addBot names the bot after the student's alias, or else after another.
func addBot(tx *store.Tx, student Player) (Player, error) {
	if err := checkSignedIn(tx, student); err != nil {
		return Player{}, err
	}
	alias := student.PublicName()
	for try := 0; ; try++ {
		if bot := tx.BotOf(student.ID); bot.ID != 0 || tx.Failed() {
			return bot, nil
		}
		if !tx.AddBot(student.ID, alias+" bot") {
			alias = identity.NewCardAlias(try)
		}
	}
}

// NewCode replaces a player's code. It forgets their SSH keys, except keep.
// The code comes even with a fault, which it may have got through.
func (a *Arena) NewCode(player Player, keep string) (string, error) {
	code := identity.NewPlayerCode()
	return code, a.publish(func(tx *store.Tx) error {
		if err := checkSignedIn(tx, player); err != nil {
			return err
		}
		tx.SetCode(player.Owner(), code, keep)
		return nil
	})
}

// Remember lets an SSH key stand for a player.
func (a *Arena) Remember(fingerprint string, player Player) error {
	return a.store.WriteArrival(store.Arrival{Player: player.ID}, func(tx *store.Tx) error {
		if err := checkSignedIn(tx, player); err != nil {
			return err
		}
		tx.RememberKey(fingerprint, player.ID)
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

// SetLanguage keeps a player's language for their next sign-in. Their open connections are not told.
func (a *Arena) SetLanguage(player int64, tag string) error {
	return a.store.WriteFor(player, func(tx *store.Tx) error {
		tx.SetLanguage(player, tag)
		return nil
	})
}

// Tallies gives a player's statistics.
func (a *Arena) Tallies(player int64) ([]Tally, error) {
	return look(a.store, func(tx *store.Tx) []Tally { return tx.Tallies(player) })
}
