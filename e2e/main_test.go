// Package e2e_test runs the real binary against real clients, browsers and faults. It is left out of -short
// and of CI's race detection, so a test that needs neither the binary nor a browser belongs elsewhere.
package e2e_test

import (
	"bytes"
	"errors"
	"flag"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
	"highlow/server"
)

var binary string

func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		log.Print("-short leaves out the tests of the real binary")
		return
	}
	dir, err := os.MkdirTemp("", "highlow-e2e-")
	if err != nil {
		log.Fatal(err)
	}
	testkit.AtExit(func() { _ = os.RemoveAll(dir) })
	binary = filepath.Join(dir, "highlow")
	if err := testkit.Build("..", binary, "."); err != nil {
		log.Fatal(err)
	}
	testkit.Main(m)
}

// process is the server as a process of its own. It keeps its ports and its data
// across restarts.
type process struct {
	testkit.Site
	// program is the binary, after anything that wraps it.
	program []string
	data    string
	flags   []string

	command *exec.Cmd
	// output is all that it has printed since it last started.
	output *testkit.Peer
	ended  func() error
}

func newProcess(t *testing.T, flags ...string) *process {
	addresses := server.Addresses{
		SSH: testkit.FreeAddress(t), Telnet: testkit.FreeAddress(t), Web: testkit.FreeAddress(t),
	}
	return &process{
		Site:    testkit.Site{T: t, Addresses: addresses},
		program: []string{binary},
		data:    filepath.Join(t.TempDir(), "data"),
		flags:   flags,
	}
}

func serve(t *testing.T, flags ...string) *process { return newProcess(t, flags...).start() }

func (p *process) launch() {
	p.T.Helper()
	args := append([]string{"--data", p.data, "--ssh", p.SSH, "--telnet", p.Telnet, "--web", p.Web}, p.flags...)
	command := exec.Command(p.program[0], append(p.program[1:], args...)...)
	out, in, err := os.Pipe()
	require.NoError(p.T, err)
	command.Dir, command.Stdout, command.Stderr = filepath.Dir(p.data), in, in
	require.NoError(p.T, errors.Join(command.Start(), in.Close()))
	ended := sync.OnceValue(command.Wait)
	p.command, p.ended = command, ended
	p.output = testkit.NewPeer(p.T, nil, out, func() {
		_ = command.Process.Kill()
		_ = ended()
		_ = out.Close()
	})
}

func (p *process) start() *process {
	p.T.Helper()
	p.launch()
	p.output.Expect("msg=serving")
	return p
}

// kill is kill -9.
func (p *process) kill() { p.output.Hang() }

// run runs the binary to its end.
func run(t testing.TB, input string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	return runProgram(t, exec.CommandContext(t.Context(), binary, args...), input)
}

func runProgram(t testing.TB, command *exec.Cmd, input string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs bytes.Buffer
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &out, &errs
	err := command.Run()
	if command.ProcessState == nil {
		require.NoError(t, err)
	}
	return out.String(), errs.String(), command.ProcessState.ExitCode()
}

// admin runs an admin command that must work.
func (p *process) admin(input string, args ...string) string {
	p.T.Helper()
	stdout, stderr, status := run(p.T, input, slices.Concat([]string{"admin", "--data", p.data}, p.flags, args)...)
	require.Zero(p.T, status, stderr)
	return stdout
}

var oneOff = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

func (p *process) healthy() bool {
	response, err := oneOff.Get("http://" + p.Web + "/healthz")
	if err != nil {
		return false
	}
	_, _ = io.Copy(io.Discard, response.Body)
	_ = response.Body.Close()
	return response.StatusCode == http.StatusOK
}
