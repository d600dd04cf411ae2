package testkit

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
)

// NewKey makes an SSH key.
func NewKey(t testing.TB) ssh.Signer {
	_, private, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	key, err := ssh.NewSignerFromKey(private)
	require.NoError(t, err)
	return key
}

// SSHClient is one SSH connection.
type SSHClient struct {
	*ssh.Client
	t testing.TB
}

// TrySSH logs in with the given methods.
func TrySSH(t testing.TB, address, user string, auth ...ssh.AuthMethod) (SSHClient, error) {
	client, err := ssh.Dial("tcp", address, &ssh.ClientConfig{
		User: user, Auth: auth, HostKeyCallback: ssh.InsecureIgnoreHostKey(), Timeout: Patience,
	})
	if err == nil {
		t.Cleanup(func() { _ = client.Close() })
	}
	return SSHClient{client, t}, err
}

// SSH logs in with a key, or as guest if key is nil.
func SSH(t testing.TB, address string, key ssh.Signer) SSHClient {
	t.Helper()
	user, auth := "guest", []ssh.AuthMethod(nil)
	if key != nil {
		user, auth = "student", []ssh.AuthMethod{ssh.PublicKeys(key)}
	}
	client, err := TrySSH(t, address, user, auth...)
	require.NoError(t, err)
	return client
}

// Session opens a session that has not been started.
func (c SSHClient) Session() *ssh.Session {
	c.t.Helper()
	session, err := c.NewSession()
	require.NoError(c.t, err)
	return session
}

// Start runs a command in a session, or the dialogue if command is empty.
func (c SSHClient) Start(session *ssh.Session, command string) *Peer {
	c.t.Helper()
	in, err := session.StdinPipe()
	require.NoError(c.t, err)
	out, err := session.StdoutPipe()
	require.NoError(c.t, err)
	if command == "" {
		require.NoError(c.t, session.Shell())
	} else {
		require.NoError(c.t, session.Start(command))
	}
	return NewPeer(c.t, in, out, func() { _ = c.Close() })
}

// Shell starts the dialogue with no terminal.
func (c SSHClient) Shell() *Peer { return c.Start(c.Session(), "") }

// Run gives a command some input, and waits for it to end.
func (c SSHClient) Run(command, input string) (stdout, stderr string, status int) {
	c.t.Helper()
	session := c.Session()
	var out, errs bytes.Buffer
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(input), &out, &errs
	err := session.Run(command)
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		status, err = exit.ExitStatus(), nil
	}
	if errors.Is(err, io.EOF) { // it ended without reading all the input
		err = nil
	}
	require.NoError(c.t, err)
	return out.String(), errs.String(), status
}

// Terminal is a session on an emulated terminal.
type Terminal struct {
	*Peer
	Session  *ssh.Session
	Emulator *vt.Emulator
}

// Terminal starts a command, or the dialogue, on a terminal of some size.
func (c SSHClient) Terminal(width, height int, command string) *Terminal {
	c.t.Helper()
	session := c.Session()
	require.NoError(c.t, session.RequestPty("xterm-256color", height, width, nil))
	peer := c.Start(session, command)
	peer.Enter = "\r"
	emulator := vt.NewEmulator(width, height)
	c.t.Cleanup(func() { _ = emulator.Close() })
	return &Terminal{peer, session, emulator}
}

// Until feeds the emulator until its screen is as wanted, and returns the screen.
// It takes the place of the Peer's own ways of reading.
func (term *Terminal) Until(what string, wanted func(screen string) bool) (screen string) {
	term.T.Helper()
	fed := 0
	_, ok := term.take(what, func(unread string, _ bool) int {
		_, _ = term.Emulator.WriteString(unread[fed:])
		fed = len(unread)
		rows := strings.Split(term.Emulator.String(), "\n")
		for i := range rows {
			rows[i] = strings.TrimRight(rows[i], " ")
		}
		screen = strings.TrimRight(strings.Join(rows, "\n"), "\n")
		if wanted(screen) {
			return fed
		}
		return -1
	})
	require.True(term.T, ok, "the connection ended before %s:\n%s", what, screen)
	return screen
}

// Shows waits for a text anywhere on the screen.
func (term *Terminal) Shows(text string) string {
	term.T.Helper()
	return term.Until(text, func(screen string) bool { return strings.Contains(screen, text) })
}

// EndsWith waits for a text at the end of the screen.
func (term *Terminal) EndsWith(text string) string {
	term.T.Helper()
	return term.Until(text, func(screen string) bool { return strings.HasSuffix(screen, text) })
}
