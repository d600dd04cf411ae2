package store

import (
	"unicode/utf8"

	"highlow/internal/identity"
	"highlow/internal/rude"
)

// namesAtOnce keeps one call of IndexNames to some tens of milliseconds.
const namesAtOnce = 5000

const unindexed = `FROM players WHERE id > COALESCE((SELECT up_to FROM names_indexed), 0)`

// PlayerNamed finds a player by any form of their name. Where two names of format 1
// now compare equal, each finds its own player.
func (tx *Tx) PlayerNamed(name string) (Player, bool) {
	return tx.player(`p.id = COALESCE((SELECT id FROM players WHERE name_key = $1), (SELECT MIN(id) FROM
		(SELECT id FROM players WHERE name_key = $2
		UNION ALL SELECT player FROM name_keys WHERE name_key = $2) AS alike))`,
		identity.StoredKey(name), identity.NameKey(name))
}

// NamesIndexed reports whether IndexNames has nothing to do.
func (tx *Tx) NamesIndexed() bool {
	return !tx.query(`SELECT 1 ` + unindexed + ` ORDER BY id LIMIT 1`).exists()
}

// IndexNames works out the keys and flags of the next names that have none yet, which
// may come from a node of format 1. It reports whether it got to the last.
func (tx *Tx) IndexNames() (done bool) {
	var n storedName
	var names []storedName
	tx.query(`SELECT id, name, name_key `+unindexed+` ORDER BY id LIMIT $1`, namesAtOnce).
		each(func() { names = append(names, n) }, &n.player, &n.name, &n.key)
	if len(names) > 0 {
		tx.indexNames(names)
		tx.exec(`INSERT INTO names_indexed (only_row, up_to) VALUES (1, $1)
			ON CONFLICT (only_row) DO UPDATE SET up_to = excluded.up_to`, n.player)
	}
	return len(names) < namesAtOnce
}

// indexNewName is IndexNames for the name that was added last.
func (tx *Tx) indexNewName(n storedName) {
	tx.indexNames([]storedName{n})
	tx.exec(`INSERT INTO names_indexed (only_row, up_to) SELECT 1, CAST($1 AS BIGINT)
		WHERE NOT EXISTS (SELECT 1 `+unindexed+` AND id < $1)
		ON CONFLICT (only_row) DO UPDATE SET up_to = excluded.up_to WHERE names_indexed.up_to < $1`, n.player)
}

type storedName struct {
	player    int64
	name, key string
}

func (tx *Tx) indexNames(names []storedName) {
	var differing []storedName
	var flagged []int64
	for _, n := range names {
		// The keys of an ASCII name are the same, and slow to work out.
		if utf8.RuneCountInString(n.name) < len(n.name) {
			if key := identity.NameKey(n.name); key != n.key {
				differing = append(differing, storedName{player: n.player, key: key})
			}
		}
		if rude.Flagged(n.name) {
			flagged = append(flagged, n.player)
		}
	}
	if len(differing) > 0 {
		keys := rowList(differing, func(n storedName) []any { return []any{n.player, n.key} })
		tx.exec(`INSERT INTO name_keys (player, name_key)
			SELECT CAST(value ->> 0 AS BIGINT), value ->> 1 FROM json_each($1) WHERE TRUE ON CONFLICT DO NOTHING`, keys)
	}
	if len(flagged) > 0 {
		tx.exec(`INSERT INTO flagged_names (player) SELECT id FROM players WHERE id IN `+listed+`
			ON CONFLICT DO NOTHING`, idList(flagged))
		tx.announceEverywhere(flagged...)
	}
}

// RenamePlayer gives a player a free name, in contests too.
func (tx *Tx) RenamePlayer(player int64, name string) {
	key := identity.StoredKey(name)
	tx.exec(`UPDATE players SET name = $2, name_key = $3 WHERE id = $1`, player, name, key)
	tx.exec(`UPDATE seats SET name = NULL WHERE player = $1`, player)
	tx.exec(`DELETE FROM name_keys WHERE player = $1`, player)
	tx.Unflag(player)
	tx.indexNames([]storedName{{player, name, key}})
	tx.announceEverywhere(player)
}

// Unflag lets public views show a name that seems rude. It announces nothing.
func (tx *Tx) Unflag(player int64) { tx.exec(`DELETE FROM flagged_names WHERE player = $1`, player) }

// TakenNames returns those of some names that a player has.
func (tx *Tx) TakenNames(names []string) []string {
	return values[string](tx.query(`SELECT value ->> 0 FROM json_each($1)
		WHERE (SELECT 1 FROM players WHERE name_key = value ->> 1) = 1`,
		rowList(names, func(name string) []any { return []any{name, identity.StoredKey(name)} })))
}
