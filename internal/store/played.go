package store

import (
	"slices"

	"highlow/game"
)

const (
	playedInRounds = `SELECT r.level, r.adversary, e.secret, e.guesses, e.answers, e.status,
		e.player, e.contest, e.round, e.moved_at, e.begun_at
		FROM entries e JOIN rounds r ON r.contest = e.contest AND r.number = e.round WHERE `
	playedSolo = `SELECT level, adversary, secret, guesses, answers, status, player, '', 0, ended_at, begun_at
		FROM student_games WHERE `
)

// VisitGame receives a player's games one by one. It must not use the Tx.
type VisitGame func(player int64, played game.Played)

func (tx *Tx) played(visit VisitGame, query string, args ...any) {
	var player int64
	var p game.Played
	columns := gameColumns(&p.Game, &player, &p.Contest, &p.Round, (*instant)(&p.At), (*instant)(&p.BegunAt))
	tx.query(query, args...).each(func() { visit(player, p) }, columns...)
}

func (tx *Tx) playedGame(query string, args ...any) (played game.Played, found bool) {
	tx.played(func(_ int64, p game.Played) { played, found = p, true }, query, args...)
	return played, found
}

// GamesOfRound visits every game of a round. It reads less for each than playedInRounds, since a
// class's report visits hundreds of thousands.
func (tx *Tx) GamesOfRound(code string, round game.Round, visit VisitGame) {
	var player int64
	p := game.Played{Contest: code, Round: round.Number}
	p.Level, p.Adversary = round.Level, round.Adversary
	tx.query(`SELECT player, secret, guesses, answers, status, moved_at, begun_at FROM entries
		WHERE contest = $1 AND round = $2`, code, round.Number).
		each(func() { visit(player, p) }, &player, &p.Secret, (*numberList)(&p.Guesses), (*answerList)(&p.Answers),
			(*string)(&p.Status), (*instant)(&p.At), (*instant)(&p.BegunAt))
}

// GameInRound finds a player's game in a round, with its times.
func (tx *Tx) GameInRound(player int64, contest string, round int) (game.Played, bool) {
	return tx.playedGame(playedInRounds+`e.player = $1 AND e.contest = $2 AND e.round = $3`, player, contest, round)
}

// LastGame finds the game that a player finished last, solo or in a contest.
func (tx *Tx) LastGame(player int64) (game.Played, bool) {
	return tx.playedGame(`SELECT level, adversary, secret, guesses, answers, status, player, '' AS contest, 0,
		ended_at, NULL FROM last_games WHERE player = $1 UNION ALL `+playedInRounds+`e.player = $1
		AND e.status <> 'open' ORDER BY ended_at DESC, contest LIMIT 1`, player)
}

// SoloGamesOf visits the solo games that are kept of some students.
func (tx *Tx) SoloGamesOf(students []int64, visit VisitGame) {
	tx.played(visit, playedSolo+`player IN `+listed, idList(students))
}

// GamesOfStudent lists a student's kept solo games, their best tries at homework, and their games
// in the class's contests, the oldest first.
func (tx *Tx) GamesOfStudent(player int64) (games []game.Played) {
	tx.played(func(_ int64, p game.Played) { games = append(games, p) },
		playedInRounds+`e.player = $1 AND EXISTS (SELECT 1 FROM contests c JOIN students s ON s.class = c.class
		WHERE c.code = e.contest AND s.player = $1) UNION ALL `+playedSolo+`player = $1`, player)
	for _, best := range tx.bestTries(player) {
		same := func(p game.Played) bool { return p.At.Equal(best.At) && slices.Equal(p.Guesses, best.Guesses) }
		if !slices.ContainsFunc(games, same) {
			games = append(games, best)
		}
	}
	slices.SortStableFunc(games, func(a, b game.Played) int { return a.At.Compare(b.At) })
	return games
}
