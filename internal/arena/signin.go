package arena

import (
	"crypto/subtle"

	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// SignIn checks a name and its player code.
func (a *Arena) SignIn(name, code string) (Profile, error) {
	profile, err := a.Named(name)
	if err != nil {
		return Profile{}, err
	}
	return a.verifyCode(profile, code)
}

// SignInWithCard finds a student by their player code alone.
func (a *Arena) SignInWithCard(code string) (Profile, error) {
	profile, err := a.profile(func(tx *store.Tx) (store.Player, bool) { return tx.PlayerWithCard(code) })
	if protocol.IsFault(err) {
		return Profile{}, err
	}
	return a.verifyCode(profile, code)
}

// verifyCode checks the code, and notes that a card is in use, which keeps it from being replaced with the unused ones.
func (a *Arena) verifyCode(profile Profile, code string) (Profile, error) {
	if !hasCode(profile.Player, code) {
		return Profile{}, protocol.ErrWrongCode
	}
	if profile.Class == "" {
		return profile, nil
	}
	return profile, a.store.WriteFor(profile.ID, func(tx *store.Tx) error {
		if stored, _ := tx.Player(profile.ID); !hasCode(stored, code) {
			return protocol.ErrWrongCode
		}
		tx.NoteSignIn(profile.ID)
		return nil
	})
}

func hasCode(player store.Player, code string) bool {
	return subtle.ConstantTimeCompare([]byte(player.CodeHash), []byte(identity.HashCode(player.Owner(), code))) == 1
}

// checkSignedIn refuses a player whose code has been replaced since their session last looked.
func checkSignedIn(tx *store.Tx, player Player) error {
	stored, found := tx.Player(player.ID)
	switch {
	case !found:
		return protocol.ErrPlayerDeleted
	case stored.CodeHash != player.CodeHash:
		return protocol.ErrCodeReplaced
	}
	return nil
}

// SignInRenamed finds a player who was renamed by their code, since they may not know their new name.
func (a *Arena) SignInRenamed(name, code string) (Profile, error) {
	profile, err := a.profile(func(tx *store.Tx) (Player, bool) {
		for _, player := range tx.RenamedPlayers(name, code) {
			if hasCode(player, code) {
				return player, true
			}
		}
		return Player{}, false
	})
	if err != nil && !protocol.IsFault(err) {
		err = protocol.ErrWrongCode
	}
	return profile, err
}

// SignIn makes the subscription a player's, and only then reads their profile, so that no change falls
// between the two. It refuses if their code is no longer the one that was checked, and is then nobody's.
func (s *Subscription) SignIn(checked Player) (Profile, error) {
	s.Identify(checked.ID)
	profile, err := s.arena.Profile(checked.ID)
	if err == nil && profile.CodeHash != checked.CodeHash {
		err = protocol.ErrWrongCode
	}
	if err != nil {
		s.Identify(0)
		return Profile{}, err
	}
	return profile, nil
}

// ContestLeft is the contest of a student's class that they have left while it goes on, if any.
func (a *Arena) ContestLeft(student Player) (string, error) {
	return look(a.store, func(tx *store.Tx) string { return tx.ContestLeft(student) })
}

// Receipt lists stored news that has reached a player.
type Receipt = store.Receipt

// ForgetTold stops keeping news that a player has been told.
func (a *Arena) ForgetTold(player int64, told Receipt) error {
	return a.publishArrival(player, func(tx *store.Tx) error {
		tx.ForgetTold(player, told)
		return nil
	})
}
