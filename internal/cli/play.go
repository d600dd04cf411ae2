package cli

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/user"
	"strings"

	"golang.org/x/term"

	"highlow/internal/arena"
	"highlow/internal/console"
	"highlow/internal/protocol"
	"highlow/session"
)

type playCommand struct {
	Language string   `placeholder:"TAG" default:"en" help:"The language of a player who has chosen none (default: ${default})."`
	Command  []string `arg:"" optional:"" passthrough:"partial" help:"A command to run in place of the dialogue, such as: top easy"`
}

func (c *playCommand) Run(storage *storage) error {
	language, err := findLanguage(c.Language)
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	return storage.withArena(untilStopped(), log, arena.Policy{}, func(ctx context.Context, shared *arena.Arena) error {
		peer := session.Peer{Command: strings.Join(c.Command, " "), Quota: &session.Quota{}}
		if current, err := user.Current(); err == nil {
			peer.User = current.Username
		}
		var stdout output
		options := console.Options{In: os.Stdin, Out: &stdout}
		in, out := int(os.Stdin.Fd()), int(os.Stdout.Fd())
		if term.IsTerminal(in) && term.IsTerminal(out) {
			before, err := term.MakeRaw(in)
			if err != nil {
				return fmt.Errorf("cannot take over the terminal: %w", err)
			}
			defer func() { _ = term.Restore(in, before) }()
			width, height, _ := term.GetSize(out)
			kind, noColor := cmp.Or(os.Getenv("TERM"), enableEscapes()), os.Getenv("NO_COLOR") != ""
			options.Terminal = console.NewTerminal(kind, noColor, width, height)
		} else if peer.Command != "" {
			options.Err = os.Stderr
		}
		conn := console.New(options)
		defer conn.Close()
		onResize(func() {
			width, height, _ := term.GetSize(out)
			conn.Resize(width, height)
		})

		// A signal ends the dialogue and not the process, so that the terminal is put back as it was.
		dialogue, end := context.WithCancelCause(context.Background())
		defer end(nil)
		context.AfterFunc(ctx, func() { end(protocol.ByeStopped) })
		service := session.Service{Arena: shared, Log: log, Language: language}
		status := service.Run(dialogue, conn, peer)
		if stdout.err != nil {
			return fmt.Errorf("the output is incomplete: %w", stdout.err)
		}
		return exitStatus(status)
	})
}

// output is standard output that keeps its first error. A session would treat it as a hang-up.
type output struct{ err error }

func (o *output) Write(p []byte) (int, error) {
	n, err := os.Stdout.Write(p)
	o.err = cmp.Or(o.err, err)
	return n, err
}
