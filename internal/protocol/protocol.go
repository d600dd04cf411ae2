// Package protocol is what a session and a player say to each other, as data: a struct
// for each reply, and the words that programs rely on.
//
// Package view fills in the fields whose comments say "rendered", in the reader's language.
package protocol

import "strings"

// Type is a reply's kind in JSON.
type Type string

// The types that several kinds of reply share. Each other type stands once, in its Type method.
const (
	TypeOK        Type = "ok"
	TypeError     Type = "error"
	TypeContest   Type = "contest"
	TypeStandings Type = "standings"
)

// Reply is the answer to a line, or news that answers none.
type Reply interface{ Type() Type }

// Prompt is what a session asks next.
type Prompt string

// The prompts.
const (
	PromptName     Prompt = "name"
	PromptCode     Prompt = "code"
	PromptRemember Prompt = "remember"
	PromptMenu     Prompt = "menu"
	PromptGuess    Prompt = "guess"
	PromptAgain    Prompt = "again"
	PromptMinimum  Prompt = "minimum"
	PromptMaximum  Prompt = "maximum"
	PromptGreater  Prompt = "greater"
	PromptAnswer   Prompt = "answer"
	// PromptLobby is a contest's waiting room, where a number is never a menu choice.
	PromptLobby Prompt = "lobby"

	// PromptConfirm wants yes or no. PromptRoster takes a class list, up to a lone full stop.
	PromptConfirm Prompt = "confirm"
	PromptRoster  Prompt = "roster"

	// Programs never see these, which need a screen.
	PromptChoice    Prompt = "choice"
	PromptDance     Prompt = "dance"
	PromptWatch     Prompt = "watch"
	PromptProjector Prompt = "projector"
)

// Question is a prompt with what it mentions.
type Question struct {
	Prompt Prompt
	// Name is what Enter alone gives, at PromptName.
	Name string
	// Number is what PromptGreater asks about.
	Number int64
	// Race is set where PromptAgain offers another race.
	Race bool
}

// Sequence is several replies to one line. Main gives the JSON object its type and
// its fields, and the others are listed in its "also".
type Sequence struct {
	// Aside comes first, and is no part of a command's result.
	Aside, Before []Reply
	Main          Reply
	After         []Reply
}

func (s Sequence) Type() Type { return s.Main.Type() }

// Then follows a reply with others.
func Then(main Reply, after ...Reply) Reply {
	if len(after) == 0 {
		return main
	}
	return Sequence{Main: main, After: after}
}

// Preceded puts another reply before one.
func Preceded(main, before Reply) Reply { return Sequence{Before: []Reply{before}, Main: main} }

// Nothing is an answer with no words, after which the question is asked again.
type Nothing struct{}

func (Nothing) Type() Type { return TypeOK }

// Error is a refusal as a reply.
type Error struct {
	Code string `json:"code"`
	// Contest is set where a contest's code was given in place of a name.
	Contest string `json:"contest,omitempty"`
	// Columns are those of a class list that was refused.
	Columns []ListColumn `json:"columns,omitempty"`
	Refusal Refusal      `json:"-"`
}

func (Error) Type() Type { return TypeError }

// Failure makes an error a reply. A fault's own text is never shown.
func Failure(err error) Error {
	refusal, refused := Refused(err)
	if !refused {
		refusal.Reason = ErrUnavailable
	}
	return Error{Code: refusal.Reason.Code(), Columns: refusal.Columns, Refusal: refusal}
}

// Bye ends a session.
type Bye Error

func (Bye) Type() Type { return "bye" }

// Note names a reply that is one message: its Type, a slash and the case.
type Note string

// With makes the reply. The values are pairs of a placeholder in its message and what goes there.
func (n Note) With(values ...any) Notice {
	_, name, _ := strings.Cut(string(n), "/")
	return Notice{Case: name, Note: n, Values: values}
}

// Notice is a Note as a reply.
type Notice struct {
	Case string `json:"case"`
	// Contest is the one that a player's news is about.
	Contest string `json:"contest,omitempty"`
	// Name is the one that a player's seat now has.
	Name string `json:"name,omitempty"`
	// Offer is what a Request sends as Agree, to say yes to this question.
	Offer string `json:"offer,omitempty"`
	// Count is how many names or seats it is about.
	Count  *int  `json:"count,omitempty"`
	Note   Note  `json:"-"`
	Values []any `json:"-"`
}

// About names the contest.
func (n Notice) About(contest string) Notice {
	n.Contest = contest
	return n
}

// Counting makes the reply about so many things. Its message knows them as "count".
func (n Note) Counting(count int, values ...any) Notice {
	notice := n.With(append([]any{"count", count}, values...)...)
	notice.Count = &count
	return notice
}

func (n Notice) Type() Type {
	kind, _, _ := strings.Cut(string(n.Note), "/")
	return Type(kind)
}
