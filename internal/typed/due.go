package typed

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/catalog"
	"highlow/internal/protocol"
)

var (
	daysOrWeeks = regexp.MustCompile(`^(\d{1,3}) ?(d|days?|w|weeks?)$`)
	// dateToken is a word, or figures with what stands between them.
	dateToken = regexp.MustCompile(`[\pL\pM]+|\d+(?:[-/.:]\d+)*|[^\s.,]`)
	isoTime   = regexp.MustCompile(`(\d)t(\d)`)
	yearFirst = regexp.MustCompile(`^(\d{4,})[-/.](\d\d?)[-/.](\d\d?)$`)
	yearLast  = regexp.MustCompile(`^(\d\d?)[-/.](\d\d?)(?:[-/.](\d\d|\d{4}))?$`)
	clockText = regexp.MustCompile(`^(\d\d?)[:.](\d\d)(?::(\d\d))?$`)
)

// Span is Duration for times that may also be days or weeks, such as 3d.
func Span(text string) (time.Duration, bool) {
	parts := daysOrWeeks.FindStringSubmatch(Fold(text))
	if parts == nil {
		return Duration(text)
	}
	days := wholeNumber(parts[1])
	if parts[2][0] == 'w' {
		days *= 7
	}
	return time.Duration(days) * 24 * time.Hour, true
}

// Due reads a deadline in now's time zone: a span such as 3d, or a day with or without a time. A day
// alone means its end, and a weekday is the next one after today. Any languages are tried before English.
func Due(text string, now time.Time, languages ...*catalog.Language) (time.Time, error) {
	return readMoment(text, now, endOf, languages)
}

// Opening is Due for a time at which something begins. A day alone means its start.
func Opening(text string, now time.Time, languages ...*catalog.Language) (time.Time, error) {
	return readMoment(text, now, startOf, languages)
}

// edge is startOf or endOf: the moment that a day with no time stands for.
type edge func(day time.Time, zone *time.Location) time.Time

// clock is a time of day.
type clock struct{ hour, minute, second int }

var endOfDay = clock{23, 59, 59}

func clockOf(t time.Time) clock { return clock{t.Hour(), t.Minute(), t.Second()} }

func readMoment(text string, now time.Time, usual edge, languages []*catalog.Language) (time.Time, error) {
	moment, err := parseMoment(text, now, usual, languages)
	if err == nil && moment.Year() > game.LastDueYear {
		return time.Time{}, protocol.ErrTooFarAhead.With("year", strconv.Itoa(game.LastDueYear))
	}
	return moment, err
}

func parseMoment(text string, now time.Time, usual edge, languages []*catalog.Language) (time.Time, error) {
	if instant, err := time.Parse(time.RFC3339, text); err == nil { // from a page in another time zone
		return instant.In(now.Location()), nil
	}
	text = isoTime.ReplaceAllString(strings.Map(plainDigit, Fold(text)), "$1 $2")
	tokens := dateTokens(text)
	for _, language := range thenEnglish(languages) {
		if words, known := dateWordsOf(language).translate(tokens); known {
			return momentOf(words, now, usual)
		}
	}
	if span, ok := Duration(strings.TrimPrefix(strings.TrimPrefix(text, "due "), "in ")); ok { // such as 90s
		return now.Add(span), nil
	}
	return time.Time{}, protocol.ErrWhichDue
}

func dateTokens(text string) []string {
	return dateToken.FindAllString(strings.Map(plainDigit, Spelling(text)), -1)
}

// translate leaves out the fillers. It is not known if any word is not of the language.
func (w dateWords) translate(tokens []string) (words []dateWord, known bool) {
	for len(tokens) > 0 {
		word, taken := w.read(tokens)
		if taken == 0 {
			if first := tokens[0][0]; first < '0' || first > '9' {
				return nil, false
			}
			word, taken = dateWord{kind: figures, text: tokens[0]}, 1
		}
		if word.kind != filler {
			words = append(words, word)
		}
		tokens = tokens[taken:]
	}
	return words, true
}

func momentOf(words []dateWord, now time.Time, usual edge) (time.Time, error) {
	if len(words) == 2 && words[0].kind == figures && words[1].kind == hourUnit {
		if span, ok := Duration(words[0].text + "h"); ok {
			return now.Add(span), nil
		}
	}
	dayWords, at, given := cutClock(words)
	if len(words) == 0 || at.hour > 23 || at.minute > 59 || at.second > 59 {
		return time.Time{}, protocol.ErrWhichDue
	}
	day, err := dayOf(dayWords, now)
	if err != nil {
		return time.Time{}, err
	}
	switch {
	case at == endOfDay:
		return endOf(day, now.Location()), nil
	case !given && isSpan(dayWords): // days of the calendar, so the clock reads the same after it has changed
		return now.AddDate(0, 0, daysIn(dayWords)), nil
	case !given:
		return usual(day, now.Location()), nil
	}
	moment := time.Date(day.Year(), day.Month(), day.Day(), at.hour, at.minute, at.second, 0, now.Location())
	if clockOf(moment) != at {
		asked := time.Date(day.Year(), day.Month(), day.Day(), at.hour, at.minute, 0, 0, time.UTC)
		return time.Time{}, protocol.ErrSkippedTime.With("time", asked.Format("2006-01-02 15:04"))
	}
	return moment, nil
}

// cutClock takes a time of day from the end of the words, or else from their start. Midnight is a day's end.
func cutClock(words []dateWord) (rest []dateWord, at clock, found bool) {
	for length := min(2, len(words)); length > 0; length-- {
		split := len(words) - length
		if at, ok := readClock(words[split:]); ok {
			return words[:split], at, true
		}
		if at, ok := readClock(words[:length]); ok {
			return words[length:], at, true
		}
	}
	return words, clock{}, false
}

// readClock takes one word, or two.
func readClock(words []dateWord) (at clock, ok bool) {
	first := words[0]
	if parts := clockText.FindStringSubmatch(first.text); parts != nil {
		at, ok = clock{wholeNumber(parts[1]), wholeNumber(parts[2]), wholeNumber(parts[3])}, true
	}
	if len(words) == 2 {
		if !ok {
			at.hour = wholeNumber(first.text)
		}
		fits := 1 <= at.hour && at.hour <= 12
		at.hour = at.hour%12 + words[1].value
		return at, words[1].kind == halfDay && fits
	}
	switch first.kind {
	case noon:
		return clock{hour: 12}, true
	case midnight:
		return endOfDay, true
	}
	return at, ok
}

// wholeNumber is 0 for anything else.
func wholeNumber(text string) int {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0
	}
	return int(n)
}
