package server

import (
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
)

const (
	sshVersion = "HighLow"
	// maxSessions is for one connection, and is OpenSSH's own default.
	maxSessions = 10
	// guestUser gets in with no authentication at all, which is the only way for
	// a client in BatchMode that has no key.
	guestUser = "guest"
)

// algorithms has no SHA-1 and no NIST curve.
var algorithms = gossh.Config{
	KeyExchanges: []string{gossh.KeyExchangeMLKEM768X25519, gossh.KeyExchangeCurve25519, gossh.KeyExchangeDH14SHA256},
	Ciphers: []string{
		gossh.CipherAES128GCM, gossh.CipherAES256GCM, gossh.CipherChaCha20Poly1305,
		gossh.CipherAES128CTR, gossh.CipherAES256CTR,
	},
	MACs: []string{gossh.HMACSHA256ETM, gossh.HMACSHA512ETM, gossh.HMACSHA256, gossh.HMACSHA512},
}

// sshClient is a client with the state of its SSH connection.
type sshClient struct {
	*client
	// noSessionTimer closes the connection when it has gone too long with no session,
	// whether it is still logging in or has simply opened none.
	noSessionTimer *time.Timer
	channels       atomic.Int32
	keptAlive      sync.Once
}

// newSSHServer lets everybody in: the dialogue finds out who a player is.
// Forwarding and subsystems have no handlers, so they are refused.
func (s *Server) newSSHServer() (*ssh.Server, error) {
	return wish.NewServer(
		wish.WithVersion(sshVersion),
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		wish.WithPasswordAuth(func(ssh.Context, string) bool { return true }),
		func(server *ssh.Server) error {
			if s.config.HostKey == nil { // wish would make one in the working folder
				return errors.New("the server needs a host key")
			}
			server.AddHostKey(s.config.HostKey)
			server.ServerConfigCallback = newSSHConfig
			server.ConnCallback = func(ctx ssh.Context, conn net.Conn) net.Conn {
				ctx.SetValue(clientKey{}, conn)
				return conn
			}
			server.ChannelHandlers = map[string]ssh.ChannelHandler{"session": serveChannel}
			return nil
		},
	)
}

var keyAlgorithms = gossh.SupportedAlgorithms().PublicKeyAuths

func newSSHConfig(ssh.Context) *gossh.ServerConfig {
	return &gossh.ServerConfig{
		Config:                  algorithms,
		PublicKeyAuthAlgorithms: keyAlgorithms,
		MaxAuthTries:            20, // an agent may hold many keys of kinds that are refused
		NoClientAuth:            true,
		NoClientAuthCallback: func(conn gossh.ConnMetadata) (*gossh.Permissions, error) {
			if conn.User() != guestUser { // others must go on to offer their key
				return nil, ssh.ErrPermissionDenied
			}
			return &gossh.Permissions{}, nil
		},
	}
}

func serveSSH(server *ssh.Server, c *client) {
	conn := &sshClient{client: c}
	conn.noSessionTimer = time.AfterFunc(c.server.timeouts.login, func() {
		if c.sessions.Load() == 0 {
			_ = c.Close()
		}
	})
	defer conn.noSessionTimer.Stop()
	server.HandleConn(conn)
}

// startKeepAlive may be called for every channel.
func (c *sshClient) startKeepAlive(conn *gossh.ServerConn) {
	c.keptAlive.Do(func() {
		c.keepAlive(func() error {
			_, _, err := conn.SendRequest("keepalive@openssh.com", true, nil)
			return err
		})
	})
}

// sessionEnded leaves the connection open for another session, unless it has tried too many wrong codes.
func (c *sshClient) sessionEnded() {
	switch {
	case c.quota.Spent():
		c.dismiss(nil, linger)
	case c.ctx.Err() == nil:
		c.noSessionTimer.Reset(c.server.timeouts.login)
	}
}
