package view

import (
	"strings"
	"time"

	"highlow/internal/protocol"
)

const (
	clockLayout = "15:04"
	// zonedLayout names the server's time zone, which may not be the reader's.
	zonedLayout = "15:04 MST"
)

// date is a day in figures, for a table.
func (s Screen) date(date protocol.Date) string {
	t := time.Time(date)
	return s.text("date.figures", "year", t.Format("2006"), "month", t.Format("01"), "day", t.Format("02"))
}

// minute is a day and a time in figures, for a table.
func (s Screen) minute(t time.Time) string {
	return s.date(protocol.Date(t)) + " " + t.Format(zonedLayout)
}

// shortTime is like "Fri 15 Jan 18:00 CET".
func (s Screen) shortTime(t time.Time) string {
	return s.text("date.short",
		"weekday", s.text("weekday."+strings.ToLower(t.Weekday().String())+".short"),
		"day", t.Day(),
		"month", s.text("month."+strings.ToLower(t.Month().String())+".short"),
		"time", t.Format(zonedLayout))
}

// longTime is like "Friday 15 January 2027, 18:00 CET".
func (s Screen) longTime(t time.Time) string {
	return s.text("date.long",
		"weekday", s.text("weekday."+strings.ToLower(t.Weekday().String())),
		"day", t.Day(),
		"month", s.text("month."+strings.ToLower(t.Month().String())),
		"year", digits(t.Year()),
		"time", t.Format(zonedLayout))
}

// dayAndTime is like "15 Jan 18:00", for a table that names the time zone once.
func (s Screen) dayAndTime(t time.Time) string {
	return s.text("date.day_and_time",
		"day", t.Day(),
		"month", s.text("month."+strings.ToLower(t.Month().String())+".short"),
		"time", t.Format(clockLayout))
}
