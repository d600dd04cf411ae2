package testkit

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

// Postgres is a PostgreSQL server of the tests' own.
type Postgres struct {
	bin, dir, address string
	databases         atomic.Int32
}

var shared struct {
	sync.Mutex
	*Postgres
}

// PostgresURL names a new, empty database on a server that the package's tests share.
func PostgresURL(t testing.TB) string {
	t.Helper()
	shared.Lock()
	defer shared.Unlock()
	if shared.Postgres == nil {
		shared.Postgres = startPostgres(t, AtExit)
	}
	return shared.NewDatabase(t)
}

// OwnPostgres starts a server that one test may crash.
func OwnPostgres(t testing.TB) *Postgres { return startPostgres(t, t.Cleanup) }

func startPostgres(t testing.TB, onEnd func(func())) *Postgres {
	t.Helper()
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/pg_ctl") // which Debian keeps off the PATH
	p := &Postgres{bin: filepath.Dir(Need(t, append([]string{"pg_ctl"}, debian...)...)), address: FreeAddress(t)}
	var err error
	p.dir, err = os.MkdirTemp("", "highlow-postgres-")
	require.NoError(t, err)
	onEnd(func() {
		_ = p.command("pg_ctl", "stop", "--mode=immediate").Run()
		_ = os.RemoveAll(p.dir)
	})
	if os.Geteuid() == 0 {
		require.NoError(t, os.Chown(p.dir, nobody, nobody))
	}
	p.run(t, "initdb", "--username=highlow", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
	p.Start(t)
	return p
}

// nobody runs PostgreSQL for root, since it refuses to run as root.
const nobody = 65534

func (p *Postgres) command(program string, args ...string) *exec.Cmd {
	args = append([]string{filepath.Join(p.bin, program), "--pgdata=" + filepath.Join(p.dir, "data")}, args...)
	if os.Geteuid() == 0 {
		args = append([]string{"setpriv", fmt.Sprint("--reuid=", nobody), fmt.Sprint("--regid=", nobody), "--clear-groups"}, args...)
	}
	command := exec.Command(args[0], args[1:]...)
	command.Dir = p.dir
	return command
}

func (p *Postgres) run(t testing.TB, program string, args ...string) {
	t.Helper()
	output, err := p.command(program, args...).CombinedOutput()
	require.NoError(t, err, "%s: %s", program, output)
}

// Start returns once the server takes connections.
func (p *Postgres) Start(t testing.TB) {
	t.Helper()
	host, port, _ := net.SplitHostPort(p.address)
	p.run(t, "pg_ctl", "start", "--wait", "--log="+filepath.Join(p.dir, "log"),
		"--options=-h "+host+" -p "+port+" -c unix_socket_directories=")
}

// Crash stops the server with no checkpoint and no goodbye.
func (p *Postgres) Crash(t testing.TB) {
	t.Helper()
	p.run(t, "pg_ctl", "stop", "--wait", "--mode=immediate")
}

// NewDatabase returns the URL of an empty database.
func (p *Postgres) NewDatabase(t testing.TB) string {
	t.Helper()
	ctx := context.Background()
	url := func(name string) string { return "postgres://highlow@" + p.address + "/" + name + "?sslmode=disable" }
	conn, err := pgx.Connect(ctx, url("postgres"))
	require.NoError(t, err)
	defer func() { _ = conn.Close(ctx) }()
	name := fmt.Sprint("game", p.databases.Add(1))
	_, err = conn.Exec(ctx, "CREATE DATABASE "+name)
	require.NoError(t, err)
	return url(name)
}
