package identity

import (
	"cmp"
	"regexp"
	"strings"

	"highlow/internal/protocol"
)

// A code with a slip in it gives nearly as much away as the code. It is told from a
// name by how jumbled it is, as random characters are and words are not.

const (
	// playerCodeLength does not count the hyphens.
	playerCodeLength = 3 * groupLength
	groupLength      = 4
	// misreadDigits are the letters that 8, 6, 5 and 2 are taken for.
	misreadDigits = "BGSZ"
	// jumbledInGroups is enough for characters that are grouped as a code is printed, and jumbledInARow for any.
	jumbledInGroups = 2
	jumbledInARow   = 4
)

var (
	notLetterOrDigit = regexp.MustCompile(`[^\pL\pN]+`)
	// firstGroup may have a character too many.
	firstGroup = regexp.MustCompile(`[` + codeDigits + `]\w{3,4}$`)
	// sayable is two letters that stand side by side in the words of many languages.
	sayable = regexp.MustCompile(`[AEIOUY]|^[LMNRS][^QX]|[HLRS]$|C[KTZ]|[DT][WZ]|[FHPX]T`)
)

// holdsSlippedCode reports whether text has a player code in it, though that may touch other words, be
// spaced in any way, or have a character missing, added or misread.
func holdsSlippedCode(text string) bool {
	words := notLetterOrDigit.Split(strings.ToUpper(text), -1)
	for i := range len(words) - 2 {
		if likeThreeGroups(words[i], words[i+1], words[i+2]) {
			return true
		}
	}
	spaced := strings.Join(words, " ")
	for i := range len(spaced) {
		if strings.IndexByte(codeDigits, spaced[i]) >= 0 && beginsLikeCode(spaced[i:]) {
			return true
		}
	}
	return false
}

// likeThreeGroups looks at the end of the first word and the start of the last, which a name may
// touch. The less they look like a code in other ways, the more jumbled they must be.
func likeThreeGroups(first, middle, last string) bool {
	needed := jumbledInGroups
	if len(last) > groupLength+1 {
		needed++
	}
	first, last = cmp.Or(firstGroup.FindString(first), tail(first)), last[:min(len(last), groupLength)]
	groups := first + " " + middle + " " + last
	shortest := min(len(first), len(middle), len(last))
	tooShort := shortest < groupLength-1 || len(first+middle+last) < playerCodeLength-1
	if tooShort || len(middle) > groupLength+1 || foreign(groups) > 2 {
		return false
	}
	switch {
	case len(first) < groupLength, isDigit(first[0]):
	case strings.Contains(misreadDigits, first[:1]):
		needed++
	default:
		needed += 3
	}
	if !strings.ContainsAny(groups, codeDigits) {
		needed++
	}
	return jumbled(groups) >= needed+foreign(groups)/2
}

func tail(word string) string { return word[max(len(word)-groupLength, 0):] }

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// beginsLikeCode looks at one character less than a code has. Programs put hexadecimal numbers in their names.
func beginsLikeCode(spaced string) bool {
	seen := 0
	for i := range len(spaced) {
		if spaced[i] != ' ' {
			seen++
		}
		if seen == playerCodeLength-1 {
			start := spaced[:i+1]
			hexadecimal := strings.Trim(start, " 0123456789ABCDEF") == ""
			return !hexadecimal && foreign(start) <= 1 && jumbled(start) >= jumbledInARow
		}
	}
	return false
}

// foreign counts the bytes that no code has, spaces aside.
func foreign(spaced string) (count int) {
	for i := range len(spaced) {
		if strings.IndexByte(playerAlphabet+" ", spaced[i]) < 0 {
			count++
		}
	}
	return count
}

// jumbled counts the neighbours that words seldom have: a letter and a digit, or letters that are hard to say.
func jumbled(spaced string) (count int) {
	for word := range strings.FieldsSeq(spaced) {
		for i := range len(word) - 1 {
			a, b := word[i], word[i+1]
			if isDigit(a) != isDigit(b) || !isDigit(a) && a != b && !sayable.MatchString(word[i:i+2]) {
				count++
			}
		}
	}
	return count
}

// WhyNoPlayerCode says what is wrong with text that was meant as a player code, and has not the shape of one.
func WhyNoPlayerCode(text string) error {
	if length := len([]rune(PlainCode(text))); length != playerCodeLength {
		return protocol.ErrCodeLength.With("length", length, "wanted", playerCodeLength)
	}
	return protocol.ErrCodeMisread
}

// whyNoName refuses a name that holds a code, or that is nothing but a code with a slip in it.
func whyNoName(text string) error {
	if IsPlayerCode(text) || len(PlainCode(text)) > playerCodeLength+1 {
		return protocol.ErrNameIsCode
	}
	return WhyNoPlayerCode(text)
}
