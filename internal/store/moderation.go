package store

import (
	"slices"
	"strings"
	"time"

	"highlow/internal/identity"
	"highlow/internal/rude"
)

// SetModerator makes a player a moderator, or no longer one.
func (tx *Tx) SetModerator(player int64, moderator bool) {
	tx.exec(`UPDATE players SET moderator = $2, expires_at = NULL WHERE id = $1`, player, moderator)
	tx.announceEverywhere(player)
}

// HasModerator reports whether any player is one.
func (tx *Tx) HasModerator() bool {
	return tx.query(`SELECT 1 FROM players WHERE moderator LIMIT 1`).exists()
}

// NewestNames lists n players: those whose names are flagged and not hidden, and then the rest.
// Card holders did not choose their names, and are left out.
func (tx *Tx) NewestNames(n int) []Player {
	flagged := tx.players(`p.flagged AND NOT p.hidden ORDER BY p.id DESC LIMIT $1`, n)
	others := tx.players(`(NOT p.flagged OR p.hidden) AND s.player IS NULL ORDER BY p.id DESC LIMIT $1`,
		n-len(flagged))
	return append(flagged, others...)
}

// CountNames counts the players that NewestNames chooses from.
func (tx *Tx) CountNames() int {
	return tx.query(`SELECT (SELECT COUNT(*) FROM players WHERE student IS NULL)
		- (SELECT COUNT(*) FROM students)`).count()
}

// PlayersAliased lists the first n players whose name is kept off public views, and who
// appear there under an alias: on the boards, or in some contest.
func (tx *Tx) PlayersAliased(alias string, n int) []Player {
	const masked = `(p.hidden OR p.flagged)`
	ids := values[int64](tx.query(`SELECT p.id FROM players p WHERE ` + masked))
	ids = slices.DeleteFunc(ids, func(id int64) bool { return !strings.EqualFold(identity.AliasOf(id), alias) })
	return tx.players(masked+` AND (p.id IN `+listed+`
		OR EXISTS (SELECT 1 FROM seats WHERE player = p.id AND LOWER(alias) = LOWER($2))) ORDER BY p.id DESC LIMIT $3`,
		idList(ids), alias, n)
}

// PlayersFrom lists the players from an id on, and the contests that they host or have seats in.
func (tx *Tx) PlayersFrom(first int64) (players []int64, contests []string) {
	players = values[int64](tx.query(`SELECT id FROM players WHERE id >= $1`, first))
	contests = values[string](tx.query(`SELECT contest FROM seats WHERE player >= $1
		UNION ALL SELECT code FROM contests WHERE host >= $1`, first))
	return players, contests
}

// LogEntry is one thing that a moderator or the operator did. A deleted player's name is empty.
type LogEntry struct {
	At       time.Time
	Operator bool
	By       string
	Action   string
	Player   string
	Detail   string
	// FormerName is the player's before a rename.
	FormerName string
}

// Log notes what a moderator, or the operator for 0, has done.
func (tx *Tx) Log(moderator int64, action string, player int64, detail string) {
	tx.exec(`INSERT INTO moderation_log (number, done_at, moderator, action, player, detail)
		VALUES ((SELECT COALESCE(MAX(number), 0) + 1 FROM moderation_log), $1, $2, $3, $4, $5)`,
		tx.Now().UnixMicro(), moderator, action, player, detail)
	if moderator == 0 { // the admin tools are another process, so the server logs for them
		tx.announce(Change{Topic: OperatorActed, Subject: strings.TrimSpace(action + " " + detail), Player: player})
	}
}

// LogFormerName adds to the newest entry what its player was called. That is erased with the player.
func (tx *Tx) LogFormerName(player int64, name string) {
	tx.exec(`INSERT INTO former_names (entry, player, name, name_key)
		VALUES ((SELECT MAX(number) FROM moderation_log), $1, $2, $3)`, player, name, identity.NameKey(name))
}

// LogEntries lists the newest n, the newest first.
func (tx *Tx) LogEntries(n int) (entries []LogEntry) {
	var e LogEntry
	tx.query(`SELECT l.done_at, l.moderator = 0, COALESCE(m.name, ''), l.action, COALESCE(p.name, ''), l.detail,
		COALESCE((SELECT name FROM former_names WHERE entry = l.number), '')
		FROM moderation_log l LEFT JOIN players m ON m.id = l.moderator LEFT JOIN players p ON p.id = l.player
		ORDER BY l.number DESC LIMIT $1`, n).
		each(func() { entries = append(entries, e) },
			(*instant)(&e.At), &e.Operator, &e.By, &e.Action, &e.Player, &e.Detail, &e.FormerName)
	return entries
}

// Listing is a line about a contest or a class.
type Listing struct {
	Code, Title string
	// Host is the name of its host or maker, or empty if that player was deleted.
	Host string
	// Flagged is set if the title seems rude.
	Flagged  bool
	Finished bool
	// Players counts its seats or students.
	Players   int
	CreatedAt time.Time
}

// AllContests lists the newest n contests, and counts the rest. It leaves out races.
func (tx *Tx) AllContests(n int) (contests []Listing, more int) {
	contests = tx.listings(`SELECT c.code, c.title, COALESCE(p.name, ''), c.finished,
		(SELECT COUNT(*) FROM seats WHERE contest = c.code AND status <> 'kicked'), c.created_at
		FROM contests c LEFT JOIN players p ON p.id = c.host
		WHERE NOT c.deleted AND c.race IS NULL ORDER BY c.created_at DESC LIMIT $1`, n)
	all := tx.query(`SELECT COUNT(*) FROM contests WHERE NOT deleted AND race IS NULL`).count()
	return contests, all - len(contests)
}

const listClasses = `SELECT c.code, c.title, COALESCE(p.name, ''), FALSE,
	(SELECT COUNT(*) FROM students WHERE class = c.code), c.created_at
	FROM classes c LEFT JOIN players p ON p.id = c.maker `

// AllClasses lists the newest n classes, and counts the rest.
func (tx *Tx) AllClasses(n int) (classes []Listing, more int) {
	classes = tx.listings(listClasses+`WHERE NOT c.deleted ORDER BY c.created_at DESC LIMIT $1`, n)
	return classes, tx.query(`SELECT COUNT(*) FROM classes WHERE NOT deleted`).count() - len(classes)
}

func (tx *Tx) listings(query string, args ...any) (all []Listing) {
	var l Listing
	tx.query(query, args...).each(func() {
		l.Flagged = rude.Flagged(l.Title)
		all = append(all, l)
	}, &l.Code, &l.Title, &l.Host, &l.Finished, &l.Players, (*instant)(&l.CreatedAt))
	return all
}
