package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// withEnv has a process start with these variables set.
func (p *process) withEnv(variables ...string) *process {
	p.program = append(append([]string{testkit.Need(p.T, "env")}, variables...), p.program...)
	return p
}

func TestATildeInAPathIsTheHomeFolder(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	p := newProcess(t, "--data=~/scores").withEnv("HOME="+home, "HIGHLOW_HOST_KEY=~/key").start()
	assert.FileExists(t, filepath.Join(home, "scores", "highlow.db"))
	assert.FileExists(t, filepath.Join(home, "key"))
	assert.NoDirExists(t, filepath.Join(p.command.Dir, "~"))

	_, stderr, status := run(t, "", "play", "--data=~no-such-user/scores", "top")
	assert.Equal(t, 2, status)
	assert.Contains(t, stderr, "--data: cannot tell which folder ~no-such-user is")
}

func TestAnEmptyVariableIsTheDefault(t *testing.T) {
	t.Parallel()
	p := newProcess(t)
	for _, name := range []string{
		"DATABASE", "METRICS", "PUBLIC_HOST", "PUBLIC_URL", "HOST_KEY", "TRUSTED_PROXIES",
		"MAX_CONNECTIONS", "RATE_LIMIT", "IDLE_TIMEOUT", "HOSTS", "SIGNUP",
	} {
		p.withEnv("HIGHLOW_" + name + "=")
	}
	p.start().Player("Ada")

	home := t.TempDir()
	play := exec.Command(binary, "play", "top")
	play.Env = []string{"HOME=" + home, "HIGHLOW_DATA="}
	_, stderr, status := runProgram(t, play, "")
	assert.Zero(t, status, stderr)
}

func TestAClosedServerTakesNoNewNamesAndOnlyModeratorsHost(t *testing.T) {
	t.Parallel()
	p := serve(t)
	assert.Contains(t, p.output.Transcript(), "highlow admin moderator NAME")
	ada, teacher := p.Player("Ada"), p.Player("Teacher")
	p.admin("", "moderator", "--yes", "Teacher")
	p.kill()

	p.flags = []string{"--hosts", "moderators", "--signup", "cards"}
	assert.NotContains(t, p.start().output.Transcript(), "admin moderator")
	p.JSON().Refused("cards-only", "login Stranger")
	p.Return(ada).Refused("not-moderator", "contest new")
	p.Return(teacher).Do("contest new")
}

func TestSIGHUPStopsTheServerAsSIGTERMDoes(t *testing.T) {
	t.Parallel()
	p := newProcess(t).withEnv("--default-signal=HUP").start()
	ada := p.Player("Ada")
	require.NoError(t, p.command.Process.Signal(syscall.SIGHUP))
	assert.Contains(t, ada.Rest(), "The server is stopping")
	_ = p.command.Process.Signal(syscall.SIGHUP) // it may have ended already
	require.NoError(t, p.ended())
}

func TestSIGHUPIsIgnoredUnderNohup(t *testing.T) {
	t.Parallel()
	p := newProcess(t)
	p.program = []string{testkit.Need(t, "nohup"), binary}
	ada := p.start().Player("Ada")
	require.NoError(t, p.command.Process.Signal(syscall.SIGHUP))
	ada.Solve(ada.Do("play hard"), 0)
	p.Player("Bob")
}

// startHAProxy runs the example configuration in front of two nodes, with any further pairs of old and new text.
func startHAProxy(t *testing.T, one, two *process, swaps ...string) (front *process, output *testkit.Peer) {
	haproxy := testkit.Need(t, "haproxy", "/usr/sbin/haproxy")
	front = newProcess(t)
	example, err := os.ReadFile("../deploy/haproxy.cfg")
	require.NoError(t, err)
	for host, to := range map[string]*process{" ": front, " 10.0.0.11": one, " 10.0.0.12": two} {
		swaps = append(swaps, host+":2222", " "+to.SSH, host+":2323", " "+to.Telnet, host+":8080", " "+to.Web)
	}
	config := strings.NewReplacer(swaps...).Replace(string(example))
	require.NotRegexp(t, `10\.0\.0\.| :\d`, config, "only loopback is left")
	path := filepath.Join(t.TempDir(), "haproxy.cfg")
	require.NoError(t, os.WriteFile(path, []byte(config), 0o600))
	return front, testkit.Program(t, exec.Command(haproxy, "-db", "-f", path))
}

func TestHAProxyLetsViewersInWhileNoNodeCanSave(t *testing.T) {
	t.Parallel()
	node, down := serve(t, "--trusted-proxies", "127.0.0.1"), newProcess(t)
	ada := node.Player("Ada")
	ada.Solve(ada.Do("play easy"), 0)
	ada.Do("play hard adversary")
	node.limit("--fsize=1:")
	ada.Refused("not-saved", "1")

	front, balancer := startHAProxy(t, down, node, "inter 1s", "inter 100ms")
	for _, name := range []string{"telnet/one", "telnet/two", "telnet/one-viewing"} {
		testkit.Eventually(t, name+" is down", func() bool {
			return strings.Contains(balancer.Transcript(), name+" is DOWN")
		})
	}

	assert.Equal(t, []string{"Ada"}, front.JSON().Do("top easy").RowNames())
	testkit.SSH(t, front.SSH, nil).Shell().Say("top easy", "Ada")
	testkit.Dial(t, front.Web).Say("GET /api/top/easy HTTP/1.0\r\n\r", "Ada")
}

func TestTheSystemdUnitNeverGivesUp(t *testing.T) {
	t.Parallel()
	unit, err := os.ReadFile("../deploy/highlow.service")
	require.NoError(t, err)
	assert.Regexp(t, `(?s)\[Unit\].*\nStartLimitIntervalSec=0\n.*\[Service\].*\nRestart=on-failure\n`, string(unit))
}
