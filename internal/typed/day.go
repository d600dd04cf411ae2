package typed

import (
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

// dayOf reads what is left of a date without its time.
func dayOf(words []dateWord, now time.Time) (time.Time, error) {
	today := dayAt(now.Date())
	switch {
	case len(words) == 0:
		return today, nil
	case isSpan(words):
		return today.AddDate(0, 0, wholeNumber(words[0].text)*words[1].value), nil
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
	if err == nil && day.Weekday() != weekday {
		return time.Time{}, protocol.ErrWrongWeekday.With("date", protocol.Date(day).String())
	}
	return day, err
}

// calendarDay reads 2027-01-15, 15 January or January 15. With no year, it is the next such day.
func calendarDay(words []dateWord, today time.Time) (time.Time, error) {
	if parts := yearFirst.FindStringSubmatch(words[0].text); parts != nil && len(words) == 1 {
		return existingDay(wholeNumber(parts[1]), time.Month(wholeNumber(parts[2])), wholeNumber(parts[3]))
	}
	if yearLast.MatchString(words[0].text) {
		return time.Time{}, protocol.ErrAmbiguousDate.With("date", protocol.Quoted(words[0].text))
	}
	if len(words) < 2 || len(words) > 3 {
		return time.Time{}, protocol.ErrWhichDue
	}
	dayWord, monthWord := words[0], words[1]
	if dayWord.kind == monthName {
		dayWord, monthWord = monthWord, dayWord
	}
	day, month := wholeNumber(dayWord.text), time.Month(monthWord.value)
	switch {
	case monthWord.kind != monthName || day == 0:
		return time.Time{}, protocol.ErrWhichDue
	case len(words) == 3 && wholeNumber(words[2].text) < 1000:
		return time.Time{}, protocol.ErrWhichDue
	case len(words) == 3:
		return existingDay(wholeNumber(words[2].text), month, day)
	case month < today.Month() || month == today.Month() && day < today.Day():
		return existingDay(today.Year()+1, month, day)
	}
	return existingDay(today.Year(), month, day)
}

func existingDay(year int, month time.Month, day int) (time.Time, error) {
	if month < time.January || month > time.December {
		return time.Time{}, protocol.ErrWhichDue
	}
	date := dayAt(year, month, day)
	if date.Month() != month || date.Day() != day {
		lastDay := dayAt(year, month+1, 0)
		return time.Time{}, protocol.ErrNoSuchDay.With("last", protocol.Date(lastDay).String())
	}
	return date, nil
}
