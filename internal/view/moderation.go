package view

import (
	"cmp"

	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

func init() {
	wording(Screen.names)
	wording(Screen.overview)
	wording(Screen.log)
	wording(func(s Screen, c p.IssuedCode) Words {
		return say("The new player code of " + draw.Isolate(c.Name) + " is " + s.paint(draw.Bold, c.Code) +
			". The old code and any remembered keys no longer work.")
	})
	wordNotes(map[p.Note]string{
		p.NoteHidden:        "%s is hidden: off the leaderboard, and under an alias on contest screens.",
		p.NoteShown:         "%s is shown again.",
		p.NotePlayerRenamed: "%s is now %s, with the same player code.",
		p.NotePlayerDeleted: "%s is deleted, with all games, records, seats and answers.",
		p.NoteAskReset:      "This erases every record on %s, for people and bots. It cannot be undone.",
		p.NoteReset:         "The boards of %s are empty.",
		p.NoteAskSweep:      "Names made since %[2]s: %[1]d. This hides them all, and can be undone. Moderators and card holders are left alone.",
		p.NoteSwept:         "Names hidden: %d." + tip + "To bring one back: mod show NAME. For all: mod sweep undo",
		p.NoteNoneToSweep:   "No name that could be hidden was made in that time.",
		p.NoteUnswept:       "Names shown again: %d.",
	})
	wordCommands(map[string]commandHelp{
		"mod names":    {"the newest names, flagged ones first", "Lists the newest names. A flagged one shows as an alias until you show it.", "mod names"},
		"mod contests": {"every contest and class", "Lists contests and classes with their hosts. You may use contest delete and class delete on any.", "mod contests"},
		"mod hide":     {"keep a name off public screens", "Takes a name off the leaderboard, and puts an alias in its place on contest screens.", "mod hide Rude Name"},
		"mod show":     {"let it back, also a flagged one", "Shows a name that was hidden, swept or flagged.", "mod show Dick"},
		"mod rename":   {"change a name everywhere", "Gives a player another name. Their code stays.", `mod rename "Rude Name" Sam`},
		"mod newcode":  {"a new code, for one that is lost", "Gives a player a new code, and forgets their keys.", "mod newcode Sam"},
		"mod delete":   {"erase a player", "Erases a player, with all their games. It cannot be undone.", "mod delete Rude Name"},
		"mod sweep":    {"hide all the newest names", "Hides every name made in the last so long, after asking. With undo, shows those of the last sweep.", "mod sweep 10m"},
		"mod reset":    {"empty a level's boards", "Empties both boards of a level, after asking.", "mod reset classic"},
		"mod log":      {"who did which of these", "Lists what moderators have done, and when.", "mod log"},
	})
}

func (s Screen) names(n p.Names) Words {
	table := [][]string{{"Made", "Name", ""}}
	for _, row := range n.Rows {
		marks := []string{s.paint(draw.Yellow, when(row.Flagged, "flagged")), when(row.Hidden, "hidden"), when(row.Bot, "bot"), when(row.Moderator, "moderator")}
		table = append(table, []string{row.Made.String(), row.Name, joinFilled(", ", marks)})
	}
	return Words{Text: indented(s.table("lll", 1, s.width()-2, table))}
}

func (s Screen) overview(o p.Overview) Words {
	if len(o.Rows) == 0 {
		return say("There are no contests and no classes.")
	}
	table := [][]string{{"Code", "Made", "Kind", "Players", "Host", "Title"}}
	for _, row := range o.Rows {
		table = append(table, []string{row.Code, row.Date.String(), cmp.Or(when(row.IsClass, "class"), "contest"), draw.Number(row.Players),
			draw.Shorten(row.Host, 16), sentences(s.paint(draw.Yellow, when(row.Flagged, "flagged:")), row.Title)})
	}
	return Words{Text: lines(block(s.table("lllrll", 5, s.width(), table)), when(o.More > 0, "And "+draw.Number(o.More)+" older ones."))}
}

func (s Screen) log(l p.Log) Words {
	if len(l.Rows) == 0 {
		return say("Nobody has moderated anything yet.")
	}
	table := [][]string{{"When", "Who", "What"}}
	for _, row := range l.Rows {
		who := cmp.Or(when(row.Operator, "(the admin tool)"), draw.Shorten(row.By, 20), "(deleted)")
		table = append(table, []string{row.Time.String(), who, sentences(row.Action, draw.Isolate(row.Name), when(row.Detail != "", "("+row.Detail+")"))})
	}
	return Words{Text: block(s.table("lll", 2, s.width(), table))}
}
