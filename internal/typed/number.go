package typed

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"highlow/internal/protocol"
)

var (
	digitsAndMarks = regexp.MustCompile(`^[.,]?\d+([ ,.;_'٫]+\d+)*$`)
	fraction       = regexp.MustCompile(`^(.*)([.,٫])(\d+)$`)
	grouped        = groupings()
)

// groupings matches digits in thousands, lakhs or myriads, with one kind of
// separator. A lone 0 never leads, so 0.500 is a fraction.
func groupings() *regexp.Regexp {
	forms := []string{`\d+`, `[1-9]\d{0,3}([,_]\d{4})+`, `[1-9]\d?([, ]\d\d)+[, ]\d{3}`}
	for _, mark := range []string{`,`, `\.`, ` `, `_`, `'`} {
		forms = append(forms, `([1-9]\d?|\d{3})(`+mark+`\d{3})+`)
	}
	return regexp.MustCompile(`^(` + strings.Join(forms, "|") + `)$`)
}

// Number reads one whole number from a Clean line, in any script's digits and
// any usual grouping. One too large for an int64 comes back as the nearest
// int64, so that a range check refuses it.
func Number(line string) (int64, error) {
	if n, err := strconv.ParseInt(line, 10, 64); err == nil {
		return n, nil
	}
	text := strings.Join(strings.Fields(strings.Map(plainDigit, Fold(line))), " ")
	text = strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(text, "/"), "guess"), " :")
	text = strings.TrimRight(text, " .,!?")
	sign := ""
	if strings.HasPrefix(text, "-") || strings.HasPrefix(text, "+") {
		sign, text = text[:1], strings.TrimSpace(text[1:])
	}
	if !digitsAndMarks.MatchString(text) {
		return 0, protocol.ErrNotANumber
	}
	if !grouped.MatchString(text) {
		parts := fraction.FindStringSubmatch(text)
		if parts == nil || strings.Contains(parts[1], parts[2]) || parts[1] != "" && !grouped.MatchString(parts[1]) {
			return 0, protocol.ErrSeveralNumbers
		}
		if strings.Trim(parts[3], "0") != "" {
			return 0, protocol.ErrNotWhole
		}
		text = "0" + parts[1]
	}
	digits := strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
	n, _ := strconv.ParseInt(sign+digits, 10, 64) // on overflow, n is the nearest int64
	return n, nil
}

// plainDigit maps digits and number marks of other scripts to ASCII.
func plainDigit(r rune) rune {
	switch r {
	case '−', '–':
		return '-'
	case '’', '‘', 'ʼ', '´', '`':
		return '\''
	case '٬', '،', '、':
		return ','
	case '。', '।':
		return '.'
	case '؟':
		return '?'
	}
	if r <= unicode.MaxASCII || !unicode.IsDigit(r) {
		return r
	}
	// Unicode keeps each set of digits together, from 0 to 9.
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return '0' + (r-first)%10
}

var (
	bareMinutes  = regexp.MustCompile(`^\d+(\.\d+)?$`)
	decimalComma = regexp.MustCompile(`^(\d+)[,٫](\d\d?)(\D|$)`)
	clockTime    = regexp.MustCompile(`^(\d+):([0-5]\d)$`)
	twoNumbers   = regexp.MustCompile(`[\d.] +[\d.]`)
	longUnits    = strings.NewReplacer("minutes", "m", "minute", "m", "mins", "m", "min", "m",
		"seconds", "s", "second", "s", "secs", "s", "sec", "s", " ", "")
)

// Duration reads a time such as 90s, 10m, 1m30s, 1:30, 1,5 or 5 min. A bare number
// is minutes.
func Duration(text string) (time.Duration, bool) {
	text = clockTime.ReplaceAllString(strings.Map(plainDigit, Fold(text)), "${1}m${2}s")
	text = decimalComma.ReplaceAllString(text, "$1.$2$3")
	if twoNumbers.MatchString(text) { // without its space, "5 10s" would be 510 seconds
		return 0, false
	}
	if bareMinutes.MatchString(text) {
		text += "m"
	}
	d, err := time.ParseDuration(longUnits.Replace(text))
	return d, err == nil
}
