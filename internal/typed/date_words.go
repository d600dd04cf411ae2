package typed

import (
	"slices"
	"strings"
	"time"

	"highlow/internal/catalog"
)

// dateWords is how one language says a date. Each list has the spellings of one word.
// A spelling may be several words.
type dateWords struct {
	// weekdays begins with Sunday, and months with January. The first three letters, or more, also do.
	weekdays, months [][]string
	// others are spelled in full. Of two with one spelling, the first counts.
	others []spelledWord
}

type spelledWord struct {
	spellings []string
	kind      dateKind
	value     int
}

func dateWordsOf(language *catalog.Language) dateWords {
	of := func(word string) []string { return spellings(language, strings.ToLower(word)) }
	words := dateWords{others: []spelledWord{
		{of("today"), daysAhead, 0}, {of("tomorrow"), daysAhead, 1},
		{of("noon"), noon, 0}, {of("midnight"), midnight, 0},
		{of("am"), halfDay, 0}, {of("pm"), halfDay, 12},
		{of("weeks"), dayUnit, 7}, {of("days"), dayUnit, 1}, {of("hours"), hourUnit, 0},
		{of("ordinals"), filler, 0}, {of("fillers"), filler, 0},
	}}
	for day := time.Sunday; day <= time.Saturday; day++ {
		words.weekdays = append(words.weekdays, of(day.String()))
	}
	for month := time.January; month <= time.December; month++ {
		words.months = append(words.months, of(month.String()))
	}
	return words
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
	// month is 0 for a word that names none. A weekday's name may: in Spanish, mar is Tuesday or March.
	month int
}

// longestSpelling is in words.
const longestSpelling = 4

// read finds the longest spelling at the start of words, and counts the words that it takes.
func (w dateWords) read(words []string) (word dateWord, taken int) {
	for taken = min(len(words), longestSpelling); taken > 0; taken-- {
		if word, found := w.lookUp(strings.Join(words[:taken], " ")); found {
			return word, taken
		}
	}
	return dateWord{}, 0
}

func (w dateWords) lookUp(spelling string) (dateWord, bool) {
	for _, entry := range w.others {
		if slices.Contains(entry.spellings, spelling) {
			return dateWord{kind: entry.kind, value: entry.value}, true
		}
	}
	month := 1 + onlyName(w.months, spelling)
	if weekday := onlyName(w.weekdays, spelling); weekday >= 0 {
		return dateWord{kind: weekdayName, value: weekday, month: month}, true
	}
	return dateWord{kind: monthName, month: month}, month > 0
}

// onlyName gives the index of the one name that text spells or is the start of, or else -1.
func onlyName(names [][]string, text string) int {
	const shortest = 3
	var begun []int
	for i, spellings := range names {
		if slices.Contains(spellings, text) {
			return i
		}
		begins := func(spelling string) bool { return strings.HasPrefix(spelling, text) }
		if len([]rune(text)) >= shortest && slices.ContainsFunc(spellings, begins) {
			begun = append(begun, i)
		}
	}
	if len(begun) != 1 {
		return -1
	}
	return begun[0]
}
