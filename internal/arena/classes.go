package arena

import (
	"cmp"
	"context"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// These are well above real use, and bound what one player can cost the others.
const (
	maxClasses  = 100
	maxTeachers = 20
)

// Class finds a class in memory. The result never changes, and all sessions share it.
func (a *Arena) Class(code string) (*game.Class, error) {
	find := func() *game.Class {
		a.mu.Lock()
		defer a.mu.Unlock()
		return a.classes.byCode[code]
	}
	if find() == nil && identity.IsClassCode(code) && !a.behind.Load() {
		_ = a.catchUp() // another node may have made it a moment ago
	}
	if class := find(); class != nil {
		return class, nil
	}
	return nil, noSuchCode(protocol.ErrNoSuchClass.With(), code)
}

// NewClass stores a class with no students, and returns its code.
func (a *Arena) NewClass(maker Player, title string, aliases bool) (code string, err error) {
	err = a.publish(func(tx *store.Tx) (err error) {
		if err := a.policy.check(tx, maker.ID, ClassMaker, Target{}); err != nil {
			return err
		}
		if tx.CountClasses(maker.ID) >= maxClasses {
			return protocol.ErrTooManyClasses.With("max", maxClasses)
		}
		code, err = freeCode(tx, identity.NewClassCode)
		if err == nil {
			tx.KeepPlayer(maker.ID)
			tx.AddClass(game.Class{Code: code, Title: title, Maker: maker.ID, Aliases: aliases})
		}
		return err
	})
	return code, err
}

// Classes lists a teacher's classes, the one selected most recently first.
func (a *Arena) Classes(teacher int64) ([]Listing, error) {
	return look(a.store, func(tx *store.Tx) []Listing { return tx.ClassesOf(teacher) })
}

// Teacher acts on a class. Every method checks that the player teaches it.
type Teacher struct {
	arena  *Arena
	player int64
	code   string
	ctx    context.Context
	shown  *Shown
}

// Teach prepares a player to act on a class.
func (a *Arena) Teach(player Player, code string) Teacher {
	return Teacher{arena: a, player: player.ID, code: code, ctx: context.Background()}
}

// WithContext makes the teacher's long reads stop when ctx ends.
func (t Teacher) WithContext(ctx context.Context) Teacher {
	t.ctx = ctx
	return t
}

func (t Teacher) class(tx *store.Tx, right Right) (*game.Class, error) {
	class := tx.Class(t.code)
	if class == nil {
		return nil, protocol.ErrNoSuchClass
	}
	return class, t.arena.policy.check(tx, t.player, right, Target{Class: class})
}

// checked runs work only for a teacher of the class.
func (t Teacher) checked(work func(*store.Tx, *game.Class) error) func(*store.Tx) error {
	return func(tx *store.Tx) error {
		class, err := t.class(tx, TeacherOfClass)
		if err != nil {
			return err
		}
		return work(tx, class)
	}
}

// readClass returns what a short read finds for the class's code.
func readClass[T any](t Teacher, find func(tx *store.Tx, class string) T) (T, error) {
	return read(t.arena.store, func(tx *store.Tx) (found T, err error) {
		if _, err := t.class(tx, TeacherOfClass); err != nil {
			return found, err
		}
		return find(tx, t.code), nil
	})
}

func (t Teacher) readLong(work func(*store.Tx, *game.Class) error) error {
	return t.arena.store.ReadLong(t.ctx, t.checked(work))
}

func (t Teacher) change(change func(*store.Tx, *game.Class) error) error {
	return t.arena.publish(t.checked(change))
}

// Select makes the class the one that the teacher comes back to.
func (t Teacher) Select() error {
	return refusalOnly(t.change(func(tx *store.Tx, _ *game.Class) error {
		tx.SelectClass(t.code, t.player)
		return nil
	}))
}

// refusalOnly drops a fault. A selection that could not be saved still holds for
// its connection, so that a full disk keeps nobody from looking at their class.
func refusalOnly(err error) error {
	if protocol.IsFault(err) {
		return nil
	}
	return err
}

// Delete erases the class, with its card holders and its contests.
func (t Teacher) Delete() error {
	return t.arena.eraseInSteps(func(tx *store.Tx) ([]string, error) {
		class, err := t.class(tx, DeleterOfClass)
		if err != nil {
			return nil, err
		}
		if err := t.shown.covers(Shown{Players: tx.ClassSize(t.code)}); err != nil {
			return nil, err
		}
		if class.Maker != t.player {
			tx.Log(t.player, "class delete", class.Maker, t.code)
		}
		return tx.DeleteClass(t.code), nil
	})
}

// Teachers lists the class's teachers.
func (t Teacher) Teachers() ([]Player, error) { return readClass(t, (*store.Tx).Teachers) }

// SetTeacher adds or removes a co-teacher, and returns them.
func (t Teacher) SetTeacher(name string, teaches bool) (player Player, err error) {
	err = t.change(func(tx *store.Tx, class *game.Class) (err error) {
		player, err = playerCalled(tx, name)
		err = cmp.Or(err, t.shown.covers(Shown{Player: player.ID}))
		switch {
		case err != nil:
			return err
		case player.Class != "": // their own teacher could make a new card, and sign in with it
			return protocol.ErrIsCardHolder.With("name", player.Name)
		case teaches && class.TaughtBy(player.ID):
		case !teaches && !class.TaughtBy(player.ID):
			return protocol.ErrNoSuchTeacher.With("name", player.Name)
		case player.ID == class.Maker:
			return protocol.ErrIsMaker.With("name", player.Name)
		case !teaches:
			tx.RemoveTeacher(t.code, player.ID)
		case len(class.Teachers) >= maxTeachers:
			return protocol.ErrTooManyTeachers.With("max", maxTeachers)
		default:
			tx.KeepPlayer(player.ID)
			tx.AddTeacher(t.code, player.ID)
		}
		return nil
	})
	return player, err
}

// SetTitle renames the class.
func (t Teacher) SetTitle(title string) error {
	return t.change(func(tx *store.Tx, _ *game.Class) error {
		tx.RenameClass(t.code, title)
		return nil
	})
}
