package session

import (
	"slices"

	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/command/account"
	"highlow/internal/command/boards"
	"highlow/internal/command/classes"
	"highlow/internal/command/hosting"
	"highlow/internal/command/learning"
	"highlow/internal/command/moderation"
	"highlow/internal/protocol"
)

// commands is the one table, for dispatch, help and completion.
var commands *command.Table

// The table is made here because the dialogue's own commands, which are in it, use it.
func init() {
	commands = command.NewTable(slices.Concat(
		[]command.Group{playCommands(), learnCommands(), contestCommands(), ownCommands()},
		hosting.Groups,
		classes.Groups,
		[]command.Group{moderation.Group, botCommands()},
	)...)
}

// Complete lists the words that could finish the last word of a line.
func Complete(line string) []string { return commands.Complete(line) }

// dialogueStep is a command that changes what the session is doing.
type dialogueStep func(*session, *command.Call) (protocol.Reply, error)

func inDialogue(step dialogueStep) func(*command.Call) (command.Result, error) {
	return func(c *command.Call) (command.Result, error) {
		reply, err := step(c.Dialogue.(*session), c)
		return command.Say(reply), err
	}
}

var (
	onOrOff     = []command.Param{command.Optional(command.Keyword("on"), command.Keyword("off"))}
	nameAndCode = []command.Param{
		command.Required(protocol.ErrWhichName, command.Name),
		command.Optional(command.Text("CODE")),
	}
)

func playCommands() command.Group {
	return command.Group{Name: "play", Commands: []command.Command{
		{
			Name: "play",
			Params: []command.Param{
				command.Optional(command.Level),
				command.Optional(command.Keyword("adversary")),
				command.Unlisted(command.Keyword("random"), command.Keyword("reverse"), command.Keyword("ranked")),
				command.Unlisted(command.Number("CHOICE"), command.Keyword("daily")),
			},
			Right: arena.SignedIn,
			Run:   inDialogue((*session).cmdPlay),
		},
		{Name: "daily", Right: arena.SignedIn, Run: inDialogue((*session).cmdDaily)},
		{
			Name:   "race",
			Params: []command.Param{command.Optional(command.Level), command.Unlisted(command.Keyword("daily"))},
			Right:  arena.SignedIn,
			Run:    inDialogue((*session).cmdRace),
		},
		{Name: "giveup", Aliases: []string{"give up"}, Right: arena.SignedIn, Run: inDialogue((*session).cmdGiveUp)},
		{Name: "hints", Params: onOrOff, Right: arena.Anyone, Run: inDialogue((*session).cmdHints)},
		{Name: "menu", Right: arena.Anyone, Run: inDialogue((*session).cmdMenu)},
		boards.Top,
		{
			Name: "watch",
			Params: []command.Param{
				command.Optional(command.Level, command.Code),
				command.Unlisted(command.Keyword("me"), command.Keyword("seat"), command.Keyword("off")),
				command.Unlisted(command.Keyword("contest"), command.Keyword("daily")),
				command.Unlisted(command.Keyword("skill"), command.Keyword("ranked"), command.Keyword("bots")),
				command.Unlisted(command.Keyword("today"), command.Keyword("week")),
				command.Unlisted(command.Number("N")),
			},
			Right: arena.Anyone,
			Run:   inDialogue((*session).cmdWatch),
		},
		boards.Stats,
	}}
}

func learnCommands() command.Group {
	return command.Group{Name: "learn", Commands: []command.Command{
		learning.Review,
		learning.Theory,
		{Name: "reverse", Right: arena.Anyone, Run: inDialogue((*session).cmdReverse)},
		{Name: "undo", Right: arena.Anyone, Run: inDialogue((*session).cmdUndo)},
	}}
}

func contestCommands() command.Group {
	return command.Group{Name: "contests", Commands: []command.Command{
		{
			Name:   "join",
			Params: []command.Param{command.Required(protocol.ErrWhichContest, command.Code)},
			Right:  arena.SignedIn,
			Run:    inDialogue((*session).cmdJoin),
		},
		boards.Results,
		{Name: "answer", Right: arena.SignedIn, Run: inDialogue((*session).cmdAnswer)},
		{Name: "leave", Right: arena.SignedIn, Run: inDialogue((*session).cmdLeave)},
		classes.Homework,
	}}
}

func ownCommands() command.Group {
	return command.Group{Name: "you", Commands: []command.Command{
		{
			Name:            "login",
			TakesPlayerCode: true,
			Params:          nameAndCode,
			Right:           arena.Anyone,
			Run:             inDialogue((*session).cmdLogin),
		},
		{Name: "logout", Right: arena.Anyone, Run: inDialogue((*session).cmdLogout)},
		account.NewCode,
		account.Remember,
		account.Forget,
		{
			Name:   "language",
			Params: []command.Param{command.Optional(command.Language)},
			Right:  arena.Anyone,
			Run:    inDialogue((*session).cmdLanguage),
		},
		{
			Name:   "plain",
			Params: onOrOff,
			Right:  arena.Anyone,
			Run:    inDialogue((*session).cmdPlain),
		},
		{
			Name:    "help",
			Aliases: []string{"?"},
			Params:  []command.Param{command.Optional(command.CommandName)},
			Right:   arena.Anyone,
			Run:     inDialogue((*session).cmdHelp),
		},
		{Name: "quit", Aliases: []string{"exit"}, Right: arena.Anyone, Run: inDialogue((*session).cmdQuit)},
	}}
}

func botCommands() command.Group {
	return command.Group{Name: "bots", Topic: protocol.TopicBots, Commands: []command.Command{
		{Name: "json", Right: arena.Anyone, Run: inDialogue((*session).cmdJSON)},
		{
			Name:            "bot",
			Params:          nameAndCode,
			Right:           arena.Anyone,
			TakesPlayerCode: true,
			ForPrograms:     true,
			Run:             inDialogue((*session).cmdBot),
		},
		{Name: "wait", Right: arena.SignedIn, Run: inDialogue((*session).cmdWait)},
	}}
}
