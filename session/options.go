package session

import (
	"slices"
	"strings"
	"unicode/utf8"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// call is a command with what it was given.
type call struct {
	*command
	args []string
	// line is as typed. A request has none, and each of its args is one whole value.
	line    string
	request protocol.Request
	whole   bool
	// contest or class is what the command acts on. The dispatcher has checked the right to it.
	contest *arena.Snapshot
	class   *game.Class
}

// keyword folds a word, which may come with dashes before it.
func keyword(word string) string { return strings.TrimLeft(typed.Fold(word), "-–—") }

func levelNamed(word string) (game.Level, bool) { return game.LevelNamed(typed.Fold(word)) }

func isLevel(word string) bool {
	_, is := levelNamed(word)
	return is
}

func (c call) whichLevel() error {
	return c.usage(protocol.ErrWhichLevel.With("levels", strings.Join(levelNames(), ", ")))
}

// code reads a code, which may have been typed in several words, from among the keywords.
func (c call) code() string {
	var code string
	for _, word := range c.args {
		if word = keyword(word); !c.takes(word) {
			code += word
		}
	}
	return identity.PlainCode(code)
}

// onlyLooks reports whether a request names its contest or class in a field alone. That
// takes nothing up, so a page that refreshes does not steer its player's other connections.
func (c call) onlyLooks() bool { return c.whole && len(c.args) == 0 }

// usage refuses the options, and shows the right ones.
func (c call) usage(problem *protocol.Refusal) *protocol.Refusal {
	problem.Usage = c.name + " " + c.options
	return problem
}

// badOption refuses a word, and offers the nearest that the command takes.
func (c call) badOption(word string) error {
	problem := protocol.ErrUnknownOption.With("word", identity.Quote(word))
	if c.takes("LEVEL") && !slices.ContainsFunc(c.args, isLevel) {
		problem = protocol.ErrUnknownLevel.With("word", identity.Quote(word), "levels", strings.Join(levelNames(), ", "))
	}
	problem.Suggestion = nearMiss(word, c.keywords())
	return c.usage(problem)
}

// onOrOff reads "on", "off" or nothing.
func (c call) onOrOff(unsaid bool) (bool, error) {
	switch word := typed.Fold(strings.Join(c.args, " ")); word {
	case "":
		return unsaid, nil
	case "on", "off":
		return word == "on", nil
	default:
		return false, c.badOption(word)
	}
}

// isFlag also takes the dash that phones and word processors make of two hyphens.
func isFlag(word string) bool {
	return (strings.HasPrefix(word, "--") || strings.HasPrefix(word, "—")) && keyword(word) != ""
}

// flags divides the arguments into the command's flags, by name, and the other words as
// one text. The flags listed in valued take a value. A request may give the text as --title=TEXT.
func (c call) flags(valued ...string) (text string, flags map[string]string, err error) {
	var words []string
	flags = map[string]string{}
	for i := 0; i < len(c.args); i++ {
		if !isFlag(c.args[i]) {
			words = append(words, c.args[i])
			continue
		}
		name, value, hasValue := strings.Cut(c.args[i], "=")
		switch name = keyword(name); {
		case c.whole && name == "title":
			words = append(words, value)
			continue
		case !c.takes("--" + name):
			return "", nil, c.badOption(c.args[i])
		case slices.Contains(valued, name) && (!c.whole || !hasValue):
			// A local shell strips the quotes before ssh sends a command, so a value runs
			// up to the next flag, unless its quotes came through.
			end := i + 1
			for end < len(c.args) && !isFlag(c.args[end]) && (end == i+1 || !strings.Contains(c.args[i+1], " ")) {
				end++
			}
			rest := c.args[i+1 : end]
			if hasValue {
				rest = typed.Words(strings.Join(append([]string{value}, rest...), " "))
			}
			value, i = strings.Join(rest, " "), end-1
		}
		flags[name] = strings.TrimSpace(value)
	}
	return strings.TrimSpace(strings.Join(words, " ")), flags, nil
}

// maxTextLength bounds a title, a question and a private answer.
const maxTextLength = 120

func checkText(text string, tooLong protocol.Reason) error {
	switch {
	case utf8.RuneCountInString(text) > maxTextLength:
		return tooLong.With("max", maxTextLength)
	case typed.TooManyMarks(text):
		return protocol.ErrStackedMarks
	}
	return nil
}
