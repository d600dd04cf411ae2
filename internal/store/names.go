package store

import (
	"strings"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/rude"
)

// PlayerNamed finds a player by any form of their name. Of namesakes, it prefers the one who spells it so.
func (tx *Tx) PlayerNamed(name string) (Player, bool) {
	namesakes := tx.players(`p.name_key = $1 ORDER BY p.namesake`, identity.NameKey(name))
	for _, player := range namesakes {
		if strings.EqualFold(player.Name, name) {
			return player, true
		}
	}
	return first(namesakes)
}

// RenamePlayer gives a player a free name, in contests too.
func (tx *Tx) RenamePlayer(player int64, name string) {
	tx.exec(`UPDATE players SET name = $2, name_key = $3, flagged = $4, renamed = TRUE WHERE id = $1`,
		player, name, identity.NameKey(name), rude.Flagged(name))
	tx.exec(`UPDATE seats SET name = NULL WHERE player = $1`, player)
	tx.noteUntold(game.UntoldName, player)
	tx.announceEverywhere(player)
}

// RenamedPlayers lists the few renamed players whose code this may be. Check it against their CodeHash.
// One whose code has no key is found by a name that they have had.
func (tx *Tx) RenamedPlayers(name, code string) []Player {
	return tx.players(`p.id IN (SELECT id FROM players WHERE renamed AND code_key = $1
		UNION SELECT f.player FROM former_names f JOIN players o ON o.id = f.player
		WHERE f.name_key = $2 AND o.code_key IS NULL)`, codeKey(code), identity.NameKey(name))
}

// TakenNames returns those of some names that a player has.
func (tx *Tx) TakenNames(names []string) []string {
	return values[string](tx.query(`SELECT value ->> 0 FROM json_each($1)
		WHERE (SELECT 1 FROM players WHERE name_key = value ->> 1 LIMIT 1) = 1`,
		rowList(names, func(name string) []any { return []any{name, identity.NameKey(name)} })))
}
