package moderation

import (
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/protocol"
)

// listedRows is how many names, or lines of the log, are shown.
const listedRows = 50

func listNames(c *command.Call) (command.Result, error) {
	players, more, err := findNames(c)
	names := protocol.Names{Rows: []protocol.NameRow{}, More: more}
	for _, player := range players {
		row := protocol.NameRow{
			Name:      player.Name,
			MadeAt:    player.CreatedAt,
			Flagged:   player.Flagged,
			Hidden:    player.Hidden,
			Bot:       player.Bot,
			Moderator: player.Moderator,
		}
		if alias := player.PublicName(); alias != player.Name {
			row.Alias = alias
		}
		names.Rows = append(names.Rows, row)
	}
	return command.Say(names), err
}

func findNames(c *command.Call) (players []arena.Player, more int, err error) {
	if c.Text() == "" {
		return c.Moderator().Names(listedRows)
	}
	players, err = c.Moderator().Search(c.Text(), listedRows)
	return players, 0, err
}

func listContests(c *command.Call) (command.Result, error) {
	all, err := c.Moderator().Overview()
	overview := protocol.Overview{
		Rows: append(describe.Listings(all.Classes, true), describe.Listings(all.Contests, false)...),
		More: all.MoreClasses + all.MoreContests,
	}
	return command.Say(overview), err
}

func listLog(c *command.Call) (command.Result, error) {
	entries, err := c.Moderator().Log(listedRows)
	log := protocol.Log{Rows: []protocol.LogRow{}}
	for _, entry := range entries {
		log.Rows = append(log.Rows, protocol.LogRow{
			At:         entry.At,
			By:         entry.By,
			Operator:   entry.Operator,
			Action:     entry.Action,
			Name:       entry.Player,
			Detail:     entry.Detail,
			FormerName: entry.FormerName,
		})
	}
	return command.Say(log), err
}
