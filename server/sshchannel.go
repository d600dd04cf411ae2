package server

import (
	"context"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"highlow/internal/console"
	"highlow/session"
)

// serveChannel runs one session. It takes the place of the library's handler, which would store environment
// variables without limit, agree to agent forwarding, and hang or race on a resize.
func serveChannel(_ *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, connCtx ssh.Context) {
	c := connCtx.Value(clientKey{}).(*sshClient)
	channels := c.channels.Add(1)
	defer c.channels.Add(-1)
	if channels > maxSessions || c.ctx.Err() != nil {
		_ = channel.Reject(gossh.ResourceShortage, "too many sessions on one connection")
		return
	}
	stream, requests, err := channel.Accept()
	if err != nil {
		return
	}
	defer func() { _ = stream.Close() }()
	c.startKeepAlive(conn)
	setup, started := readSetup(requests)
	if !started {
		return
	}

	peer := session.Peer{User: conn.User(), Command: setup.command, Invite: c.server.invite}
	// This is the key that was proven, unlike those that the key handler saw.
	if key, ok := connCtx.Value(ssh.ContextKeyPublicKey).(ssh.PublicKey); ok {
		peer.Key = gossh.FingerprintSHA256(key)
	}
	options := console.Options{In: stream, Out: c.withWatchdog(stream)}
	if setup.term != nil {
		width, height := int(setup.size.Width), int(setup.size.Height)
		options.Terminal = console.NewTerminal(*setup.term, setup.noColor, width, height)
	} else if setup.command != "" {
		options.Err = c.withWatchdog(stream.Stderr())
	}
	screen := console.New(options)
	ctx, closed := context.WithCancel(c.ctx) // the library's own belongs to the connection
	go func() {
		defer closed()
		followResizes(requests, screen)
	}()
	c.runSession(ctx, screen, peer, func(status int, _ <-chan struct{}) {
		_ = stream.CloseWrite()
		_, _ = stream.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{uint32(status)}))
		_ = stream.Close()
		c.sessionEnded()
	})
	<-ctx.Done() // the channel counts until the client has closed it too
}

// sshSetup is what a client asks of a session before it starts.
type sshSetup struct {
	command string
	// term is nil without a terminal.
	term    *string
	size    windowSize
	noColor bool
}

type windowSize struct{ Width, Height, PixelWidth, PixelHeight uint32 }

// readSetup answers requests until one starts the session, or the channel closes.
func readSetup(requests <-chan *gossh.Request) (setup sshSetup, started bool) {
	for request := range requests {
		var exec struct{ Command string }
		var env struct{ Name, Value string }
		var pty struct {
			Term          string
			Width, Height uint32
			Rest          []byte `ssh:"rest"`
		}
		var size windowSize
		granted := true
		switch {
		case request.Type == "shell", decodeRequest(request, "exec", &exec):
			setup.command = exec.Command
			return setup, request.Reply(true, nil) == nil
		case decodeRequest(request, "env", &env) && env.Name == "NO_COLOR":
			setup.noColor = env.Value != ""
		case decodeRequest(request, "pty-req", &pty):
			setup.term, setup.size = &pty.Term, windowSize{Width: pty.Width, Height: pty.Height}
		case decodeRequest(request, "window-change", &size):
			setup.size = size
		default:
			granted = false
		}
		_ = request.Reply(granted, nil)
	}
	return setup, false
}

// followResizes refuses every other request, until the channel closes.
func followResizes(requests <-chan *gossh.Request, screen *console.Console) {
	for request := range requests {
		var size windowSize
		resized := decodeRequest(request, "window-change", &size)
		if resized {
			screen.Resize(int(size.Width), int(size.Height))
		}
		_ = request.Reply(resized, nil)
	}
}

// decodeRequest reports whether a request is of a kind and well formed, and then fills payload.
func decodeRequest(request *gossh.Request, kind string, payload any) bool {
	return request.Type == kind && gossh.Unmarshal(request.Payload, payload) == nil
}
