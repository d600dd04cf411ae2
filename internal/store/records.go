package store

import (
	"math"
	"strconv"
	"time"

	"highlow/game"
	"highlow/internal/identity"
)

// Board names one leaderboard.
type Board struct {
	Level string
	Bots  bool
	// Skill ranks runs, in place of single games.
	Skill  bool
	Period Period
	// Class is a class's code, or empty for the public board.
	Class string
	// RosterNames is for a class's board as the class itself sees it. Every other board has aliases.
	RosterNames bool
}

// Period is how far back a board looks. The values are stored.
type Period string

// The periods. A week begins on Monday.
const (
	AllTime Period = ""
	Today   Period = "today"
	Week    Period = "week"
)

// Start is the local midnight at which the period that holds now began.
func (p Period) Start(now time.Time) time.Time {
	year, month, day := now.Date()
	switch p {
	case AllTime:
		return time.UnixMicro(0)
	case Week:
		day -= (int(now.Weekday()) + 6) % 7
	case Today:
	}
	start := time.Date(year, month, day, 0, 0, 0, 0, now.Location())
	if start.Hour() > 12 { // summer time skipped midnight
		_, start = start.ZoneBounds()
	}
	return start
}

// span is from the start of the period that holds now until the next one's, in microseconds.
// A record after it was made while the clock was ahead, and counts no more than one before it.
func (p Period) span(now time.Time) (from, until int64) {
	start := p.Start(now)
	var next time.Time
	switch p {
	case AllTime:
		return 0, math.MaxInt64
	case Week:
		next = start.AddDate(0, 0, 8)
	case Today:
		next = start.Add(36 * time.Hour)
	}
	return start.UnixMicro(), p.Start(next).UnixMicro()
}

// SaveRecords enters a solved solo game. It returns the run that a game against the
// adversary is now part of, and whether that run, or else the game, is the player's
// best of all time and of today.
func (tx *Tx) SaveRecords(p Play) (run game.Run, best, bestToday bool) {
	record := game.Record{Player: p.Player, Guesses: len(p.Guesses), Games: p.Serial}
	if p.Adversary {
		run = tx.extendRun(p)
		if !run.Complete() {
			return run, false, false
		}
		record = game.Record{Player: p.Player, Guesses: run.Guesses(), Time: run.Time()}
	}
	beats := func(period Period) bool {
		return tx.saveRecord(Board{Level: p.Level.Name, Skill: p.Adversary, Period: period}, record)
	}
	// What does not beat today's best cannot beat that of a longer period.
	// A daily puzzle has only the board of its own day.
	daily := p.Level.IsDaily()
	if daily && p.Level != game.Daily(tx.Now()) || !beats(Today) {
		return run, false, false
	}
	tx.announce(Change{Topic: RecordsChanged, Player: p.Player})
	return run, !daily && beats(Week) && beats(AllTime), true
}

// saveRecord reports whether the record is the player's best on the board.
func (tx *Tx) saveRecord(board Board, r game.Record) bool {
	now := tx.Now().UnixMicro()
	from, until := board.Period.span(tx.Now())
	return tx.exec(`INSERT INTO bests (player, level, skill, period, guesses, games, playing_time, achieved_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (player, level, skill, period)
		DO UPDATE SET guesses = excluded.guesses, games = excluded.games, playing_time = excluded.playing_time,
		achieved_at = excluded.achieved_at
		WHERE (excluded.guesses, excluded.playing_time) < (bests.guesses, bests.playing_time)
		OR bests.achieved_at < $9 OR bests.achieved_at >= $10`,
		r.Player, board.Level, board.Skill, string(board.Period), r.Guesses, r.Games, r.Time.Microseconds(),
		now, from, until)
}

// Records visits every record with each board that it belongs on, under the name to
// show there. A player can have several on one board, of which the best counts.
func (tx *Tx) Records(visit func(Board, game.Record)) { tx.records(visit, `TRUE`) }

// RecordsOf is Records for some players.
func (tx *Tx) RecordsOf(players []int64, visit func(Board, game.Record)) {
	tx.records(visit, `r.player IN `+listed, idList(players))
}

func (tx *Tx) records(visit func(Board, game.Record), whose string, args ...any) {
	students := tx.rosterNames(whose, args)
	today, tomorrow := Today.span(tx.Now())
	week, nextWeek := Week.span(tx.Now())
	var board Board
	var r game.Record
	var expires, flagged bool
	var micros int64
	visitPeriods := func(board Board, r game.Record) {
		if !expires {
			board.Period = AllTime
			visit(board, r)
		}
		at := r.At.UnixMicro()
		if week <= at && at < nextWeek {
			board.Period = Week
			visit(board, r)
		}
		if today <= at && at < tomorrow {
			board.Period = Today
			visit(board, r)
		}
	}
	visitRow := func() {
		r.Time = time.Duration(micros) * time.Microsecond
		if flagged {
			r.Name = identity.AliasOf(r.Player)
		}
		visitPeriods(board, r)
		if student, ok := students[r.Player]; ok {
			board, r := board, r
			board.Class = student.Class
			visitPeriods(board, r)
			board.RosterNames, r.Name = true, student.RosterName
			visitPeriods(board, r)
		}
	}
	args = append(args, week)
	tx.query(`SELECT r.level, r.skill, p.bot, p.id, p.name, p.flagged, r.guesses, r.games, r.playing_time,
		r.achieved_at, r.period <> '' FROM bests r JOIN players p ON p.id = r.player WHERE NOT p.hidden AND `+whose+`
		AND (r.period = '' OR r.achieved_at >= $`+strconv.Itoa(len(args))+`)`, args...).
		each(visitRow, &board.Level, &board.Skill, &board.Bots, &r.Player, &r.Name, &flagged, &r.Guesses, &r.Games,
			&micros, (*instant)(&r.At), &expires)
}

// rosterNames finds students and their bots, with their class and their name in it.
// They are few, so this costs less than joining them to every record.
func (tx *Tx) rosterNames(whose string, args []any) map[int64]Player {
	students := map[int64]Player{}
	var p Player
	tx.query(`SELECT r.player, r.class, r.name FROM students r WHERE `+whose+`
		UNION ALL SELECT r.player, s.class, s.name
		FROM (SELECT id AS player, student FROM players WHERE student IS NOT NULL) AS r
		JOIN students s ON s.player = r.student WHERE `+whose, args...).
		each(func() { students[p.ID] = p }, &p.ID, &p.Class, &p.RosterName)
	return students
}

// ResetLevel empties a level's boards, and starts its runs afresh.
func (tx *Tx) ResetLevel(level game.Level) {
	tx.exec(`DELETE FROM bests WHERE level = $1`, level.Name)
	tx.exec(`UPDATE games SET run = '' WHERE level = $1 AND run <> ''`, level.Name)
	tx.announce(Change{Topic: LevelReset, Subject: level.Name})
}
