package server

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"runtime/debug"
	"time"

	"highlow/internal/view"
)

// maxRejecting bounds the goroutines that are telling clients that there is no room.
const maxRejecting = 64

// limitedListener accepts only the clients that the connLimiter admits, and
// rejects the others.
type limitedListener struct {
	net.Listener
	server    *Server
	reject    rejecter
	rejecting chan struct{}
}

func (s *Server) limited(l net.Listener, reject rejecter) *limitedListener {
	return &limitedListener{l, s, reject, make(chan struct{}, maxRejecting)}
}

// Accept returns a *client. It fails only when the listener has been closed.
func (l *limitedListener) Accept() (net.Conn, error) {
	s := l.server
	for pause := time.Duration(0); ; {
		socket, err := l.Listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return nil, err
		}
		if err != nil { // out of file descriptors, most likely
			if pause == 0 {
				s.log.Warn("cannot accept a connection", "error", err)
			}
			s.limiter.freeDescriptor()
			pause = min(2*pause+time.Millisecond, 250*time.Millisecond)
			time.Sleep(pause)
			continue
		}
		c, address := s.newClient(socket)
		if l.Listener == s.web {
			c.Conn = &webConn{Conn: c.Conn, config: s.config.Certificate.TLS}
		}
		err = s.limiter.admit(c, address)
		if err == nil {
			return c, nil
		}
		c.cancel(nil)
		l.rejectInBackground(c, view.Explain(err))
	}
}

func (l *limitedListener) rejectInBackground(c *client, message string) {
	select {
	case l.rejecting <- struct{}{}:
		go func() {
			defer func() { <-l.rejecting }()
			l.reject(c, message)
		}()
	default:
		_ = c.socket.Close()
	}
}

// serve runs handle for each client and its own address, on a goroutine of its own.
func (l *limitedListener) serve(handle func(*client, netip.Addr)) {
	for {
		conn, err := l.Accept()
		if err != nil {
			return
		}
		go l.serveOne(conn.(*client), handle)
	}
}

func (l *limitedListener) serveOne(c *client, handle func(*client, netip.Addr)) {
	defer func() {
		if cause := recover(); cause != nil {
			l.server.log.Error("a connection panicked", "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
		}
		_ = c.Close()
	}()
	address, err := l.server.identify(c, nil)
	if err != nil {
		l.reject(c, view.Explain(err))
		return
	}
	handle(c, address)
}
