package session

import (
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

type command struct {
	// name has one word or two.
	name string
	// options is empty for a command that takes none. Its words in lower case are keywords.
	options string
	right   arena.Right
	run     func(*session, call) (protocol.Reply, error)
}

type commandGroup struct {
	name     string
	topic    protocol.Topic
	commands []command
}

// The one table gives dispatch, help, completion and rights.
var (
	commandGroups []commandGroup
	commandNamed  = map[string]*command{}
	// commandWords has the first word of every command, and actions the second words that go with one.
	commandWords []string
	actions      = map[string][]string{}
	synonyms     = map[string]string{"?": "help", "exit": "quit", "give up": "giveup"}
	// unlistedKeywords work, and are left out of a command's options to keep those short.
	unlistedKeywords = map[string][]string{"play": {"random", "reverse"}, "watch": {"me", "off", "contest", "today", "bots"}}
)

// The table is filled here because help, which is in it, reads it.
func init() {
	const anyone, signedIn, host = arena.Anyone, arena.SignedIn, arena.HostOfContest
	commandGroups = []commandGroup{
		{"play", protocol.TopicPlayers, []command{
			{"play", "[LEVEL] [adversary]", signedIn, (*session).cmdPlay},
			{"giveup", "", signedIn, (*session).cmdGiveUp},
			{"hints", "[on|off]", anyone, (*session).cmdHints},
			{"menu", "", anyone, (*session).cmdMenu},
			{"top", "[LEVEL] [N] [today] [bots]", anyone, (*session).cmdTop},
			{"watch", "[LEVEL|CODE]", anyone, (*session).cmdWatch},
			{"stats", "", signedIn, (*session).cmdStats},
		}},
		{"learn", protocol.TopicPlayers, []command{
			{"review", "", signedIn, (*session).cmdReview},
			{"theory", "[LEVEL|MIN MAX]", anyone, (*session).cmdTheory},
			{"reverse", "", anyone, (*session).cmdReverse},
			{"undo", "", anyone, (*session).cmdUndo},
		}},
		{"contests", protocol.TopicPlayers, []command{
			{"join", "CODE", signedIn, (*session).cmdJoin},
			{"results", "[CODE]", anyone, (*session).cmdResults},
			{"answer", "", signedIn, (*session).cmdAnswer},
			{"leave", "", signedIn, (*session).cmdLeave},
		}},
		{"you", protocol.TopicPlayers, []command{
			{"login", "NAME [CODE]", anyone, (*session).cmdLogin},
			{"logout", "", anyone, (*session).cmdLogout},
			{"newcode", "", signedIn, (*session).cmdNewCode},
			{"remember", "", signedIn, (*session).cmdRemember},
			{"forget", "", anyone, (*session).cmdForget},
			{"plain", "[on|off]", anyone, (*session).cmdPlain},
			{"help", "[COMMAND]", anyone, (*session).cmdHelp},
			{"quit", "", anyone, (*session).cmdQuit},
		}},
		{"contest", protocol.TopicHost, []command{
			{"contest new", `[TITLE] [--ask "QUESTION"] [--aliases] [--bots]`, signedIn, (*session).cmdContestNew},
			{"contests", "", signedIn, (*session).cmdContests},
			{"host", "CODE", host, (*session).cmdHost},
			{"export", "[CODE]", host, (*session).cmdExport},
			{"contest delete", "CODE", host, (*session).cmdContestDelete},
		}},
		{"rounds", protocol.TopicHost, []command{
			{"start", "LEVEL [TIME] [practice] [adversary|random] [hints]", host, (*session).cmdStart},
			{"extend", "TIME", host, (*session).cmdExtend},
			{"end", "", host, (*session).cmdEnd},
			{"void", "N [undo]", host, (*session).cmdVoid},
			{"finish", "[undo]", host, (*session).cmdFinish},
		}},
		{"seats", protocol.TopicHost, []command{
			{"who", "[answers]", host, (*session).cmdWho},
			{"rename", "NAME NEW-NAME", host, (*session).cmdRename},
			{"kick", "NAME", host, (*session).cmdKick},
			{"readmit", "NAME [NEW-NAME]", host, (*session).cmdReadmit},
			{"reseat", "NAME NEW-NAME", host, (*session).cmdReseat},
			{"lock", "", host, (*session).cmdLock},
			{"unlock", "", host, (*session).cmdUnlock},
		}},
		{"bots", protocol.TopicBots, []command{
			{"json", "", anyone, (*session).cmdJSON},
			{"bot", "NAME [CODE]", anyone, (*session).cmdBot},
			{"wait", "", signedIn, (*session).cmdWait},
		}},
	}
	for _, group := range commandGroups {
		for i, c := range group.commands {
			commandNamed[c.name] = &group.commands[i]
			word, action, hasAction := strings.Cut(c.name, " ")
			if !slices.Contains(commandWords, word) {
				commandWords = append(commandWords, word)
			}
			if hasAction {
				actions[word] = append(actions[word], action)
			}
		}
	}
	for word := range actions {
		commandNamed[word] = &command{word, "", anyone, (*session).cmdWithoutAction}
	}
}

// findCommand takes a command's whole name, as it may be typed.
func findCommand(name string) *command {
	name = strings.TrimPrefix(typed.Fold(name), "/")
	if meant, ok := synonyms[name]; ok {
		name = meant
	}
	return commandNamed[name]
}

// cutCommand finds the command that some words begin with, and returns the rest.
func cutCommand(words []string) (*command, []string) {
	if len(words) > 1 {
		if c := findCommand(words[0] + " " + keyword(words[1])); c != nil {
			return c, words[2:]
		}
	}
	if len(words) == 0 {
		return nil, nil
	}
	return findCommand(words[0]), words[1:]
}

// cmdWithoutAction answers the first word of a command of two.
func (s *session) cmdWithoutAction(c call) (protocol.Reply, error) {
	refusal := protocol.ErrWhichAction.With(c.name, strings.Join(actions[c.name], ", "))
	if len(c.args) > 0 {
		if action := nearMiss(c.args[0], actions[c.name]); action != "" {
			refusal.Suggestion = c.name + " " + action
		}
	}
	return nil, refusal
}

// takes reports whether a word, such as LEVEL or undo, is among a command's options.
func (c *command) takes(word string) bool { return slices.Contains(c.optionWords(), word) }

func (c *command) optionWords() []string {
	return strings.FieldsFunc(c.options, func(r rune) bool { return strings.ContainsRune(" []|", r) })
}

// keywords lists the fixed words that may follow a command.
func (c *command) keywords() []string {
	words := slices.Clone(actions[c.name])
	for _, word := range c.optionWords() {
		switch word {
		case "LEVEL":
			words = append(words, levelNames()...)
		case "COMMAND":
			words = append(words, commandWords...)
			for _, group := range commandGroups {
				words = append(words, string(group.topic))
			}
		case strings.ToLower(word):
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return slices.DeleteFunc(slices.Compact(words), func(word string) bool { return word == "" })
}

func levelNames() (names []string) {
	for _, level := range game.Levels() {
		names = append(names, level.Name)
	}
	return names
}
