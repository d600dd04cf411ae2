package describe

import (
	"slices"
	"strings"

	"highlow/internal/protocol"
)

// Starters says how to get and run the starter bots, if some homework for bots can still be improved.
// They connect through ssh, so there are none while that is off.
func (i Invite) Starters(homework []protocol.HomeworkRow) (starters []protocol.Starter) {
	forBot := func(row protocol.HomeworkRow) bool { return row.CanImprove && row.Bot }
	if i.SSH == "" || !slices.ContainsFunc(homework, forBot) {
		return nil
	}
	words, port := strings.Fields(i.SSH), "22"
	if at := slices.Index(words, "-p"); at >= 0 {
		port = words[at+1]
	}
	for _, starter := range []protocol.Starter{
		{File: "bot.py", Command: "python3 bot.py"},
		{File: "Bot.java", Command: "java Bot.java"},
		{File: "bot.cpp", Command: "g++ -std=c++17 -o bot bot.cpp && ./bot"},
	} {
		starter.Command += " " + words[len(words)-1] + " " + port
		if i.Web != "" {
			starter.URL = i.Web + "/examples/" + starter.File
		}
		starters = append(starters, starter)
	}
	return starters
}
