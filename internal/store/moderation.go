package store

import (
	"time"

	"highlow/internal/rude"
)

// SetModerator makes a player a moderator, or no longer one.
func (tx *Tx) SetModerator(player int64, moderator bool) {
	if moderator {
		tx.exec(`INSERT INTO moderators (player) VALUES ($1) ON CONFLICT DO NOTHING`, player)
		tx.KeepPlayer(player)
	} else {
		tx.exec(`DELETE FROM moderators WHERE player = $1`, player)
	}
	tx.announceEverywhere(player)
}

// HasModerator reports whether any player is one.
func (tx *Tx) HasModerator() bool { return tx.query(`SELECT 1 FROM moderators LIMIT 1`).exists() }

// NewestNames lists n players: those whose names are flagged and not hidden, and then the rest.
// Card holders did not choose their names, and are left out.
func (tx *Tx) NewestNames(n int) []Player {
	flagged := tx.players(`p.id IN (SELECT player FROM flagged_names) AND NOT p.hidden ORDER BY p.id DESC LIMIT $1`, n)
	others := tx.players(`(f.player IS NULL OR p.hidden) AND s.player IS NULL ORDER BY p.id DESC LIMIT $1`,
		n-len(flagged))
	return append(flagged, others...)
}

// sweepable looks at the ids only to find the names quickly.
const sweepable = `FROM players p WHERE p.id >= $1 AND ` + createdAt + ` >= $1 AND NOT p.hidden
	AND NOT EXISTS (SELECT 1 FROM moderators WHERE player = p.id)
	AND NOT EXISTS (SELECT 1 FROM students WHERE player = p.id)`

// CountSweep counts the names that Sweep would hide.
func (tx *Tx) CountSweep(since time.Time) int {
	return tx.query(`SELECT COUNT(*) `+sweepable, since.UnixMicro()).count()
}

// Sweep hides the names made since a time, except those of moderators and card holders, and counts them.
func (tx *Tx) Sweep(since time.Time) int {
	sweep := tx.lastSweep() + 1
	tx.exec(`INSERT INTO swept (player, sweep) SELECT p.id, CAST($2 AS BIGINT) `+sweepable, since.UnixMicro(), sweep)
	return tx.hideSwept(sweep, true)
}

// UndoSweep shows the names that the newest sweep hid, and counts them.
func (tx *Tx) UndoSweep() int {
	sweep := tx.lastSweep()
	shown := tx.hideSwept(sweep, false)
	tx.exec(`DELETE FROM swept WHERE sweep = $1`, sweep)
	return shown
}

func (tx *Tx) lastSweep() int { return tx.query(`SELECT COALESCE(MAX(sweep), 0) FROM swept`).count() }

func (tx *Tx) hideSwept(sweep int, hidden bool) (names int) {
	var first int64
	tx.query(`SELECT COUNT(*), COALESCE(MIN(player), 0) FROM swept WHERE sweep = $1`, sweep).one(&names, &first)
	if names > 0 {
		tx.exec(`UPDATE players SET hidden = $1 WHERE id IN (SELECT player FROM swept WHERE sweep = $2)`, hidden, sweep)
		tx.announce(Change{Topic: NamesSwept, Player: first})
	}
	return names
}

// PlayersFrom lists the players from an id on, and the contests that they host or have seats in.
func (tx *Tx) PlayersFrom(first int64) (players []int64, contests []string) {
	players = values[int64](tx.query(`SELECT id FROM players WHERE id >= $1`, first))
	contests = values[string](tx.query(`SELECT contest FROM seats WHERE player >= $1
		UNION SELECT code FROM contests WHERE host >= $1`, first))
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
}

// Log notes what a moderator, or the operator for 0, has done.
func (tx *Tx) Log(moderator int64, action string, player int64, detail string) {
	tx.exec(`INSERT INTO moderation_log (number, done_at, moderator, action, player, detail)
		VALUES ((SELECT COALESCE(MAX(number), 0) + 1 FROM moderation_log), $1, $2, $3, $4, $5)`,
		tx.Now().UnixMicro(), moderator, action, player, detail)
}

// LogEntries lists the newest n, the newest first.
func (tx *Tx) LogEntries(n int) (entries []LogEntry) {
	var e LogEntry
	tx.query(`SELECT l.done_at, l.moderator = 0, COALESCE(m.name, ''), l.action, COALESCE(p.name, ''), l.detail
		FROM moderation_log l LEFT JOIN players m ON m.id = l.moderator LEFT JOIN players p ON p.id = l.player
		ORDER BY l.number DESC LIMIT $1`, n).
		each(func() { entries = append(entries, e) },
			(*instant)(&e.At), &e.Operator, &e.By, &e.Action, &e.Player, &e.Detail)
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

// AllContests lists the newest n contests, and counts the rest.
func (tx *Tx) AllContests(n int) (contests []Listing, more int) {
	contests = tx.listings(`SELECT c.code, c.title, COALESCE(p.name, ''), c.finished,
		(SELECT COUNT(*) FROM seats WHERE contest = c.code AND status <> 'kicked'), c.created_at
		FROM contests c LEFT JOIN players p ON p.id = c.host
		WHERE NOT c.deleted ORDER BY c.created_at DESC LIMIT $1`, n)
	return contests, tx.query(`SELECT COUNT(*) FROM contests WHERE NOT deleted`).count() - len(contests)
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
