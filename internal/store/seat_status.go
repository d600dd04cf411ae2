package store

import "highlow/game"

// SetSeatStatus marks seats as seated, left or kicked. It first notes which closed
// rounds waited for each, so that their figures stay final.
func (tx *Tx) SetSeatStatus(c *game.Contest, status game.SeatStatus, seats ...*game.Seat) {
	if len(seats) == 0 {
		return
	}
	tx.SaveAwaited(c, seats...)
	tx.exec(`UPDATE seats SET status = $2, status_at = $4 WHERE player IN `+listed+` AND contest = $3`,
		seatList(seats), string(status), c.Code, tx.Now().UnixMicro())
	if len(seats) == 1 {
		tx.AnnounceSeat(c.Code, seats[0].Player)
	} else {
		tx.AnnounceSeat(c.Code, 0)
	}
}

// MarkAbsent takes students out of a class contest until they are connected again.
func (tx *Tx) MarkAbsent(c *game.Contest, seats []*game.Seat) {
	tx.SetSeatStatus(c, absent, seats...)
	tx.exec(`UPDATE players SET joined = '' WHERE id IN `+listed+` AND joined = $2`, seatList(seats), c.Code)
}

// StudentsWithoutSeat names the students who have never been in their class's contest, except some.
func (tx *Tx) StudentsWithoutSeat(c *game.Contest, except []int64) []string {
	return values[string](tx.query(`SELECT st.name FROM students st WHERE st.class = $2 AND st.player NOT IN `+listed+`
		AND NOT EXISTS (SELECT 1 FROM seats WHERE contest = $3 AND player = st.player) ORDER BY st.number`,
		idList(except), c.Class, c.Code))
}

func seatList(seats []*game.Seat) string {
	return rowList(seats, func(seat *game.Seat) []any { return []any{seat.Player} })
}

// SaveAwaited notes which of the closed rounds waited for some seats.
func (tx *Tx) SaveAwaited(c *game.Contest, seats ...*game.Seat) {
	if len(c.Rounds) == 0 || c.Rounds[0].Open {
		return
	}
	// With the contest in each row, SQLite finds a seat for each row, and not the reverse.
	rows := rowList(seats, func(seat *game.Seat) []any {
		return []any{c.Code, seat.Player, onesAndZeros(c.Awaited(seat))}
	})
	tx.exec(`UPDATE seats SET awaited = value ->> 2 FROM json_each($1)
		WHERE contest = value ->> 0 AND player = CAST(value ->> 1 AS BIGINT)`, rows)
}

func onesAndZeros(awaited []bool) string {
	digits := make([]byte, len(awaited))
	for i, was := range awaited {
		digits[i] = '0'
		if was {
			digits[i] = '1'
		}
	}
	return string(digits)
}
