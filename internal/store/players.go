package store

import (
	"cmp"
	"time"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/rude"
)

// unusedNameLife is how long a name lasts that never plays, hosts or joins.
const unusedNameLife = 30 * 24 * time.Hour

// Player is an account.
type Player struct {
	ID       int64
	Name     string
	Bot      bool
	Hidden   bool
	CodeHash string
	// Joined is the contest that they are in. Only their own join sets it.
	Joined string
	// Flagged is set while the name seems rude, and no moderator has shown it.
	Flagged   bool
	Moderator bool
	// Class and RosterName are set for a card holder and their bot, whose Names are aliases.
	Class, RosterName string
	// Student is set for a card holder's bot, whose CodeHash is theirs.
	Student int64
	// Language is the tag of the one that they chose, or empty.
	Language string
	// CreatedAt is when the name was taken.
	CreatedAt time.Time
	Untold    game.Untold
}

// PublicName is the name, or an alias while that is flagged or hidden.
func (p Player) PublicName() string {
	if p.Flagged || p.Hidden {
		return identity.AliasOf(p.ID)
	}
	return p.Name
}

// Owner is the player whose code signs this one in: they themselves, or the student whose bot it is.
func (p Player) Owner() int64 { return cmp.Or(p.Student, p.ID) }

// codeKey is the hash by which a code alone finds its player.
func codeKey(code string) string { return identity.HashCode(0, code) }

func (tx *Tx) players(condition string, args ...any) (players []Player) {
	var p Player
	tx.query(`SELECT p.id, p.name, p.bot, p.hidden, p.joined, p.flagged, p.moderator,
		CASE WHEN p.student IS NULL THEN p.code_hash ELSE (SELECT code_hash FROM players WHERE id = p.student) END,
		COALESCE(p.student, 0), COALESCE(s.class, ''), COALESCE(s.name, ''), p.language, p.created_at, p.untold
		FROM players p LEFT JOIN students s ON s.player = COALESCE(p.student, p.id)
		WHERE NOT EXISTS (SELECT 1 FROM classes WHERE code = s.class AND deleted) AND `+condition, args...).
		each(func() { players = append(players, p) },
			&p.ID, &p.Name, &p.Bot, &p.Hidden, &p.Joined, &p.Flagged, &p.Moderator,
			&p.CodeHash, &p.Student, &p.Class, &p.RosterName, &p.Language, (*instant)(&p.CreatedAt),
			(*int)(&p.Untold))
	return players
}

func (tx *Tx) player(condition string, args ...any) (Player, bool) {
	return first(tx.players(condition, args...))
}

// Player finds a player by id.
func (tx *Tx) Player(id int64) (Player, bool) { return tx.player(`p.id = $1`, id) }

// PlayerWithKey finds the player who had an SSH key remembered.
func (tx *Tx) PlayerWithKey(fingerprint string) (Player, bool) {
	return tx.player(`p.id = (SELECT player FROM ssh_keys WHERE fingerprint = $1)`, fingerprint)
}

// NewPlayerID is above all others and follows the clock, so a deleted player's id is not given out again.
func (tx *Tx) NewPlayerID() int64 {
	newest := value[int64](tx.query(`SELECT COALESCE(MAX(id), 0) FROM players`))
	return max(newest+1, tx.Now().UnixMicro())
}

// AddPlayer stores a new player and returns their id, unless the name is taken.
func (tx *Tx) AddPlayer(name, code string, bot bool) (id int64, added bool) {
	now := tx.Now()
	// The id is that of NewPlayerID, taken in one statement since arrivals run side by side.
	added = tx.query(`INSERT INTO players
		(id, name, name_key, bot, flagged, code_hash, code_key, expires_at, created_at)
		VALUES (COALESCE((SELECT MAX(id) + 1 FROM players WHERE id >= $1), $1), $2, $3, $4, $5, '', $6, $7, $1)
		ON CONFLICT (name_key, namesake) DO NOTHING RETURNING id`, now.UnixMicro(), name, identity.NameKey(name), bot,
		rude.Flagged(name), codeKey(code), now.Add(unusedNameLife).UnixMicro()).one(&id)
	if added {
		tx.exec(`UPDATE players SET code_hash = $1 WHERE id = $2`, identity.HashCode(id, code), id)
	}
	return id, added
}

// KeepPlayer stops a name from expiring, and reports whether it still exists.
func (tx *Tx) KeepPlayer(player int64) bool {
	return tx.exec(`UPDATE players SET expires_at = NULL WHERE id = $1`, player)
}

// KeysOf lists the fingerprints of a player's remembered SSH keys.
func (tx *Tx) KeysOf(player int64) []string {
	return values[string](tx.query(`SELECT fingerprint FROM ssh_keys WHERE player = $1`, player))
}

// SetCode replaces the code of a player who is their own Owner. It forgets their SSH keys and their bot's, except keep.
func (tx *Tx) SetCode(player int64, code, keep string) {
	tx.exec(`UPDATE players SET code_hash = $2, code_key = $3 WHERE id = $1`,
		player, identity.HashCode(player, code), codeKey(code))
	tx.exec(`UPDATE students SET card_hash = $2 WHERE player = $1`, player, codeKey(code))
	for _, signedOut := range tx.withBots(player) {
		tx.exec(`DELETE FROM ssh_keys WHERE player = $1 AND fingerprint <> $2`, signedOut, keep)
		tx.AnnouncePlayer(signedOut)
	}
}

// SetLanguage keeps a player's language for their next sign-in.
func (tx *Tx) SetLanguage(player int64, tag string) {
	tx.exec(`UPDATE players SET language = $2 WHERE id = $1`, player, tag)
}

// RememberKey ties an SSH key to a player, and to no other.
func (tx *Tx) RememberKey(fingerprint string, player int64) {
	tx.exec(`INSERT INTO ssh_keys (fingerprint, player) VALUES ($1, $2)
		ON CONFLICT (fingerprint) DO UPDATE SET player = excluded.player`,
		fingerprint, player)
}

// ForgetKey unties an SSH key, and reports whether it was tied.
func (tx *Tx) ForgetKey(fingerprint string) bool {
	return tx.exec(`DELETE FROM ssh_keys WHERE fingerprint = $1`, fingerprint)
}

// HidePlayer keeps a name off public views, or lets it back, even if it is flagged. Undoing a sweep then leaves it be.
func (tx *Tx) HidePlayer(player int64, hidden bool) {
	if !hidden {
		tx.exec(`UPDATE players SET flagged = FALSE, untold = untold | $2 WHERE id = $1 AND (hidden OR flagged)`,
			player, int(game.UntoldNameShown))
	}
	tx.exec(`UPDATE players SET hidden = $2, sweep = NULL WHERE id = $1`, player, hidden)
	tx.announceEverywhere(player)
}

// DeletePlayer erases all the data of some players and their bots. Contests and classes that they made stay,
// since those hold other players' scores.
func (tx *Tx) DeletePlayer(players ...int64) {
	list := idList(players)
	tx.announceEverywhere(tx.withBots(players...)...)
	tx.announceAll(ClassChanged, `SELECT class AS subject, 0 AS player FROM teachers WHERE player IN `+listed, list)
	tx.exec(`DELETE FROM players WHERE id IN `+listed, list)
}

// AnnouncePlayer has the player's sessions read their profile again.
func (tx *Tx) AnnouncePlayer(player int64) { tx.announce(Change{Topic: PlayerChanged, Player: player}) }

// announceEverywhere announces players, their seats and the contests that they host.
func (tx *Tx) announceEverywhere(players ...int64) {
	list := idList(players)
	tx.announceAll(PlayerChanged, `SELECT '' AS subject, CAST(value ->> 0 AS BIGINT) AS player
		FROM json_each($1)`, list)
	tx.announceAll(SeatChanged, `SELECT contest AS subject, player FROM seats WHERE player IN `+listed, list)
	tx.announceAll(ContestChanged, `SELECT code AS subject, 0 AS player FROM contests WHERE host IN `+listed, list)
}
