package gradebook

import (
	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/roster"
)

// About is a class's export without its file: what would go wrong on importing it.
func About(term *game.Term) protocol.Export {
	return protocol.Export{
		Code:         term.Code,
		WithoutID:    roster.WithoutID(term.Roster),
		NotForCanvas: roster.FromCanvasReport(term.Roster),
	}
}
