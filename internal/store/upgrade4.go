package store

import (
	"strings"
	"unicode/utf8"

	"highlow/internal/identity"
	"highlow/internal/rude"
)

// upgradeTo4 makes every table anew, and carries the rows over.
func upgradeTo4(tx *Tx) {
	indexNames(tx)
	removeCodesFromAnswers(tx)
	tx.runScript(script("migrations/4_set_aside.sql"))
	tx.runScript(script("schema.sql"))
	tx.runScript(strings.ReplaceAll(script("migrations/4_carry_over.sql"), "{answers}", answersFromSecret(tx)))
	carryFormerNames(tx)
	tx.runScript(script("migrations/4_drop_old.sql"))
	tx.NoteErasure()
}

// answersFromSecret is an expression over a row's guesses and secret.
func answersFromSecret(tx *Tx) string {
	guesses := `unnest(CAST(string_to_array(guesses, ' ') AS BIGINT[])) WITH ORDINALITY AS guess (value, key)`
	if tx.onSQLite() {
		guesses = `json_each('[' || REPLACE(guesses, ' ', ',') || ']')`
	}
	return `COALESCE((SELECT string_agg(CASE WHEN value < secret THEN 'h' WHEN value > secret THEN 'l' ELSE 'c' END, ''
		ORDER BY key) FROM ` + guesses + `), '')`
}

// indexNames works out the keys and flags that format 1 did not have. An ASCII name's key has not changed.
func indexNames(tx *Tx) {
	var player int64
	var name string
	var keys [][]any
	var flagged []int64
	tx.query(`SELECT id, name FROM players WHERE id > COALESCE((SELECT up_to FROM names_indexed), 0)`).each(func() {
		if utf8.RuneCountInString(name) < len(name) {
			keys = append(keys, []any{player, identity.NameKey(name)})
		}
		if rude.Flagged(name) {
			flagged = append(flagged, player)
		}
	}, &player, &name)
	tx.exec(`INSERT INTO name_keys (player, name_key) SELECT CAST(value ->> 0 AS BIGINT), value ->> 1
		FROM json_each($1) WHERE TRUE ON CONFLICT DO NOTHING`, fieldList(keys))
	tx.exec(`INSERT INTO flagged_names (player) SELECT id FROM players WHERE id IN `+listed+`
		ON CONFLICT DO NOTHING`, idList(flagged))
}

// removeCodesFromAnswers empties each answer to a host's question that holds its own player's working code.
func removeCodesFromAnswers(tx *Tx) {
	var player, owner int64
	var contest, answer, hash string
	var seats [][]any
	tx.query(`SELECT s.contest, s.player, s.answer, o.id, o.code_hash FROM seats s JOIN players p ON p.id = s.player
		JOIN players o ON o.id = COALESCE(p.student, p.id) WHERE s.answer <> ''`).each(func() {
		const codeLength = 12
		for text := identity.PlainCode(answer); len(text) >= codeLength; text = text[1:] {
			if identity.HashCode(owner, text[:codeLength]) == hash {
				seats = append(seats, []any{contest, player})
			}
		}
	}, &contest, &player, &answer, &owner, &hash)
	tx.exec(`UPDATE seats SET answer = '' WHERE (contest, player)
		IN (SELECT value ->> 0, CAST(value ->> 1 AS BIGINT) FROM json_each($1))`, fieldList(seats))
}

func carryFormerNames(tx *Tx) {
	var entry, player int64
	var name string
	var names [][]any
	tx.query(`SELECT entry, player, name FROM logged_names`).
		each(func() { names = append(names, []any{entry, player, name, identity.NameKey(name)}) },
			&entry, &player, &name)
	tx.exec(`INSERT INTO former_names (entry, player, name, name_key) SELECT CAST(value ->> 0 AS BIGINT),
		CAST(value ->> 1 AS BIGINT), value ->> 2, value ->> 3 FROM json_each($1)`, fieldList(names))
}

func fieldList(rows [][]any) string { return rowList(rows, func(fields []any) []any { return fields }) }
