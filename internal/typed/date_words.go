package typed

import (
	"slices"
	"strings"
)

// DateWords is how one language says a date. Each list has the spellings of one word, as Fold
// gives them and with no full stop. A spelling may be several words.
type DateWords struct {
	// Weekdays begins with Sunday, and Months with January. The first three letters, or more, also do.
	Weekdays [7][]string
	Months   [12][]string

	Today, Tomorrow []string
	Noon, Midnight  []string
	AM, PM          []string

	Weeks, Days, Hours []string
	// Ordinals may follow the number of a day, as in 15th.
	Ordinals []string
	// Fillers are left out wherever they stand.
	Fillers []string
}

// EnglishDates is understood in every language.
var EnglishDates = DateWords{
	Weekdays: [7][]string{
		{"sunday"}, {"monday"}, {"tuesday"}, {"wednesday", "weds"}, {"thursday"}, {"friday"}, {"saturday"},
	},
	Months: [12][]string{
		{"january"}, {"february"}, {"march"}, {"april"}, {"may"}, {"june"},
		{"july"}, {"august"}, {"september"}, {"october"}, {"november"}, {"december"},
	},
	Today:    []string{"today", "tonight"},
	Tomorrow: []string{"tomorrow"},
	Noon:     []string{"noon", "midday", "12 noon"},
	Midnight: []string{"midnight", "12 midnight"},
	AM:       []string{"am", "a m"},
	PM:       []string{"pm", "p m"},
	Weeks:    []string{"w", "week", "weeks"},
	Days:     []string{"d", "day", "days"},
	Hours:    []string{"h", "hour", "hours"},
	Ordinals: []string{"st", "nd", "rd", "th"},
	Fillers:  []string{"due", "by", "on", "in", "at", "of", "the", "this", "next"},
}

// The kinds of word in a date.
type dateKind int

const (
	filler dateKind = iota
	figures
	weekdayName
	monthName
	// daysAhead is today or tomorrow.
	daysAhead
	noon
	midnight
	// halfDay is a.m. or p.m., and its value the hours to add.
	halfDay
	// dayUnit is days or weeks, and its value the days in one.
	dayUnit
	hourUnit
)

// dateWord is a word of a date, in no language. Only figures keep their text.
type dateWord struct {
	kind  dateKind
	value int
	text  string
}

// longestSpelling is in words.
const longestSpelling = 4

// read finds the longest spelling at the start of words, and counts the words that it takes.
func (w DateWords) read(words []string) (word dateWord, taken int) {
	for taken = min(len(words), longestSpelling); taken > 0; taken-- {
		if word, found := w.lookUp(strings.Join(words[:taken], " ")); found {
			return word, taken
		}
	}
	return dateWord{}, 0
}

func (w DateWords) lookUp(spelling string) (dateWord, bool) {
	for _, entry := range []struct {
		spellings []string
		kind      dateKind
		value     int
	}{
		{w.Today, daysAhead, 0}, {w.Tomorrow, daysAhead, 1},
		{w.Noon, noon, 0}, {w.Midnight, midnight, 0},
		{w.AM, halfDay, 0}, {w.PM, halfDay, 12},
		{w.Weeks, dayUnit, 7}, {w.Days, dayUnit, 1}, {w.Hours, hourUnit, 0},
		{w.Ordinals, filler, 0}, {w.Fillers, filler, 0},
	} {
		if slices.Contains(entry.spellings, spelling) {
			return dateWord{kind: entry.kind, value: entry.value}, true
		}
	}
	if month, found := onlyName(w.Months[:], spelling); found {
		return dateWord{kind: monthName, value: month + 1}, true
	}
	weekday, found := onlyName(w.Weekdays[:], spelling)
	return dateWord{kind: weekdayName, value: weekday}, found
}

// onlyName finds the one name that text spells, or is the start of.
func onlyName(names [][]string, text string) (index int, found bool) {
	const shortest = 3
	matches := 0
	for i, spellings := range names {
		if slices.Contains(spellings, text) {
			return i, true
		}
		begins := func(spelling string) bool { return strings.HasPrefix(spelling, text) }
		if len([]rune(text)) >= shortest && slices.ContainsFunc(spellings, begins) {
			index = i
			matches++
		}
	}
	return index, matches == 1
}
