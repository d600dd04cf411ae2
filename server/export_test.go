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

// SetPerAddress sets how many connections one address may have.
func (s *Server) SetPerAddress(connections int) { s.limiter.perAddress.max = connections }

// Counts gives what is open.
func (s *Server) Counts() (connections, sessions int) { return s.limiter.counts() }
