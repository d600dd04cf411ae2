package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/command/moderation"
	"highlow/internal/gradebook"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
	"highlow/internal/view"
	"highlow/session"
)

type adminCommand struct {
	Moderator moderatorCommand `cmd:"" help:"Make a player a moderator. Asks first, or takes a free name for them."`
	Hide      hideCommand      `cmd:"" help:"Keep a name off the leaderboard and all public screens."`
	Show      showCommand      `cmd:"" help:"Undo hide, or show a name that was flagged as rude."`
	Rename    renameCommand    `cmd:"" help:"Give a player another name."`
	Delete    deleteCommand    `cmd:"" help:"Erase all of a player's data. Asks first."`
	Newcode   newCodeCommand   `cmd:"" help:"Print a new code for a player who has lost theirs."`
	Reset     resetCommand     `cmd:"" help:"Empty a level's leaderboards. Asks first."`
	Export    exportCommand    `cmd:"" help:"Print the gradebook of a contest or a class as CSV."`
	Backup    backupCommand    `cmd:"" help:"Write a consistent copy of the database to a new SQLite file."`
	Copy      copyCommand      `cmd:"" help:"Copy the database into an empty PostgreSQL database."`
}

// existing never makes a database: a mistyped folder or URL must not look like an empty school.
func (s *storage) existing() store.Options {
	return store.Options{URL: s.Database, Path: s.databasePath(), MustExist: true}
}

func (s *storage) explain(err error) error {
	if s.Database == "" && errors.Is(err, store.ErrMissing) {
		return fmt.Errorf("there is no database in %s. Name the server's folder with --data", s.Data)
	}
	return err
}

// operate prints the report of a tool that has one, once its change is saved.
func (s *storage) operate(tool func(*store.Store) (report string, err error)) error {
	db, err := store.Open(s.existing())
	if err != nil {
		return s.explain(err)
	}
	report, err := tool(db)
	if _, refused := protocol.Refused(err); refused {
		err = errors.New(view.Explain(err))
	} else if err == nil && report != "" {
		fmt.Println(report)
	}
	return errors.Join(err, db.Close())
}

// messageOf is what a moderator is told after the same tool.
func messageOf(reply protocol.Reply) string { return view.Screen{}.Render(reply).Message }

type playerArgument struct {
	Name []string `arg:"" help:"The player's name."`
}

func (a playerArgument) name() string { return strings.Join(a.Name, " ") }

type moderatorCommand struct {
	playerArgument
	asksFirst
	Remove bool `env:"-" help:"Make them an ordinary player again."`
}

func (c *moderatorCommand) Run(s *storage) error {
	return s.operate(func(db *store.Store) (string, error) {
		if c.Remove {
			p, err := arena.Dismiss(db, c.name())
			return p.Name + " is no longer a moderator.", err
		}
		return c.appoint(db)
	})
}

func (c *moderatorCommand) appoint(db *store.Store) (string, error) {
	owner, err := arena.Operate(db).Find(c.name())
	if errors.Is(err, protocol.ErrNobodyCalled) {
		return appointNewPlayer(db, c.name())
	}
	if err == nil && !owner.Moderator {
		err = c.agree(protocol.NoteAskModerator.With("name", owner.Name, "taken", owner.CreatedAt.Local()))
	}
	if err != nil {
		return "", err
	}
	return owner.Name + " is a moderator.", arena.Promote(db, owner)
}

func appointNewPlayer(db *store.Store, text string) (string, error) {
	name, err := session.CheckName(text)
	if err != nil {
		return "", err
	}
	_, code, err := arena.Appoint(db, name)
	const made = "%s is a new player, and a moderator. Their player code is %s: it is shown only now."
	return fmt.Sprintf(made, name, code), err
}

type hideCommand struct{ playerArgument }

func (c *hideCommand) Run(s *storage) error {
	return s.operate(func(db *store.Store) (string, error) {
		p, err := arena.Operate(db).Hide(c.name())
		return messageOf(protocol.NoteHidden.With("name", p.Name)), err
	})
}

type showCommand struct{ playerArgument }

func (c *showCommand) Run(s *storage) error {
	return s.operate(func(db *store.Store) (string, error) {
		p, err := arena.Operate(db).Show(c.name())
		return messageOf(protocol.NoteShown.With("name", p.Name)), err
	})
}

type renameCommand struct {
	Names []string `arg:"" name:"name" help:"The player's name, and the new one."`
}

func (c *renameCommand) Run(s *storage) error {
	if len(c.Names) != 2 {
		return errors.New("give the old name and the new one, in quotes if they have spaces: " +
			`rename "Old Name" "New Name"`)
	}
	name, err := session.CheckName(c.Names[1])
	if err != nil {
		return err
	}
	return s.operate(func(db *store.Store) (string, error) {
		p, err := arena.Operate(db).Rename(c.Names[0], name)
		return messageOf(protocol.NotePlayerRenamed.With("name", p.Name, "newName", name)), err
	})
}

type deleteCommand struct {
	playerArgument
	asksFirst
}

func (c *deleteCommand) Run(s *storage) error {
	return s.operate(func(db *store.Store) (string, error) {
		plan, err := moderation.PlanDelete(arena.Operate(db), c.name())
		if err != nil {
			return "", err
		}
		return c.carryOut(plan)
	})
}

type newCodeCommand struct{ playerArgument }

func (c *newCodeCommand) Run(s *storage) error {
	return s.operate(func(db *store.Store) (string, error) {
		p, code, err := arena.Operate(db).NewCode(c.name())
		return messageOf(protocol.IssuedCode{Name: p.Name, Code: code}), err
	})
}

func levelNames() string { return strings.Join(command.LevelNames(), ", ") }

type resetCommand struct {
	asksFirst
	Level string `arg:"" help:"One of: ${levels}."`
}

func (c *resetCommand) Run(s *storage) error {
	level, ok := game.LevelNamed(c.Level)
	if !ok {
		return fmt.Errorf("there is no level %q. The levels are %s", c.Level, levelNames())
	}
	return s.operate(func(db *store.Store) (string, error) {
		return c.carryOut(moderation.PlanReset(arena.Operate(db), level))
	})
}

type exportCommand struct {
	Code  string `arg:"" help:"The code of the contest or class."`
	Zeros string `arg:"" optional:"" enum:"zeros," default:"" help:"The word zeros, to give 0 for missing work."`
}

func (c *exportCommand) Run(s *storage) error {
	return s.operate(func(db *store.Store) (string, error) {
		found, err := arena.Export(db, identity.PlainCode(c.Code))
		contest, term, zeros := found.Contest, found.Term, c.Zeros != ""
		switch {
		case err != nil:
		case contest != nil:
			contest.Changes = found.Changes
			_, err = os.Stdout.WriteString(gradebook.OfContest(contest, found.Students, zeros).CSV())
		case term != nil:
			var screen view.Screen
			_, _ = os.Stderr.WriteString(screen.Paragraphs(screen.Render(gradebook.About(term)).Aside))
			_, err = os.Stdout.WriteString(gradebook.OfClass(term, time.Now(), zeros).CSV())
		default:
			err = fmt.Errorf("there is no contest or class with the code %q", c.Code)
		}
		return "", err
	})
}

type backupCommand struct {
	File string `arg:"" type:"path" help:"The file to make. It must not exist yet."`
}

func (c *backupCommand) Run(s *storage) error {
	if err := store.Backup(s.existing(), c.File); err != nil {
		return s.explain(err)
	}
	fmt.Printf("The backup is in %s. It does not hold the host key: keep a copy of that too.\n", c.File)
	return nil
}

// copyProgress prints a line for each further tenth of the rows.
func copyProgress() func(copied, rows int) {
	tenthsShown := 0
	return func(copied, rows int) {
		if tenths := 10 * copied / rows; tenths > tenthsShown {
			tenthsShown = tenths
			fmt.Fprintf(os.Stderr, "Copied %d of %d rows.\n", copied, rows)
		}
	}
}

type copyCommand struct {
	URL string `arg:"" name:"url" help:"The postgres:// URL of the empty database."`
}

func (c *copyCommand) Run(s *storage) error {
	if c.URL == "" || c.URL == s.Database {
		return errors.New("the target must be another database than the one being copied")
	}
	return s.operate(func(db *store.Store) (string, error) {
		target, err := store.Open(store.Options{URL: c.URL})
		if err != nil {
			return "", err
		}
		const copied = "Everything saved so far is copied. " +
			"What a server on the old database saves from now on is not.\n" +
			"Give --database and that URL to the server, and to every admin command."
		return copied, errors.Join(db.CopyTo(target, copyProgress()), target.Close())
	})
}
