package session

import (
	"strings"

	"rsc.io/qr"

	"highlow/internal/protocol"
)

// invitation says how to reach the page at a path, and the other transports. With a code,
// it also says where to watch that contest or class.
func (s *session) invitation(path, code string) *protocol.Join {
	invite := s.peer.Invite
	join := &protocol.Join{SSH: invite.SSH, Telnet: invite.Telnet}
	if invite.Web == "" {
		return join
	}
	if join.URL = invite.Web + path; code != "" {
		join.Projector = invite.Web + "/c/" + code
	}
	if symbol, err := qr.Encode(join.URL, qr.M); err == nil {
		for y := range symbol.Size {
			row := []byte(strings.Repeat("0", symbol.Size))
			for x := range row {
				if symbol.Black(x, y) {
					row[x] = '1'
				}
			}
			join.QR = append(join.QR, string(row))
		}
	}
	return join
}

func (s *session) howToJoin(code string) *protocol.Join { return s.invitation("/join/"+code, code) }
