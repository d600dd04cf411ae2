package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"runtime/debug"
	"slices"
	"time"

	"github.com/pires/go-proxyproto"
	"golang.org/x/time/rate"
)

const (
	// maxRefusals bounds the goroutines that are busy turning clients away.
	maxRefusals = 64
	// linger is how long unread input is drained, since closing over it would
	// reset the connection and lose our last words.
	linger = time.Second
	// proxyHeaderWait is how long a trusted proxy has to send its header.
	proxyHeaderWait = time.Second
	// bytesPerLine turns the rate limit for lines into one for bytes.
	bytesPerLine = 1024
)

// door is a listener that hands out only the clients that the gate lets in.
type door struct {
	net.Listener
	server   *Server
	refusal  rejection
	refusing chan struct{}
}

func (s *Server) door(l net.Listener, refusal rejection) *door {
	return &door{l, s, refusal, make(chan struct{}, maxRefusals)}
}

// Accept fails only when the listener has been closed.
func (d *door) Accept() (net.Conn, error) {
	s := d.server
	for pause := time.Duration(0); ; {
		socket, err := d.Listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return nil, err
		}
		if err != nil { // out of file descriptors, most likely
			if pause == 0 {
				s.log.Warn("cannot accept a connection", "error", err)
			}
			s.gate.makeRoom()
			pause = min(2*pause+time.Millisecond, 250*time.Millisecond)
			time.Sleep(pause)
			continue
		}
		c, address := s.newClient(socket)
		if s.gate.admit(c, address) {
			return c, nil
		}
		c.cancel(nil)
		d.refuse(socket)
	}
}

// newClient gives no address for a proxy, whose client is not known yet.
func (s *Server) newClient(socket net.Conn) (*client, netip.Addr) {
	c := &client{Conn: socket, socket: socket, server: s}
	c.ctx, c.cancel = context.WithCancelCause(context.Background())
	if lines := s.config.Sessions.RateLimit; lines > 0 {
		perSecond := max(lines, 100) * bytesPerLine
		c.bytes = rate.NewLimiter(rate.Limit(perSecond), 2*perSecond)
	}
	address := addressOf(socket.RemoteAddr())
	if c.proxied = s.trusts(address); !c.proxied {
		return c, address
	}
	c.Conn = proxyproto.NewConn(socket, proxyproto.WithPolicy(proxyproto.USE), proxyproto.SetReadHeaderTimeout(proxyHeaderWait))
	return c, netip.Addr{}
}

func addressOf(address net.Addr) netip.Addr {
	if tcp, ok := address.(*net.TCPAddr); ok {
		return tcp.AddrPort().Addr().Unmap().WithZone("")
	}
	return netip.Addr{}
}

func (s *Server) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(s.config.TrustedProxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// admitBehindProxy counts a proxied client under its real address.
func (s *Server) admitBehindProxy(c *client, address netip.Addr) bool {
	return s.trusts(address) || s.gate.admit(c, address)
}

func (d *door) refuse(socket net.Conn) {
	select {
	case d.refusing <- struct{}{}:
		go func() {
			defer func() { <-d.refusing }()
			d.refusal.send(socket)
		}()
	default:
		_ = socket.Close()
	}
}

func closeWrite(socket net.Conn) {
	if tcp, ok := socket.(*net.TCPConn); ok {
		_ = tcp.CloseWrite()
	}
}

// serve runs handle for each client, on a goroutine of its own.
func (d *door) serve(handle func(*client)) {
	for {
		conn, err := d.Accept()
		if err != nil {
			return
		}
		go d.serveOne(conn.(*client), handle)
	}
}

func (d *door) serveOne(c *client, handle func(*client)) {
	defer func() {
		if cause := recover(); cause != nil {
			d.server.log.Error("a connection panicked", "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
		}
		_ = c.Close()
	}()
	if c.proxied && !d.server.admitBehindProxy(c, addressOf(c.RemoteAddr())) {
		d.refusal.send(c.socket)
		return
	}
	handle(c)
}
