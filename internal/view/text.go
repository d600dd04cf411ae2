package view

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// maxQuoteWidth is how much of a user's text is shown back in a refusal.
const maxQuoteWidth = 40

// text fills in a message of the catalogue. The values are pairs of a placeholder's name and its value.
// One named "level" is a level's name as it is typed.
func (s Screen) text(key string, values ...any) string {
	values = slices.Clone(values)
	for i := 1; i < len(values); i += 2 {
		if level, isText := values[i].(string); isText && values[i-1] == "level" {
			values[i] = s.levelName(level)
		}
		values[i] = s.format(values[i])
	}
	return s.Language.Text(key, values...)
}

// format turns a message's value into text. It leaves whole numbers to the catalogue, which counts by them.
func (s Screen) format(value any) any {
	switch value := value.(type) {
	case string:
		return draw.Isolate(value)
	case protocol.Quoted:
		return s.quote(value)
	case time.Duration:
		return draw.Clock(value)
	case protocol.Seconds:
		return draw.Clock(value.Duration())
	case time.Time:
		return s.longTime(value)
	case protocol.RoundKind:
		return s.roundName(value)
	case protocol.ClassName:
		return s.className(value)
	case protocol.ContestName:
		return s.contestName(value)
	case protocol.BoardName:
		return s.boardName(value)
	}
	return value
}

func (s Screen) quote(typed protocol.Quoted) string {
	if typed == "" {
		return s.text("common.unquoted")
	}
	return s.text("common.quoted", "text", draw.Shorten(string(typed), maxQuoteWidth))
}

// number groups digits as the language does.
func (s Screen) number(n int) string { return s.Language.Number(int64(n)) }

// digits has no separators. It is for numbers that programs read out of text, or that players type back.
func digits[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// optional is empty for nil.
func optional(n *int) string {
	if n == nil {
		return ""
	}
	return digits(*n)
}

func (s Screen) span(r game.Range) string {
	return s.text("common.range", "min", r.Min, "max", r.Max)
}

func (s Screen) guessCount(n int) string { return s.text("common.guesses", "count", n) }

// gameName leaves the adversary out for a puzzle, which has no other opponent.
func (s Screen) gameName(level string, adversary bool) string {
	if named, _ := game.LevelNamed(level); adversary && !named.IsPuzzle() && level != game.DailyName {
		return s.text("common.against_adversary", "level", level)
	}
	return s.levelName(level)
}

// levelName is what the language calls a level. In a command, it keeps its English name.
func (s Screen) levelName(level string) string {
	if key := "level." + level; s.Language.Has(key) {
		return s.Language.Text(key)
	}
	return level
}

// contestName also names the class, since a teacher's sections have lessons with the same titles.
func (s Screen) contestName(c protocol.ContestName) string {
	name := withDetail(draw.Isolate(c.Title), c.Code)
	if c.Title == "" {
		name = s.text("common.untitled_contest", "code", c.Code)
	}
	return s.ofClass(name, c.ClassTitle)
}

func (s Screen) className(c protocol.ClassName) string {
	if c.Title == "" {
		return s.text("common.untitled_class")
	}
	return draw.Isolate(c.Title)
}

func (s Screen) roundNumber(number int) string { return s.text("round.number", "round", number) }

// roundLabel also says why a round does not count.
func (s Screen) roundLabel(r protocol.RoundKind) string {
	switch {
	case r.Void:
		return s.text("round.void", "round", r.Number)
	case r.Practice:
		return s.text("round.practice", "round", r.Number)
	}
	return s.roundNumber(r.Number)
}

func (s Screen) roundName(r protocol.RoundKind) string {
	if r.Adversary {
		return labelled(s.roundLabel(r), s.gameName(r.Level, true))
	}
	return labelled(s.roundLabel(r), s.text("round.random", "level", r.Level))
}

// labelled and withDetail set two whole texts side by side, as "label: text" and "text (detail)".
func labelled(label, text string) string { return joinFilled(": ", label, text) }

func withDetail(text, detail string) string {
	if detail == "" {
		return text
	}
	return text + " (" + detail + ")"
}

// sentences, lines and commaList join the parts that are not empty.
func sentences(parts ...string) string { return joinFilled(" ", parts...) }
func lines(parts ...string) string     { return joinFilled("\n", parts...) }
func commaList(parts ...string) string { return joinFilled(", ", parts...) }

func joinFilled(separator string, parts ...string) string {
	filled := make([]string, 0, 8) // a fixed size stays on the stack
	for _, part := range parts {
		if part != "" {
			filled = append(filled, part)
		}
	}
	return strings.Join(filled, separator)
}

// nameList is a commaList of any length, of users' text.
func nameList(names []string) string {
	isolated := make([]string, len(names))
	for i, name := range names {
		isolated[i] = draw.Isolate(name)
	}
	return strings.Join(isolated, ", ")
}

// when is a text if a condition holds, and otherwise empty.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
