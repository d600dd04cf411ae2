package typed

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"highlow/internal/protocol"
)

var (
	daysOrWeeks = regexp.MustCompile(`^(\d{1,3}) ?(d|days?|w|weeks?)$`)
	timeOfDay   = regexp.MustCompile(`^(.*?)(?:(?:^| |t)(?:at )?(\d\d?[:.]\d\d(?::\d\d)? ?(?:[ap]m)?|\d\d? ?[ap]m))$`)
	yearFirst   = regexp.MustCompile(`^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$`)
	yearLast    = regexp.MustCompile(`^\d\d?[-/.]\d\d?([-/.]\d{2,4})?\b`)
	ordinal     = regexp.MustCompile(`(\d)(st|nd|rd|th)\b`)
)

// Span is Duration for times that may also be days or weeks, such as 3d.
func Span(text string) (time.Duration, bool) {
	parts := daysOrWeeks.FindStringSubmatch(Fold(text))
	if parts == nil {
		return Duration(text)
	}
	days, _ := strconv.Atoi(parts[1])
	if parts[2][0] == 'w' {
		days *= 7
	}
	return time.Duration(days) * 24 * time.Hour, true
}

// Due reads a deadline in now's time zone: a span such as 3d, or a day with or without a
// time. A day alone means its end, and a weekday is the next one after today.
func Due(text string, now time.Time) (time.Time, error) {
	if instant, err := time.Parse(time.RFC3339, text); err == nil { // from a page in another time zone
		return instant.In(now.Location()), nil
	}
	text = strings.Join(strings.Fields(strings.ReplaceAll(Fold(text), ",", " ")), " ")
	for _, filler := range []string{"due ", "by ", "on ", "in ", "next "} {
		text = strings.TrimPrefix(text, filler)
	}
	if span, ok := Span(text); ok && strings.ContainsAny(text[len(text)-1:], "dhmswyk") {
		return now.Add(span), nil
	}
	dayText, clock := text, time.Date(0, 1, 1, 23, 59, 59, 0, time.UTC)
	if parts := timeOfDay.FindStringSubmatch(text); parts != nil {
		var ok bool
		dayText = strings.TrimSuffix(parts[1], " at")
		clockText := strings.NewReplacer(" ", "", ".", ":").Replace(parts[2])
		if clock, ok = parseAny(clockText, "15:04", "15:04:05", "3:04pm", "3pm"); !ok {
			return time.Time{}, protocol.ErrWhichDue
		}
	}
	day, ok := parseDay(dayText, now)
	switch {
	case yearLast.MatchString(dayText):
		return time.Time{}, protocol.ErrAmbiguousDate.With("date", protocol.Quoted(dayText))
	case !ok || text == "":
		return time.Time{}, protocol.ErrWhichDue
	}
	return time.Date(day.Year(), day.Month(), day.Day(), clock.Hour(), clock.Minute(), clock.Second(), 0, now.Location()), nil
}

func parseDay(text string, now time.Time) (time.Time, bool) {
	switch text {
	case "", "today", "tonight":
		return now, true
	case "tomorrow":
		return now.AddDate(0, 0, 1), true
	}
	for ahead := 1; ahead <= 7 && len(text) >= 3; ahead++ {
		if day := now.AddDate(0, 0, ahead); strings.HasPrefix(strings.ToLower(day.Weekday().String()), text) {
			return day, true
		}
	}
	text = ordinal.ReplaceAllString(yearFirst.ReplaceAllString(text, "$1-$2-$3"), "$1")
	if day, ok := parseAny(text, "2006-1-2", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"); ok {
		return day, true
	}
	day, ok := parseAny(text, "2 Jan", "2 January", "Jan 2", "January 2")
	year := now.Year()
	if day.Month() < now.Month() || day.Month() == now.Month() && day.Day() < now.Day() {
		year++
	}
	return day.AddDate(year, 0, 0), ok
}

func parseAny(text string, layouts ...string) (time.Time, bool) {
	for _, layout := range layouts {
		if t, err := time.Parse(layout, text); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}
