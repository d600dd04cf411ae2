package testkit

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
	_ "github.com/jackc/pgx/v5/stdlib" // lets tests open a database with sql.Open("pgx", url)
	"github.com/stretchr/testify/require"
)

// Postgres is a PostgreSQL server of the tests' own.
type Postgres struct {
	bin, dir, address string
	// durable is unset for tests, which crash no more than the server's processes, and so need no fsync.
	durable   bool
	databases atomic.Int32
}

var shared struct {
	sync.Mutex
	*Postgres
}

// PostgresURL names a new, empty database on a server that the package's tests share.
// Under -short it skips a test, though not a benchmark.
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
	if test, ok := t.(*testing.T); ok {
		Slow(test)
	}
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/pg_ctl") // which Debian keeps off the PATH
	p := &Postgres{bin: filepath.Dir(Need(t, append([]string{"pg_ctl"}, debian...)...)), address: FreeAddress(t)}
	_, p.durable = t.(*testing.B)
	var err error
	p.dir, err = os.MkdirTemp("", "highlow-postgres-")
	require.NoError(t, err)
	onEnd(func() {
		_ = p.command("pg_ctl", "stop", "--mode=immediate").Run()
		_ = os.RemoveAll(p.dir)
	})
	if os.Geteuid() == 0 {
		require.NoError(t, os.Chown(p.dir, Nobody, Nobody))
	}
	p.run(t, "initdb", "--username=highlow", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
	p.Start(t)
	return p
}

// Nobody is the user who runs what refuses to run as root, when the tests are root's.
const Nobody = 65534

// Unprivileged is a command that does not run as root.
func Unprivileged(args ...string) *exec.Cmd {
	if os.Geteuid() == 0 {
		user, group := fmt.Sprint("--reuid=", Nobody), fmt.Sprint("--regid=", Nobody)
		args = append([]string{"setpriv", user, group, "--clear-groups"}, args...)
	}
	return exec.Command(args[0], args[1:]...)
}

func (p *Postgres) command(program string, args ...string) *exec.Cmd {
	line := []string{filepath.Join(p.bin, program), "--pgdata=" + filepath.Join(p.dir, "data")}
	command := Unprivileged(append(line, args...)...)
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
	options := "-h " + host + " -p " + port + " -c unix_socket_directories= -c max_connections=200"
	if !p.durable {
		options += " -c fsync=off -c full_page_writes=off"
	}
	p.run(t, "pg_ctl", "start", "--wait", "--log="+filepath.Join(p.dir, "log"), "--options="+options)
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

// PgBouncer returns a URL that reaches a database through a pooler in transaction
// mode, which gives each transaction another of a few server connections. Settings
// are lines of its configuration, which replace those.
func PgBouncer(t testing.TB, database string, settings ...string) string {
	t.Helper()
	program := Need(t, "pgbouncer", "/usr/sbin/pgbouncer")
	target, err := url.Parse(database)
	require.NoError(t, err)
	address := FreeAddress(t)
	host, port, _ := net.SplitHostPort(address)
	config := filepath.Join(PublicDir(t), "pgbouncer.ini")
	require.NoError(t, os.WriteFile(config, fmt.Appendf(nil, `[databases]
* = host=%s port=%s user=%s
[pgbouncer]
listen_addr = %s
listen_port = %s
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 6
server_round_robin = 1
%s
`, target.Hostname(), target.Port(), target.User.Username(), host, port, strings.Join(settings, "\n")), 0o644))
	Program(t, Unprivileged(program, config)).Expect("process up")
	target.Host = address
	return target.String()
}

// PublicDir is a temporary folder that an Unprivileged command can read.
func PublicDir(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.Chmod(filepath.Dir(dir), 0o755))
	require.NoError(t, os.Chmod(dir, 0o755))
	return dir
}
