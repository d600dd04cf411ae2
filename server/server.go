// Package server carries the dialogue over SSH, telnet and WebSocket, serves the
// web page, and keeps any one client from spoiling the game for others.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"highlow/internal/certificate"
	"highlow/internal/protocol"
	"highlow/session"
)

// off, as an address, disables a listener.
const off = "off"

// Config says what to serve, and where.
type Config struct {
	Sessions *session.Service
	HostKey  ssh.Signer
	// Certificate is for HTTPS, which the web port speaks as well as HTTP.
	Certificate certificate.Source
	// Starters has the starter bots, in a folder named examples. It may be nil.
	Starters fs.FS
	// The addresses to listen on. One that is "off" or empty is not served.
	SSH, Telnet, Web, Metrics string
	// PublicHost is the name in join instructions. It is detected if empty.
	PublicHost string
	// PublicURL is the web page's address, where that is not plain HTTP on PublicHost and the port of Web.
	PublicURL      string
	MaxConnections int
	// TrustedProxies may say who their client is.
	TrustedProxies []netip.Prefix
	// SchoolNetworks may use cards without encryption, as private and directly attached networks may.
	SchoolNetworks []netip.Prefix
}

// timeouts are fixed, except in tests.
type timeouts struct {
	// login includes the time that a person spends at ssh's host-key question.
	login time.Duration
	// stall is how long one write may block.
	stall time.Duration
	// keepAlive is the time between probes, and twice it the wait for an answer.
	keepAlive time.Duration
}

// shutdownGrace is how long sessions get to say goodbye.
const shutdownGrace = 2 * time.Second

// Server is a set of open listeners.
type Server struct {
	config   Config
	log      *slog.Logger
	timeouts timeouts
	limiter  *connLimiter
	sessions atomic.Int64
	invite   session.Invite
	// secureURL is the page's HTTPS address, unless the web is off.
	secureURL string

	ssh, telnet, web, metrics net.Listener
}

// Listen opens every listener, or none. An error names the flag to change.
func Listen(config Config) (*Server, error) {
	s := &Server{
		config: config, log: config.Sessions.Log,
		timeouts: timeouts{login: 90 * time.Second, stall: 30 * time.Second, keepAlive: 30 * time.Second},
	}
	s.limiter = newConnLimiter(withinFileLimit(config.MaxConnections, s.log))
	for _, l := range []struct {
		listener      *net.Listener
		flag, address string
	}{
		{&s.ssh, "--ssh", config.SSH}, {&s.telnet, "--telnet", config.Telnet},
		{&s.web, "--web", config.Web}, {&s.metrics, "--metrics", config.Metrics},
	} {
		if l.address == off || l.address == "" {
			continue
		}
		listener, err := net.Listen("tcp", withColon(l.address))
		if err != nil {
			s.closeListeners()
			const advice = "Choose another address with %[3]s HOST:PORT, or use %[3]s off"
			return nil, fmt.Errorf("cannot listen on %s: %w. "+advice, l.address, err, l.flag)
		}
		*l.listener = listener
	}
	if s.ssh == nil && s.telnet == nil && s.web == nil {
		s.closeListeners()
		return nil, errors.New("--ssh, --telnet and --web are all off, so nobody could play")
	}
	s.invite = s.inviteVia(config.PublicHost)
	if s.web != nil {
		s.invite.Web = cmp.Or(config.PublicURL, s.invite.Web)
		s.secureURL = s.invite.Web
		if !isHTTPS(s.secureURL) {
			s.secureURL = strings.TrimSuffix("https://"+net.JoinHostPort(locate(s.web, config.PublicHost)), ":443")
		}
	}
	return s, nil
}

// Addresses are where a server listens. One that is off is empty.
type Addresses struct{ SSH, Telnet, Web, Metrics string }

// Addresses gives the real ports, also where 0 was asked for.
func (s *Server) Addresses() Addresses {
	address := func(l net.Listener) string {
		if l == nil {
			return ""
		}
		return l.Addr().String()
	}
	return Addresses{address(s.ssh), address(s.telnet), address(s.web), address(s.metrics)}
}

func (s *Server) closeListeners() {
	for _, l := range []net.Listener{s.ssh, s.telnet, s.web, s.metrics} {
		if l != nil {
			_ = l.Close()
		}
	}
}

// Serve runs until ctx ends. Then it tells the players, and returns within about
// three seconds, however they behave.
func (s *Server) Serve(ctx context.Context) error {
	sshServer, err := s.newSSHServer()
	if err != nil {
		s.closeListeners()
		return err
	}
	var loops sync.WaitGroup
	if s.ssh != nil {
		handle := func(c *client, _ netip.Addr) { serveSSH(sshServer, c) }
		loops.Go(func() { s.limited(s.ssh, rejectSSH).serve(handle) })
	}
	if s.telnet != nil {
		loops.Go(func() { s.limited(s.telnet, rejectTelnet).serve(s.serveTelnet) })
	}
	if s.web != nil {
		loops.Go(func() { _ = s.newHTTPServer(s.webHandler()).Serve(s.limited(s.web, rejectHTTP)) })
	}
	if s.metrics != nil {
		metrics := s.newHTTPServer(s.metricsHandler())
		defer func() { _ = metrics.Close() }()
		loops.Go(func() { _ = metrics.Serve(s.metrics) })
	}

	<-ctx.Done()
	s.closeListeners()
	loops.Wait()
	for _, c := range s.limiter.clients() {
		c.dismiss(protocol.ByeShutdown, shutdownGrace)
	}
	deadline := time.Now().Add(shutdownGrace + time.Second)
	for s.sessions.Load() > 0 || len(s.limiter.clients()) > 0 {
		if time.Now().After(deadline) {
			s.log.Warn("some sessions did not end in time")
			break
		}
		time.Sleep(2 * time.Millisecond)
	}
	return nil
}
