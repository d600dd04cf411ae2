package store

import (
	"time"

	"highlow/game"
)

// AttendanceLife is how long a node's word that a player is connected holds.
const AttendanceLife = 15 * time.Second

// Seats reads all seats of a contest with their results, ordered by player.
func (tx *Tx) Seats(code string) []*game.Seat { return tx.seats(`ORDER BY s.player, e.round`, code) }

// Seat reads one seat with its results, or returns nil.
func (tx *Tx) Seat(code string, player int64) *game.Seat {
	if seats := tx.seats(`AND s.player = $2 ORDER BY e.round`, code, player); len(seats) > 0 {
		return seats[0]
	}
	return nil
}

// ChangedSeats is Seats for those that changed after a revision.
func (tx *Tx) ChangedSeats(code string, revision int64) []*game.Seat {
	return tx.seats(`AND s.player IN (SELECT player FROM changes WHERE revision > $2 AND topic = $3 AND subject = $4)
		ORDER BY s.player, e.round`, code, revision, string(SeatChanged), code)
}

func (tx *Tx) seats(ending string, args ...any) (seats []*game.Seat) {
	var row game.Seat
	var result game.Result
	var awaited string
	tx.query(`SELECT s.player, s.number, COALESCE(s.name, p.name), s.alias, p.hidden, s.answer, s.status, COALESCE(r.awaited, ''),
		COALESCE(e.round, 0), COALESCE(e.status, ''), COALESCE(e.moves, 0), COALESCE(e.moved_at, 0)
		FROM seats s JOIN players p ON p.id = s.player
		LEFT JOIN seat_rounds r ON r.contest = s.contest AND r.player = s.player
		LEFT JOIN entries e ON e.contest = s.contest AND e.player = s.player WHERE s.contest = $1 `+ending, args...).
		each(func() {
			if len(seats) == 0 || seats[len(seats)-1].Player != row.Player {
				row.Awaited = nil
				for _, mark := range awaited {
					row.Awaited = append(row.Awaited, mark == '1')
				}
				seats = append(seats, new(row))
			}
			if seat := seats[len(seats)-1]; result.Round != 0 {
				seat.Results = append(seat.Results, result)
			}
		}, &row.Player, &row.Number, &row.Name, &row.Alias, &row.Hidden, &row.Answer, &row.Status, &awaited,
			&result.Round, &result.Status, &result.Guesses, (*instant)(&result.MovedAt))
	return seats
}

// AliasTaken reports whether a seat of the contest has this alias.
func (tx *Tx) AliasTaken(code, alias string) bool {
	return tx.query(`SELECT 1 FROM seats WHERE contest = $1 AND alias = $2`, code, alias).one(new(int))
}

// AddSeat gives a player the next seat of a contest.
func (tx *Tx) AddSeat(code string, player int64, alias, answer string) {
	tx.exec(`INSERT INTO seats (contest, player, number, alias, answer, status)
		VALUES ($1, $2, (SELECT COALESCE(MAX(number), 0) + 1 FROM seats WHERE contest = $1), $3, $4, 'seated')`, code, player, alias, answer)
	tx.announceSeat(code, player)
}

// SetJoined notes which contest a player is in, or none for "".
func (tx *Tx) SetJoined(player int64, code string) {
	tx.exec(`UPDATE players SET joined = $2 WHERE id = $1`, player, code)
	tx.AnnouncePlayer(player)
}

// SetSeatStatus marks a seat as seated, left or kicked.
func (tx *Tx) SetSeatStatus(code string, player int64, status game.SeatStatus) {
	tx.exec(`UPDATE seats SET status = $3 WHERE contest = $1 AND player = $2`, code, player, string(status))
	tx.announceSeat(code, player)
}

// SaveAwaited notes which of the closed rounds waited for a seat.
func (tx *Tx) SaveAwaited(code string, player int64, awaited []bool) {
	if len(awaited) == 0 {
		return
	}
	marks := make([]byte, len(awaited))
	for i, was := range awaited {
		if marks[i] = '0'; was {
			marks[i] = '1'
		}
	}
	tx.exec(`INSERT INTO seat_rounds (contest, player, awaited) VALUES ($1, $2, $3)
		ON CONFLICT (contest, player) DO UPDATE SET awaited = excluded.awaited`, code, player, string(marks))
}

// ContestAwaiting is the newest unfinished contest in which a player is seated, if any.
func (tx *Tx) ContestAwaiting(player int64) (code string) {
	tx.query(`SELECT c.code FROM seats s JOIN contests c ON c.code = s.contest
		WHERE s.player = $1 AND s.status = 'seated' AND NOT c.finished ORDER BY c.created_at DESC LIMIT 1`, player).one(&code)
	return code
}

// SeatNames gives the name of each player's seat.
func (tx *Tx) SeatNames(code string) map[int64]string {
	return tx.namesByPlayer(`SELECT s.player, COALESCE(s.name, p.name) FROM seats s JOIN players p ON p.id = s.player
		WHERE s.contest = $1`, code)
}

// GivenSeatNames is SeatNames for the few seats that the host has renamed.
func (tx *Tx) GivenSeatNames(code string) map[int64]string {
	return tx.namesByPlayer(`SELECT player, name FROM seats WHERE contest = $1 AND name IS NOT NULL`, code)
}

func (tx *Tx) namesByPlayer(query, code string) map[int64]string {
	var player int64
	var name string
	names := map[int64]string{}
	tx.query(query, code).each(func() { names[player] = name }, &player, &name)
	return names
}

// SetAnswer replaces a seat's private answer.
func (tx *Tx) SetAnswer(code string, player int64, answer string) {
	tx.exec(`UPDATE seats SET answer = $3 WHERE contest = $1 AND player = $2`, code, player, answer)
	tx.announceSeat(code, player)
}

// RenameSeat changes a player's name in this contest only.
func (tx *Tx) RenameSeat(code string, player int64, name string) {
	tx.exec(`UPDATE seats SET name = $3 WHERE contest = $1 AND player = $2`, code, player, name)
	tx.announceSeat(code, player)
}

// HandOverSeat moves a seat and its games to another player. If they have a seat
// already it goes, and of its games only those of rounds that the old seat missed
// are kept, so nobody gets a second try.
func (tx *Tx) HandOverSeat(code string, from, to int64) {
	tx.exec(`UPDATE entries SET player = $2 WHERE contest = $1 AND player = $3
		AND round NOT IN (SELECT round FROM entries WHERE contest = $1 AND player = $2)`, code, from, to)
	tx.exec(`DELETE FROM seats WHERE contest = $1 AND player = $2`, code, to)
	tx.exec(`UPDATE seats SET player = $3, name = NULL WHERE contest = $1 AND player = $2`, code, from, to)
	tx.announceSeat(code, from)
	tx.announceSeat(code, to)
}

func (tx *Tx) announceSeat(code string, player int64) {
	tx.announce(Change{Topic: SeatChanged, Subject: code, Player: player})
}

// SaveAttendance notes which of a contest's players are connected to a node.
func (tx *Tx) SaveAttendance(code, node string, players []int64) {
	if tx.query(`SELECT 1 FROM contests WHERE code = $1`, code).one(new(int)) {
		tx.exec(`INSERT INTO attendance (contest, node, players, seen_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (contest, node) DO UPDATE SET players = excluded.players, seen_at = excluded.seen_at`,
			code, node, joinNumbers(players), tx.Now().UnixMicro())
	}
}

// AttendanceElsewhere lists a contest's players who are connected to other nodes.
func (tx *Tx) AttendanceElsewhere(code, node string) (players []int64) {
	var list numberList
	tx.query(`SELECT players FROM attendance WHERE contest = $1 AND node <> $2 AND seen_at > $3`,
		code, node, tx.Now().Add(-AttendanceLife).UnixMicro()).
		each(func() { players = append(players, list...) }, &list)
	return players
}
