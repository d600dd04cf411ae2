package server

import (
	"context"
	"sync"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"highlow/internal/console"
	"highlow/session"
)

// sshChannel is one session of an SSH connection. It stands between the client
// and the library's session handler, which would store environment variables
// without limit, agree to agent forwarding, and hang or race on a resize.
type sshChannel struct {
	gossh.NewChannel
	client *sshClient
	// ctx ends with this channel. The library's own belongs to the connection.
	ctx    context.Context
	stream gossh.Channel
	// passed carries the requests that the library gets to see.
	passed chan *gossh.Request

	mu            sync.Mutex
	term          *string
	width, height int
	noColor       bool
	console       *console.Console
}

// channelContext hands the sshChannel to the library's callbacks.
type channelContext struct {
	ssh.Context
	channel *sshChannel
}

func openChannel(server *ssh.Server, conn *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
	client := ctx.Value(sshClientKey{}).(*sshClient)
	if !client.addChannel(conn) {
		_ = request.Reject(gossh.ResourceShortage, "too many sessions on one connection")
		return
	}
	defer client.removeChannel()
	stream, requests, err := request.Accept()
	if err != nil {
		return
	}
	channelCtx, cancel := context.WithCancel(client.ctx)
	defer cancel()
	c := &sshChannel{
		NewChannel: request, client: client, ctx: channelCtx, stream: stream, passed: make(chan *gossh.Request),
	}
	go ssh.DefaultSessionHandler(server, conn, c, channelContext{ctx, c})
	c.passUntilStarted(requests)
	for request := range requests {
		_ = request.Reply(request.Type == "window-change" && c.noteTerminal(request), nil)
	}
}

// Accept gives the library the channel that is already open.
func (c *sshChannel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	return c.stream, c.passed, nil
}

// passUntilStarted gives the library only the requests that start a session.
func (c *sshChannel) passUntilStarted(requests <-chan *gossh.Request) {
	defer close(c.passed)
	for request := range requests {
		noted := c.noteTerminal(request)
		switch request.Type {
		case "pty-req":
			c.passed <- request
		case "shell", "exec":
			c.passed <- request
			return
		default:
			_ = request.Reply(noted, nil)
		}
	}
}

// noteTerminal records what a request says about the terminal, and reports whether it did.
func (c *sshChannel) noteTerminal(request *gossh.Request) bool {
	var env struct{ Name, Value string }
	var pty struct {
		Term          string
		Width, Height uint32
		Rest          []byte `ssh:"rest"`
	}
	var size struct{ Width, Height, PixelWidth, PixelHeight uint32 }
	is := func(kind string, payload any) bool {
		return request.Type == kind && gossh.Unmarshal(request.Payload, payload) == nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case is("env", &env) && env.Name == "NO_COLOR":
		c.noColor = env.Value != ""
	case is("pty-req", &pty):
		c.term, c.width, c.height = &pty.Term, int(pty.Width), int(pty.Height)
	case is("window-change", &size):
		c.width, c.height = int(size.Width), int(size.Height)
		if c.console != nil {
			c.console.Resize(c.width, c.height)
		}
	default:
		return false
	}
	return true
}

// acceptPty allocates nothing: the console does a terminal's work itself.
func acceptPty(ssh.Context, ssh.Session, ssh.Pty) (func() error, error) {
	return func() error { return nil }, nil
}

func runChannel(stream ssh.Session) {
	c := stream.Context().(channelContext).channel
	client := c.client
	peer := session.Peer{User: stream.User(), Command: stream.RawCommand(), Invite: client.server.invite}
	if key := stream.PublicKey(); key != nil { // the one that was proven, unlike those the handler saw
		peer.Key = gossh.FingerprintSHA256(key)
	}
	options := console.Options{In: stream, Out: client.withWatchdog(stream)}
	c.mu.Lock()
	if c.term != nil {
		options.Terminal = console.NewTerminal(*c.term, c.noColor, c.width, c.height)
	} else if peer.Command != "" {
		options.Err = client.withWatchdog(stream.Stderr())
	}
	conn := console.New(options)
	c.console = conn
	c.mu.Unlock()

	client.runSession(c.ctx, conn, peer, func(status int, _ <-chan struct{}) {
		_ = stream.CloseWrite()
		_ = stream.Exit(status)
		client.sessionEnded()
	})
}
