package game

import (
	"strings"
	"time"
)

// DailyName is the name of every day's puzzle.
const DailyName = "daily"

// dailyKinds has each weekday's rule and sizes. No two share a puzzle, none has a fixed level's, and
// each has enough sizes for more than a term. Games are stored by their date, so this must never change.
var dailyKinds = map[time.Weekday]struct {
	rule  Rule
	sizes Range
}{
	time.Monday:    {withEggs(2), Range{15, 55}},
	time.Tuesday:   {withALie, Range{20, 62}},
	time.Wednesday: {withEggs(3), Range{60, 300}},
	time.Thursday:  {withALie, Range{63, 99}},
	time.Friday:    {withEggs(2), Range{101, 200}},
	time.Saturday:  {withEggs(4), Range{150, 300}},
	time.Sunday:    {withALie, Range{101, mostLiarNumbers}},
}

// dailyStride is how far a weekday's size moves each week. It is a prime that divides no count of sizes,
// so all of them come up before one repeats.
const dailyStride = 17

// Daily is the puzzle of the day that a time lies in, in that time's own zone.
func Daily(now time.Time) Level {
	day := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	week := uint64(day.Unix()) / uint64(7*24*time.Hour/time.Second)
	kind := dailyKinds[day.Weekday()]
	size := kind.sizes.Min + int64(week*dailyStride%uint64(kind.sizes.Size()))
	kind.rule.Date = day.Format(time.DateOnly)
	return Level{Name: DailyName, Range: Range{1, size}, Rule: kind.rule}
}

// IsDaily is true of a day's puzzle, at which a player has one try.
func (r Rule) IsDaily() bool { return r.Date != "" }

// Key tells a level from all others, and so one day's puzzle from the next. Games are stored under it.
func (l Level) Key() string {
	if l.IsDaily() {
		return DailyName + "-" + l.Date
	}
	return l.Name
}

// LevelWithKey undoes Key.
func LevelWithKey(key string) (Level, bool) {
	date, isDaily := strings.CutPrefix(key, DailyName+"-")
	if !isDaily {
		return LevelNamed(key)
	}
	day, err := time.Parse(time.DateOnly, date)
	return Daily(day), err == nil
}

// Solo is where a player's newest solo game of one level and kind stands.
type Solo struct {
	Level     Level
	Adversary bool
	Status    Status
	Guesses   int
}

// Unfinished is true of an open game that has a guess in it.
func (s Solo) Unfinished() bool { return s.Status == Open && s.Guesses > 0 }

// Dailies has a player's tries at the daily puzzle, by date.
type Dailies map[string]Solo

// DailiesAmong picks those out of a player's solo games.
func DailiesAmong(games []Solo) Dailies {
	dailies := Dailies{}
	for _, solo := range games {
		if solo.Level.IsDaily() {
			dailies[solo.Level.Date] = solo
		}
	}
	return dailies
}

// Due is the puzzle to play: today's, unless yesterday's was begun and is still to be finished.
func (d Dailies) Due(now time.Time) Level {
	today := Daily(now)
	if try := d[today.day().AddDate(0, 0, -1).Format(time.DateOnly)]; try.Unfinished() {
		return try.Level
	}
	return today
}

// Streak counts the days solved in a row, up to that of a puzzle. No Saturday or Sunday breaks it,
// and that day itself does only once its try has ended.
func (d Dailies) Streak(upTo Level) (days int) {
	day := upTo.day()
	if try, begun := d[upTo.Date]; !begun || try.Status == Open {
		day = day.AddDate(0, 0, -1)
	}
	for ; ; day = day.AddDate(0, 0, -1) {
		switch {
		case d[day.Format(time.DateOnly)].Status == Solved:
			days++
		case day.Weekday() != time.Saturday && day.Weekday() != time.Sunday:
			return days
		}
	}
}

// day is a daily puzzle's date in UTC, where no day is longer than another.
func (r Rule) day() time.Time {
	day, _ := time.Parse(time.DateOnly, r.Date)
	return day
}
