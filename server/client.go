package server

import (
	"context"
	"io"
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"highlow/internal/console"
	"highlow/session"
)

// client is an accepted connection of any kind.
type client struct {
	// Conn reads past a trusted proxy's header; socket is what lies below.
	net.Conn
	socket  net.Conn
	server  *Server
	proxied bool
	ctx     context.Context
	cancel  context.CancelCauseFunc
	// bytes limits reading, which also covers what a protocol sends between lines.
	bytes    *rate.Limiter
	quota    session.Quota
	sessions atomic.Int32

	// Guarded by the gate.
	key      netip.Addr
	presence session.Presence
	places   []place
	gone     bool
}

func (c *client) Read(buffer []byte) (int, error) {
	n, err := c.Conn.Read(buffer)
	if c.bytes != nil && n > 0 {
		_ = c.bytes.WaitN(c.ctx, min(n, c.bytes.Burst())) // fails only when the client is on its way out
	}
	return n, err
}

// Close may be called more than once, and from any goroutine.
func (c *client) Close() error {
	c.cancel(nil)
	err := c.socket.Close()
	c.server.gate.release(c)
	return err
}

// dismiss gives the client's sessions some time to pass on a farewell.
func (c *client) dismiss(farewell error, grace time.Duration) {
	c.cancel(farewell)
	if c.sessions.Load() == 0 {
		_ = c.Close()
	} else {
		time.AfterFunc(grace, func() { _ = c.Close() })
	}
}

// watchdog closes a client whose writes block for too long.
type watchdog struct {
	io.Writer
	timer *time.Timer
	stall time.Duration
}

func (c *client) guard(w io.Writer) io.Writer {
	timer := time.AfterFunc(time.Hour, func() { _ = c.Close() })
	timer.Stop()
	return &watchdog{w, timer, c.server.timeouts.stall}
}

func (w *watchdog) Write(output []byte) (int, error) {
	w.timer.Reset(w.stall)
	defer w.timer.Stop()
	return w.Writer.Write(output)
}

// keepAlive closes the client when a probe fails or goes unanswered. Between
// probes it costs no goroutine.
func (c *client) keepAlive(probe func() error) (stop func()) {
	interval := c.server.timeouts.keepAlive
	var stopped atomic.Bool
	var timer atomic.Pointer[time.Timer]
	timer.Store(time.AfterFunc(time.Hour, func() {
		overdue := time.AfterFunc(2*interval, func() { _ = c.Close() })
		err := probe()
		if overdue.Stop(); stopped.Load() {
			return
		}
		if err != nil {
			_ = c.Close()
			return
		}
		timer.Load().Reset(interval)
	}))
	timer.Load().Reset(interval)
	return func() {
		stopped.Store(true)
		timer.Load().Stop()
	}
}

// talk holds one dialogue, and then calls finish with its exit status, to end the
// stream in the transport's own way.
func (c *client) talk(ctx context.Context, conn *console.Console, peer session.Peer, finish func(status int, drained <-chan struct{})) {
	s := c.server
	c.sessions.Add(1)
	s.gate.addSessions(1)
	defer s.gate.addSessions(-1)
	defer c.sessions.Add(-1)

	peer.Quota = &c.quota
	peer.OnPresence = func(presence session.Presence) { s.gate.setPresence(c, presence) }
	status := s.config.Sessions.Run(ctx, conn, peer)
	finish(status, conn.Close())
}
