package view

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// tip divides a phrase. What follows it says what to type, and a page leaves that out.
const tip = "\t"

var (
	reasons = map[protocol.Reason]string{}
	notes   = map[protocol.Note]string{}
	// printer groups the digits of a %d.
	printer = message.NewPrinter(language.English)
)

// wordReasons and wordNotes give phrases their formats. They are called from init.
func wordReasons(formats map[protocol.Reason]string) { maps.Copy(reasons, formats) }
func wordNotes(formats map[protocol.Note]string)     { maps.Copy(notes, formats) }

// phrase fills in a format, and divides it at its tip.
func (s Screen) phrase(format string, pairs ...any) (says, advice string) {
	var values []any
	for pair := range slices.Chunk(pairs, 2) {
		values = append(values, pair[1])
	}
	for i, value := range values {
		switch value := value.(type) {
		case string:
			values[i] = draw.Isolate(value)
		case protocol.Quoted:
			values[i] = quote(value)
		case time.Duration:
			values[i] = draw.Clock(value)
		case protocol.RoundKind:
			values[i] = roundName(value)
		case protocol.ClassName:
			values[i] = className(value)
		case time.Time:
			values[i] = value.Format("Monday 2 January 2006, 15:04")
		case protocol.ContestName:
			values[i] = contestName(value)
		}
	}
	says, advice, _ = strings.Cut(printer.Sprintf(format, values...), tip)
	return says, advice
}

func quote(word protocol.Quoted) string {
	if word == "" {
		return "that"
	}
	return `"` + draw.Isolate(draw.Shorten(string(word), 40)) + `"`
}

// explain divides a refusal into its cause, and what to type next.
func (s Screen) explain(r protocol.Refusal) (says, advice string) {
	if r.Words != "" {
		return r.Words, ""
	}
	says, advice = s.phrase(reasons[r.Reason], r.Values...)
	if r.Suggestion != "" {
		advice = "Did you mean " + r.Suggestion + "?"
	}
	if r.OrCommand != "" {
		advice = "Or did you mean " + r.OrCommand + "?"
	}
	if r.Usage != "" {
		advice = sentences(advice, "Type: "+r.Usage)
	}
	return says, advice
}

// Explain gives the cause of a refusal in words, or a fault's own text. It is for
// the operator, who is not at the game's prompt.
func Explain(err error) string {
	refusal, refused := protocol.Refused(err)
	if !refused {
		return err.Error()
	}
	says, _ := Screen{}.explain(refusal)
	return says
}

// sentences and lines join the parts that are not empty.
func sentences(parts ...string) string { return joinFilled(" ", parts) }
func lines(parts ...string) string     { return joinFilled("\n", parts) }

func joinFilled(separator string, parts []string) (text string) {
	for _, part := range parts {
		if text != "" && part != "" {
			text += separator
		}
		text += part
	}
	return text
}

// when is a text, if a condition holds.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// digits has no separators, for numbers that programs read out of text.
func digits[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// optional is empty for nil.
func optional(n *int) string {
	if n == nil {
		return ""
	}
	return digits(*n)
}

func span(r game.Range) string { return draw.Number(r.Min) + " to " + draw.Number(r.Max) }

func levelAgainst(level string, adversary bool) string {
	return level + when(adversary, " against the adversary")
}

func contestName(c protocol.ContestName) string {
	if c.Title == "" {
		return "contest " + c.Code
	}
	return draw.Isolate(c.Title) + " (" + c.Code + ")"
}

// hostedBy lets a player see whose contest it is, before they give it anything.
func hostedBy(c protocol.ContestName) string {
	return when(c.Host != "", "Hosted by "+draw.Isolate(c.Host)+when(c.Moderator, ", a moderator")+".")
}

func className(c protocol.ClassName) string { return cmp.Or(draw.Isolate(c.Title), "a class") }

func roundName(r protocol.RoundKind) string {
	name := "Round " + digits(r.Number)
	if mark := (game.Round{Practice: r.Practice, Void: r.Void}).Mark(); mark != "" {
		name += " (" + mark + ")"
	}
	return name + ": " + levelAgainst(r.Level, r.Adversary) + when(!r.Adversary, ", random numbers")
}
