package identity

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	mathrand "math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// ContestCodeLength is how many characters a contest's code has.
const ContestCodeLength = 6

const (
	codeDigits = "23456789"
	// playerAlphabet has no 0, 1, I, L, O or U.
	playerAlphabet = codeDigits + "ABCDEFGHJKMNPQRSTVWXYZ"
	// contestAlphabet is read from across a room, so it also lacks the pairs
	// 2 Z, 5 S, 6 G and 8 B, and has no vowels to spell words with.
	contestAlphabet = "3479CDFHJKMNPRTWX"
)

var (
	playerCodeShape = regexp.MustCompile(`^[` + codeDigits + `][` + playerAlphabet + `]{11}$`)
	// attemptShape also matches a code with a typo in it.
	attemptShape = regexp.MustCompile(`^\W*(\d[A-Z\d]{9,13}|[A-Z\d]{3,5}-[A-Z\d]{3,5}-[A-Z\d]{3,5})\W*$`)
	// mostOfACode is two of a code's groups and the start of the third, anywhere.
	mostOfACode = regexp.MustCompile(
		`(?i)\b[` + codeDigits + `][` + playerAlphabet + `]{3}\W[` + playerAlphabet + `]{4}\W\w`)
)

// NewPlayerCode makes a code of 57 random bits. It starts with a digit, which
// sets it apart from a name from its first character on.
func NewPlayerCode() string { return playerCode(rand.Reader) }

// PlayerCodeFrom makes the same code from the same secret token.
func PlayerCodeFrom(token string) string {
	return playerCode(mathrand.NewChaCha8(sha256.Sum256([]byte(token))))
}

func playerCode(random io.Reader) string {
	code := drawFrom(random, codeDigits, 1) + drawFrom(random, playerAlphabet, 11)
	return code[:4] + "-" + code[4:8] + "-" + code[8:]
}

// NewContestCode draws a code at random.
func NewContestCode() string { return draw(contestAlphabet, ContestCodeLength) }

func draw(alphabet string, length int) string { return drawFrom(rand.Reader, alphabet, length) }

func drawFrom(source io.Reader, alphabet string, length int) string {
	code := make([]byte, 0, length)
	for random := make([]byte, 1); len(code) < length; {
		_, _ = source.Read(random) // never fails
		if i := int(random[0] % 32); i < len(alphabet) {
			code = append(code, alphabet[i])
		}
	}
	return string(code)
}

// PlainCode keeps only the letters and digits of a typed code, and puts it in capitals.
func PlainCode(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed.Fold(text))
}

// IsPlayerCode reports whether text has exactly the shape of a player code.
func IsPlayerCode(text string) bool { return playerCodeShape.MatchString(PlainCode(text)) }

// holdsCode reports whether showing text could give a player code away.
func holdsCode(text string) bool {
	words := strings.Fields(text)
	return IsPlayerCode(text) || mostOfACode.MatchString(text) || slices.ContainsFunc(words, IsPlayerCode)
}

// NearPlayerCode reports whether a word is a player code, or one with a typo or two in
// it. A student number is not, and neither is a name with hyphens.
func NearPlayerCode(word string) bool {
	if IsPlayerCode(word) || !strings.Contains(word, " ") && holdsCode(word) {
		return true
	}
	plain, typos := PlainCode(word), 0
	for _, r := range plain {
		if !strings.ContainsRune(playerAlphabet, r) {
			typos++
		}
	}
	if len(plain) < 11 || len(plain) > 13 || typos > 2 || !attemptShape.MatchString(strings.ToUpper(word)) {
		return false
	}
	hasDigit, hasLetter := strings.ContainsFunc(plain, unicode.IsDigit), strings.ContainsFunc(plain, unicode.IsLetter)
	return hasDigit && hasLetter || strings.Contains(word, "-") && word == strings.ToUpper(word)
}

// MeantAsCode reports whether text is at all like a player code, and so must not be shown.
func MeantAsCode(text string) bool {
	if holdsCode(text) || holdsSlippedCode(text) {
		return true
	}
	plain := PlainCode(text)
	return attemptShape.MatchString(strings.ToUpper(text)) &&
		(strings.ContainsAny(plain, "0123456789") || strings.Trim(plain, playerAlphabet) == "")
}

// SplitLogin separates the words of "NAME [CODE]".
func SplitLogin(words []string) (name, code string) {
	last := len(words) - 1
	switch {
	case last >= 1 && strings.HasPrefix(words[last], "code="): // from a form, whatever its shape
		return strings.Join(words[:last], " "), cmp.Or(strings.TrimPrefix(words[last], "code="), "-")
	case last >= 1 && NearPlayerCode(words[last]):
		return strings.Join(words[:last], " "), words[last]
	case last >= 3 && IsPlayerCode(strings.Join(words[last-2:], "")):
		return strings.Join(words[:last-2], " "), strings.Join(words[last-2:], "")
	}
	return strings.Join(words, " "), ""
}

// HashCode is what is stored in place of a player's code. Codes are random, so
// a fast hash will do; the player salts it.
func HashCode(player int64, code string) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%d:%s", player, PlainCode(code))))
}

// IsContestCode reports whether text has the shape of a contest code.
func IsContestCode(text string) bool {
	code := PlainCode(text)
	return len(code) == ContestCodeLength && strings.Trim(code, contestAlphabet) == ""
}

// EndingContestCode finds what has the shape of a contest code at the end of text.
func EndingContestCode(text string) (string, bool) {
	plain := []rune(PlainCode(text))
	if long := string(plain[max(len(plain)-ClassCodeLength, 0):]); IsClassCode(long) {
		return long, true
	}
	code := string(plain[max(len(plain)-ContestCodeLength, 0):])
	return code, IsContestCode(code)
}

// Quote is a user's word to show back to them, unless it may be their code.
func Quote(word string) protocol.Quoted {
	if MeantAsCode(word) {
		return ""
	}
	return protocol.Quoted(word)
}
