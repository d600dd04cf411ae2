package store

import "highlow/game"

const selectContest = `SELECT code, title, COALESCE(host, 0), question, aliases, bots, locked, finished, created_at
	FROM contests WHERE `

func contestColumns(c *game.Contest) []any {
	return []any{&c.Code, &c.Title, &c.Host, &c.Question, &c.Aliases, &c.Bots, &c.Locked, &c.Finished, (*instant)(&c.CreatedAt)}
}

// Contest reads a contest and its rounds, without its seats. It returns nil if
// there is none.
func (tx *Tx) Contest(code string) *game.Contest {
	c := &game.Contest{}
	if !tx.query(selectContest+`code = $1`, code).one(contestColumns(c)...) {
		return nil
	}
	var r game.Round
	tx.query(`SELECT number, level, adversary, practice, hints, void, open, started_at, deadline
		FROM rounds WHERE contest = $1 ORDER BY number`, code).
		each(func() { c.Rounds = append(c.Rounds, r) }, &r.Number, (*levelName)(&r.Level), &r.Adversary,
			&r.Practice, &r.Hints, &r.Void, &r.Open, (*instant)(&r.StartedAt), (*instant)(&r.Deadline))
	return c
}

// ContestsOf lists a host's contests without rounds or seats, the one taken up
// most recently first.
func (tx *Tx) ContestsOf(host int64) (contests []game.Contest) {
	var c game.Contest
	tx.query(selectContest+`host = $1 ORDER BY hosted_at DESC`, host).
		each(func() { contests = append(contests, c) }, contestColumns(&c)...)
	return contests
}

// LastHosted is the code of the contest that a player last made or took up, if any.
func (tx *Tx) LastHosted(player int64) (code string) {
	tx.query(`SELECT code FROM contests WHERE host = $1 ORDER BY hosted_at DESC LIMIT 1`, player).one(&code)
	return code
}

// AddContest stores a new contest, unless its code is taken.
func (tx *Tx) AddContest(c *game.Contest) bool {
	added := tx.exec(`INSERT INTO contests (code, title, host, question, aliases, bots, locked, finished, created_at, hosted_at)
		VALUES ($1, $2, $3, $4, $5, $6, FALSE, FALSE, $7, $7) ON CONFLICT DO NOTHING`,
		c.Code, c.Title, c.Host, c.Question, c.Aliases, c.Bots, tx.Now().UnixMicro())
	if added {
		tx.announce(Change{Topic: ContestChanged, Subject: c.Code})
	}
	return added
}

// TakeUp makes a contest the current one of its host.
func (tx *Tx) TakeUp(code string) {
	tx.exec(`UPDATE contests SET hosted_at = $2 WHERE code = $1`, code, tx.Now().UnixMicro())
}

// SaveContest stores whether a contest is locked or finished.
func (tx *Tx) SaveContest(c *game.Contest) {
	tx.exec(`UPDATE contests SET locked = $2, finished = $3 WHERE code = $1`, c.Code, c.Locked, c.Finished)
	tx.announce(Change{Topic: ContestChanged, Subject: c.Code})
}

// DeleteContest erases a contest with its seats, answers and games. Its players still
// name it as joined, which is how one who was away learns that it is gone.
func (tx *Tx) DeleteContest(code string) {
	tx.exec(`DELETE FROM contests WHERE code = $1`, code)
	tx.announce(Change{Topic: ContestChanged, Subject: code})
}

// SaveRound stores a new round, or the deadline and void mark of an old one.
func (tx *Tx) SaveRound(code string, r game.Round) {
	tx.exec(`INSERT INTO rounds (contest, number, level, adversary, practice, hints, void, open, started_at, deadline)
		VALUES ($1, $2, $3, $4, $5, $6, $7, TRUE, $8, $9)
		ON CONFLICT (contest, number) DO UPDATE SET void = excluded.void, deadline = excluded.deadline`,
		code, r.Number, r.Level.Name, r.Adversary, r.Practice, r.Hints, r.Void, r.StartedAt.UnixMicro(), r.Deadline.UnixMicro())
	tx.announce(Change{Topic: ContestChanged, Subject: code})
}

// CloseRound ends the contest's open round and its unfinished games, in c too.
func (tx *Tx) CloseRound(c *game.Contest) {
	round := &c.Rounds[len(c.Rounds)-1]
	round.Open = false
	tx.exec(`UPDATE rounds SET open = FALSE WHERE contest = $1 AND number = $2`, c.Code, round.Number)
	tx.announce(Change{Topic: ContestChanged, Subject: c.Code})
	if tx.exec(`UPDATE entries SET status = $3, moved_at = $4 WHERE contest = $1 AND round = $2 AND status = 'open'`,
		c.Code, round.Number, string(game.OutOfTime), min(tx.Now().UnixMicro(), round.Deadline.UnixMicro())) {
		tx.announce(Change{Topic: SeatChanged, Subject: c.Code})
	}
}

// SettledContest reads a contest with its seats, having closed its round if that
// is due. It returns nil if there is no such contest.
func (tx *Tx) SettledContest(code string) *game.Contest {
	c := tx.Contest(code)
	if c == nil {
		return nil
	}
	if c.Seats = tx.Seats(code); c.Due(tx.Now()) {
		tx.CloseRound(c)
		c.Seats = tx.Seats(code)
	}
	return c
}
