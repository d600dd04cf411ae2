package server

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/coder/websocket"

	"highlow/internal/console"
	"highlow/internal/view"
	"highlow/session"
)

// maxMessage is well above the longest line, which then gets the usual refusal.
const maxMessage = 16 << 10

// serveWebSocket carries JSON lines: a message in is a line, and an object out is
// a message.
func (s *Server) serveWebSocket(w http.ResponseWriter, r *http.Request) {
	c := r.Context().Value(clientKey{}).(*client)
	if err := s.admitBehindProxy(c, r.Header.Values("X-Forwarded-For")); err != nil {
		w.Header().Set("Connection", "close")
		http.Error(w, view.Explain(err), http.StatusServiceUnavailable)
		return
	}
	// The library allows a page from the request's own host, and these others.
	var options websocket.AcceptOptions
	if public, err := url.Parse(s.config.PublicURL); err == nil && public.Host != "" {
		options.OriginPatterns = []string{public.Scheme + "://" + public.Host}
	}
	socket, err := websocket.Accept(w, r, &options)
	if err != nil {
		return
	}
	defer func() { _ = socket.CloseNow() }()
	_ = c.SetDeadline(time.Time{})
	socket.SetReadLimit(maxMessage)
	probes, stopProbes := context.WithCancel(context.Background())
	defer stopProbes()
	defer c.keepAlive(func() error { return socket.Ping(probes) })()

	stream := &messageStream{socket: socket, client: c}
	conn := console.New(console.Options{In: stream, Out: c.withWatchdog(stream)})
	c.runSession(c.ctx, conn, session.Peer{Command: "json", Invite: s.inviteFrom(r)}, func(int, <-chan struct{}) {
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
	if address, err := netip.ParseAddr(origin.Hostname()); err != nil || !address.IsLoopback() {
		invite.Web = origin.Scheme + "://" + origin.Host
	}
	return invite
}

type messageStream struct {
	socket *websocket.Conn
	client *client
	unread []byte
}

func (m *messageStream) Read(buffer []byte) (int, error) {
	if len(m.unread) == 0 {
		_, message, err := m.socket.Read(context.Background())
		if err != nil {
			m.client.cancel(nil) // a WebSocket has no half-close to wait out
			return 0, io.ErrUnexpectedEOF
		}
		m.unread = append(message, '\n')
	}
	n := copy(buffer, m.unread)
	m.unread = m.unread[n:]
	return n, nil
}

func (m *messageStream) Write(output []byte) (int, error) {
	for line := range bytes.Lines(output) {
		if err := m.socket.Write(context.Background(), websocket.MessageText, bytes.TrimSpace(line)); err != nil {
			return 0, err
		}
	}
	return len(output), nil
}
