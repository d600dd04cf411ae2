// Package view renders replies: every sentence, table, colour and picture that a terminal
// shows. The sentences come from package catalog. Its functions are pure.
package view

import (
	"slices"

	"highlow/internal/catalog"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// Screen is what a reply is rendered for.
type Screen struct {
	// Language is English if it is nil.
	Language *catalog.Language
	// Width and Height are 0 unless it is a terminal of known size.
	Width, Height int
	Color         bool
	// Plain leaves out art, bars and redrawing.
	Plain bool
	// JSON is a program, which gets lines unwrapped.
	JSON bool
	// noFrames holds back frames on a screen that could show them.
	noFrames bool
}

// Redraws reports whether a reply may take the whole screen.
func (s Screen) Redraws() bool { return s.Width > 0 && !s.Plain && !s.noFrames }

// Rendered is a reply as text. Its texts have no final newline.
type Rendered struct {
	// Aside comes before Text, and is no part of a command's result.
	Aside, Text string
	// Verbatim text is a file or a frame: not to be wrapped, and with its own line ends.
	Verbatim bool
	// Frame says that Text is the whole screen.
	Frame bool
	// Message is the gist, with no advice on what to type.
	Message string
	// Fields is the reply with its rendered fields filled in.
	Fields protocol.Reply
	// Before and After are the other replies of a sequence, nested ones included.
	Before, After []Rendered
}

// Render turns any reply into text.
func (s Screen) Render(reply protocol.Reply) Rendered {
	rendered := s.render(reply)
	if rendered.Fields == nil {
		rendered.Fields = reply
	}
	return rendered
}

// Whole is all that a person would have read, up to and including a question.
func (r Rendered) Whole(question string) string {
	if r.Verbatim {
		return r.Text
	}
	return lines(r.Aside, r.Text, question)
}

// Paragraphs wraps a rendered text, and ends its last line.
func (s Screen) Paragraphs(text string) string {
	if text == "" {
		return ""
	}
	return draw.Wrap(text, s.width()) + "\n"
}

// say is a reply that is only words, and has no advice.
func say(text string) Rendered { return Rendered{Text: text, Message: text} }

// sequence is never a frame, which would hide the other replies.
func (s Screen) sequence(sequence protocol.Sequence) Rendered {
	s.noFrames = true
	whole := s.Render(sequence.Main)
	asideText, asides := s.renderAll(sequence.Aside)
	textBefore, before := s.renderAll(sequence.Before)
	textAfter, after := s.renderAll(sequence.After)

	whole.Aside = lines(asideText, whole.Aside)
	whole.Text = lines(textBefore, whole.Text, textAfter)
	whole.Before = slices.Concat(asides, before, whole.Before)
	whole.After = slices.Concat(whole.After, after)
	return whole
}

func (s Screen) renderAll(replies []protocol.Reply) (text string, parts []Rendered) {
	for _, reply := range replies {
		part := s.Render(reply)
		text = lines(text, part.Aside, part.Text)
		parts = slices.Concat(parts, part.Before, []Rendered{part}, part.After)
	}
	return text, parts
}
