package store

import "highlow/game"

// racesPrunedAtOnce keeps the transaction short. The next Prune takes the rest.
const racesPrunedAtOnce = 1000

// GatheringRaces reads the races of people, or of bots, that have yet to start. The newest is first.
func (tx *Tx) GatheringRaces(bots bool) (races []*game.Contest) {
	for _, race := range tx.contests(`c.race IS NOT NULL AND c.finished = FALSE AND c.bots = $1
		AND NOT EXISTS (SELECT 1 FROM rounds WHERE contest = c.code) ORDER BY c.created_at DESC`, bots) {
		race.Seats = tx.Seats(race.Code, 0)
		races = append(races, &race)
	}
	return races
}

// AddRace stores a new race, under a code that is free. It is locked, so that its code gets nobody a seat.
func (tx *Tx) AddRace(code string, level game.Level, bots bool) {
	tx.exec(`INSERT INTO contests (code, race, bots, title, question, aliases, locked, finished, created_at, hosted_at)
		VALUES ($1, $2, $3, '', '', FALSE, TRUE, FALSE, $4, 0)`, code, level.Name, bots, tx.Now().UnixMicro())
}

// DropRacer takes a player out of a gathering race, and leaves no trace. The race goes with its last seat.
func (tx *Tx) DropRacer(code string, player int64) {
	tx.exec(`DELETE FROM seats WHERE contest = $1 AND player = $2`, code, player)
	if tx.exec(`UPDATE players SET joined = '' WHERE id = $2 AND joined = $1`, code, player) {
		tx.AnnouncePlayer(player)
	}
	tx.AnnounceSeat(code, player)
	if tx.exec(`DELETE FROM contests WHERE code = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE contest = $1)`, code) {
		tx.announce(Change{Topic: ContestChanged, Subject: code})
	}
}

// PruneRaces deletes those that are older than game.RaceLife.
func (tx *Tx) PruneRaces() {
	const old = `(SELECT code FROM contests WHERE race IS NOT NULL AND created_at < $1
		ORDER BY finished, created_at, code LIMIT $2)`
	before := tx.Now().Add(-game.RaceLife).UnixMicro()
	tx.announceAll(ContestChanged, `SELECT code AS subject, 0 AS player FROM `+old+` AS old`, before, racesPrunedAtOnce)
	tx.exec(`UPDATE players SET joined = '' WHERE (id, joined) IN
		(SELECT player, contest FROM seats WHERE contest IN `+old+`)`, before, racesPrunedAtOnce)
	tx.exec(`DELETE FROM contests WHERE code IN `+old, before, racesPrunedAtOnce)
}
