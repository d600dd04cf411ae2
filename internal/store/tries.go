package store

import (
	"slices"

	"highlow/game"
)

// triesKey names a row of tries: a student's at one homework, either by its due date or since.
type triesKey struct {
	player   int64
	homework int
	late     bool
}

// triesRow is a row to store. Its best game stays as it is unless newBest is set.
type triesRow struct {
	triesKey
	game.Mark
	newBest *game.Played
}

func (tx *Tx) tries(condition string, args ...any) map[triesKey]game.Mark {
	all := map[triesKey]game.Mark{}
	var key triesKey
	var mark game.Mark
	tx.query(`SELECT player, homework, late, times, best FROM tries WHERE `+condition, args...).
		each(func() {
			mark.Late = key.late
			all[key] = mark
		}, &key.player, &key.homework, &key.late, &mark.Tries, &mark.Guesses)
	return all
}

// enterTries adds a student's game to each homework for which it is a try.
func (tx *Tx) enterTries(class string, student game.Student, played game.Played) {
	homework := tx.Homework(class)
	if !slices.ContainsFunc(homework, func(h game.Homework) bool { return h.Takes(played) }) {
		return
	}
	tx.addOwnDates(homeworkByNumber(homework), `player = $1`, student.Player)
	earlier := tx.tries(`player = $1`, student.Player)
	var rows []triesRow
	for _, h := range homework {
		try, counts := h.Try(student, played)
		if !counts {
			continue
		}
		key := triesKey{student.Player, h.Number, try.Late}
		row := triesRow{triesKey: key, Mark: earlier[key].With(try)}
		if try.Beats(earlier[key]) {
			row.newBest = &played
		}
		rows = append(rows, row)
	}
	tx.saveTries(class, rows)
	if slices.ContainsFunc(rows, func(row triesRow) bool { return row.Tries == 1 || row.newBest != nil }) {
		tx.announceHomeworkOf(student.Player)
	}
}

func (tx *Tx) saveTries(class string, rows []triesRow) {
	list := rowList(rows, func(row triesRow) []any {
		fields := []any{row.player, row.homework, row.late, row.Tries, row.Guesses}
		if best := row.newBest; best != nil {
			fields = append(fields, best.Secret, joinNumbers(best.Guesses))
			fields = append(fields, microsOrNil(best.BegunAt), best.At.UnixMicro(), joinAnswers(best.Answers))
		}
		return fields
	})
	tx.exec(`INSERT INTO tries
		(class, player, homework, late, times, best, secret, guesses, begun_at, ended_at, answers)
		SELECT CAST($1 AS TEXT), CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS BIGINT),
		CAST(value ->> 2 AS BOOLEAN), CAST(value ->> 3 AS BIGINT), CAST(value ->> 4 AS BIGINT),
		CAST(value ->> 5 AS BIGINT), value ->> 6, CAST(value ->> 7 AS BIGINT), CAST(value ->> 8 AS BIGINT), value ->> 9
		FROM json_each($2) WHERE TRUE ON CONFLICT (player, homework, late) DO UPDATE SET
		times = excluded.times, best = excluded.best, secret = COALESCE(excluded.secret, tries.secret),
		guesses = COALESCE(excluded.guesses, tries.guesses), answers = COALESCE(excluded.answers, tries.answers),
		ended_at = COALESCE(excluded.ended_at, tries.ended_at),
		begun_at = CASE WHEN excluded.guesses IS NULL THEN tries.begun_at ELSE excluded.begun_at END`, class, list)
}

// makeTriesOnTime counts late tries as on time, after the due date has moved. The better game is kept.
func (tx *Tx) makeTriesOnTime(class string, all map[triesKey]game.Mark) {
	var joined []triesRow
	var worse, better []triesKey
	for lateKey, late := range all {
		if !lateKey.late {
			continue
		}
		onTimeKey := triesKey{lateKey.player, lateKey.homework, false}
		late.Late = false
		joined = append(joined, triesRow{triesKey: onTimeKey, Mark: all[onTimeKey].With(late)})
		if late.Beats(all[onTimeKey]) {
			worse, better = append(worse, onTimeKey), append(better, lateKey)
		} else {
			worse = append(worse, lateKey)
		}
	}
	const inList = ` WHERE (player, homework, late) IN (SELECT CAST(value ->> 0 AS BIGINT),
		CAST(value ->> 1 AS BIGINT), CAST(value ->> 2 AS BOOLEAN) FROM json_each($1))`
	fields := func(key triesKey) []any { return []any{key.player, key.homework, key.late} }
	tx.exec(`DELETE FROM tries`+inList, rowList(worse, fields))
	tx.exec(`UPDATE tries SET late = FALSE`+inList, rowList(better, fields))
	tx.saveTries(class, joined)
}

// bestTries lists the games behind a student's homework marks, where those are known.
func (tx *Tx) bestTries(player int64) (games []game.Played) {
	var p game.Played
	tx.query(`SELECT h.level, TRUE, t.secret, t.guesses, t.answers, 'solved', t.ended_at, t.begun_at, h.bot
		FROM tries t JOIN homework h ON h.class = t.class AND h.number = t.homework
		WHERE t.player = $1 AND t.guesses IS NOT NULL`, player).
		each(func() { games = append(games, p) },
			gameColumns(&p.Game, (*instant)(&p.At), (*instant)(&p.BegunAt), &p.Bot)...)
	return games
}
