// Package boards has the commands that show leaderboards, standings and a player's history.
package boards

import (
	"cmp"
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

// MaxRows is the most rows of a board that are shown.
const MaxRows = 100

// Top shows the leaderboards.
var Top = command.Command{
	Name: "top",
	Params: []command.Param{
		command.Optional(command.Level, command.Keyword(game.DailyName)),
		command.Optional(command.Keyword("skill")),
		command.Optional(command.Keyword("today"), command.Keyword("week")),
		command.Optional(command.Keyword("bots")),
		command.Optional(command.Number("N")),
		command.Optional(command.Code),
		command.Unlisted(command.Keyword("ranked")),
	},
	Right: arena.Anyone,
	Run:   top,
}

// Results shows a contest's standings.
var Results = command.Command{
	Name:   "results",
	Params: []command.Param{command.Optional(command.Code)},
	Right:  arena.Anyone,
	Run:    results,
}

func top(c *command.Call) (command.Result, error) {
	query, err := Query(c)
	if err != nil {
		return command.Result{}, err
	}
	boards, err := c.Viewer().Boards(query)
	if all, ok := boards.(protocol.Boards); ok && c.Requested() && c.Player.ID != 0 {
		for i, board := range all.Skill {
			level, _ := game.LevelNamed(board.Level)
			all.Skill[i].RunGame = c.Viewer().RunGame(level)
		}
	}
	return command.Say(boards), err
}

// Query reads the options of a command that takes those of Top.
func Query(c *command.Call) (describe.BoardQuery, error) {
	var query describe.BoardQuery
	query.Level = cmp.Or(c.Level.Name, c.Choice(game.DailyName))
	query.Bots = c.Has("bots")
	query.Skill = c.Has("skill") || c.Has("ranked")
	switch c.Choice("today", "week") {
	case "today":
		query.Period = arena.Today
	case "week":
		query.Period = arena.Week
	}
	class, err := c.ClassTitled(titleAmong(c))
	if class != nil {
		query.Class = class.Code
	}
	if class != nil || err != nil {
		return query, err
	}
	for _, word := range c.Words {
		if !identity.IsClassCode(word) {
			return query, c.BadOption(word)
		}
		query.Class = identity.PlainCode(word)
	}
	for _, rows := range c.Numbers {
		if rows < 1 {
			return query, c.WithUsage(protocol.ErrRowCount.With("max", MaxRows))
		}
		query.Rows = min(rows, MaxRows)
	}
	return query, nil
}

// titleAmong is what is left of a call without its level and its keywords. A number there is part of the title.
func titleAmong(c *command.Call) string {
	if len(c.Words) == 0 {
		return ""
	}
	isOption := func(word string) bool { return command.IsLevel(word) || c.Has(command.AsKeyword(word)) }
	return strings.Join(slices.DeleteFunc(slices.Clone(c.Typed), isOption), " ")
}

func results(c *command.Call) (command.Result, error) {
	code := cmp.Or(c.Code(), c.Request.Contest, newerContest(c.Hosting, c.Seated))
	if code == "" {
		return command.Result{}, c.WithUsage(protocol.ErrWhichContest.With())
	}
	contest, err := c.Arena.Contest(code)
	if err != nil {
		return command.Result{}, err
	}
	return command.Say(c.Viewer().Results(contest)), nil
}

// newerContest picks between a contest that the player hosts and one that they are in.
func newerContest(hosted, joined *arena.Snapshot) (code string) {
	switch {
	case hosted != nil && (joined == nil || hosted.CreatedAt.After(joined.CreatedAt)):
		return hosted.Code
	case joined != nil:
		return joined.Code
	}
	return ""
}
