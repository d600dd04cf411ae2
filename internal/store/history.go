package store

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
