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
	columns := gameColumns(&p.Game, &player, &p.Contest, &p.Round, (*instant)(&p.At), (*optionalInstant)(&p.BegunAt))
	tx.query(query, args...).each(func() { visit(player, p) }, columns...)
}

// GamesOfContest visits every game of a contest, round by round.
func (tx *Tx) GamesOfContest(code string, visit VisitGame) {
	tx.played(visit, playedInRounds+`e.contest = $1 ORDER BY e.round`, code)
}

// GameInRound finds a player's game in a round, with its times.
func (tx *Tx) GameInRound(player int64, contest string, round int) (played game.Played, found bool) {
	tx.played(func(_ int64, p game.Played) { played, found = p, true },
		playedInRounds+`e.player = $1 AND e.contest = $2 AND e.round = $3`, player, contest, round)
	return played, found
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
