package view

import (
	"strings"
	"time"

	"highlow/internal/protocol"
)

const clockLayout = "15:04"

// date is a day in figures, for a table.
func (s Screen) date(date protocol.Date) string {
	t := time.Time(date)
	return s.text("date.figures", "year", t.Format("2006"), "month", t.Format("01"), "day", t.Format("02"))
}

// minute is a day and a time in figures, for a table.
func (s Screen) minute(minute protocol.Minute) string {
	return s.date(protocol.Date(minute)) + " " + time.Time(minute).Format(clockLayout)
}

// shortTime is like "Fri 15 Jan 18:00".
func (s Screen) shortTime(t time.Time) string {
	return s.text("date.short",
		"weekday", s.text("weekday."+strings.ToLower(t.Weekday().String())+".short"),
		"day", t.Day(),
		"month", s.text("month."+strings.ToLower(t.Month().String())+".short"),
		"time", t.Format(clockLayout))
}

// longTime is like "Friday 15 January 2027, 18:00".
func (s Screen) longTime(t time.Time) string {
	return s.text("date.long",
		"weekday", s.text("weekday."+strings.ToLower(t.Weekday().String())),
		"day", t.Day(),
		"month", s.text("month."+strings.ToLower(t.Month().String())),
		"year", digits(t.Year()),
		"time", t.Format(clockLayout))
}
