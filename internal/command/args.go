package command

import (
	"cmp"
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// Args is what followed a command's name, sorted by the command's Params.
type Args struct {
	// Typed is every argument as it came.
	Typed []string
	// Level has no name unless one was given.
	Level   game.Level
	Numbers []int
	// Words is what is left for a Code, a Phrase or a Text.
	Words []string

	keywords []string
	flags    map[string]string
}

// Has reports whether a keyword or a flag was given.
func (a Args) Has(name string) bool {
	_, isFlag := a.flags[name]
	return isFlag || slices.Contains(a.keywords, name)
}

// Choice is the last that was given of some keywords, or empty.
func (a Args) Choice(keywords ...string) string {
	for _, given := range slices.Backward(a.keywords) {
		if slices.Contains(keywords, given) {
			return given
		}
	}
	return ""
}

// Flag is a flag's value, or empty.
func (a Args) Flag(name string) string { return a.flags[name] }

// Text is the Words as one string.
func (a Args) Text() string { return strings.TrimSpace(strings.Join(a.Words, " ")) }

// Code reads the Words as a code, which may have been typed with spaces in it.
func (a Args) Code() string { return identity.PlainCode(a.Text()) }

// AsKeyword folds a word, which may come with dashes before it.
func AsKeyword(word string) string { return strings.TrimLeft(typed.Fold(word), "-–—") }

// parse fills in Args. It goes on past a word that it refuses, so that the code after it is known.
func (c *Call) parse() error {
	all := params(c.Params)
	c.cutYes()
	if len(all) == 0 && len(c.Typed) > 0 {
		return protocol.ErrTakesNothing.With("command", c.Name)
	}
	words, err := c.cutFlags()
	if err != nil {
		return err
	}
	if text := slices.IndexFunc(all, func(param Param) bool { return param.takes(textKind) }); text >= 0 {
		c.parseAround(words, all[:text], all[text+1:])
		return nil
	}
	for _, word := range words {
		switch {
		case word == "": // a form's empty field
		case c.Level.Name != "" && IsLevel(word) && typed.Fold(word) != c.Level.Name:
			err = cmp.Or(err, c.WithUsage(protocol.ErrTwoLevels.With()))
		case c.match(word, all):
		case slices.ContainsFunc(all, Param.takesWords):
			c.Words = append(c.Words, word)
		case err == nil:
			err = c.BadOption(word)
		}
	}
	return err
}

// parseAround matches the words on either side of a Text, and leaves the rest to it.
func (c *Call) parseAround(words []string, before, after params) {
	for _, param := range before {
		if len(words) > 0 && c.match(words[0], params{param}) {
			words = words[1:]
		}
	}
	for _, param := range slices.Backward(after) {
		last := len(words) - 1
		if last > 0 && c.match(words[last], params{param}) {
			words = words[:last]
		}
	}
	c.Words = words
}

// match takes a word that is a keyword, a filler, a level or a number, if it fits one of some Params.
func (a *Args) match(word string, among params) bool {
	keyword := AsKeyword(word)
	if _, isKeyword := among.find(keywordKind, keyword); isKeyword {
		a.keywords = append(a.keywords, keyword)
		return true
	}
	if _, isFiller := among.find(fillerKind, keyword); isFiller {
		return true
	}
	if level, isLevel := game.LevelNamed(keyword); isLevel && among.take(levelKind) {
		a.Level = level
		return true
	}
	if !among.take(numberKind) || among.take(codeKind) && identity.IsClassCode(word) {
		return false
	}
	number, err := typed.Number(strings.TrimPrefix(word, "#"))
	if err != nil {
		return false
	}
	a.Numbers = append(a.Numbers, int(number))
	return true
}

// isFlag also takes the dash that phones and word processors make of two hyphens.
func isFlag(word string) bool {
	return (strings.HasPrefix(word, "--") || strings.HasPrefix(word, "—")) && AsKeyword(word) != ""
}

// firstOption is the place in Typed from which flags are looked for. A request's first values fill the
// Params up to the last Text, whatever they hold.
func (c *Call) firstOption() (place int) {
	for i, param := range c.Params {
		if c.Requested() && param.takes(textKind) {
			place = i + 1
		}
	}
	return min(place, len(c.Typed))
}

// cutFlags takes the flags, and returns the other words.
func (c *Call) cutFlags() (words []string, err error) {
	if !params(c.Params).take(flagKind) {
		return c.Typed, nil
	}
	c.flags = map[string]string{}
	words = slices.Clone(c.Typed[:c.firstOption()])
	for rest := c.Typed[len(words):]; len(rest) > 0; {
		word := rest[0]
		rest = rest[1:]
		_, isKeyword := params(c.Params).find(keywordKind, AsKeyword(word))
		if isKeyword || !isFlag(word) {
			words = append(words, word)
			continue
		}
		name, value, hasValue := strings.Cut(word, "=")
		form, known := params(c.Params).find(flagKind, AsKeyword(name))
		switch {
		case !known:
			return nil, c.BadOption(word)
		case form.value == "":
		case !c.Requested():
			value, rest = cutTypedValue(value, hasValue, rest)
		case !hasValue && len(rest) > 0:
			value, rest = rest[0], rest[1:]
		case hasValue && value == "": // a form's empty field
			continue
		}
		c.flags[form.name] = strings.TrimSpace(value)
	}
	return words, nil
}

// cutTypedValue takes a flag's value, which may have begun after an equals sign. A local shell strips the quotes
// before ssh sends a command, so a value runs up to the next flag, unless its quotes came through.
func cutTypedValue(begun string, hasBegun bool, words []string) (value string, rest []string) {
	length := slices.IndexFunc(words, isFlag)
	if length < 0 {
		length = len(words)
	}
	if length > 0 && strings.Contains(words[0], " ") {
		length = 1
	}
	value = strings.Join(words[:length], " ")
	if hasBegun {
		value = strings.Join(typed.Words(begun+" "+value), " ")
	}
	return value, words[length:]
}

// checkRequired refuses a call that leaves out a required Param.
func (c *Call) checkRequired() error {
	wordsNeeded := 0
	for _, param := range c.Params {
		if param.missing == "" {
			continue
		}
		if param.takesWords() {
			wordsNeeded++
		}
		if !slices.ContainsFunc(param.forms, func(form Form) bool { return c.gave(form, wordsNeeded) }) {
			return c.refuseMissing(param)
		}
	}
	return nil
}

func (c *Call) gave(form Form, wordsNeeded int) bool {
	switch form.kind {
	case keywordKind, flagKind:
		return c.Has(form.name)
	case levelKind:
		return c.Level.Name != ""
	case numberKind:
		return len(c.Numbers) > 0
	case codeKind:
		return c.Code() != "" || c.Contest != nil || c.Class != nil
	}
	return len(c.Words) >= wordsNeeded && c.Text() != ""
}

func (c *Call) refuseMissing(param Param) error {
	if param.takes(levelKind) {
		return c.WithUsage(param.missing.With("levels", strings.Join(LevelNames(), ", ")))
	}
	return c.WithUsage(param.missing.With())
}

// WithUsage adds to a refusal how the command is called.
func (c *Call) WithUsage(refusal *protocol.Refusal) error {
	refusal.Usage = c.Name + " " + c.Usage()
	return refusal
}

// BadOption refuses a word, and offers the nearest that the command takes.
func (c *Call) BadOption(word string) error {
	refusal := protocol.ErrUnknownOption.With("word", identity.Quote(word))
	if params(c.Params).take(levelKind) && !slices.ContainsFunc(c.Typed, IsLevel) {
		refusal = UnknownLevel(word)
	}
	refusal.Suggestion = NearMiss(word, c.Table.completions(c.Command))
	return c.WithUsage(refusal)
}

// IsLevel reports whether a word names a level.
func IsLevel(word string) bool {
	_, isLevel := game.LevelNamed(typed.Fold(word))
	return isLevel
}

// UnknownLevel refuses a word that should have been a level.
func UnknownLevel(word string) *protocol.Refusal {
	return protocol.ErrUnknownLevel.With("word", identity.Quote(word), "levels", strings.Join(LevelNames(), ", "))
}
