package store

import "time"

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
}

func (tx *Tx) player(condition string, arg any) (p Player, found bool) {
	found = tx.query(`SELECT id, name, bot, hidden, code_hash, joined FROM players WHERE `+condition, arg).
		one(&p.ID, &p.Name, &p.Bot, &p.Hidden, &p.CodeHash, &p.Joined)
	return p, found
}

// Player finds a player by id.
func (tx *Tx) Player(id int64) (Player, bool) { return tx.player(`id = $1`, id) }

// PlayerNamed finds a player by the comparison key of their name.
func (tx *Tx) PlayerNamed(nameKey string) (Player, bool) { return tx.player(`name_key = $1`, nameKey) }

// PlayerWithKey finds the player who had an SSH key remembered.
func (tx *Tx) PlayerWithKey(fingerprint string) (Player, bool) {
	return tx.player(`id = (SELECT player FROM ssh_keys WHERE fingerprint = $1)`, fingerprint)
}

// NewPlayerID follows the clock, so a deleted player's id is not given out again.
func (tx *Tx) NewPlayerID() int64 {
	var newest int64
	tx.query(`SELECT COALESCE(MAX(id), 0) FROM players`).one(&newest)
	return max(newest+1, tx.Now().UnixMicro())
}

// AddPlayer stores a new player, unless the name is taken.
func (tx *Tx) AddPlayer(p Player, nameKey string) bool {
	return tx.exec(`INSERT INTO players (id, name, name_key, bot, hidden, code_hash, joined, expires_at)
		VALUES ($1, $2, $3, $4, FALSE, $5, '', $6) ON CONFLICT (name_key) DO NOTHING`,
		p.ID, p.Name, nameKey, p.Bot, p.CodeHash, tx.Now().Add(unusedNameLife).UnixMicro())
}

// KeepPlayer stops a name from expiring, and reports whether it still exists.
func (tx *Tx) KeepPlayer(player int64) bool {
	return tx.exec(`UPDATE players SET expires_at = NULL WHERE id = $1`, player)
}

// SetCode replaces a player's code, and forgets their SSH keys except keep.
func (tx *Tx) SetCode(player int64, codeHash, keep string) {
	tx.exec(`UPDATE players SET code_hash = $2 WHERE id = $1`, player, codeHash)
	tx.exec(`DELETE FROM ssh_keys WHERE player = $1 AND fingerprint <> $2`, player, keep)
	tx.AnnouncePlayer(player)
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

// HidePlayer keeps a name off public views, or lets it back.
func (tx *Tx) HidePlayer(player int64, hidden bool) {
	tx.exec(`UPDATE players SET hidden = $2 WHERE id = $1`, player, hidden)
	tx.announceEverywhere(player)
}

// RenamePlayer gives a player a free name, in contests too.
func (tx *Tx) RenamePlayer(player int64, name, nameKey string) {
	tx.exec(`UPDATE players SET name = $2, name_key = $3 WHERE id = $1`, player, name, nameKey)
	tx.exec(`UPDATE seats SET name = NULL WHERE player = $1`, player)
	tx.announceEverywhere(player)
}

// DeletePlayer erases all of a player's data. Contests that they hosted stay,
// with no host, since those hold other players' scores.
func (tx *Tx) DeletePlayer(player int64) {
	tx.announceEverywhere(player)
	for _, contest := range tx.ContestsOf(player) {
		tx.announce(Change{Topic: ContestChanged, Subject: contest.Code})
	}
	tx.exec(`DELETE FROM players WHERE id = $1`, player)
}

// AnnouncePlayer has the player's sessions read their profile again.
func (tx *Tx) AnnouncePlayer(player int64) { tx.announce(Change{Topic: PlayerChanged, Player: player}) }

func (tx *Tx) announceEverywhere(player int64) {
	tx.AnnouncePlayer(player)
	var code string
	var codes []string
	tx.query(`SELECT contest FROM seats WHERE player = $1`, player).each(func() { codes = append(codes, code) }, &code)
	for _, code := range codes {
		tx.announceSeat(code, player)
	}
}
