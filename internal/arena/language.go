package arena

import "highlow/internal/store"

// SetLanguage keeps a player's language for their next sign-in. Their open connections are not told.
func (a *Arena) SetLanguage(player int64, tag string) error {
	return a.store.WriteFor(player, func(tx *store.Tx) error {
		tx.SetLanguage(player, tag)
		return nil
	})
}
