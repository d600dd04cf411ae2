// Package moderation has the commands of a moderator.
package moderation

import (
	"strings"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

var whichName = command.Required(protocol.ErrWhichName, command.Name)

// Group is all of this package's commands.
var Group = command.Group{Name: "moderation", Topic: protocol.TopicMod, Commands: commands}

var commands = []command.Command{
	{
		Name:   "mod names",
		Params: []command.Param{command.Optional(command.Name)},
		Right:  arena.Moderator,
		Run:    listNames,
	},
	{Name: "mod contests", Right: arena.Moderator, Run: listContests},
	{Name: "mod hide", Params: []command.Param{whichName}, Right: arena.Moderator, Run: hide},
	{Name: "mod show", Params: []command.Param{whichName}, Right: arena.Moderator, Run: show},
	{
		Name:   "mod rename",
		Params: []command.Param{whichName, command.Required(protocol.ErrWhichName, command.NewName)},
		Right:  arena.Moderator,
		Run:    rename,
	},
	{Name: "mod newcode", Params: []command.Param{whichName}, Right: arena.Moderator, AsksFirst: replaceCode},
	{Name: "mod delete", Params: []command.Param{whichName}, Right: arena.Moderator, AsksFirst: deletePlayer},
	{
		Name:      "mod sweep",
		Params:    []command.Param{command.Required(protocol.ErrHowFarBack, command.Time, command.Keyword("undo"))},
		Right:     arena.Moderator,
		AsksFirst: sweep,
	},
	{
		Name:      "mod reset",
		Params:    []command.Param{command.Required(protocol.ErrWhichLevel, command.Level)},
		Right:     arena.Moderator,
		AsksFirst: reset,
	},
	{Name: "mod log", Right: arena.Moderator, Run: listLog},
}

func hide(c *command.Call) (command.Result, error) {
	player, err := c.Moderator().Hide(c.Text())
	return command.Say(protocol.NoteHidden.With("name", player.Name)), err
}

func show(c *command.Call) (command.Result, error) {
	player, err := c.Moderator().Show(c.Text())
	return command.Say(protocol.NoteShown.With("name", player.Name)), err
}

func rename(c *command.Call) (command.Result, error) {
	players := command.People[arena.Player]{Whole: c.Moderator().Find, Unknown: protocol.ErrNobodyCalled}
	player, text, err := players.Cut(c, 1)
	if err != nil {
		return command.Result{}, err
	}
	name, err := c.Table.CheckName(text)
	if err != nil {
		return command.Result{}, err
	}
	_, err = c.Moderator().Within(arena.Shown{Player: player.ID}).Rename(player.Name, name)
	renamed := protocol.NotePlayerRenamed.With("name", player.Name, "newName", name)
	if player.Hidden {
		return command.Say(protocol.Then(renamed, protocol.NoteStillHidden.With("name", name))), err
	}
	return command.Say(renamed), err
}

func replaceCode(c *command.Call) (command.Plan, error) {
	player, err := c.Moderator().Find(c.Text())
	if err == nil && player.Student != 0 { // a student's bot has no code but their card
		var holder arena.Profile
		holder, err = c.Arena.Profile(player.Student)
		player = holder.Player
	}
	return command.Plan{
		Question: protocol.NoteAskPlayerCode.With("name", player.Name),
		Caution:  true,
		Do: func() (command.Result, error) {
			_, code, err := c.Moderator().Within(arena.Shown{Player: player.ID}).NewCode(player.Name)
			return command.Say(protocol.IssuedCode{Name: player.Name, Code: code}), err
		},
	}, err
}

func deletePlayer(c *command.Call) (command.Plan, error) { return PlanDelete(c.Moderator(), c.Text()) }

// PlanDelete plans the erasing of a player, for a moderator or the operator. Its question names their classes.
func PlanDelete(tools arena.Moderation, name string) (command.Plan, error) {
	player, err := tools.Find(name)
	if err != nil {
		return command.Plan{}, err
	}
	classes, err := tools.ClassesOf(player)
	question := protocol.NoteAskDeletePlayer.With("name", player.Name)
	if len(classes) > 0 {
		var titles []string
		for _, class := range classes {
			titles = append(titles, class.Title)
		}
		question = protocol.NoteAskDeleteTeacher.Counting(len(classes), "name", player.Name,
			"classes", strings.Join(titles, ", "))
	}
	return command.Plan{
		Question: question,
		Logged:   []any{"player", player.ID},
		Do: func() (command.Result, error) {
			_, err := tools.Within(arena.Shown{Player: player.ID, Classes: len(classes)}).Delete(player.Name)
			return command.Say(protocol.NotePlayerDeleted.With("name", player.Name)), err
		},
	}, err
}

func reset(c *command.Call) (command.Plan, error) { return PlanReset(c.Moderator(), c.Level), nil }

// PlanReset plans the emptying of a level's boards, for a moderator or the operator.
func PlanReset(tools arena.Moderation, level game.Level) command.Plan {
	return command.Plan{
		Question: protocol.NoteAskReset.With("level", level.Name),
		Logged:   []any{"board", level.Name},
		Do: func() (command.Result, error) {
			return command.Say(protocol.NoteReset.With("level", level.Name)), tools.Reset(level)
		},
	}
}

func sweep(c *command.Call) (command.Plan, error) {
	if c.Has("undo") && len(c.Words) == 0 {
		return undoSweep(c)
	}
	span, isTime := typed.Span(c.Text())
	if !isTime || span <= 0 || c.Has("undo") {
		return command.Plan{}, c.WithUsage(protocol.ErrHowFarBack.With())
	}
	planned, err := c.Moderator().PlanSweep(c.Arena.Now().Add(-span))
	if planned.Names == 0 {
		none := command.Say(protocol.NoteNoneToSweep.With())
		return command.Plan{Do: func() (command.Result, error) { return none, nil }}, err
	}
	return command.Plan{
		Question: protocol.NoteAskSweep.Counting(planned.Names, "since", planned.Since),
		Logged:   []any{"names", planned.Names},
		Do: func() (command.Result, error) {
			hidden, err := c.Moderator().Sweep(planned)
			return command.Say(protocol.NoteSwept.Counting(hidden)), err
		},
	}, err
}

func undoSweep(c *command.Call) (command.Plan, error) {
	last, err := c.Moderator().LastSweep()
	return command.Plan{
		Question: protocol.NoteAskUnsweep.Counting(last.Names, "names", strings.Join(last.Sample, ", ")),
		Caution:  true,
		Do: func() (command.Result, error) {
			shown, err := c.Moderator().UndoSweep(last)
			return command.Say(protocol.NoteUnswept.Counting(shown)), err
		},
	}, err
}
