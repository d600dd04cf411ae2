package store

import (
	"highlow/game"
	"highlow/internal/rude"
)

func (tx *Tx) contests(condition string, arg any) (contests []game.Contest) {
	var c game.Contest
	var host Player
	tx.query(`SELECT c.code, c.title, COALESCE(c.host, 0), c.question, c.aliases, c.bots, c.locked, c.finished,
		c.created_at, COALESCE(c.class, ''), COALESCE(c.race, ''),
		COALESCE(p.name, ''), COALESCE(p.hidden, FALSE), COALESCE(p.flagged, FALSE), COALESCE(p.moderator, FALSE)
		FROM contests c LEFT JOIN players p ON p.id = c.host
		WHERE NOT c.deleted AND `+condition, arg).
		each(func() {
			host.ID = c.Host
			c.HostName, c.TitleFlagged = host.PublicName(), rude.Flagged(c.Title)
			contests = append(contests, c)
		}, &c.Code, &c.Title, &c.Host, &c.Question, &c.Aliases, &c.Bots, &c.Locked, &c.Finished,
			(*instant)(&c.CreatedAt), &c.Class, &c.Race,
			&host.Name, &host.Hidden, &host.Flagged, &c.HostModerator)
	return contests
}

// Contest reads a contest and its rounds, without its seats. It returns nil if
// there is none.
func (tx *Tx) Contest(code string) *game.Contest {
	found := tx.contests(`c.code = $1`, code)
	if len(found) == 0 {
		return nil
	}
	c := &found[0]
	if c.Class != "" {
		c.Teachers = values[int64](tx.query(`SELECT player FROM teachers WHERE class = $1`, c.Class))
	}
	var r game.Round
	tx.query(`SELECT `+roundFields+` FROM rounds r WHERE r.contest = $1 ORDER BY r.number`, code).
		each(func() { c.Rounds = append(c.Rounds, r) }, roundColumns(&r)...)
	return c
}

// WholeContest is Contest with the seats and all their results.
func (tx *Tx) WholeContest(code string) *game.Contest {
	c := tx.Contest(code)
	if c != nil {
		c.Seats = tx.Seats(code, 0)
	}
	return c
}

// ContestsOf lists the contests that a player hosts, with those of the classes that they
// teach, and without rounds, seats or teachers. The one selected most recently is first.
func (tx *Tx) ContestsOf(host int64) []game.Contest {
	return tx.contests(`c.code IN (SELECT code FROM contests WHERE host = $1
		UNION SELECT k.code FROM teachers t JOIN contests k ON k.class = t.class WHERE t.player = $1)
		ORDER BY c.hosted_at DESC`, host)
}

// CountContests counts the contests that a player has made.
func (tx *Tx) CountContests(host int64) int {
	return tx.query(`SELECT COUNT(*) FROM contests WHERE host = $1`, host).count()
}

// LastHosted is the code of the contest that a player last made or selected, if any.
func (tx *Tx) LastHosted(player int64) (code string) {
	tx.query(`SELECT code, hosted_at
		FROM (SELECT code, hosted_at FROM contests WHERE host = $1 ORDER BY hosted_at DESC LIMIT 1) AS own
		UNION ALL SELECT c.code, t.hosted_at FROM teachers t JOIN contests c ON c.code = t.hosted
		WHERE t.player = $1 AND NOT c.deleted ORDER BY 2 DESC LIMIT 1`, player).one(&code, new(int64))
	return code
}

// AddContest stores a new contest, under a code that is free.
func (tx *Tx) AddContest(c *game.Contest) {
	tx.exec(`INSERT INTO contests (code, title, host, question, aliases, bots, locked, finished, created_at, hosted_at)
		VALUES ($1, $2, $3, $4, $5, $6, FALSE, FALSE, $7, $7)`,
		c.Code, c.Title, c.Host, c.Question, c.Aliases, c.Bots, tx.Now().UnixMicro())
	tx.announce(Change{Topic: ContestChanged, Subject: c.Code})
	if c.Class != "" {
		tx.CallStudents(c)
	}
}

// SelectContest makes a contest the current one of one of its hosts.
func (tx *Tx) SelectContest(c *game.Contest, host int64) {
	now := tx.Now().UnixMicro()
	if host == c.Host {
		tx.exec(`UPDATE contests SET hosted_at = $1 WHERE code = $2`, now, c.Code)
	} else {
		tx.exec(`UPDATE teachers SET hosted = $1, hosted_at = $2 WHERE class = $3 AND player = $4`,
			c.Code, now, c.Class, host)
	}
}

// SaveContest stores whether a contest is locked or finished.
func (tx *Tx) SaveContest(c *game.Contest) {
	tx.exec(`UPDATE contests SET locked = $2, finished = $3 WHERE code = $1`, c.Code, c.Locked, c.Finished)
	tx.announce(Change{Topic: ContestChanged, Subject: c.Code})
	if c.Class != "" && !c.Locked && !c.Finished {
		tx.CallStudents(c)
	}
}

// SaveRound stores a new round, or the deadline and void mark of an old one.
func (tx *Tx) SaveRound(code string, r game.Round) {
	tx.exec(`INSERT INTO rounds
		(contest, number, level, adversary, practice, hints, void, open, started_at, deadline, pauses)
		VALUES ($1, $2, $3, $4, $5, $6, $7, TRUE, $8, $9, $10) ON CONFLICT (contest, number)
		DO UPDATE SET void = excluded.void, deadline = excluded.deadline, pauses = excluded.pauses`,
		code, r.Number, r.Level.Name, r.Adversary, r.Practice, r.Hints, r.Void,
		r.StartedAt.UnixMicro(), r.Deadline.UnixMicro(), joinPauses(r.LastPause))
	tx.announce(Change{Topic: ContestChanged, Subject: code})
}

// CloseRound ends the contest's open round and its unfinished games, in c too. That finishes a race.
func (tx *Tx) CloseRound(c *game.Contest) {
	round := &c.Rounds[len(c.Rounds)-1]
	round.Open = false
	tx.exec(`UPDATE rounds SET open = FALSE WHERE contest = $1 AND number = $2`, c.Code, round.Number)
	tx.announce(Change{Topic: ContestChanged, Subject: c.Code})
	if c.IsRace() {
		c.Finished = true
		tx.SaveContest(c)
	}
	if c.Class != "" {
		extraTimes := tx.query(`SELECT DISTINCT extra_time FROM students WHERE class = $1 AND extra_time > 0`, c.Class)
		for _, extra := range values[int](extraTimes) {
			tx.endUnfinished(c, game.ExtraTime(extra),
				`AND player IN (SELECT player FROM students WHERE class = $5 AND extra_time = $6)`, c.Class, extra)
		}
	}
	tx.endUnfinished(c, 0, ``)
}

// endUnfinished ends some open games of the last round, as of now or of their deadline, whichever is earlier.
func (tx *Tx) endUnfinished(c *game.Contest, extra game.ExtraTime, whose string, args ...any) {
	round := c.LastRound()
	end := min(tx.Now().UnixMicro(), round.DeadlineWith(extra).UnixMicro())
	args = append([]any{c.Code, round.Number, string(game.OutOfTime), end}, args...)
	ended := tx.exec(`UPDATE entries SET status = $3, moved_at = $4
		WHERE contest = $1 AND round = $2 AND status = 'open' `+whose, args...)
	if ended {
		tx.announce(Change{Topic: SeatChanged, Subject: c.Code})
	}
}

// CloseIfDue closes a contest's open round if every seat is done, or out of time.
func (tx *Tx) CloseIfDue(code string) {
	if c := tx.Contest(code); c != nil {
		tx.CloseRoundIfDue(c)
	}
}

// CloseRoundIfDue is CloseIfDue for a contest at hand. It closes the round in c too.
func (tx *Tx) CloseRoundIfDue(c *game.Contest) {
	if !c.LastRound().Open {
		return
	}
	seated := *c
	seated.Seats = tx.Seats(c.Code, len(c.Rounds)-1)
	if seated.Due(tx.Now()) {
		tx.CloseRound(c)
	}
}
