package view

import (
	"maps"
	"slices"
	"strings"

	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

// commandHelp explains a command. One with no summary is listed by its name alone,
// so that a topic fits one screen.
type commandHelp struct{ summary, about, example string }

var (
	commandHelps = map[string]commandHelp{}
	groupTitles  = map[string]string{
		"play": "Play", "learn": "Learn", "contests": "Contests and classes", "you": "You",
		"contest": "Your contest", "rounds": "Rounds", "seats": "Seats", "bots": "Bots",
		"class": "Your class", "students": "Its students", "term": "Its term", "moderation": "Moderation",
	}
)

// wordCommands is called from init.
func wordCommands(helps map[string]commandHelp) { maps.Copy(commandHelps, helps) }

func init() {
	wording(Screen.help)
	wordCommands(map[string]commandHelp{
		"play":   {"start a game, or go back to one", "Starts a game, or goes back to your unfinished one. The adversary takes the luck out of it, and wins in a row against it are ranked: play ranked LEVEL is the same.", "play easy adversary"},
		"giveup": {"end this game and see the number", "Ends the game unsolved. On your own, you get to see the number.", "giveup"},
		"hints":  {"", "Shows the numbers that are still possible after each guess.", "hints on"},
		"menu":   {"show the levels; your game is kept", "Shows the levels. The game that you leave is kept for later.", "menu"},
		"top":    {"the leaderboard", "Shows the leaderboards, with your own row. Luck cannot help on the skill board. With its code, shows a class's own.", "top easy skill week"},
		"watch":  {"the leaderboard or a contest, live", "Keeps the leaderboard, or a contest, live on your screen.", "watch classic"},
		"stats":  {"", "Shows how many games you have played and won, and in how many guesses.", "stats"},

		"review":  {"how good each of your guesses was", "Goes through your last game or a round, and shows the best guess at each step. A host may name a student.", "review"},
		"theory":  {"how many guesses it takes, and why", "Works out how many guesses a level or any range takes, and says why.", "theory 1 1000"},
		"reverse": {"the dinosaur finds your number", "You think of a number, and a dinosaur finds it by asking questions.", "reverse"},
		"undo":    {"", "Takes back your last answer to the dinosaur.", "undo"},

		"join":    {"enter a contest", "Enters the contest whose code is on the host's screen.", "join PC7CDD"},
		"results": {"the standings", "Shows a contest's standings, with your own rank.", "results"},
		"answer":  {"", "Asks the host's private question again, so that you can correct your answer.", "answer"},
		"leave":   {"", "Steps out of your contest. Your scores are kept, and you can join again.", "leave"},

		"login":    {"take a name, or come back to it", "Takes a new name, or with your player code comes back to your own.", "login Mira"},
		"logout":   {"", "Signs you out, so that somebody else can play here.", "logout"},
		"newcode":  {"", "Replaces your player code, and signs you out everywhere else.", "newcode"},
		"remember": {"", "Lets this SSH key sign you in. Don't, on a shared account.", "remember"},
		"forget":   {"", "Stops this SSH key from signing anybody in.", "forget"},
		"plain":    {"no pictures: for screen readers", "Leaves out pictures, bars and redrawing, for a screen reader.", "plain on"},
		"help":     {"", "Lists the commands, or explains one.", "help top"},
		"quit":     {"goodbye; everything is saved", "Hangs up. Your games are saved.", "quit"},

		"contest new": {"make a contest", "Makes a contest. --ask puts a private question to each player, --aliases keeps names off the " +
			"big screen, --bots lets programs in, and --class keeps it to your students, who need no code.", `contest new Year 8 --ask "Your student ID?"`},
		"contest delete": {"", "Erases a contest, with its scores and answers.", "contest delete PC7CDD"},
		"contests":       {"", "Lists the contests that you have made.", "contests"},
		"host":           {"take one up again", "Takes up one of your contests. Your other commands then act on it.", "host PC7CDD"},
		"export":         {"the gradebook", "Gives the gradebook of a contest or a class, as CSV or xlsx. Save it from your own shell, with >.", "export PC7CDD"},
		"start":          {"start a round", "Starts a round, against the adversary unless you say random. Practice does not count.", "start easy 3m practice"},
		"extend":         {"give more time, like 90s or 2m", "Gives the running round more time.", "extend 90s"},
		"end":            {"close the round now", "Closes the running round now.", "end"},
		"void":           {"strike round N from the standings", "Strikes a round from the standings, or with undo puts it back.", "void 2"},
		"finish":         {"end the contest; show the podium", "Ends the contest and shows the podium. With undo, it goes on.", "finish"},
		"who":            {"who is here, done, stuck or away", "Lists the seats by number, those who need help last. With answers, it shows the private answers.", "who"},
		"rename":         {"change a name in this contest", "Changes a name, in this contest only. A seat's number will do for NAME.", "rename 7 Sam"},
		"kick":           {"take players out", "Takes players out, and off every screen: by name, by seat numbers and ranges, or with idle all who never guessed.", "kick 5 7 31-40"},
		"readmit":        {"let them back in", "Lets a kicked player back in, with their scores, under a new name if you like.", "readmit 7 Sam"},
		"reseat":         {"hand over a seat, for a lost code", "Hands a seat and its scores to the new name of one who lost their code. It cannot be undone.", "reseat Sam Sam2"},
		"lock":           {"", "Lets nobody new join. Those who have a seat can still come back.", "lock"},
		"unlock":         {"", "Lets anybody with the code join again.", "unlock"},

		"json": {"answer in JSON, one object a line", "Makes each line get one JSON object in reply.", "json"},
		"bot":  {"the same, and sign in as a bot", "Switches to JSON, and signs in as a bot. Bots have a board of their own.", "bot Robbie"},
		"wait": {"answer when a round can be played", "Answers when your contest has a round to play, or is finished.", "wait"},
	})
}

// helpColumn is where the summaries begin.
const helpColumn = 42

func (s Screen) help(h p.Help) Words {
	if h.Command != nil {
		entry := explained(*h.Command)
		h.Command = &entry
		return Words{Fields: h, Text: lines(s.call(entry), "  "+entry.About, "  For example: "+s.paint(draw.Cyan, entry.Example))}
	}
	var rows []string
	h.Groups = slices.Clone(h.Groups)
	for i, group := range h.Groups {
		group.Title, group.Commands = groupTitles[group.Name], slices.Clone(group.Commands)
		var listed, named []string
		for j, entry := range group.Commands {
			group.Commands[j] = explained(entry)
			if summary := commandHelps[entry.Name].summary; summary != "" {
				listed = append(listed, s.helpRow(entry, summary))
			} else {
				named = append(named, entry.Name)
			}
		}
		also := when(len(named) > 0, "  (also "+strings.Join(named, ", ")+")")
		rows, h.Groups[i] = append(append(rows, s.paint(draw.Bold, group.Title)+s.paint(draw.Faint, also)), listed...), group
	}
	rows = append(rows, "More: help COMMAND, help host, help class, help mod, help bots.")
	return Words{Fields: h, Text: lines(block(rows), when(h.Echoes, "Over telnet there is no history or Tab, and a code shows as you type it."))}
}

func explained(entry p.HelpEntry) p.HelpEntry {
	entry.About, entry.Example = commandHelps[entry.Name].about, commandHelps[entry.Name].example
	return entry
}

func (s Screen) call(entry p.HelpEntry) string {
	return sentences(s.paint(draw.Cyan, entry.Name), entry.Options)
}

// helpRow leaves the last options to help COMMAND, where they do not fit.
func (s Screen) helpRow(entry p.HelpEntry, summary string) string {
	if s.narrow() {
		return "  " + s.paint(draw.Cyan, entry.Name) + ": " + summary
	}
	call := s.call(entry)
	for options := entry.Options; draw.Width(call) > helpColumn-2 && strings.Contains(options, " ["); {
		options = options[:strings.LastIndex(options, " [")]
		call = s.paint(draw.Cyan, entry.Name) + " " + options + " ..."
	}
	return "  " + draw.Pad(call, helpColumn) + summary
}
