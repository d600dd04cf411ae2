package judge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// mask stands for a number. Programs do not print it.
	mask = "\x00"
	// longestReply is as much of a reply as is read. What matters is at its end.
	longestReply = 8 << 10
)

var (
	number       = regexp.MustCompile(`\d{1,3}(?:,\d{3})+\b|\d+(?:\.\d+)?`)
	signedNumber = regexp.MustCompile(`(?:\B-)?(?:` + number.String() + `)`)
	// numberList makes a list of past guesses look the same at any length.
	numberList = regexp.MustCompile(`-?\x00(?:[ ,]+-?\x00)*`)
)

// reply is a program's text as a set of phrases, with the numbers masked.
type reply struct {
	phrases []string
	// ending is the last phrase that has words. It is the prompt, if there is one.
	ending string
}

func readReply(text string) reply {
	var r reply
	for _, phrase := range strings.FieldsFunc(masked(text), endsPhrase) {
		phrase = squeeze(strings.TrimSpace(phrase))
		if phrase == "" {
			continue
		}
		if hasLetters(phrase) || !hasLetters(r.ending) {
			r.ending = phrase
		}
		r.phrases = append(r.phrases, phrase)
	}
	slices.Sort(r.phrases)
	r.phrases = slices.Compact(r.phrases)
	return r
}

func masked(text string) string {
	text = text[max(0, len(text)-longestReply):]
	if !strings.ContainsAny(text, "0123456789") {
		return text
	}
	return numberList.ReplaceAllString(number.ReplaceAllString(text, mask), mask)
}

// shape is the same for replies that differ only in their numbers.
func (r reply) shape() string { return strings.Join(r.phrases, "\n") }

func (r reply) has(phrase string) bool { return slices.Contains(r.phrases, phrase) }

func (r reply) hasAll(phrases []string) bool { return all(phrases, r.has) }

func endsSentence(r rune) bool { return strings.ContainsRune("\n.!?。！？", r) }
func endsClause(r rune) bool   { return endsSentence(r) || strings.ContainsRune(",;|，", r) }
func endsPhrase(r rune) bool   { return endsClause(r) || r == ':' || r == '：' }

// hasLetters takes the bytes of an encoding other than UTF-8 for letters.
func hasLetters(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == utf8.RuneError })
}

// squeeze shortens each run of one symbol, so that a bar or a row of hearts looks the same at any length.
func squeeze(phrase string) string {
	repeats := func(a, b string) bool { return a == b && !hasLetters(a) }
	return strings.Join(slices.CompactFunc(strings.Split(phrase, ""), repeats), "")
}

// slot is a place where a program prints a number: the masked text around it, and which of its numbers it is.
type slot struct {
	text  string
	index int
}

// figure is a printed number.
type figure struct {
	value        float64
	line, clause slot
}

// figures lists the numbers of a text in order. A dash is a minus only if signed.
func figures(text string, signed bool) []figure {
	pattern := number
	if signed {
		pattern = signedNumber
	}
	text = strings.ReplaceAll(text[max(0, len(text)-longestReply):], mask, "")
	var found []figure
	var label string
	for line := range strings.Lines(text) {
		numbers := pattern.FindAllString(line, -1)
		if numbers == nil {
			label = strings.TrimSpace(line)
			continue
		}
		shape := strings.TrimSpace(pattern.ReplaceAllString(line, mask))
		if shape == mask { // a number alone on its line belongs to the words above it
			shape = label + " " + mask
		}
		label = ""
		inLine := 0
		for _, clause := range strings.FieldsFunc(shape, endsClause) {
			for inClause := range strings.Count(clause, mask) {
				value, _ := strconv.ParseFloat(strings.ReplaceAll(numbers[inLine], ",", ""), 64)
				found = append(found, figure{value, slot{shape, inLine}, slot{strings.TrimSpace(clause), inClause}})
				inLine++
			}
		}
	}
	return found
}

func includes(figures []figure, n int64) bool {
	return slices.ContainsFunc(figures, func(f figure) bool { return f.value == float64(n) })
}
