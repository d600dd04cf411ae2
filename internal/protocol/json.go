package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"sync"
)

// Envelope holds the fields that any object may have.
type Envelope struct {
	Type Type `json:"type"`
	// Text is what a person would have read. It ends with Question.
	Text     string `json:"text"`
	Prompt   Prompt `json:"prompt,omitempty"`
	Question string `json:"question,omitempty"`
	Push     bool   `json:"push,omitempty"`
	// Message is the gist of a reply that is only words, with no advice on what to type.
	Message string `json:"message,omitempty"`
	// Also holds the other replies of a Sequence, in order. Their words are in Text.
	Also []json.RawMessage `json:"also,omitempty"`
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Encode makes one line of one object from the envelope and a reply's fields.
func Encode(head Envelope, reply Reply) string {
	head.Type = reply.Type()
	object := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(object)
	object.Reset()
	encoder := json.NewEncoder(object)
	err := encoder.Encode(&head)
	seam := object.Len() - len("}\n")
	object.Truncate(seam)
	if err := errors.Join(err, encoder.Encode(reply)); err != nil {
		panic(err) // replies hold only plain data
	}
	if object.Len()-seam == len("{}\n") {
		return string(object.Bytes()[:seam]) + "}\n"
	}
	object.Bytes()[seam] = ',' // in place of the second object's brace
	return object.String()
}

// Request is a line as a JSON object. It is for a form, whose values must arrive whole,
// and for a button, which must act on what it was drawn for or on nothing.
type Request struct {
	// Do is a command. Each of its Args is one value, whatever it holds.
	Do   string   `json:"do,omitempty"`
	Args []string `json:"args,omitempty"`
	// Say, in place of Do, answers the prompt, and is never taken for a command.
	Say *string `json:"say,omitempty"`

	// Prompt, if set, must be what is being asked.
	Prompt Prompt `json:"prompt,omitempty"`
	// Game is the ID of the game to guess in, give up or go back to.
	Game string `json:"game,omitempty"`
	// Guesses is how many guesses, or answers to the dinosaur, the sender knows of.
	// A guess that is sent again with the same number counts once.
	Guesses *int `json:"guesses,omitempty"`
	// Contest is the contest to act on, and Round the newest of its rounds that the host has seen.
	Contest string `json:"contest,omitempty"`
	Round   *int   `json:"round,omitempty"`
	// Class is the class to act on.
	Class string `json:"class,omitempty"`
	// Ask makes a command that would lose something answer with a confirm object, and do nothing yet.
	// Agree, in place of Do, is that object's offer, and carries the command out.
	Ask   bool   `json:"ask,omitempty"`
	Agree string `json:"agree,omitempty"`
	// Token is a random secret. A login that is sent again with the same one gets the same new player.
	Token string `json:"token,omitempty"`
}

// Ping is a line that is answered with ok, and changes nothing: not the prompt, and not the idle clock.
const Ping = `{"ping":true}`

// ParseRequest is not ok for a line that is not a JSON object with "do", "say" or "agree".
func ParseRequest(line string) (_ Request, ok bool, err error) {
	if !strings.HasPrefix(line, "{") {
		return Request{}, false, nil
	}
	var request Request // only now, since it goes on the heap
	if json.Unmarshal([]byte(line), &request) != nil {
		err = ErrBadRequest
	}
	return request, request.Do != "" || request.Say != nil || request.Agree != "", err
}
