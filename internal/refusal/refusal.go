// Package refusal is the error for a request that is understood and declined.
// Any other error is a fault, whose text is for the log alone.
package refusal

import (
	"errors"
	"fmt"
)

// Error carries a stable word for programs and a message for people.
type Error struct {
	Code    string
	Message string
}

func (e *Error) Error() string { return e.Message }

// New makes a refusal whose message is safe to show.
func New(code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Code returns the word of a refusal, or "" for a fault or nil.
func Code(err error) string {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused.Code
	}
	return ""
}
