package store

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"highlow/game"
)

// absent is the stored status of a student who was not there when a round began. It reads
// as game.Left, but their class's contest goes on inviting them.
const absent game.SeatStatus = "absent"

// BotSuffix tells a bot's seat from its student's, in their class's contest.
const BotSuffix = " (bot)"

// seatsNamed joins a contest's seats to what seatName needs.
const (
	seatName   = `COALESCE(s.name, st.name || CASE WHEN p.bot THEN '` + BotSuffix + `' ELSE '' END, p.name)`
	seatsNamed = ` FROM seats s JOIN players p ON p.id = s.player LEFT JOIN students st
		ON st.player = COALESCE(p.student, p.id) AND st.class = (SELECT class FROM contests WHERE code = $1) `
)

// Seats reads all seats of a contest, ordered by player, with their results in the rounds after one.
func (tx *Tx) Seats(code string, afterRound int) []*game.Seat { return tx.seats(``, code, afterRound) }

// SeatsOf is Seats for some players.
func (tx *Tx) SeatsOf(code string, afterRound int, players []int64) []*game.Seat {
	const listedThird = `AND s.player IN (SELECT CAST(value ->> 0 AS BIGINT) FROM json_each($3))`
	return tx.seats(listedThird, code, afterRound, idList(players))
}

// Seat reads one seat with all its results, or returns nil.
func (tx *Tx) Seat(code string, player int64) *game.Seat {
	seat, _ := first(tx.seats(`AND s.player = $3`, code, 0, player))
	return seat
}

func (tx *Tx) seats(whose string, args ...any) (seats []*game.Seat) {
	var row game.Seat
	var awaited string
	var results packedResults
	tx.query(`SELECT s.player, s.number, `+seatName+`, s.alias, p.hidden, s.answer, s.status, s.status_at, p.bot,
		CASE WHEN p.bot THEN 0 ELSE COALESCE(st.extra_time, 0) END,
		s.name IS NULL AND st.name IS NULL AND p.flagged, s.name IS NOT NULL, s.untold, s.awaited,
		COALESCE((SELECT `+packResults+`
		FROM entries e WHERE e.player = s.player AND e.contest = $1 AND e.round > $2), '')
		`+seatsNamed+`WHERE s.contest = $1 `+whose+` ORDER BY s.player`, args...).
		each(func() {
			seat := new(row)
			seat.Results = results
			for _, mark := range awaited {
				seat.Awaited = append(seat.Awaited, mark == '1')
			}
			if seat.Status == absent {
				seat.Status, seat.Absent = game.Left, true
			}
			seats = append(seats, seat)
		}, &row.Player, &row.Number, &row.Name, &row.Alias, &row.Hidden, &row.Answer, &row.Status,
			(*instant)(&row.Since), &row.Bot, (*int)(&row.ExtraTime), &row.Flagged, &row.Renamed,
			(*int)(&row.Untold), &awaited, &results)
	return seats
}

// packResults makes of some entries e what packedResults scans.
const packResults = `string_agg(e.round || ',' || e.status || ',' || LENGTH(e.answers) || ',' || e.moved_at, ';')`

// packedResults scans a seat's results from one text, which costs far less than a row for each.
type packedResults []game.Result

func (p *packedResults) Scan(value any) error {
	text, _ := value.(string)
	*p = nil
	for packed := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' }) {
		round, rest, _ := strings.Cut(packed, ",")
		status, rest, _ := strings.Cut(rest, ",")
		guesses, micros, _ := strings.Cut(rest, ",")
		r, roundErr := strconv.Atoi(round)
		n, guessesErr := strconv.Atoi(guesses)
		at, timeErr := strconv.ParseInt(micros, 10, 64)
		if err := errors.Join(roundErr, guessesErr, timeErr); err != nil {
			return err
		}
		*p = append(*p, game.Result{Round: r, Status: game.Status(status), Guesses: n, MovedAt: time.UnixMicro(at)})
	}
	slices.SortFunc(*p, func(a, b game.Result) int { return a.Round - b.Round })
	return nil
}

// SeatsGiven is the highest seat number of a contest.
func (tx *Tx) SeatsGiven(code string) int {
	return tx.query(`SELECT COALESCE(MAX(number), 0) FROM seats WHERE contest = $1`, code).count()
}

// SeatsKicked counts a contest's kicked seats.
func (tx *Tx) SeatsKicked(code string) int {
	return tx.query(`SELECT COUNT(*) FROM seats WHERE contest = $1 AND status = 'kicked'`, code).count()
}

// IdleSeats lists the players who never guessed in a contest, except those marked absent.
func (tx *Tx) IdleSeats(code string) []int64 {
	return values[int64](tx.query(`SELECT s.player FROM seats s WHERE s.contest = $1 AND s.status <> 'absent'
		AND (SELECT COALESCE(MAX(LENGTH(answers)), 0) FROM entries
		WHERE player = s.player AND contest = $1) = 0`, code))
}

// ContestsPlayed lists the newest n contests in which a player has made a move and was not kicked.
func (tx *Tx) ContestsPlayed(player int64, n int) []string {
	return values[string](tx.query(`SELECT c.code FROM seats s JOIN contests c ON c.code = s.contest
		WHERE s.player = $1 AND s.status <> 'kicked' AND c.race IS NULL
		AND EXISTS (SELECT 1 FROM entries WHERE player = $1 AND contest = s.contest)
		ORDER BY c.created_at DESC LIMIT $2`, player, n))
}

// ContestsRenaming lists the contests in which a player has a seat, and the host has renamed some seat.
func (tx *Tx) ContestsRenaming(player int64) []string {
	return values[string](tx.query(`SELECT s.contest FROM seats s WHERE s.player = $1
		AND EXISTS (SELECT 1 FROM seats WHERE contest = s.contest AND name IS NOT NULL)`, player))
}

// AliasTaken reports whether a seat of the contest has this alias.
func (tx *Tx) AliasTaken(code, alias string) bool {
	return tx.query(`SELECT 1 FROM seats WHERE contest = $1 AND alias = $2`, code, alias).exists()
}

// AddSeat gives a player the next seat of a contest, unless the alias is taken or SeatsGiven has
// reached a limit. In their class's contest it is the one with their row's number, if that is free.
// Bots sit after all the rows.
func (tx *Tx) AddSeat(code string, player int64, alias, answer string, limit int) (added bool) {
	added = tx.exec(`INSERT INTO seats (contest, player, number, alias, answer, status, status_at)
		SELECT CAST($1 AS TEXT), CAST($2 AS BIGINT),
		COALESCE((SELECT st.number FROM students st JOIN contests c ON c.class = st.class
			WHERE st.player = $2 AND c.code = $1
			AND NOT EXISTS (SELECT 1 FROM seats WHERE contest = $1 AND number = st.number)),
			(SELECT MAX(st.number) + 1 FROM students st JOIN contests c ON c.class = st.class
			WHERE c.code = $1 AND st.number > highest.number), highest.number + 1),
		CAST($3 AS TEXT), CAST($4 AS TEXT), 'seated', CAST($6 AS BIGINT)
		FROM (SELECT COALESCE(MAX(number), 0) AS number FROM seats WHERE contest = $1) AS highest
		WHERE highest.number < $5 ON CONFLICT (contest, alias) DO NOTHING`,
		code, player, alias, answer, limit, tx.Now().UnixMicro())
	if added {
		tx.AnnounceSeat(code, player)
	}
	return added
}

// SetJoined notes which contest a player is in, or none for "".
func (tx *Tx) SetJoined(player int64, code string) {
	tx.exec(`UPDATE players SET joined = $2 WHERE id = $1`, player, code)
	tx.AnnouncePlayer(player)
}

// ContestKeepingSeat is the newest unfinished contest, other than their own, that has been keeping a seat for a
// player: one that was handed to them or, if they are in no contest, one that they never left.
func (tx *Tx) ContestKeepingSeat(player Player) string {
	return value[string](tx.query(`SELECT c.code FROM seats s JOIN contests c ON c.code = s.contest
		WHERE s.player = $1 AND c.code <> $2 AND NOT c.finished AND c.race IS NULL
		AND (s.status = 'seated' AND $2 = '' OR s.status <> 'kicked' AND (s.untold & $3) <> 0)
		ORDER BY c.created_at DESC LIMIT 1`, player.ID, player.Joined, int(game.UntoldSeat)))
}

// SeatNames gives the name of each player's seat.
func (tx *Tx) SeatNames(code string) map[int64]string {
	return tx.namesByPlayer(`SELECT s.player, `+seatName+seatsNamed+`WHERE s.contest = $1`, code)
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
	tx.AnnounceSeat(code, player)
}

// RenameSeat changes a player's name in this contest only.
func (tx *Tx) RenameSeat(code string, player int64, name string) {
	tx.exec(`UPDATE seats SET name = $3 WHERE contest = $1 AND player = $2`, code, player, name)
	tx.NoteUntoldOfSeat(game.UntoldSeatName, code, player)
	tx.AnnounceSeat(code, player)
}

// HandOverSeat moves a seat and its games to another player. If they have a seat
// already it goes, and of its games only those of rounds that the old seat missed
// are kept, so nobody gets a second try.
func (tx *Tx) HandOverSeat(code string, from, to int64) {
	tx.exec(`UPDATE entries SET player = $2 WHERE contest = $1 AND player = $3
		AND round NOT IN (SELECT round FROM entries WHERE contest = $1 AND player = $2)`, code, from, to)
	tx.exec(`DELETE FROM seats WHERE contest = $1 AND player = $2`, code, to)
	tx.exec(`UPDATE seats SET player = $3, name = NULL, untold = $4 WHERE contest = $1 AND player = $2`,
		code, from, to, int(game.UntoldSeat))
	tx.noteUntold(game.UntoldSeat, to)
	tx.AnnouncePlayer(to)
	tx.AnnounceSeat(code, from)
	tx.AnnounceSeat(code, to)
}

// AnnounceSeat has every node read a player's seat again, or all of a contest's seats for 0.
func (tx *Tx) AnnounceSeat(code string, player int64) {
	tx.announce(Change{Topic: SeatChanged, Subject: code, Player: player})
}
