package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"

	"highlow/game"
	"highlow/internal/gradebook"
	"highlow/internal/identity"
	"highlow/internal/store"
	"highlow/internal/typed"
	"highlow/session"
)

type adminCommand struct {
	Hide    hideCommand    `cmd:"" help:"Keep a name off the leaderboard and all public screens."`
	Show    showCommand    `cmd:"" help:"Undo hide."`
	Rename  renameCommand  `cmd:"" help:"Give a player another name."`
	Delete  deleteCommand  `cmd:"" help:"Erase all of a player's data."`
	Newcode newCodeCommand `cmd:"" help:"Print a new code for a player who has lost theirs."`
	Reset   resetCommand   `cmd:"" help:"Empty a level's leaderboards. Asks first."`
	Export  exportCommand  `cmd:"" help:"Print a contest's gradebook as CSV."`
	Backup  backupCommand  `cmd:"" help:"Write a consistent copy of the database to a new SQLite file."`
	Copy    copyCommand    `cmd:"" help:"Copy the database into an empty PostgreSQL database."`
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

func (s *storage) withStore(use func(*store.Store) error) error {
	db, err := store.Open(s.existing())
	if err != nil {
		return s.explain(err)
	}
	return errors.Join(use(db), db.Close())
}

func (s *storage) write(write func(*store.Tx) error) error {
	return s.withStore(func(db *store.Store) error { return db.WriteBulk(write) })
}

// changePlayer prints what change returns, once the change is saved.
func (s *storage) changePlayer(name string, change func(*store.Tx, store.Player) (string, error)) error {
	var report string
	err := s.write(func(tx *store.Tx) (err error) {
		player, found := tx.PlayerNamed(identity.NameKey(name))
		if !found {
			return fmt.Errorf("no player is called %q", name)
		}
		report, err = change(tx, player)
		return err
	})
	if err == nil {
		fmt.Println(report)
	}
	return err
}

type playerArgument struct {
	Name []string `arg:"" help:"The player's name."`
}

func (a playerArgument) name() string { return strings.Join(a.Name, " ") }

type hideCommand struct{ playerArgument }

func (c *hideCommand) Run(s *storage) error {
	return s.changePlayer(c.name(), func(tx *store.Tx, p store.Player) (string, error) {
		tx.HidePlayer(p.ID, true)
		return p.Name + " is hidden: off the leaderboard, and under an alias on contest screens.", nil
	})
}

type showCommand struct{ playerArgument }

func (c *showCommand) Run(s *storage) error {
	return s.changePlayer(c.name(), func(tx *store.Tx, p store.Player) (string, error) {
		tx.HidePlayer(p.ID, false)
		return p.Name + " is shown again.", nil
	})
}

type renameCommand struct {
	Names []string `arg:"" name:"name" help:"The player's name, and the new one."`
}

func (c *renameCommand) Run(s *storage) error {
	if len(c.Names) != 2 {
		return errors.New(`give the old name and the new one, in quotes if they have spaces: rename "Old Name" "New Name"`)
	}
	name, err := session.CheckName(c.Names[1])
	if err != nil {
		return err
	}
	return s.changePlayer(c.Names[0], func(tx *store.Tx, p store.Player) (string, error) {
		key := identity.NameKey(name)
		if other, taken := tx.PlayerNamed(key); taken && other.ID != p.ID {
			return "", fmt.Errorf("the name %s is taken", other.Name)
		}
		tx.RenamePlayer(p.ID, name, key)
		return fmt.Sprintf("%s is now %s, with the same player code.", p.Name, name), nil
	})
}

type deleteCommand struct{ playerArgument }

func (c *deleteCommand) Run(s *storage) error {
	err := s.changePlayer(c.name(), func(tx *store.Tx, p store.Player) (string, error) {
		tx.DeletePlayer(p.ID)
		return p.Name + " is deleted, with all games, records, seats and answers.", nil
	})
	if err != nil {
		return err
	}
	if err := s.withStore((*store.Store).Scrub); err != nil {
		return fmt.Errorf("traces stay in the database's log file until the server stops: %w", err)
	}
	return nil
}

type newCodeCommand struct{ playerArgument }

func (c *newCodeCommand) Run(s *storage) error {
	return s.changePlayer(c.name(), func(tx *store.Tx, p store.Player) (string, error) {
		code := identity.NewPlayerCode()
		tx.SetCode(p.ID, identity.HashCode(p.ID, code), "")
		return fmt.Sprintf("The new player code of %s is %s. The old code and any remembered keys no longer work.", p.Name, code), nil
	})
}

type resetCommand struct {
	Level string `arg:"" help:"classic, easy, medium or hard."`
}

func (c *resetCommand) Run(s *storage) error {
	level, ok := game.LevelNamed(c.Level)
	if !ok {
		return fmt.Errorf("there is no level %q. The levels are classic, easy, medium and hard", c.Level)
	}
	fmt.Fprintf(os.Stderr, "Erase every record on %s, for people and bots? This cannot be undone (y/N): ", level.Name)
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	if yes, _ := typed.YesNo(typed.Clean(answer)); !yes {
		return errors.New("nothing was changed")
	}
	err := s.write(func(tx *store.Tx) error {
		tx.ResetLevel(level)
		return nil
	})
	if err == nil {
		fmt.Printf("The boards of %s are empty.\n", level.Name)
	}
	return err
}

type exportCommand struct {
	Code string `arg:"" help:"The contest's code."`
}

func (c *exportCommand) Run(s *storage) error {
	var contest *game.Contest
	err := s.write(func(tx *store.Tx) error {
		if contest = tx.SettledContest(identity.PlainCode(c.Code)); contest == nil {
			return fmt.Errorf("there is no contest with the code %q", c.Code)
		}
		return nil
	})
	if err == nil {
		_, err = os.Stdout.WriteString(gradebook.CSV(contest))
	}
	return err
}

type backupCommand struct {
	File string `arg:"" help:"The file to make. It must not exist yet."`
}

func (c *backupCommand) Run(s *storage) error {
	if err := store.Backup(s.existing(), c.File); err != nil {
		return s.explain(err)
	}
	fmt.Printf("The backup is in %s. It does not hold the host key: keep a copy of that too.\n", c.File)
	return nil
}

type copyCommand struct {
	URL string `arg:"" name:"url" help:"The postgres:// URL of the empty database."`
}

func (c *copyCommand) Run(s *storage) error {
	if c.URL == "" || c.URL == s.Database {
		return errors.New("the target must be another database than the one being copied")
	}
	return s.withStore(func(db *store.Store) error {
		target, err := store.Open(store.Options{URL: c.URL})
		if err != nil {
			return err
		}
		if err := errors.Join(db.CopyTo(target), target.Close()); err != nil {
			return err
		}
		fmt.Println("Everything saved so far is copied. What a server on the old database saves from now on is not.\n" +
			"Give --database and that URL to the server, and to every admin command.")
		return nil
	})
}
