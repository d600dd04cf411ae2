package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"highlow/internal/console"
	"highlow/internal/view"
	"highlow/session"
)

const (
	// maxMessage has room for a batch of lines from a class list.
	maxMessage = 64 << 10
	// maxUnansweredPings in a row close a WebSocket.
	maxUnansweredPings = 2
	// maxQueuedWrites bounds the pongs that wait for a client who pings and does not read.
	maxQueuedWrites = 1000
	// pageIsOld closes the WebSocket of a tab that was open during an upgrade, which then reloads.
	pageIsOld websocket.StatusCode = 4000
)

var errNoPong = errors.New("the client answers no ping")

// serveWebSocket carries JSON lines: a message in is one line or several, and each
// object out is a message.
func (s *Server) serveWebSocket(w http.ResponseWriter, r *http.Request) {
	c := clientOf(r)
	address, err := s.identify(c, r.Header.Values("X-Forwarded-For"))
	if err != nil {
		w.Header().Set("Connection", "close")
		http.Error(w, view.Explain(err), http.StatusServiceUnavailable)
		return
	}
	stream := &messageStream{client: c, queue: newSendQueue(c.withWatchdog(c))}
	options := websocket.AcceptOptions{
		OnPingReceived: func(context.Context, []byte) bool { return stream.queue.waiting() < maxQueuedWrites },
		OnPongReceived: func(context.Context, []byte) { stream.unansweredPings.Store(0) },
	}
	// The library allows a page from the request's own host, and these others.
	if public, err := url.Parse(s.config.PublicURL); err == nil && public.Host != "" {
		options.OriginPatterns = []string{public.Scheme + "://" + public.Host}
	}
	socket, err := websocket.Accept(queuedResponse{w, stream.queue}, r, &options)
	if err != nil {
		return
	}
	defer func() { _ = socket.CloseNow() }()
	if version := r.URL.Query().Get("page"); version != "" && version != webVersion() {
		_ = socket.Close(pageIsOld, "")
		return
	}
	_ = c.SetDeadline(time.Time{})
	socket.SetReadLimit(maxMessage)

	stream.socket = socket
	conn := console.New(console.Options{In: stream, Out: stream})
	c.keepAlive(func() error { return stream.ping(conn.MayBeGone()) })
	peer := session.Peer{
		Command: "json", Language: r.URL.Query().Get("language"),
		Invite: s.inviteFrom(r), Insecure: s.insecureRequest(r, address),
	}
	c.runSession(c.ctx, conn, peer, func(int, <-chan struct{}) {
		c.dismiss(nil, linger)
		_ = socket.Close(websocket.StatusNormalClosure, "")
	})
}

// inviteFrom prefers the address by which the page was reached, which is right
// behind any proxy, unless only this machine could use it.
func (s *Server) inviteFrom(r *http.Request) session.Invite {
	invite := s.invite
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil || origin.Host == "" || s.config.PublicURL != "" || origin.Hostname() == localhost {
		return invite
	}
	if address, err := netip.ParseAddr(origin.Hostname()); err == nil && address.IsLoopback() {
		return invite
	}
	invite.Web = origin.Scheme + "://" + origin.Host
	if overTLS(r) && s.config.Certificate.Fingerprint != "" { // which every student's browser would warn about
		invite.Web = "http://" + net.JoinHostPort(origin.Hostname(), cmp.Or(origin.Port(), "443"))
	}
	return invite
}

// messageStream makes a WebSocket a stream of lines.
type messageStream struct {
	socket          *websocket.Conn
	client          *client
	queue           *sendQueue
	unread          []byte
	unansweredPings atomic.Int32
}

// ping fails once the client has been silent for too many pings. A pong waits behind
// the lines sent before it, so a message counts as an answer, and no answer is due
// while the server is not reading.
func (m *messageStream) ping(readingPaused bool) error {
	if readingPaused {
		m.unansweredPings.Store(0)
	}
	if m.unansweredPings.Add(1) > maxUnansweredPings {
		return errNoPong
	}
	// Ping would wait for its pong for ever, and hold up the next one.
	ctx, cancel := context.WithTimeout(context.Background(), m.client.server.timeouts.keepAlive/2)
	defer cancel()
	err := m.socket.Ping(ctx)
	if ctx.Err() == nil {
		return err
	}
	return nil
}

func (m *messageStream) Read(buffer []byte) (int, error) {
	if len(m.unread) == 0 {
		_, message, err := m.socket.Read(context.Background())
		if err != nil {
			m.client.cancel(nil) // a WebSocket has no half-close to wait out
			return 0, io.ErrUnexpectedEOF
		}
		m.unansweredPings.Store(0)
		m.unread = append(message, '\n')
	}
	n := copy(buffer, m.unread)
	m.unread = m.unread[n:]
	return n, nil
}

func (m *messageStream) Write(output []byte) (int, error) {
	for line := range bytes.Lines(output) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 { // a probe for a hang-up, which pings find here
			continue
		}
		if err := m.socket.Write(context.Background(), websocket.MessageText, line); err != nil {
			return 0, err
		}
	}
	return len(output), m.queue.flush()
}
