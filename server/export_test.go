package server

import "time"

// SetTimeouts changes those that are not zero.
func (s *Server) SetTimeouts(login, stall, keepAlive time.Duration) {
	for field, value := range map[*time.Duration]time.Duration{&s.timeouts.login: login, &s.timeouts.stall: stall, &s.timeouts.keepAlive: keepAlive} {
		if value != 0 {
			*field = value
		}
	}
}

// SetShare sets how many connections one address may have.
func (s *Server) SetShare(share int) { s.gate.share = share }

// Census counts what is open.
func (s *Server) Census() (connections, sessions int) { return s.gate.census() }
