package typed

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	mongolianVowelSeparator = '\u180e'
	zeroWidthNonJoiner      = '\u200c'
	zeroWidthJoiner         = '\u200d'
)

// emojiSequence matches the emoji that Clean's rule for neighbours would break:
// keycaps, and the flags of regions such as Wales.
var emojiSequence = regexp.MustCompile(`^(?:[0-9#*]\x{fe0f}\x{20e3}|\x{1f3f4}[\x{e0030}-\x{e007a}]{3,7}\x{e007f})`)

// Visible reports whether r is no control, bidirectional or otherwise invisible character.
func Visible(r rune) bool {
	if r < unicode.MaxASCII {
		return r >= ' '
	}
	return !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp,
		unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// Shaping reports whether r is invisible, but changes how its neighbours are drawn.
func Shaping(r rune) bool {
	return isJoiner(r) || unicode.Is(unicode.Variation_Selector, r) || '\U000e0020' <= r && r <= '\U000e007f'
}

func isJoiner(r rune) bool {
	return r == zeroWidthJoiner || r == zeroWidthNonJoiner || r == mongolianVowelSeparator
}

// Clean makes a line safe to store and to show to others. It keeps Visible
// characters, and the Shaping ones that a script or an emoji can need where they
// stand. All spaces become plain ones, and none is left at either end. Bytes that
// are not UTF-8 become U+FFFD, so refuse such a line before cleaning it.
func Clean(line string) string {
	if !strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' }) {
		return strings.TrimSpace(line)
	}
	var clean strings.Builder
	clean.Grow(len(line))
	for last := ' '; line != ""; {
		r, size := utf8.DecodeRuneInString(line)
		if next, _ := utf8.DecodeRuneInString(line[size:]); Shaping(next) {
			if emoji := emojiSequence.FindString(line); emoji != "" {
				clean.WriteString(emoji)
				line, last = line[len(emoji):], ' '
				continue
			}
		}
		line = line[size:]
		if unicode.IsSpace(r) {
			r = ' '
		}
		if Visible(r) || shapes(last, r) {
			clean.WriteRune(r)
			last = r
		}
	}
	return strings.TrimSpace(clean.String())
}

// shapes reports whether r is a joiner or a variation selector that can have an
// effect after last. ASCII and digits need none, so commands and numbers lose theirs.
func shapes(last, r rune) bool {
	takesShape := last > unicode.MaxASCII && Visible(last) && !unicode.IsDigit(last)
	if isJoiner(r) {
		return takesShape || unicode.Is(unicode.Variation_Selector, last)
	}
	return takesShape && unicode.Is(unicode.Variation_Selector, r)
}

// piledMarks is more accents than any script needs. Joiners and spacing marks stay with their letter.
var piledMarks = regexp.MustCompile(`([\p{Mn}\p{Me}][\p{Mc}\p{Cf}]*){5}`)

// TooManyMarks reports whether a Clean text piles so many accents on one character that
// they would spill over the rows above and below.
func TooManyMarks(text string) bool { return piledMarks.MatchString(text) }
