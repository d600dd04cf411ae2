package session

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"highlow/internal/protocol"
	"highlow/internal/view"
	"strings"
	"sync"

	"highlow/internal/draw"
	"highlow/internal/refusal"
)

// proseWidth is the widest that text gets, however wide the terminal is.
const proseWidth = 80

// event is what a command has to say. Its texts have no final newline, and are
// wrapped when they are shown.
type event struct {
	// kind is the JSON type, "ok" if empty, and fields a struct with at least one more field.
	kind   string
	fields any
	// aside comes before text, and is not part of a command's result.
	aside, text string
	// verbatim text is a file: not wrapped, and with its own line ends.
	verbatim bool
	// frame draws the event as a whole screen, where a screen can be redrawn.
	frame func() string
	wipe  bool
	// newGame says that half-typed digits were meant for another game.
	newGame bool
	// final, if set, gives the answer that a program waits for, once there is one.
	// People get this event at once, and the news later.
	final func() (event, bool)
}

type codeField struct {
	Code string `json:"code"`
}

func say(lines ...string) event { return event{text: joinLines(lines...)} }

// joinLines leaves out those that are empty.
func joinLines(lines ...string) (text string) {
	for _, line := range lines {
		if text != "" && line != "" {
			text += "\n"
		}
		text += line
	}
	return text
}

func block(lines []string) string { return strings.Join(lines, "\n") }

// failure never shows a fault's own text. The store and the arena log those.
func failure(err error) event {
	if protocol.IsFault(err) {
		err = protocol.ErrUnavailable
	}
	return event{kind: "error", aside: view.Explain(err), fields: codeField{refusal.Code(err)}}
}

func (e event) failed() bool { return e.kind == "error" }

// reply answers a line.
func (s *session) reply(e event) {
	for s.json && e.final != nil && !s.over {
		if final, ready := e.final(); ready {
			e = final
		} else if s.await(); s.over {
			return
		}
	}
	// A slip in a conversation is no failure, unless it is what ends it.
	if s.status = exitOK; e.failed() && (s.oneShot || s.replies == 0 || s.over) {
		s.status = exitRefused
	}
	s.replies++
	s.emit(e, false)
}

// push sends news that answers no line, to sessions that take it.
func (s *session) push(e event) {
	if s.pushes {
		s.emit(e, true)
	}
}

func (s *session) emit(e event, pushed bool) {
	var out Output
	if s.json {
		out = s.asJSON(e, pushed)
	} else {
		out = s.asText(e)
	}
	s.reportPresence()
	s.write(out)
	if !pushed {
		s.charge(len(out.Text) / bytesPerLine)
	}
}

func (s *session) write(out Output) {
	if s.conn.Write(out) != nil {
		s.over = true
	}
}

func (s *session) asText(e event) Output {
	if s.watch != nil && e.frame == nil {
		s.stopWatching() // people watch with their whole screen, so anything else ends it
	}
	s.over = s.over || s.oneShot && s.atRest()
	out := Output{
		Mask: s.maskFrom, DropDigits: e.newGame, Wipe: e.wipe, AnyKey: s.dancing(), Dismiss: s.watch != nil,
		Private: s.prompt == promptAnswer,
	}
	if !s.over {
		out.Prompt = s.question()
	}
	s.midLine, s.redraw = out.Prompt != "", nil
	switch {
	case e.frame != nil && s.screen.Width > 0:
		out.Text, out.Frame, s.redraw = e.frame(), true, e.frame
	case e.verbatim:
		out.Aside, out.Text = s.paragraphs(e.aside), e.text
	default:
		out.Aside, out.Text = s.paragraphs(e.aside), s.paragraphs(e.text)
	}
	return out
}

// atRest reports whether nothing is under way that a one-shot session must finish.
func (s *session) atRest() bool {
	return s.watch == nil && (s.prompt == promptMenu || s.prompt == promptName && s.signIn.pending == "")
}

func (s *session) paragraphs(text string) string {
	if text == "" {
		return ""
	}
	return draw.Wrap(text, s.width()) + "\n"
}

func (s *session) width() int {
	if s.json || s.screen.Width == 0 {
		return proseWidth
	}
	return min(s.screen.Width, proseWidth)
}

// narrow screens get tables with fewer columns.
func (s *session) narrow() bool { return s.width() < 64 }

// canRedraw reports whether events' frames are shown.
func (s *session) canRedraw() bool { return !s.json && s.screen.Width > 0 }

func (s *session) pen() draw.Pen { return draw.Pen(s.screen.Color && !s.json) }

func (s *session) paint(ink draw.Ink, text string) string { return s.pen().Paint(ink, text) }

// envelope holds the fields that every object has.
type envelope struct {
	Type string `json:"type"`
	// Text ends with Question, as it would on a terminal.
	Text     string `json:"text"`
	Prompt   prompt `json:"prompt,omitempty"`
	Question string `json:"question,omitempty"`
	Push     bool   `json:"push,omitempty"`
}

func (s *session) asJSON(e event, pushed bool) Output {
	head := envelope{Type: e.kind, Prompt: s.prompt, Push: pushed}
	if !s.over && s.prompt != promptMenu && s.prompt != promptLobby {
		head.Question = s.question()
	}
	head.Text = joinLines(e.aside, e.text, head.Question)
	if e.verbatim {
		head.Text = e.text
	}
	object := encode(head, e.fields)
	if s.midLine {
		object, s.midLine = "\n"+object, false
	}
	s.redraw = nil
	return Output{Text: object, Mask: s.maskFrom}
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// encode makes one line of one object from the envelope and the fields.
func encode(head envelope, fields any) string {
	head.Type = cmp.Or(head.Type, "ok")
	object := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(object)
	object.Reset()
	encoder := json.NewEncoder(object)
	err := encoder.Encode(&head)
	if fields != nil {
		seam := object.Len() - len("}\n")
		object.Truncate(seam)
		err = errors.Join(err, encoder.Encode(fields))
		object.Bytes()[seam] = ',' // in place of the second object's brace
	}
	if err != nil {
		panic(err) // events hold only plain data
	}
	return object.String()
}
