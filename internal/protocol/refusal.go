package protocol

import (
	"errors"
	"strings"
)

// Reason says why a request that was understood is declined. Any other error is a
// fault, whose text is for the log alone. A Reason is the JSON error code, and after
// a slash the case, where several share a code. The catalogue has a message for each.
type Reason string

func (r Reason) Error() string { return string(r) }

// Code is the word that programs see.
func (r Reason) Code() string {
	code, _, _ := strings.Cut(string(r), "/")
	return code
}

// With adds values: pairs of a placeholder in the reason's message and what goes there.
func (r Reason) With(values ...any) *Refusal { return &Refusal{Reason: r, Values: values} }

// Refusal is a Reason with its particulars.
type Refusal struct {
	Reason Reason
	Values []any
	// Usage is how to call the command, and Suggestion what the player may have meant.
	Usage, Suggestion string
	// OrCommand is a command that a refused answer may have been a slip for.
	OrCommand string
	// Columns are those of a class list, where other ones might put it right.
	Columns []ListColumn
	// Slip is set where a code was refused that none could look like, such as a mistyped title.
	Slip bool
}

func (r *Refusal) Error() string { return r.Reason.Error() }
func (r *Refusal) Unwrap() error { return r.Reason }

// Quoted is a value that the player typed, to be shown back in quotes. It is empty
// for what may be a player code.
type Quoted string

// Refused returns the refusal in err. It is not ok for a fault or nil.
func Refused(err error) (refusal Refusal, ok bool) {
	if detailed, ok := errors.AsType[*Refusal](err); ok {
		return *detailed, true
	}
	refusal.Reason, ok = errors.AsType[Reason](err)
	return refusal, ok
}

// IsFault reports whether err is an error, and no refusal.
func IsFault(err error) bool {
	_, refused := errors.AsType[Reason](err)
	return err != nil && !refused
}
