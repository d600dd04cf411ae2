package server

import (
	"context"
	"io"
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/pires/go-proxyproto"
	"golang.org/x/time/rate"

	"highlow/internal/console"
	"highlow/session"
)

// bytesPerLine turns the rate limit for lines into one for bytes.
const bytesPerLine = 1024

// client is an accepted connection of any kind.
type client struct {
	// Conn is socket, less a trusted proxy's PROXY header. On the web port it is a *webConn.
	net.Conn
	socket  net.Conn
	server  *Server
	proxied bool
	ctx     context.Context
	cancel  context.CancelCauseFunc
	// readRate limits bytes read, so it also covers what a protocol sends between lines.
	readRate  *rate.Limiter
	quota     session.Quota
	sessions  atomic.Int32
	entry     connEntry
	nextProbe atomic.Pointer[time.Timer]
}

// newClient also returns the client's address, which is invalid if it is a
// trusted proxy's: the real one is not known yet.
func (s *Server) newClient(socket net.Conn) (*client, netip.Addr) {
	c := &client{Conn: socket, socket: socket, server: s}
	c.ctx, c.cancel = context.WithCancelCause(context.Background())
	if lines := s.config.Sessions.RateLimit; lines > 0 {
		perSecond := max(lines, 100) * bytesPerLine
		c.readRate = rate.NewLimiter(rate.Limit(perSecond), 2*perSecond)
	}
	address := addressOf(socket.RemoteAddr())
	c.proxied = within(s.config.TrustedProxies, address)
	if !c.proxied {
		return c, address
	}
	c.Conn = proxyproto.NewConn(socket,
		proxyproto.WithPolicy(proxyproto.USE), proxyproto.SetReadHeaderTimeout(proxyHeaderTimeout))
	return c, netip.Addr{}
}

func (c *client) Read(buffer []byte) (int, error) {
	n, err := c.Conn.Read(buffer)
	if c.readRate != nil && n > 0 {
		_ = c.readRate.WaitN(c.ctx, min(n, c.readRate.Burst())) // fails only once the client is closing
	}
	return n, err
}

// Close may be called more than once, and from any goroutine.
func (c *client) Close() error {
	c.cancel(nil)
	if timer := c.nextProbe.Load(); timer != nil {
		timer.Stop()
	}
	err := c.socket.Close()
	c.server.limiter.release(c)
	return err
}

func (c *client) closeIn(d time.Duration) *time.Timer {
	return time.AfterFunc(d, func() { _ = c.Close() })
}

// dismiss closes the client, after giving its sessions some time to show the farewell.
func (c *client) dismiss(farewell error, grace time.Duration) {
	c.cancel(farewell)
	if c.sessions.Load() == 0 {
		_ = c.Close()
	} else {
		c.closeIn(grace)
	}
}

// watchdog closes a client whose writes block for too long.
type watchdog struct {
	io.Writer
	timer *time.Timer
	limit time.Duration
}

func (c *client) withWatchdog(w io.Writer) io.Writer {
	timer := c.closeIn(time.Hour)
	timer.Stop()
	return &watchdog{w, timer, c.server.timeouts.stall}
}

func (w *watchdog) Write(output []byte) (int, error) {
	w.timer.Reset(w.limit)
	defer w.timer.Stop()
	return w.Writer.Write(output)
}

// keepAlive calls probe at intervals until the client is closed, and closes it when
// that fails or takes two intervals. Between probes it costs no goroutine.
func (c *client) keepAlive(probe func() error) {
	interval := c.server.timeouts.keepAlive
	c.nextProbe.Store(time.AfterFunc(interval, func() {
		defer c.closeIn(2 * interval).Stop()
		if err := probe(); err != nil {
			_ = c.Close()
			return
		}
		c.keepAlive(probe)
	}))
}

// finisher ends a stream in its transport's own way. It gets the dialogue's exit status, and a channel
// that closes when the input has ended.
type finisher func(status int, drained <-chan struct{})

// runSession runs one dialogue, and then calls finish.
func (c *client) runSession(ctx context.Context, conn *console.Console, peer session.Peer, finish finisher) {
	s := c.server
	c.sessions.Add(1)
	s.sessions.Add(1)
	defer s.sessions.Add(-1)
	defer c.sessions.Add(-1)

	peer.Quota = &c.quota
	current := session.Nameless
	peer.OnPresence = func(presence session.Presence) {
		s.limiter.movePresence(c, current, presence)
		current = presence
	}
	defer peer.OnPresence(session.Nameless)
	status := s.config.Sessions.Run(ctx, conn, peer)
	finish(status, conn.Close())
}
