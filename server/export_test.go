package server

import (
	"cmp"
	"time"
)

// SetTimeouts changes those that are not zero.
func (s *Server) SetTimeouts(login, stall, keepAlive time.Duration) {
	s.timeouts.login = cmp.Or(login, s.timeouts.login)
	s.timeouts.stall = cmp.Or(stall, s.timeouts.stall)
	s.timeouts.keepAlive = cmp.Or(keepAlive, s.timeouts.keepAlive)
}

// SetPerAddress sets how many connections one address may have.
func (s *Server) SetPerAddress(connections int) { s.limiter.perAddress.max = connections }

// Counts gives what is open.
func (s *Server) Counts() (connections, sessions int) {
	return len(s.limiter.clients()), int(s.sessions.Load())
}
