// Package refusal makes refusals that carry their own words.
package refusal

import (
	"fmt"

	"highlow/internal/protocol"
)

// New makes a refusal whose message is safe to show.
func New(code, format string, args ...any) error {
	return &protocol.Refusal{Reason: protocol.Reason(code), Words: fmt.Sprintf(format, args...)}
}

// Code returns the word of a refusal, or "" for a fault or nil.
func Code(err error) string {
	refused, _ := protocol.Refused(err)
	return refused.Reason.Code()
}
