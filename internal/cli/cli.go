// Package cli is the command line: flags, and the wiring of each command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"highlow/internal/arena"
	"highlow/internal/store"
)

const (
	databaseFile = "highlow.db"
	hostKeyFile  = "ssh_host_ed25519_key"
	// certificateFile lies beside the host key, and acmeFolder in the data folder.
	certificateFile = "tls_certificate.pem"
	acmeFolder      = "acme"
)

type commandLine struct {
	storage
	Version kong.VersionFlag `help:"Print the version." env:"-"`

	Serve serveCommand `cmd:"" default:"withargs" help:"Run the server. This is the default."`
	Play  playCommand  `cmd:"" help:"Play in this terminal, with no network."`
	Admin adminCommand `cmd:"" help:"Work on the data, also while the server runs."`
	Check checkCommand `cmd:"" help:"Check the programs that students write, by playing them."`
}

type storage struct {
	Data     string `type:"path" placeholder:"DIR" default:"${data}" help:"Folder for the database and the host key (default: ${data})."`
	Database string `placeholder:"URL" help:"A postgres:// URL, in place of SQLite in the data folder."`
}

// exitStatus ends a command that has said all there is to say.
type exitStatus int

func (e exitStatus) Error() string { return fmt.Sprint("exit status ", int(e)) }

// Run carries out a command line. It returns the exit status, and an error if
// there is one to show.
func Run(version string, starters fs.FS, args []string) (int, error) {
	unsetEmptyVariables()
	var line commandLine
	parser := kong.Must(&line,
		kong.Name("highlow"),
		kong.Description("The number-guessing game as a multiplayer server. "+
			"See the server's flags with: highlow serve --help"),
		kong.DefaultEnvars("HIGHLOW"),
		kong.NamedMapper("path", kong.MapperFunc(decodePath)),
		kong.Vars{"version": "highlow " + version, "data": defaultDataDir(), "levels": levelNames()},
		kong.Bind(&line.storage, buildVersion(version)),
		kong.BindTo(starters, (*fs.FS)(nil)),
	)
	command, err := parser.Parse(args)
	if err != nil {
		return 2, fmt.Errorf("%w. See highlow --help", err)
	}
	err = command.Run()
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status), nil
	}
	if err != nil {
		return 1, err
	}
	return 0, nil
}

type buildVersion string

// unsetEmptyVariables lets a line like HIGHLOW_RATE_LIMIT= mean the default. An
// empty address is kept: it means off, and must not open the default port.
func unsetEmptyVariables() {
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		switch name {
		case "HIGHLOW_SSH", "HIGHLOW_TELNET", "HIGHLOW_WEB":
		default:
			if strings.HasPrefix(name, "HIGHLOW_") && strings.TrimSpace(value) == "" {
				_ = os.Unsetenv(name)
			}
		}
	}
}

// untilStopped ends on Ctrl-C, SIGTERM or SIGHUP. A second Ctrl-C or SIGTERM ends
// the process at once.
func untilStopped() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() {
		signal.Ignore(syscall.SIGHUP) // a closing terminal and its shell each send one
		stop()
	})
	return ctx
}

func (s *storage) makeDataDir() error {
	if s.Data == "" {
		return errors.New("there is no home folder to keep the data in. Choose a folder with --data")
	}
	if err := os.MkdirAll(s.Data, 0o700); err != nil {
		return fmt.Errorf("cannot make the data folder: %w. Choose another with --data", err)
	}
	return nil
}

func (s *storage) databasePath() string { return filepath.Join(s.Data, databaseFile) }

// withArena opens the data for as long as use runs. The context that use gets ends with ctx,
// or when another process upgrades the database, which is then the error.
func (s *storage) withArena(
	ctx context.Context, log *slog.Logger, policy arena.Policy, use func(context.Context, *arena.Arena) error,
) error {
	if s.Database == "" {
		if err := s.makeDataDir(); err != nil {
			return err
		}
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	db, err := store.Open(store.Options{URL: s.Database, Path: s.databasePath(), Log: log, Outdated: stop})
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }() // every commit is on disk already
	shared, err := arena.Open(db, log, policy)
	if err != nil {
		return fmt.Errorf("cannot read the database: %w", err)
	}
	defer shared.Close()
	err = use(ctx, shared)
	if reason := context.Cause(ctx); errors.Is(reason, store.ErrUpgraded) {
		return reason
	}
	return err
}
