package store

import "highlow/game"

// ContestProgress is how far a contest has got.
type ContestProgress struct {
	ClosedRounds int
	HasOpenRound bool
}

// ProgressOfContests gives that of each of a class's contests, by code.
func (tx *Tx) ProgressOfContests(class string) map[string]ContestProgress {
	all := map[string]ContestProgress{}
	var code string
	var row ContestProgress
	tx.query(`SELECT c.code, (SELECT COUNT(*) FROM rounds WHERE contest = c.code AND NOT open),
		EXISTS (SELECT 1 FROM rounds WHERE contest = c.code AND open)
		FROM contests c WHERE c.class = $1`, class).
		each(func() { all[code] = row }, &code, &row.ClosedRounds, &row.HasOpenRound)
	return all
}

// GamesOfRound visits every game of a round, without BegunAt.
func (tx *Tx) GamesOfRound(code string, round game.Round, visit VisitGame) {
	var player int64
	p := game.Played{Contest: code, Round: round.Number}
	p.Level, p.Adversary = round.Level, round.Adversary
	tx.query(`SELECT player, secret, guesses, answers, status, moved_at FROM entries WHERE contest = $1 AND round = $2`,
		code, round.Number).
		each(func() { visit(player, p) }, &player, &p.Secret, (*numberList)(&p.Guesses), (*answerList)(&p.Answers),
			(*string)(&p.Status), (*instant)(&p.At))
}
