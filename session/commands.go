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

// traits is what only some commands have.
type traits struct {
	// unlisted keywords work, and are left out of the options to keep those short.
	unlisted []string
	// needsCode says that the contest or class which was taken up will not do.
	needsCode bool
	// orClass lets a class stand in for the contest.
	orClass bool
	// alwaysMeant is set where no name or answer begins with the command's word.
	alwaysMeant bool
	// newer words became commands after names and answers could already begin with them.
	newer bool
}

var commandTraits = map[string]traits{
	"play":           {unlisted: []string{"random", "reverse", "ranked"}},
	"top":            {unlisted: []string{"ranked"}},
	"watch":          {unlisted: []string{"me", "off", "contest", "skill", "today", "week", "bots"}},
	"host":           {needsCode: true},
	"contest delete": {needsCode: true},
	"class use":      {needsCode: true},
	"class delete":   {needsCode: true},
	"export":         {orClass: true},
	"report":         {orClass: true, newer: true},
	"login":          {alwaysMeant: true},
	"join":           {alwaysMeant: true},
	"plain":          {newer: true},
	"homework":       {newer: true},
	"class":          {newer: true},
	"mod":            {newer: true},
}

func (c *command) traits() traits { return commandTraits[c.name] }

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
)

// The table is filled here because help, which is in it, reads it.
func init() {
	const anyone, signedIn = arena.Anyone, arena.SignedIn
	const host, teacher, moderator = arena.HostOfContest, arena.TeacherOfClass, arena.Moderator
	commandGroups = []commandGroup{
		{"play", protocol.TopicPlayers, []command{
			{"play", "[LEVEL] [adversary]", signedIn, (*session).cmdPlay},
			{"giveup", "", signedIn, (*session).cmdGiveUp},
			{"hints", "[on|off]", anyone, (*session).cmdHints},
			{"menu", "", anyone, (*session).cmdMenu},
			{"top", "[LEVEL] [skill] [today|week] [bots] [N] [CODE]", anyone, (*session).cmdTop},
			{"watch", "[LEVEL|CODE]", anyone, (*session).cmdWatch},
			{"stats", "", signedIn, (*session).cmdStats},
		}},
		{"learn", protocol.TopicPlayers, []command{
			{"review", "[ROUND] [NAME]", signedIn, (*session).cmdReview},
			{"theory", "[LEVEL|MIN MAX]", anyone, (*session).cmdTheory},
			{"reverse", "", anyone, (*session).cmdReverse},
			{"undo", "", anyone, (*session).cmdUndo},
		}},
		{"contests", protocol.TopicPlayers, []command{
			{"join", "CODE", signedIn, (*session).cmdJoin},
			{"results", "[CODE]", anyone, (*session).cmdResults},
			{"answer", "", signedIn, (*session).cmdAnswer},
			{"leave", "", signedIn, (*session).cmdLeave},
			{"homework", "[N]", arena.Student, (*session).cmdHomework},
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
			{"contest new", `[TITLE] [--ask "QUESTION"] [--class CODE] [--aliases] [--bots]`, signedIn, (*session).cmdContestNew},
			{"contests", "", signedIn, (*session).cmdContests},
			{"host", "CODE", host, (*session).cmdHost},
			{"report", "[CODE]", host, (*session).cmdReport},
			{"export", "[CODE] [xlsx]", host, (*session).cmdExport},
			{"contest delete", "CODE", arena.DeleterOfContest, (*session).cmdContestDelete},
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
			{"kick", "NAME|SEATS|idle", host, (*session).cmdKick},
			{"readmit", "NAME [NEW-NAME]", host, (*session).cmdReadmit},
			{"reseat", "NAME NEW-NAME", host, (*session).cmdReseat},
			{"lock", "", host, (*session).cmdLock},
			{"unlock", "", host, (*session).cmdUnlock},
		}},
		{"class", protocol.TopicClass, []command{
			{"class new", "TITLE [--aliases]", arena.ClassMaker, (*session).cmdClassNew},
			{"class list", "", signedIn, (*session).cmdClassList},
			{"class use", "CODE", teacher, (*session).cmdClassUse},
			{"class teacher", "NAME [undo]", teacher, (*session).cmdClassTeacher},
			{"class delete", "CODE", arena.DeleterOfClass, (*session).cmdClassDelete},
		}},
		{"students", protocol.TopicClass, []command{
			{"class add", "[--name COLUMNS] [--id COLUMN] [--yes]", teacher, (*session).cmdClassAdd},
			{"class roster", "", teacher, (*session).cmdClassRoster},
			{"class card", "NAME", teacher, (*session).cmdClassCard},
			{"class cards", "", teacher, (*session).cmdClassCards},
			{"class rename", "NAME NEW-NAME", teacher, (*session).cmdClassRename},
			{"class drop", "NAME", teacher, (*session).cmdClassDrop},
		}},
		{"term", protocol.TopicClass, []command{
			{"class assign", "LEVEL DUE", teacher, (*session).cmdClassAssign},
			{"class unassign", "N", teacher, (*session).cmdClassUnassign},
			{"class report", "[NAME]", teacher, (*session).cmdClassReport},
		}},
		{"moderation", protocol.TopicMod, []command{
			{"mod names", "", moderator, (*session).cmdModNames},
			{"mod contests", "", moderator, (*session).cmdModContests},
			{"mod hide", "NAME", moderator, onPlayer(arena.Moderation.Hide, protocol.NoteHidden)},
			{"mod show", "NAME", moderator, onPlayer(arena.Moderation.Show, protocol.NoteShown)},
			{"mod rename", "NAME NEW-NAME", moderator, (*session).cmdModRename},
			{"mod newcode", "NAME", moderator, (*session).cmdModNewCode},
			{"mod delete", "NAME", moderator, onPlayer(arena.Moderation.Delete, protocol.NotePlayerDeleted)},
			{"mod sweep", "TIME|undo", moderator, (*session).cmdModSweep},
			{"mod reset", "LEVEL", moderator, (*session).cmdModReset},
			{"mod log", "", moderator, (*session).cmdModLog},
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
	commandNamed["mod"].right = moderator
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
	refusal := protocol.ErrWhichAction.With("command", c.name, "actions", strings.Join(actions[c.name], ", "))
	if len(c.args) > 0 {
		if action := nearMiss(c.args[0], actions[c.name]); action != "" {
			refusal.Suggestion = c.name + " " + action
		}
	}
	return nil, refusal
}

func (c *command) takesNothing() bool { return c.options == "" && actions[c.name] == nil }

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
