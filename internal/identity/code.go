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
	// playerCodeLength does not count the hyphens.
	playerCodeLength = 12
	codeDigits       = "23456789"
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
	// codeInText is a code as it is printed, also with other separators, with none, or with its end missing.
	codeInText = regexp.MustCompile(strings.NewReplacer("9", "["+codeDigits+"]", "X", "["+playerAlphabet+"]").Replace(
		`(?i)9X{3}[ _.\p{Pd}]{1,3}X{4}[ _.\p{Pd}]{1,3}X{4}|9X{3}-X{4}-\w|(^|[^\w-])9X{11}\b`))
	// groupedAsCode is three groups as a card prints them, in any letters.
	groupedAsCode = regexp.MustCompile(`[` + codeDigits + `][\pL\d]{3}-[\pL\d]{4}-[\pL\d]{4}`)
	// lettersLikeCode is a code whose only digit was taken for a letter.
	lettersLikeCode = regexp.MustCompile(`(?i)(^|\PL)(\pL{4}\PL\pL{4}\PL\pL{4}|[` + playerAlphabet + `]{12})(\PL|$)`)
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

// HoldsCode reports whether there is a player code in a text. Digits alone are a student's number.
func HoldsCode(text string) bool { return holds(text, codeInText) }

// HoldsSlippedCode is HoldsCode for one that has a wrong letter, or was typed on another keyboard layout.
func HoldsSlippedCode(text string) bool { return holds(text, groupedAsCode) }

func holds(text string, shape *regexp.Regexp) bool {
	found := shape.FindAllString(typed.Fold(text), -1)
	return slices.ContainsFunc(found, func(code string) bool { return strings.ContainsFunc(code, unicode.IsLetter) })
}

// HoldsCodeOf reports whether a text has one player's code in it, however that is spaced.
func HoldsCodeOf(text string, player int64, hash string) bool {
	for plain := PlainCode(text); len(plain) >= playerCodeLength; plain = plain[1:] {
		if code := plain[:playerCodeLength]; IsPlayerCode(code) && HashCode(player, code) == hash {
			return true
		}
	}
	return false
}

// MayBeCode is a wide test for a player code with any slip in it, typed on any keyboard. Many real names
// pass it too, so it is a reason to ask, and never to refuse.
func MayBeCode(name string) bool {
	const twoGroups = 8
	plain := []rune(PlainCode(name))
	return len(plain) >= twoGroups && slices.ContainsFunc(plain, unicode.IsDigit) || lettersLikeCode.MatchString(name)
}

// NearPlayerCode reports whether a word is a player code, or one with a typo or two in
// it. A student number is not, and neither is a name with hyphens.
func NearPlayerCode(word string) bool {
	if IsPlayerCode(word) || !strings.Contains(word, " ") && mostOfACode.MatchString(word) {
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

// likeCode reports whether showing text would give a player code away, or most of one.
func likeCode(text string) bool {
	return HoldsCode(text) || mostOfACode.MatchString(text) || NearPlayerCode(text)
}

// WhyNoPlayerCode says what is wrong with text that was meant as a player code, and has not the shape of one.
func WhyNoPlayerCode(text string) error {
	if length := len([]rune(PlainCode(text))); length != playerCodeLength {
		return protocol.ErrCodeLength.With("length", length, "wanted", playerCodeLength)
	}
	return protocol.ErrCodeMisread
}

// SplitLogin separates the words of "NAME [CODE]".
func SplitLogin(words []string) (name, code string) {
	last := len(words) - 1
	switch {
	case last >= 1 && strings.HasPrefix(words[last], "code="): // a program says which word is the code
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
	if likeCode(word) {
		return ""
	}
	return protocol.Quoted(word)
}
