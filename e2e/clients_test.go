package e2e_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/testkit"
)

func port(address string) string {
	_, port, _ := net.SplitHostPort(address)
	return port
}

// openSSH uses no key, agent or setting of whoever runs the tests.
func (p *process) openSSH(args ...string) *exec.Cmd {
	knownHosts := filepath.Join(filepath.Dir(p.data), "known_hosts")
	options := []string{
		"-F", "none", "-p", port(p.SSH), "-o", "IdentityAgent=none", "-o", "IdentityFile=none", "-o", "LogLevel=ERROR",
		"-o", "StrictHostKeyChecking=accept-new", "-o", "UserKnownHostsFile=" + knownHosts,
	}
	return exec.Command(testkit.Need(p.T, "ssh"), append(options, args...)...)
}

func makeKey(t *testing.T, kind string) string {
	key := filepath.Join(t.TempDir(), "key")
	require.NoError(t, exec.Command(testkit.Need(t, "ssh-keygen"), "-q", "-t", kind, "-N", "", "-f", key).Run())
	return key
}

// onTerminal gives a program a terminal of its own.
func onTerminal(t *testing.T, line string) *exec.Cmd {
	command := exec.Command(testkit.Need(t, "script"), "-qefc", "stty cols 80 rows 24; exec "+line, os.DevNull)
	command.Env = append(os.Environ(), "TERM=xterm", "SHELL=/bin/sh")
	return command
}

func TestFullGamesThroughRealClients(t *testing.T) {
	t.Parallel()
	for name, client := range map[string]func(*testing.T, *process) *exec.Cmd{
		"ssh with a key": func(t *testing.T, p *process) *exec.Cmd {
			return p.openSSH("-i", makeKey(t, "ed25519"), "ada@127.0.0.1")
		},
		"ssh with RSA": func(t *testing.T, p *process) *exec.Cmd {
			return p.openSSH("-i", makeKey(t, "rsa"), "ada@127.0.0.1")
		},
		"ssh with none": func(_ *testing.T, p *process) *exec.Cmd { return p.openSSH("ada@127.0.0.1") },
		"ssh in batch": func(_ *testing.T, p *process) *exec.Cmd {
			return p.openSSH("-o", "BatchMode=yes", "guest@127.0.0.1")
		},
		"ssh -tt": func(_ *testing.T, p *process) *exec.Cmd { return p.openSSH("-tt", "ada@127.0.0.1") },
		"ssh on a terminal": func(t *testing.T, p *process) *exec.Cmd {
			return onTerminal(t, "'"+strings.Join(p.openSSH("ada@127.0.0.1").Args, "' '")+"'")
		},
		"plink": func(t *testing.T, p *process) *exec.Cmd {
			fingerprint := regexp.MustCompile(`SHA256:\S+`).FindString(p.output.Transcript())
			plink := testkit.Need(t, "plink")
			args := []string{"-batch", "-noagent", "-hostkey", fingerprint, "-P", port(p.SSH), "ada@127.0.0.1"}
			return exec.Command(plink, args...)
		},
		"plink -telnet": func(t *testing.T, p *process) *exec.Cmd {
			return exec.Command(testkit.Need(t, "plink"), "-telnet", "-P", port(p.Telnet), "127.0.0.1")
		},
		"dbclient": func(t *testing.T, p *process) *exec.Cmd {
			return exec.Command(testkit.Need(t, "dbclient"), "-y", "-y", "-T", "-p", port(p.SSH), "ada@127.0.0.1")
		},
		"inetutils telnet": func(t *testing.T, p *process) *exec.Cmd {
			return exec.Command(testkit.Need(t, "inetutils-telnet"), "127.0.0.1", port(p.Telnet))
		},
		"busybox telnet": func(t *testing.T, p *process) *exec.Cmd {
			return exec.Command(testkit.Need(t, "busybox"), "telnet", "127.0.0.1", port(p.Telnet))
		},
		"nc": func(t *testing.T, p *process) *exec.Cmd {
			return exec.Command(testkit.Need(t, "nc"), "127.0.0.1", port(p.Telnet))
		},
		"highlow play": func(_ *testing.T, p *process) *exec.Cmd {
			return exec.Command(binary, "play", "--data", p.data)
		},
		"highlow play on a terminal": func(t *testing.T, p *process) *exec.Cmd {
			return onTerminal(t, binary+" play --data '"+p.data+"'")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := serve(t)
			command := client(t, p)
			command.Env = append(command.Environ(), "HOME="+t.TempDir(), "SSH_AUTH_SOCK=")
			player := testkit.Program(t, command)
			player.SignUp("Ada")
			asked := player.Match(`(y/N\): |Also: top)`)[1] == "y/N): "
			assert.Equal(t, strings.Contains(name, "key") || strings.Contains(name, "RSA"), asked)
			if asked {
				player.Say("n", "Also: top")
			}
			for i, level := range game.Levels()[:4] {
				player.Send(fmt.Sprint(i + 1))
				guesses := player.Halve()
				player.Expect("Play another (0=no 1=yes)? ")
				player.Say("0", "> ")
				board := p.JSON()
				testkit.Eventually(t, "the score is on the board", func() bool {
					return len(board.Do("top %s", level.Name).List("rows")) == 1
				})
				assert.Equal(t, guesses, board.Do("top %s", level.Name).Int("rows.0.guesses"))
			}
			player.Say("quit", "Goodbye")
			assert.NotContains(t, strings.ToLower(player.Transcript()), "password")
		})
	}
}

func TestCommandsThroughOpenSSH(t *testing.T) {
	t.Parallel()
	p := serve(t)
	stdout, stderr, status := runProgram(t, p.openSSH("ada@127.0.0.1", "top", "easy"), "")
	assert.Equal(t, "easy: 0 to 999, par 10\n  No scores yet. Be the first!\n", stdout)
	assert.Empty(t, stderr)
	assert.Zero(t, status)
	stdout, stderr, status = runProgram(t, p.openSSH("ada@127.0.0.1", "tpo"), "")
	assert.Regexp(t, `^\|.*Did you mean top\?.*\n\|1$`, fmt.Sprintf("%s|%s|%d", stdout, stderr, status))
	stdout, _, status = runProgram(t, p.openSSH("-tt", "ada@127.0.0.1", "theory"), "")
	assert.Regexp(t, `^From 1 to 100[^\x1b]*\|0$`, fmt.Sprintf("%s|%d", stdout, status))

	// The local shell has taken the quotes off by the time ssh sends these words.
	newContest := p.openSSH("ada@127.0.0.1", "contest", "new", "Year 8", "--ask", "Your student ID?", "--bots")
	stdout, _, _ = runProgram(t, newContest, "Teacher\n")
	code := regexp.MustCompile(`Year 8\. The code to join is (\w{6})`).FindStringSubmatch(stdout)
	require.NotNil(t, code, stdout)
	assert.Contains(t, p.Player("Ada").Do("join %s", code[1]).Text, "\nYour student ID?\n")
}

func TestCtrlCInInetutilsTelnetStillShowsTheGoodbye(t *testing.T) {
	t.Parallel()
	player := testkit.Program(t, onTerminal(t, testkit.Need(t, "inetutils-telnet")+" 127.0.0.1 "+port(serve(t).Telnet)))
	player.Expect("Your name: ")
	player.Type("\x03")
	player.Expect("Goodbye")
}

func TestParamikoConnects(t *testing.T) {
	t.Parallel()
	python := testkit.Need(t, "/usr/bin/python3", "python3")
	if exec.Command(python, "-c", "import paramiko").Run() != nil {
		testkit.Missing(t, "paramiko")
	}
	const script = `import paramiko, sys
client = paramiko.SSHClient()
client.set_missing_host_key_policy(paramiko.AutoAddPolicy())
client.connect("127.0.0.1", int(sys.argv[1]), "ada", "any", look_for_keys=False, allow_agent=False)
print(client.exec_command("top easy")[1].read().decode())`
	stdout, stderr, _ := runProgram(t, exec.Command(python, "-c", script, port(serve(t).SSH)), "")
	assert.Contains(t, stdout, "easy: 0 to 999", stderr)
}

func TestSSHAuditFindsNoFailure(t *testing.T) {
	t.Parallel()
	audit, p := testkit.Need(t, "ssh-audit"), serve(t)
	report, _, _ := runProgram(t, exec.Command(audit, "--no-colors", "-p", port(p.SSH), "127.0.0.1"), "")
	assert.Contains(t, report, "(key) ssh-ed25519")
	assert.NotContains(t, report, "[fail]")
	assert.NotRegexp(t, `(?m)^\((kex|mac|key)\) \S*sha1`, report)
}

func TestASynchFromInetutilsTelnetSpoilsNoLine(t *testing.T) {
	t.Parallel()
	player := testkit.Program(t, onTerminal(t, testkit.Need(t, "inetutils-telnet")+" 127.0.0.1 "+port(serve(t).Telnet)))
	player.Expect("Your name: ")
	player.Type("\x1d")
	player.Expect("telnet> ")
	player.Say("send synch", "send synch")
	player.Say("Ada", "Welcome, Ada!")
}
