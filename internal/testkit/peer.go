package testkit

import (
	"io"
	"net"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Peer is the player's end of a connection.
type Peer struct {
	T  testing.TB
	In io.WriteCloser
	// Enter ends each line sent.
	Enter string
	// Hang ends the connection abruptly.
	Hang func()

	mu      sync.Mutex
	output  strings.Builder
	read    int
	ended   bool
	changed chan struct{}
	pushes  []Object
}

// NewPeer collects out until it ends. hang is called when the test does.
func NewPeer(t testing.TB, in io.WriteCloser, out io.Reader, hang func()) *Peer {
	p := &Peer{T: t, In: in, Enter: "\n", Hang: hang, changed: make(chan struct{}, 1)}
	t.Cleanup(hang)
	go func() {
		for buffer, ended := make([]byte, 4096), false; !ended; {
			n, err := out.Read(buffer)
			ended = err != nil
			p.mu.Lock()
			p.output.Write(buffer[:n])
			p.ended = ended
			p.mu.Unlock()
			select {
			case p.changed <- struct{}{}:
			default:
			}
		}
	}()
	return p
}

// Socket connects to a loopback address.
func Socket(t testing.TB, address string) *net.TCPConn {
	t.Helper()
	conn, err := net.DialTimeout("tcp", address, Patience)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn.(*net.TCPConn)
}

// Dial opens a raw TCP connection.
func Dial(t testing.TB, address string) *Peer {
	t.Helper()
	conn := Socket(t, address)
	return NewPeer(t, conn, conn, func() { _ = conn.Close() })
}

// Program runs a client, with both its outputs as one.
func Program(t testing.TB, command *exec.Cmd) *Peer {
	t.Helper()
	in, err := command.StdinPipe()
	require.NoError(t, err)
	out, err := command.StdoutPipe()
	require.NoError(t, err)
	command.Stderr = command.Stdout
	require.NoError(t, command.Start())
	return NewPeer(t, in, out, sync.OnceFunc(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	}))
}

// Type sends keys as they are.
func (p *Peer) Type(keys string) { _, _ = io.WriteString(p.In, keys) } // a broken connection shows when reading

// Send enters a line.
func (p *Peer) Send(line string) { p.Type(line + p.Enter) }

// Transcript is all that has arrived.
func (p *Peer) Transcript() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// take waits until find, given what is unread, says how much of it to take. It is
// not ok if the output ends first.
func (p *Peer) take(what string, find func(unread string, ended bool) int) (taken string, ok bool) {
	p.T.Helper()
	timeout := time.NewTimer(Patience)
	defer timeout.Stop()
	for {
		p.mu.Lock()
		unread, ended := p.output.String()[p.read:], p.ended
		n := find(unread, ended)
		p.read += max(n, 0)
		p.mu.Unlock()
		switch {
		case n >= 0:
			return unread[:n], true
		case ended:
			return unread, false
		}
		select {
		case <-p.changed:
		case <-timeout.C:
			p.T.Fatalf("waited in vain for %s; unread: %q", what, unread[max(len(unread)-2000, 0):])
		}
	}
}

// Match waits for a pattern. It returns everything up to the end of the match,
// and then the groups.
func (p *Peer) Match(pattern string) []string {
	p.T.Helper()
	text, groups := p.match(regexp.MustCompile(pattern))
	require.NotNil(p.T, groups, "the connection ended before %s; unread: %q", pattern, text)
	return append([]string{text}, groups[1:]...)
}

// Before waits for a pattern, and returns what came before it. If the output
// ends first, it returns all that was unread, and is not ok.
func (p *Peer) Before(pattern *regexp.Regexp) (text string, ok bool) {
	p.T.Helper()
	text, groups := p.match(pattern)
	if groups == nil {
		return text, false
	}
	return strings.TrimSuffix(text, groups[0]), true
}

// match takes all up to the end of a match, and gives its groups. They are nil if the output ends first.
func (p *Peer) match(pattern *regexp.Regexp) (text string, groups []string) {
	p.T.Helper()
	text, _ = p.take(pattern.String(), func(unread string, _ bool) int {
		if at := pattern.FindStringIndex(unread); at != nil {
			groups = pattern.FindStringSubmatch(unread)
			return at[1]
		}
		return -1
	})
	return text, groups
}

// through takes all up to the end of a text.
func (p *Peer) through(text string) (taken string, ok bool) {
	p.T.Helper()
	return p.take(strconv.Quote(text), func(unread string, _ bool) int {
		if at := strings.Index(unread, text); at >= 0 {
			return at + len(text)
		}
		return -1
	})
}

// Expect waits for a text, and returns everything up to its end.
func (p *Peer) Expect(text string) string {
	p.T.Helper()
	taken, ok := p.through(text)
	require.True(p.T, ok, "the connection ended before %s; unread: %q", text, taken)
	return taken
}

// Say enters a line, and waits for a text.
func (p *Peer) Say(line, until string) string {
	p.T.Helper()
	p.Send(line)
	return p.Expect(until)
}

// Rest waits for the output to end, and returns what was unread.
func (p *Peer) Rest() string {
	p.T.Helper()
	rest, _ := p.take("the end", func(unread string, ended bool) int {
		if ended {
			return len(unread)
		}
		return -1
	})
	return rest
}

// SignUp answers the name prompt, and returns the new player code.
func (p *Peer) SignUp(name string) string {
	p.T.Helper()
	p.Match(`Your name[^:]*: `)
	p.Send(name)
	return p.Match(`([2-9][A-Z2-9]{3}-[A-Z2-9]{4}-[A-Z2-9]{4})`)[1]
}

// Halve plays a game in text from its first line to its win, checking the exact
// wording, and returns the number of guesses.
func (p *Peer) Halve() int {
	p.T.Helper()
	bounds := p.Match(`Guess my number from (\d+) to (\d+)\.\.\.`)
	low, _ := strconv.Atoi(bounds[1])
	high, _ := strconv.Atoi(bounds[2])
	higher, lower := "Too low, try again.", "Too high, try again."
	if high == 100 {
		higher, lower = "Higher!", "Lower!"
	}
	for guesses := 1; ; guesses++ {
		guess := (low + high) / 2
		p.Expect("Enter a guess: ")
		p.Send(strconv.Itoa(guess))
		switch answer := p.Match(`(Higher!|Lower!|Too \w+, try again\.|Congratulations.*?!)`)[1]; answer {
		case higher:
			low = guess + 1
		case lower:
			high = guess - 1
		default:
			want := "Congratulations, you guessed my number with " + strconv.Itoa(guesses) + " guesses!"
			require.Equal(p.T, strings.Replace(want, " 1 guesses", " 1 guess", 1), answer)
			return guesses
		}
	}
}
