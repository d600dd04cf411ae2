// Package view turns replies into words: every sentence, table, colour and picture
// that a terminal shows. Its functions are pure.
package view

import (
	"reflect"
	"slices"
	"strings"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// proseWidth is the widest that text gets, however wide the terminal is.
const proseWidth = 80

// Screen is what the words are for.
type Screen struct {
	// Width and Height are 0 unless it is a terminal of known size.
	Width, Height int
	Color         bool
	// Plain leaves out art, bars and redrawing.
	Plain bool
	// JSON is a program, which gets lines unwrapped.
	JSON bool
	// printed holds back frames on a screen that could show them.
	printed bool
}

// Redraws reports whether a reply may take the whole screen.
func (s Screen) Redraws() bool { return s.Width > 0 && !s.Plain && !s.printed }

// Words is a reply in words. Its texts have no final newline.
type Words struct {
	// Aside comes before Text, and is no part of a command's result.
	Aside, Text string
	// Verbatim text is a file or a frame: not to be wrapped, and with its own line ends.
	Verbatim bool
	// Frame says that Text is the whole screen.
	Frame bool
	// Message is the gist, with no advice on what to type.
	Message string
	// Fields is the reply with its worded fields filled in.
	Fields protocol.Reply
	// Before and After are the other replies of a sequence, nested ones included.
	Before, After []Words
}

var wordings = map[reflect.Type]func(Screen, protocol.Reply) Words{}

// wording gives a kind of reply its words. It is called from init.
func wording[R protocol.Reply](word func(Screen, R) Words) {
	wordings[reflect.TypeFor[R]()] = func(s Screen, reply protocol.Reply) Words { return word(s, reply.(R)) }
}

// Word puts any reply into words.
func (s Screen) Word(reply protocol.Reply) Words {
	words := wordings[reflect.TypeOf(reply)](s, reply)
	if words.Fields == nil {
		words.Fields = reply
	}
	return words
}

func init() {
	wording(Screen.sequence)
	wording(Screen.notice)
	wording(Screen.refusal)
	wording(func(Screen, protocol.Nothing) Words { return Words{} })
	wording(func(s Screen, bye protocol.Bye) Words { return s.refusal(protocol.Error(bye)) })
}

// sequence is never a frame, which would hide the other replies.
func (s Screen) sequence(sequence protocol.Sequence) Words {
	s.printed = true
	all := func(replies []protocol.Reply) (text string, parts []Words) {
		for _, reply := range replies {
			part := s.Word(reply)
			text, parts = lines(text, part.Aside, part.Text), slices.Concat(parts, part.Before, []Words{part}, part.After)
		}
		return text, parts
	}
	whole := s.Word(sequence.Main)
	aside, asides := all(sequence.Aside)
	before, earlier := all(sequence.Before)
	after, later := all(sequence.After)
	whole.Aside, whole.Text = lines(aside, whole.Aside), lines(before, whole.Text, after)
	whole.Before, whole.After = slices.Concat(asides, earlier, whole.Before), slices.Concat(whole.After, later)
	return whole
}

func (s Screen) notice(n protocol.Notice) Words {
	says, advice := s.phrase(notes[n.Note], n.Values...)
	return Words{Text: sentences(says, advice), Message: says}
}

func (s Screen) refusal(e protocol.Error) Words {
	says, advice := s.explain(e.Refusal)
	return Words{Aside: sentences(says, advice), Message: says}
}

// Ask words a question. It has no newline, since the answer is typed after it.
func (s Screen) Ask(q protocol.Question) string {
	switch q.Prompt {
	case protocol.PromptName:
		if q.Name != "" {
			return "Your name [" + q.Name + "]: "
		}
	case protocol.PromptGreater:
		return "Is your number greater than " + digits(q.Number) + "? (Y/N) "
	case protocol.PromptWatch:
		return s.paint(draw.Faint, questions[q.Prompt]) + " "
	case protocol.PromptProjector:
		if s.Width == 0 {
			return ""
		}
		return s.paint(draw.Faint, questions[q.Prompt]) + " "
	}
	return questions[q.Prompt]
}

var questions = map[protocol.Prompt]string{
	protocol.PromptName:      "Your name: ",
	protocol.PromptCode:      "Your player code, or another name: ",
	protocol.PromptRemember:  "Remember you by this SSH key? Say no on a shared account (y/N): ",
	protocol.PromptMenu:      "> ",
	protocol.PromptGuess:     "Enter a guess: ",
	protocol.PromptAgain:     "Play another (0=no 1=yes)? ",
	protocol.PromptMinimum:   "The least it could be (minimum): ",
	protocol.PromptMaximum:   "The greatest it could be (maximum): ",
	protocol.PromptAnswer:    "Your answer (only the host sees it): ",
	protocol.PromptConfirm:   "Go ahead? (y/N) ",
	protocol.PromptLobby:     "lobby> ",
	protocol.PromptWatch:     "Press Enter to stop watching.",
	protocol.PromptProjector: "Press Ctrl-C to stop watching.",
}

// Paragraphs wraps a text of Words, and ends its last line.
func (s Screen) Paragraphs(text string) string {
	if text == "" {
		return ""
	}
	return draw.Wrap(text, s.width()) + "\n"
}

// Whole is all that a person would have read, up to and including a question.
func (w Words) Whole(question string) string {
	if w.Verbatim {
		return w.Text
	}
	return lines(w.Aside, w.Text, question)
}

func (s Screen) width() int {
	if s.Width == 0 {
		return proseWidth
	}
	return min(s.Width, proseWidth)
}

// narrow screens get tables with fewer columns.
func (s Screen) narrow() bool { return s.width() < 64 }

func (s Screen) paint(ink draw.Ink, text string) string { return draw.Pen(s.Color).Paint(ink, text) }

// frame cuts rows to the screen, leaving one for the prompt.
func (s Screen) frame(rows []string) Words {
	var frame strings.Builder
	for _, row := range rows[:max(min(len(rows), s.Height-1), 0)] {
		frame.WriteString(draw.Cut(row, s.Width-1) + "\n")
	}
	return Words{Text: frame.String(), Frame: true, Verbatim: true}
}

// table lays out rows under a faint heading. If they are wider than width, the cells of
// the column with users' text are cut to fit.
func (s Screen) table(align string, textColumn, width int, rows [][]string) []string {
	table := draw.Table(align, rows)
	if excess := draw.Widest(table) - width; excess > 0 {
		widest := 0
		for _, row := range rows {
			widest = max(widest, draw.Width(row[textColumn]))
		}
		for _, row := range rows {
			row[textColumn] = draw.Shorten(row[textColumn], max(widest-excess, 8))
		}
		table = draw.Table(align, rows)
	}
	table[0] = s.paint(draw.Faint, table[0])
	return table
}

// columns packs cells into as many columns as fit a width, up to most.
func columns(cells []string, width, most int) []string {
	n := max(min(width/(draw.Widest(cells)+2), most), 1)
	return draw.Table(strings.Repeat("l", n), slices.Collect(slices.Chunk(cells, n)))
}

func block(rows []string) string { return strings.Join(rows, "\n") }

func indented(rows []string) string { return block(draw.Indent(2, rows)) }
