// Package bench_test measures the real binary over loopback, on Linux:
//
//	go test ./bench -bench . -timeout 20m
//	go test ./bench -bench . -short
//
// A benchmark is a call of compare, with a side for each thing to compare. A side
// starts its own servers, and returns named figures.
package bench_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"highlow/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var programs = sync.OnceValues(func() (string, error) {
	dir, err := os.MkdirTemp("", "highlow-bench-")
	if err != nil {
		return "", err
	}
	testkit.AtExit(func() { _ = os.RemoveAll(dir) })
	return dir, testkit.Build("..", dir, ".", "./bench/baseline")
})

func built(b *testing.B, program string) string {
	dir, err := programs()
	require.NoError(b, err)
	return filepath.Join(dir, program)
}

// target is a running server. Both kinds get the same client, lines and round trips.
type target struct {
	b        *testing.B
	baseline bool
	address  string
	key      ssh.Signer
	pid      int
	kill     func()

	mu      sync.Mutex
	clients []io.Closer
}

func launch(b *testing.B, program, address string, args ...string) *target {
	command := exec.Command(program, args...)
	process := testkit.Program(b, command)
	process.Expect("msg=serving")
	return &target{b: b, address: address, key: testkit.NewKey(b), pid: command.Process.Pid, kill: process.Hang}
}

// startBaseline starts the bare server, or with a file the one that syncs to it.
func startBaseline(b *testing.B, file ...string) *target {
	address := testkit.FreeAddress(b)
	t := launch(b, built(b, "baseline"), address, append([]string{address}, file...)...)
	t.baseline = true
	return t
}

func startHighLow(b *testing.B, data string) *target {
	return startVersion(b, built(b, "highlow"), data)
}

func startVersion(b *testing.B, binary, data string, flags ...string) *target {
	address := testkit.FreeAddress(b)
	return launch(b, binary, address, append(flags, "--data", data, "--ssh", address,
		"--telnet", "off", "--web", "off", "--rate-limit", "0", "--max-connections", "11000")...)
}

func (t *target) stop() {
	t.kill()
	for _, client := range t.clients {
		_ = client.Close()
	}
}

// cpu is the time that all of the server's threads have run.
func (t *target) cpu() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", t.pid))
	require.NotEmpty(t.b, threads, "the benchmark reads Linux's /proc")
	for _, thread := range threads {
		var ran time.Duration
		if stat, err := os.ReadFile(thread); err == nil {
			_, _ = fmt.Sscan(string(stat), &ran)
		}
		total += ran
	}
	return total
}

func (t *target) residentKiB() float64 { return t.memoryKiB("VmRSS") }
func (t *target) peakKiB() float64     { return t.memoryKiB("VmHWM") }

func (t *target) memoryKiB(field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", t.pid))
	require.NoError(t.b, err)
	size, _ := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	return size
}

// client is as lean as it can be, since it shares the machine with the server.
type client struct {
	*target
	in     io.Writer
	out    io.Reader
	buffer []byte
	taken  int
}

func (t *target) connect(terminal bool, command string) *client {
	conn, err := ssh.Dial("tcp", t.address, &ssh.ClientConfig{
		User: "student", Auth: []ssh.AuthMethod{ssh.PublicKeys(t.key)}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		Config: ssh.Config{KeyExchanges: []string{ssh.KeyExchangeCurve25519}, Ciphers: []string{ssh.CipherAES128GCM}},
	})
	require.NoError(t.b, err)
	t.mu.Lock()
	t.clients = append(t.clients, conn)
	t.mu.Unlock()
	session, err := conn.NewSession()
	require.NoError(t.b, err)
	c := &client{target: t, buffer: make([]byte, 0, 2048)}
	c.in, _ = session.StdinPipe()
	c.out, _ = session.StdoutPipe()
	if terminal {
		require.NoError(t.b, session.RequestPty("xterm", 24, 80, nil))
	}
	if command == "" {
		require.NoError(t.b, session.Shell())
	} else {
		require.NoError(t.b, session.Start(command))
	}
	return c
}

// until reads up to a text, or one line from the baseline. What it returns is
// good until the next call.
func (c *client) until(text string) []byte {
	if c.baseline {
		text = "\n"
	}
	c.buffer = c.buffer[:copy(c.buffer, c.buffer[c.taken:])]
	for {
		if at := bytes.Index(c.buffer, []byte(text)); at >= 0 {
			c.taken = at + len(text)
			return c.buffer[:c.taken]
		}
		c.buffer = slices.Grow(c.buffer, 512)
		n, err := c.out.Read(c.buffer[len(c.buffer):cap(c.buffer)])
		c.buffer = c.buffer[:len(c.buffer)+n]
		if err != nil {
			c.b.Fatalf("dropped while waiting for %q: %v; had %q", text, err, c.buffer)
		}
	}
}

func (c *client) say(line, until string) []byte {
	_, _ = io.WriteString(c.in, line+"\n") // a broken connection shows when reading
	return c.until(until)
}

// ask is for JSON, and takes no refusal.
func (c *client) ask(line string) []byte {
	reply := c.say(line, "\n")
	if bytes.HasPrefix(reply, []byte(`{"type":"error"`)) {
		c.b.Fatalf("%s: %s", line, reply)
	}
	return reply
}

func (t *target) json() *client {
	c := t.connect(false, "json")
	c.until("\n")
	return c
}

// terminal connects, up to the question for a name.
func (t *target) terminal() *client {
	c := t.connect(true, "")
	c.until("]: ")
	return c
}

// signUp goes on from there to the menu.
func (c *client) signUp(n int) {
	c.say(fmt.Sprint("Pat ", n), "(y/N): ") // too short to be asked about as a slip
	c.say("n", "quit\r\n> ")
}

func (t *target) person(n int) *client {
	c := t.terminal()
	c.signUp(n)
	return c
}

func (t *target) bot(n int) *client {
	c := t.connect(false, fmt.Sprint("bot Bot ", n))
	c.until("\n")
	return c
}

// crowd connects many clients, a hundred at a time.
func crowd(b *testing.B, size int, connect func(n int) *client) []*client {
	clients := make([]*client, size)
	var next atomic.Int64
	testkit.Together(b, 100, func(int) {
		for n := int(next.Add(1)) - 1; n < size; n = int(next.Add(1)) - 1 {
			clients[n] = connect(n)
		}
	})
	return clients
}

// step makes one halving guess, and reports whether it won. The baseline always
// says higher, so there a game ends when one number is left.
func (c *client) step(search *testkit.Search) bool {
	guess := (search.Low + search.High) / 2
	reply := c.ask(strconv.Itoa(guess))
	switch {
	case search.Low == search.High:
	case bytes.Contains(reply, []byte(`"verdict":"higher"`)):
		search.Low = guess + 1
		return false
	case bytes.Contains(reply, []byte(`"verdict":"lower"`)):
		search.High = guess - 1
		return false
	}
	return true
}
