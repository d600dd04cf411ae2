package server

import (
	"io"
	"net/netip"
	"time"

	"highlow/internal/console"
	"highlow/internal/telnet"
	"highlow/session"
)

// serveTelnet also serves raw TCP: the two look alike until a client negotiates.
func (s *Server) serveTelnet(c *client, address netip.Addr) {
	conn := console.New(console.Options{
		In:        telnet.NewReader(c, c.withWatchdog(c)),
		Out:       c.withWatchdog(c),
		Telnet:    true,
		KeepAlive: s.timeouts.keepAlive,
	})
	peer := session.Peer{Invite: s.invite, Insecure: s.insecureFrom(address)}
	c.runSession(c.ctx, conn, peer, func(_ int, drained <-chan struct{}) {
		closeWrite(c.socket)
		_ = c.socket.SetDeadline(time.Now().Add(linger))
		<-drained
		_, _ = io.Copy(io.Discard, c) // what is left, if the parser gave up early
	})
}
