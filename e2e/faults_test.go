package e2e_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

func TestAFirstStartSaysHowToConnectAndKeepsItsDataPrivate(t *testing.T) {
	t.Parallel()
	p := newProcess(t, "--public-host", "lab.example")
	p.start().Player("Ada")
	for _, line := range []string{
		"ssh -p " + port(p.SSH) + " 127.0.0.1", "telnet lab.example " + port(p.Telnet), "SHA256:", p.data,
	} {
		assert.Contains(t, p.output.Transcript(), line)
	}
	files, err := filepath.Glob(p.data + "/*")
	require.NoError(t, err)
	for _, file := range append(files, p.data) {
		info, err := os.Stat(file)
		require.NoError(t, err)
		assert.Zero(t, info.Mode().Perm()&0o077, file)
	}
}

func TestAStartThatCannotWorkNamesTheCause(t *testing.T) {
	t.Parallel()
	busy := serve(t)
	for cause, spoil := range map[string]func(p *process){
		"address already in use. Choose another address with --telnet": func(p *process) { p.Telnet = busy.Telnet },
		"ssh_host_ed25519_key is damaged": func(p *process) {
			require.NoError(t, os.WriteFile(filepath.Join(p.data, "ssh_host_ed25519_key"), []byte("x"), 0o600))
		},
		"highlow.db is damaged": func(p *process) {
			require.NoError(t, os.WriteFile(filepath.Join(p.data, "highlow.db"), nil, 0o600))
		},
		"--trusted-proxies": func(p *process) { p.flags = []string{"--trusted-proxies", "everybody"} },
		"start with postgres://": func(p *process) {
			p.flags = []string{"--database", "mysql://user:hunter2@127.0.0.1/x"}
		},
		"connection refused": func(p *process) {
			p.flags = []string{"--database", "postgres://user:hunter2@" + testkit.FreeAddress(t) + "/x"}
		},
		"--max-connections": func(p *process) { p.program = []string{"env", "HIGHLOW_MAX_CONNECTIONS=0", binary} },
	} {
		p := newProcess(t)
		require.NoError(t, os.Mkdir(p.data, 0o700))
		spoil(p)
		p.launch()
		output := p.output.Rest()
		assert.Contains(t, output, cause)
		assert.NotContains(t, output, "hunter2")
		assert.Error(t, p.ended())
	}
}

func TestSIGTERMTellsPlayersAndLeavesNoSecretBehind(t *testing.T) {
	t.Parallel()
	p := serve(t)
	ada := p.Player("Ada")
	ada.Do("play hard")
	ada.Do("5")
	p.JSON().Refused("wrong-code", "login Ada 2222-3333-4444")
	deaf := testkit.Socket(t, p.Telnet)
	_, err := io.WriteString(deaf, strings.Repeat("help\n", 5000))
	require.NoError(t, err)
	testkit.Dial(t, p.SSH).Expect("SSH-2.0")

	require.NoError(t, p.command.Process.Signal(syscall.SIGTERM))
	assert.Contains(t, ada.Rest(), "The server is stopping")
	logged := p.output.Rest()
	require.NoError(t, p.ended())
	assert.NotContains(t, logged, "level=WARN", "every session ended within its grace")
	stored, err := os.ReadFile(filepath.Join(p.data, "highlow.db"))
	require.NoError(t, err)
	require.Contains(t, string(stored), "Ada")
	for _, secret := range []string{ada.Code, strings.ReplaceAll(ada.Code, "-", ""), "2222-3333-4444"} {
		assert.False(t, strings.Contains(logged+string(stored), secret), secret)
	}
	assert.False(t, bytes.Contains(stored, []byte("127.0.0.1")), "an address is stored")
	assert.Equal(t, 1, p.start().Return(ada).Do("play hard").Int("guesses"))
}

func (p *process) limit(setting string) {
	pid := strconv.Itoa(p.command.Process.Pid)
	output, err := exec.Command(testkit.Need(p.T, "prlimit"), "--pid", pid, setting).CombinedOutput()
	require.NoError(p.T, err, "%s", output)
}

func TestAFullDiskRefusesGuessesUntilItHasRoomAgain(t *testing.T) {
	t.Parallel()
	p := serve(t)
	class := p.Class("", "Bob")
	ada := p.Player("Ada")
	ada.Solve(ada.Do("play easy"), 0)
	ada.Do("play hard adversary")
	ada.Do("1")

	p.limit("--fsize=1:")
	for range 3 {
		assert.Contains(t, ada.Refused("not-saved", "2").Text, "not saved")
	}
	p.JSON().Refused("unavailable", "login Newcomer")
	assert.False(t, p.healthy())
	viewer := p.Return(ada)
	assert.Equal(t, []string{"Ada"}, viewer.Do("top easy").RowNames())
	viewer.Do("review")
	assert.Equal(t, []string{"Bob"}, viewer.Do("results %s", class.Code).Strings("names"))
	p.output.Expect("cannot save to the database")

	p.limit("--fsize=unlimited:")
	assert.True(t, p.healthy())
	assert.Equal(t, 2, ada.Do("3").Int("guesses"))
	p.kill()
	assert.Equal(t, []testkit.Move{{Guess: 1, Verdict: "higher"}, {Guess: 3, Verdict: "higher"}},
		p.start().Return(ada).Do("play hard adversary").History())
}

func TestAFullDiskLetsATeacherReadHerClass(t *testing.T) {
	t.Parallel()
	p := serve(t)
	teacher := p.Player("Teacher")
	class := teacher.Do("class new Maths").Str("code")
	teacher.AddList("Ada Lovelace\nSam Li")
	contest := teacher.Do("contest new Lesson").Str("code")
	want := teacher.Do("export %s", class).Str("csv")

	p.limit("--fsize=1:")
	p.JSON().Refused("unavailable", "login Newcomer")
	require.False(t, p.healthy())
	teacher = p.Return(teacher)
	for _, command := range []string{
		"class use " + class, "class roster", "class report", "class report Sam Li", "class gradebook",
		"host " + contest, "report", "who", "export", "export " + class + " xlsx",
	} {
		teacher.Do("%s", command)
	}
	assert.Equal(t, want, teacher.Do("export %s", class).Str("csv"))
}

func TestRunningOutOfFileDescriptorsIsSurvived(t *testing.T) {
	t.Parallel()
	p := serve(t)
	ada := p.Player("Ada")
	p.limit("--nofile=60:")
	for range 150 {
		testkit.Socket(t, p.Telnet)
	}
	p.output.Expect("too many open files")
	ada.Solve(ada.Do("play"), 0)
	bob := p.Player("Bob")
	bob.Solve(bob.Do("play"), 0)
}

func (p *process) peakMemory() (megabytes int) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	if err != nil {
		testkit.Missing(p.T, "/proc")
	}
	kilobytes, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
	return kilobytes / 1024
}

// awaitAccepted returns once a listener has taken every connection made so far, which it does in order.
func awaitAccepted(t *testing.T, address string) {
	last := testkit.Socket(t, address)
	require.NoError(t, last.SetDeadline(time.Now().Add(testkit.Patience)))
	_ = last.CloseWrite() // it may have been evicted already
	_, err := io.Copy(io.Discard, last)
	require.NotErrorIs(t, err, os.ErrDeadlineExceeded)
}

func TestBystandersPlayOnThroughAnUnrulyClass(t *testing.T) {
	p := serve(t, "--max-connections", "300")
	before := p.peakMemory()
	bystanders := witnesses(p.Site, 5)
	var calm atomic.Bool
	var playing sync.WaitGroup
	defer playing.Wait()
	defer calm.Store(true)
	for _, w := range bystanders {
		playing.Go(func() {
			for !calm.Load() || w.wins == 0 {
				require.Empty(t, w.play())
			}
		})
	}

	for opening, refusal := range map[string]string{"": "far too long", "\xff\xfa\x18": "keeps sending options"} {
		pest := p.Text()
		go pest.Type(opening + strings.Repeat("7", 10<<20))
		pest.Expect(refusal)
		pest.Rest()
	}
	overSSH := testkit.SSH(t, p.SSH, nil).Terminal(80, 24, "")
	go overSSH.Type(strings.Repeat("7", 10<<20))
	overSSH.Expect("far too long")
	testkit.Together(t, 20, func(i int) {
		flood := testkit.Socket(t, p.Telnet)
		_ = flood.SetWriteDeadline(time.Now().Add(time.Second))
		_, _ = fmt.Fprintf(flood, "Pest %d\n", i)
		_, _ = flood.Write(bytes.Repeat([]byte("help\n"), 2<<20))
	})
	doors := []string{p.SSH, p.Telnet, p.Web}
	for i := range 500 {
		testkit.Socket(t, doors[i%3])
	}
	for i := range 300 {
		reset := testkit.Socket(t, doors[i%3])
		_, _ = io.WriteString(reset, "SSH-2.0-\x00\r\n")
		_ = reset.SetLinger(0)
		_ = reset.Close()
	}
	// Sockets that are still queued at a door would arrive after the latecomer, and enough of them evict anybody.
	for _, door := range doors {
		awaitAccepted(t, door)
	}
	for range 300 {
		testkit.Socket(t, p.SSH) // the latecomer queues behind these, and so finds the server full
	}
	testkit.SSH(t, p.SSH, nil).Shell().SignUp("Latecomer")

	calm.Store(true)
	playing.Wait()
	for _, w := range bystanders {
		w.comeBack(p.Site)
	}
	assert.Less(t, p.peakMemory()-before, 60, "megabytes")
	assert.NotContains(t, p.output.Transcript(), "panic")
}
