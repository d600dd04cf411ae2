package store

import "highlow/game"

// Play is a game and the place where it is stored: a solo game has a Serial, a
// contest game a Contest and a Round.
type Play struct {
	game.Game
	Player int64
	// Serial counts the player's solo games of this level and kind, from 1.
	Serial  int
	Contest string
	Round   int
}

// SoloGame finds a player's newest game of a level and kind.
func (tx *Tx) SoloGame(player int64, level game.Level, adversary bool) (Play, bool) {
	p := Play{Player: player}
	found := tx.query(`SELECT level, adversary, secret, guesses, answers, status, serial
		FROM games WHERE player = $1 AND level = $2 AND adversary = $3`, player, level.Key(), adversary).
		one(gameColumns(&p.Game, &p.Serial)...)
	return p, found
}

// StartSolo stores a new game in place of the one before it.
func (tx *Tx) StartSolo(p Play) {
	tx.exec(`INSERT INTO games (player, level, adversary, serial, secret, guesses, answers, status)
		VALUES ($1, $2, $3, $4, $5, '', '', 'open') ON CONFLICT (player, level, adversary)
		DO UPDATE SET serial = excluded.serial, secret = excluded.secret, guesses = '', answers = '', status = 'open',
		begun_at = NULL`,
		p.Player, p.Level.Key(), p.Adversary, p.Serial, p.Secret)
}

// MoveSolo stores next, if the stored game is still open and as in p. Any ending but a win ends the run.
func (tx *Tx) MoveSolo(p Play, next game.Game) bool {
	const unchanged = ` WHERE player = $4 AND level = $5 AND adversary = $6 AND serial = $7 AND LENGTH(answers) = $8
		AND status = 'open'`
	made := len(p.Guesses)
	if made > 0 && next.Status == game.Open { // nearly every move, and so worth a statement that binds less
		return tx.exec(`UPDATE games SET secret = $1, guesses = guesses || ' ' || CAST($2 AS BIGINT),
			answers = answers || $3`+unchanged, next.Secret, next.Guesses[made], string(next.Answers[made][:1]),
			p.Player, p.Level.Key(), p.Adversary, int64(p.Serial), int64(made))
	}
	moved := tx.exec(`UPDATE games SET secret = $1, guesses = $2, answers = $3, status = $9,
		begun_at = CASE WHEN answers = '' THEN $10 ELSE begun_at END,
		run = CASE WHEN $9 IN ('open', 'solved') THEN run ELSE '' END`+unchanged,
		next.Secret, joinNumbers(next.Guesses), joinAnswers(next.Answers), p.Player, p.Level.Key(), p.Adversary,
		p.Serial, made, string(next.Status), tx.Now().UnixMicro())
	if moved && next.Status != game.Open {
		p.Game = next
		tx.endSolo(p)
	}
	return moved
}

// Entry finds a player's game in a round. There is none before its first move.
func (tx *Tx) Entry(player int64, contest string, round int) (Play, bool) {
	played, found := tx.GameInRound(player, contest, round)
	return Play{Game: played.Game, Player: player, Contest: contest, Round: round}, found
}

// MayMove reports whether a round takes a player's guesses now, and the status of their
// seat, which is empty if the seat or the round is gone.
func (tx *Tx) MayMove(p Play) (open bool, seat game.SeatStatus) {
	var round game.Round
	tx.query(`SELECT r.open, r.started_at, r.deadline, r.pauses, s.status
		FROM rounds r JOIN seats s ON s.contest = r.contest
		WHERE r.contest = $1 AND r.number = $2 AND s.player = $3`, p.Contest, p.Round, p.Player).
		one(&round.Open, (*instant)(&round.StartedAt), (*instant)(&round.Deadline), pauseList{&round.LastPause}, &seat)
	now := tx.Now() // asked for after the query, it costs no round trip of its own
	var extra game.ExtraTime
	if round.Finishing(now) { // until then it makes no difference, and so is not read
		extra = tx.extraTime(p.Contest, p.Player)
	}
	return round.TakesGuesses(extra, now), seat
}

// MoveEntry stores next, if the stored game is still open and as in p.
func (tx *Tx) MoveEntry(p Play, next game.Game) bool {
	moved := tx.exec(`INSERT INTO entries (contest, player, round, secret, guesses, answers, status, moved_at, begun_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8)
		ON CONFLICT (player, contest, round) DO UPDATE SET secret = excluded.secret, guesses = excluded.guesses,
		answers = excluded.answers, status = excluded.status, moved_at = excluded.moved_at
		WHERE LENGTH(entries.answers) = $9 AND entries.secret = $10 AND entries.status = 'open'`,
		p.Contest, p.Player, p.Round, next.Secret, joinNumbers(next.Guesses), joinAnswers(next.Answers),
		string(next.Status), tx.Now().UnixMicro(), len(p.Guesses), p.Secret)
	if moved && next.Status != game.Open {
		tx.AnnounceSeat(p.Contest, p.Player)
	}
	return moved
}

// Tally is a player's history with one level and kind of solo game.
type Tally struct {
	Level     game.Level
	Adversary bool
	Started   int
	// Wins counts the games won, by their number of guesses.
	Wins map[int]int
}

// Tallies lists a player's tallies, in no order. The daily puzzle has none, since no two days are alike.
func (tx *Tx) Tallies(player int64) []Tally {
	var tallies []Tally
	var row Tally
	var guesses, times int
	tx.query(`SELECT g.level, g.adversary, g.serial, COALESCE(w.guesses, 0), COALESCE(w.times, 0) FROM games g
		LEFT JOIN wins w ON w.player = g.player AND w.level = g.level AND w.adversary = g.adversary
		WHERE g.player = $1 AND NOT g.`+isDaily+` ORDER BY g.level, g.adversary`, player).
		each(func() {
			if n := len(tallies); n == 0 || tallies[n-1].Level != row.Level || tallies[n-1].Adversary != row.Adversary {
				row.Wins = map[int]int{}
				tallies = append(tallies, row)
			}
			if times > 0 {
				row.Wins[guesses] = times
			}
		}, (*levelName)(&row.Level), &row.Adversary, &row.Started, &guesses, &times)
	return tallies
}

// Solos says where a player's newest solo game of each level and kind stands.
func (tx *Tx) Solos(player int64) (games []game.Solo) {
	var solo game.Solo
	tx.query(`SELECT level, adversary, status, LENGTH(answers) FROM games WHERE player = $1`, player).
		each(func() { games = append(games, solo) },
			(*levelName)(&solo.Level), &solo.Adversary, &solo.Status, &solo.Guesses)
	return games
}

// isDaily is the condition of the index daily_games, which a query must repeat to use it.
const isDaily = `level LIKE 'daily-%'`

// DailyPlayers counts the tries at a day's puzzle.
func (tx *Tx) DailyPlayers(daily game.Level) int {
	return value[int](tx.query(`SELECT COUNT(*) FROM games WHERE level = $1 AND `+isDaily, daily.Key()))
}
