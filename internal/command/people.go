package command

import (
	"cmp"
	"errors"
	"strings"
	"unicode"

	"highlow/internal/identity"
	"highlow/internal/protocol"
)

// maxNameWords bounds the ways to divide a line into a name and the rest.
const maxNameWords = 10

// People is those whom a command's NAME may mean: a class's students, a contest's seats or the players.
type People[T any] struct {
	// Whole finds one by a whole name or a number. If there is none, it refuses with Unknown.
	Whole   func(text string) (T, error)
	Unknown protocol.Reason

	// Known is those for whom a first name or a surname will do. NameOf and Ambiguous are for them.
	Known     []T
	NameOf    func(T) string
	Ambiguous func(text string, fitting []T) error
}

// Find also reports whether the text was a whole name. A slip in a part of one can hit somebody else.
func (p People[T]) Find(text string) (found T, whole bool, err error) {
	found, err = p.Whole(text)
	if !errors.Is(err, p.Unknown) || !strings.ContainsFunc(text, unicode.IsLetter) {
		return found, true, err
	}
	part := spacedWords(text)
	var fitting []T
	for _, person := range p.Known {
		if strings.Contains(spacedWords(p.NameOf(person)), part) {
			fitting = append(fitting, person)
		}
	}
	switch len(fitting) {
	case 0:
		return found, false, err
	case 1:
		return fitting[0], false, nil
	}
	return found, false, p.Ambiguous(text, fitting)
}

// spacedWords has a space on both sides of each word.
func spacedWords(name string) string {
	return " " + identity.NameKey(strings.ReplaceAll(name, ",", " ")) + " "
}

// Cut reads a call's Words as "NAME REST", where names may have spaces and no quotes. The longest whole
// name that leaves at least restWords words wins, or else the longest part of one. In a request the
// name is the first value.
func (p People[T]) Cut(c *Call, restWords int) (found T, rest string, err error) {
	longest := min(len(c.Words)-restWords, maxNameWords)
	if c.Requested() {
		longest = 1
	}
	wholeOrPart := func(text string) (T, error) {
		person, _, err := p.Find(text)
		return person, err
	}
	var firstRefusal error
	for _, find := range []func(string) (T, error){p.Whole, wholeOrPart} {
		for length := longest; length > 0; length-- {
			found, err = find(strings.Join(c.Words[:length], " "))
			if !errors.Is(err, p.Unknown) {
				return found, strings.Join(c.Words[length:], " "), err
			}
			firstRefusal = cmp.Or(firstRefusal, err)
		}
	}
	return found, "", firstRefusal
}
