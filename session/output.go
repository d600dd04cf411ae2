package session

import (
	"encoding/json"
	"slices"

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
	// feed is what a program watches while its other commands go on.
	feed   *feed
	screen Screen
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

func (s *session) screen() view.Screen {
	o := &s.output
	plain := o.screen.Plain
	if o.plain != nil {
		plain = *o.plain
	}
	if o.json {
		return view.Screen{JSON: true, Plain: plain}
	}
	return view.Screen{Width: o.screen.Width, Height: o.screen.Height, Color: o.screen.Color, Plain: plain}
}

// reply answers a line, with a refusal if err is set.
func (s *session) reply(reply protocol.Reply, err error) {
	if err != nil {
		reply = s.refuse(err)
	}
	if reply == nil { // a line of a list, or one that waited until the session ended
		return
	}
	// A slip in a conversation is no failure, unless it is what ends it.
	if s.status = exitOK; reply.Type() == protocol.TypeError && (s.oneShot || !s.output.answered || s.over) {
		s.status = exitRefused
	}
	s.output.answered = true
	s.endIfCarriedOut()
	s.charge(s.send(reply, false) / bytesPerLine)
}

// push sends what answers no line, to sessions that take that.
func (s *session) push(reply protocol.Reply) {
	if s.output.pushes {
		s.endIfCarriedOut()
		s.send(reply, true)
	}
}

// endIfCarriedOut ends a one-shot session whose command asks nothing more.
func (s *session) endIfCarriedOut() { s.over = s.over || s.oneShot && s.atRest() }

// tell pushes personal news. People watch with their whole screen, so it ends that.
func (s *session) tell(news protocol.Reply) {
	s.stopWatching()
	s.push(news)
}

// send returns the size of what it sent.
func (s *session) send(reply protocol.Reply, pushed bool) int {
	o, screen, asked, row := &s.output, s.screen(), s.question(), rowOf(s.state)
	words, out := screen.Word(reply), Output{Mask: s.maskFrom, Raw: row.raw}
	var question string
	if !s.over {
		question = screen.Ask(asked)
	}
	if o.frame = nil; words.Frame {
		o.frame = reply
	}
	if o.json {
		if out.Text = object(words, asked.Prompt, question, pushed); o.midLine {
			out.Text = "\n" + out.Text
		}
	} else {
		out.Aside, out.Text, out.Prompt, out.Frame = screen.Paragraphs(words.Aside), words.Text, question, words.Frame
		out.Private, out.AnyKey, out.Dismiss = row.private, row.prompt == protocol.PromptDance, s.feed() != nil
		out.Wipe, out.DropDigits = o.wipe, o.dropDigits
		if !words.Verbatim {
			out.Text = screen.Paragraphs(words.Text)
		}
	}
	o.midLine, o.wipe, o.dropDigits = out.Prompt != "", false, false
	s.reportPresence()
	s.write(out)
	return len(out.Text)
}

// object is a reply as a JSON line.
func object(words view.Words, prompt protocol.Prompt, question string, pushed bool) string {
	if prompt == protocol.PromptMenu || prompt == protocol.PromptLobby {
		question = ""
	}
	head := protocol.Envelope{Text: words.Whole(question), Prompt: prompt, Question: question, Push: pushed, Message: words.Message}
	for _, part := range slices.Concat(words.Before, words.After) {
		partHead := protocol.Envelope{Prompt: prompt, Message: part.Message}
		head.Also = append(head.Also, json.RawMessage(protocol.Encode(partHead, part.Fields)))
	}
	return protocol.Encode(head, words.Fields)
}

func (s *session) write(out Output) {
	if s.conn.Write(out) != nil {
		s.over = true
	}
}

func (s *session) followScreenSize() {
	if screen := s.conn.Screen(); screen != s.output.screen {
		if s.output.screen = screen; s.output.frame != nil {
			s.push(s.output.frame)
		}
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

func (s *session) cmdJSON(call) (protocol.Reply, error) {
	s.switchToJSON()
	return protocol.Ready{CardsOnly: s.Arena.Policy().CardsOnly}, nil
}

func (s *session) switchToJSON() {
	if !s.output.json {
		s.output.json, s.output.pushes, s.oneShot = true, false, false
	}
}

func (s *session) cmdPlain(c call) (protocol.Reply, error) {
	on, err := c.onOrOff(true)
	if err != nil {
		return nil, err
	}
	if s.output.plain = &on; on {
		return protocol.NotePlainOn.With(), nil
	}
	return protocol.NotePlainOff.With(), nil
}
