package typed

import (
	"errors"
	"time"

	"highlow/internal/protocol"
)

// A day is held as its start in UTC, where no clock ever changes.
func dayAt(year int, month time.Month, day int) time.Time {
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

func isSpan(words []dateWord) bool {
	return len(words) == 2 && words[1].kind == dayUnit && wholeNumber(words[0].text) > 0
}

func daysIn(span []dateWord) int { return wholeNumber(span[0].text) * span[1].value }

// dayOf reads what is left of a date without its time.
func dayOf(words []dateWord, now time.Time) (time.Time, error) {
	today := dayAt(now.Date())
	switch {
	case len(words) == 0:
		return today, nil
	case isSpan(words):
		return today.AddDate(0, 0, daysIn(words)), nil
	case len(words) == 1 && words[0].kind == daysAhead:
		return today.AddDate(0, 0, words[0].value), nil
	case words[0].kind != weekdayName:
		return calendarDay(words, today)
	}
	weekday := time.Weekday(words[0].value)
	if len(words) == 1 {
		daysBetween := (weekday - today.Weekday() + 6) % 7
		return today.AddDate(0, 0, int(daysBetween)+1), nil
	}
	day, err := calendarDay(words[1:], today)
	switch {
	case errors.Is(err, protocol.ErrWhichDue): // no date follows, so the first word may be its month
		return calendarDay(words, today)
	case err == nil && day.Weekday() != weekday:
		return time.Time{}, protocol.ErrWrongWeekday.With("date", protocol.Date(day).String())
	}
	return day, err
}

// calendarDay reads 2027-01-15, 15/01/2027, 15 January or January 15, the last three with or without a year.
func calendarDay(words []dateWord, today time.Time) (time.Time, error) {
	if parts := yearFirst.FindStringSubmatch(words[0].text); parts != nil && len(words) == 1 {
		return existingDay(wholeNumber(parts[1]), wholeNumber(parts[2]), wholeNumber(parts[3]))
	}
	if parts := yearLast.FindStringSubmatch(words[0].text); parts != nil && len(words) == 1 {
		first, second := wholeNumber(parts[1]), wholeNumber(parts[2])
		day, month := max(first, second), min(first, second)
		if day <= int(time.December) && day != month {
			return time.Time{}, protocol.ErrAmbiguousDate.With("date", protocol.Quoted(words[0].text))
		}
		return dayInYear(parts[3], month, day, today)
	}
	if len(words) < 2 || len(words) > 3 {
		return time.Time{}, protocol.ErrWhichDue
	}
	month, day := words[1].month, wholeNumber(words[0].text)
	if month == 0 {
		month, day = words[0].month, wholeNumber(words[1].text)
	}
	switch {
	case len(words) == 2:
		return dayInYear("", month, day, today)
	case wholeNumber(words[2].text) < 1000: // 15 Jan 18 may as well give an hour
		return time.Time{}, protocol.ErrWhichDue
	}
	return dayInYear(words[2].text, month, day, today)
}

// dayInYear takes a year such as 2027 or 27. With none, it gives the next such day.
func dayInYear(year string, month, day int, today time.Time) (time.Time, error) {
	switch {
	case len(year) == 2:
		return existingDay(2000+wholeNumber(year), month, day)
	case year != "":
		return existingDay(wholeNumber(year), month, day)
	case dayAt(today.Year(), time.Month(month), day).Before(today):
		return existingDay(today.Year()+1, month, day)
	}
	return existingDay(today.Year(), month, day)
}

func existingDay(year, month, day int) (time.Time, error) {
	if month < 1 || month > 12 || day == 0 {
		return time.Time{}, protocol.ErrWhichDue
	}
	lastDay := dayAt(year, time.Month(month+1), 0)
	if day > lastDay.Day() {
		return time.Time{}, protocol.ErrNoSuchDay.With("last", protocol.Date(lastDay).String())
	}
	return dayAt(year, time.Month(month), day), nil
}

// startOf is a day's first moment in a time zone. That is one o'clock where summer time skips midnight.
func startOf(day time.Time, zone *time.Location) time.Time {
	start := time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, zone)
	if start.Day() != day.Day() {
		_, start = start.ZoneBounds()
	}
	return start
}

// endOf is a day's last second in a time zone, also where the clocks skip or repeat its last hour.
func endOf(day time.Time, zone *time.Location) time.Time {
	return startOf(day.AddDate(0, 0, 1), zone).Add(-time.Second)
}
