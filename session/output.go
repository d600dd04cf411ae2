package session

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"highlow/internal/command"
	"highlow/internal/protocol"
	"highlow/internal/view"
)

// bytesPerLine is how much output counts as one more line against the rate limit,
// so that a short command with a long answer cannot be used to hog the server.
const bytesPerLine = 4096

// output is how replies reach the other side.
type output struct {
	// json is the encoding. pushes says whether news may be sent unasked.
	json, pushes bool
	// ownNews is set once a program has asked for the player's news by name, and so will show it.
	ownNews bool
	// feed is what a program watches while its other commands go on.
	feed      *feed
	screen    Screen
	languages languages
	// plain is nil until the player chooses.
	plain *bool
	// frame is the reply that fills the screen, if one does.
	frame protocol.Reply
	// midLine is set while a prompt is the last thing shown.
	midLine bool
	// wipe and dropDigits are asked of the next output, as in Output.
	wipe, dropDigits bool
	answered         bool
	presence         Presence
}

// view is the screen that replies are rendered for.
func (o *output) view() view.Screen {
	screen := view.Screen{Language: o.language(), JSON: o.json, Plain: o.screen.Plain}
	if o.plain != nil {
		screen.Plain = *o.plain
	}
	if !o.json {
		screen.Width, screen.Height, screen.Color = o.screen.Width, o.screen.Height, o.screen.Color
	}
	return screen
}

// clockStep is how often a round's clock is shown.
func (o *output) clockStep() time.Duration {
	if o.view().Redraws() {
		return time.Second
	}
	return clockSync
}

// compose renders a reply, and after it the question unless the reply is the last.
func (o *output) compose(reply protocol.Reply, asked protocol.Question, last, pushed bool) Output {
	screen := o.view()
	replyScreen := screen
	replyScreen.Language = cmp.Or(o.languages.parting, screen.Language)
	o.languages.parting = nil
	rendered := replyScreen.Render(reply)
	var question string
	if !last {
		question = screen.Ask(asked)
	}
	o.frame = nil
	if rendered.Frame {
		o.frame = reply
	}
	var out Output
	if o.json {
		out.Text = object(rendered, asked.Prompt, question, pushed)
		if o.midLine {
			out.Text = "\n" + out.Text
		}
	} else {
		out = Output{
			Aside:      screen.Paragraphs(rendered.Aside),
			Text:       rendered.Text,
			Prompt:     question,
			Frame:      rendered.Frame,
			Wipe:       o.wipe,
			DropDigits: o.dropDigits,
		}
		if !rendered.Verbatim {
			out.Text = screen.Paragraphs(rendered.Text)
		}
	}
	o.midLine = out.Prompt != ""
	o.wipe, o.dropDigits = false, false
	return out
}

// object is a reply as a JSON line.
func object(rendered view.Rendered, prompt protocol.Prompt, question string, pushed bool) string {
	if prompt == protocol.PromptMenu || prompt == protocol.PromptLobby {
		question = ""
	}
	head := protocol.Envelope{
		Text:     rendered.Whole(question),
		Prompt:   prompt,
		Question: question,
		Push:     pushed,
		Message:  rendered.Message,
	}
	for _, part := range slices.Concat(rendered.Before, rendered.After) {
		partHead := protocol.Envelope{Prompt: prompt, Message: part.Message}
		head.Also = append(head.Also, json.RawMessage(protocol.Encode(partHead, part.Fields)))
	}
	return protocol.Encode(head, rendered.Fields)
}

// reply answers a line, with a refusal if err is set.
func (s *session) reply(reply protocol.Reply, err error) {
	if err != nil {
		reply = s.refuse(err)
	}
	if reply == nil { // a line of a list, or one that waited until the session ended
		return
	}
	// A refusal sets the exit status only for a single command, or as a session's first or last reply.
	s.status = exitOK
	if reply.Type() == protocol.TypeError && (s.oneShot || !s.output.answered || s.over) {
		s.status = exitRefused
	}
	s.output.answered = true
	size := s.send(reply, false)
	s.timing.charge(s.ctx, size/bytesPerLine)
}

// push sends what answers no line, to sessions that take that.
func (s *session) push(reply protocol.Reply) {
	if s.output.pushes {
		s.send(reply, true)
	}
}

// tell pushes personal news. People watch with their whole screen, so it ends that.
func (s *session) tell(news protocol.Reply) {
	s.stopWatching()
	s.push(news)
}

// send returns the size of the reply.
func (s *session) send(reply protocol.Reply, pushed bool) int {
	s.sendSeat()
	return s.writeReply(reply, pushed)
}

// writeReply ends a one-shot session once its command asks nothing more.
func (s *session) writeReply(reply protocol.Reply, pushed bool) int {
	if s.oneShot && atRest(s.state) {
		s.over = true
	}
	question, mode := s.question(), s.state.mode()
	out := s.output.compose(reply, question, s.over, pushed)
	out.Raw = mode.raw
	if !s.output.json {
		out.Private, out.Secret = mode.private, mode.prompt == protocol.PromptCode
		out.AnyKey = mode.prompt == protocol.PromptDance
		out.Dismiss = s.feed() != nil
	}
	out.Mask = func(line string) int { return secretFrom(line, mode.prompt) }
	s.reportPresence()
	s.write(out)
	return len(out.Text)
}

func (s *session) write(out Output) {
	if s.conn.Write(out) != nil {
		s.over = true
	}
}

func (s *session) reportPresence() {
	presence := Nameless
	switch {
	case s.player.ID != 0:
		presence = Named
	case s.feed() != nil:
		presence = Watching
	}
	if presence != s.output.presence && s.peer.OnPresence != nil {
		s.output.presence = presence
		s.peer.OnPresence(presence)
	}
}

func (s *session) switchToJSON() {
	if !s.output.json {
		s.output.json, s.output.pushes = true, false
		s.oneShot = false
	}
}

func (s *session) cmdJSON(*command.Call) (protocol.Reply, error) {
	s.switchToJSON()
	return protocol.Ready{CardsOnly: s.Arena.Policy().CardsOnly, Insecure: s.peer.Insecure}, nil
}

func (s *session) cmdPlain(c *command.Call) (protocol.Reply, error) {
	on := !c.Has("off")
	s.output.plain = &on
	if on {
		return protocol.NotePlainOn.With(), nil
	}
	return protocol.NotePlainOff.With(), nil
}
