package identity

import "strings"

// ClassCodeLength is how many characters the code of a class, or of its contest, has.
// Either shows how a class is doing, so they must be too many to guess.
const ClassCodeLength = 10

// NewClassCode draws a code at random. It starts with a letter, so that it is never
// taken for a mistyped player code.
func NewClassCode() string {
	return draw(strings.TrimLeft(contestAlphabet, codeDigits), 1) + draw(contestAlphabet, ClassCodeLength-1)
}

// IsClassCode reports whether text has the shape of the code of a class, or of its contest.
func IsClassCode(text string) bool {
	code := PlainCode(text)
	if len(code) != ClassCodeLength || strings.Trim(code, contestAlphabet) != "" {
		return false
	}
	return !strings.Contains(codeDigits, code[:1])
}
