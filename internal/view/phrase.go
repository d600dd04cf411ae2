package view

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// tip divides a phrase. What follows it says what to type, and a page leaves that out.
const tip = "\t"

// printer groups the digits of a %d.
var printer = message.NewPrinter(language.English)

// phrase fills in a format, and divides it at its tip.
func phrase(format string, values ...any) (says, advice string) {
	values = slices.Clone(values)
	for i, value := range values {
		if quoted, ok := value.(protocol.Quoted); ok {
			values[i] = quote(quoted)
		}
	}
	says, advice, _ = strings.Cut(printer.Sprintf(format, values...), tip)
	return says, advice
}

func quote(word protocol.Quoted) string {
	if word == "" {
		return "that"
	}
	return `"` + draw.Cut(string(word), 40) + `"`
}

// sentences joins those that are not empty.
func sentences(parts ...string) string { return joinFilled(" ", parts) }

// lines joins those that are not empty.
func lines(parts ...string) string { return joinFilled("\n", parts) }

func joinFilled(separator string, parts []string) (text string) {
	for _, part := range parts {
		if text != "" && part != "" && part[0] != '\n' || text != "" && part != "" && separator == "\n" {
			text += separator
		}
		text += part
	}
	return text
}

var reasons = map[protocol.Reason]string{}

// wordReasons gives refusals their phrases. It is called from init.
func wordReasons(phrases map[protocol.Reason]string) { maps.Copy(reasons, phrases) }

// explain divides a refusal into its cause, and what to type next.
func explain(r protocol.Refusal) (says, advice string) {
	if r.Words != "" {
		return r.Words, ""
	}
	says, advice = phrase(reasons[r.Reason], r.Values...)
	if r.Suggestion != "" {
		advice = "Did you mean " + r.Suggestion + "?"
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
	says, _ := explain(refusal)
	return says
}
