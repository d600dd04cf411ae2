package session

import (
	"highlow/internal/view"
	"strings"

	"highlow/internal/arena"
	"highlow/internal/draw"
	"highlow/internal/identity"
	"highlow/internal/refusal"
	"highlow/internal/typed"
)

// right is who may run a command. The dispatcher checks it.
type right int

const (
	anyone right = iota
	named
	// hosting needs a contest that the session has made or taken up.
	hosting
)

type command struct {
	name string
	// options is empty for a command that takes none.
	options string
	summary string
	right   right
	run     func(s *session, args []string) (event, error)
}

type commandGroup struct {
	title    string
	commands []command
}

// The one table gives dispatch, help, completion and rights.
var (
	commandGroups []commandGroup
	commandNamed  = map[string]*command{}
	commandWords  []string
	synonyms      = map[string]string{"?": "help", "exit": "quit", "give up": "giveup"}
)

// The table is filled here because help, which is in it, reads it.
func init() {
	commandGroups = []commandGroup{
		{"Play", []command{
			{"play", "[LEVEL] [adversary]", "start a game, or go back to one", named, (*session).cmdPlay},
			{"giveup", "", "end this game and see the number", named, (*session).cmdGiveUp},
			{"hints", "[on|off]", "show the numbers still possible", anyone, (*session).cmdHints},
			{"menu", "", "show the levels; your game is kept", anyone, (*session).cmdMenu},
			{"top", "[LEVEL] [N] [today] [bots]", "the leaderboard", anyone, (*session).cmdTop},
			{"watch", "[LEVEL|CODE]", "the leaderboard or a contest, live", anyone, (*session).cmdWatch},
			{"stats", "", "your games so far", named, (*session).cmdStats},
			{"help", "[COMMAND|host|bots]", "this list, or more", anyone, (*session).cmdHelp},
			{"quit", "", "goodbye; everything is saved", anyone, (*session).cmdQuit},
		}},
		{"Learn", []command{
			{"review", "", "how good each guess of your last game was", named, (*session).cmdReview},
			{"theory", "[LEVEL|MIN MAX]", "how many guesses it takes, and why", anyone, (*session).cmdTheory},
			{"reverse", "", "the dinosaur finds your number", anyone, (*session).cmdReverse},
			{"undo", "", "take back an answer to the dinosaur", anyone, (*session).cmdUndo},
		}},
		{"Contests", []command{
			{"join", "CODE", "enter a contest", named, (*session).cmdJoin},
			{"results", "[CODE]", "the standings", anyone, (*session).cmdResults},
			{"answer", "", "answer the host's private question again", named, (*session).cmdAnswer},
			{"leave", "", "step out; your scores are kept", named, (*session).cmdLeave},
		}},
		{"You", []command{
			{"login", "NAME [CODE]", "take a name, or come back to it", anyone, (*session).cmdLogin},
			{"logout", "", "let somebody else play here", anyone, (*session).cmdLogout},
			{"newcode", "", "replace your player code", named, (*session).cmdNewCode},
			{"remember", "", "be known by this SSH key", named, (*session).cmdRemember},
			{"forget", "", "stop being known by this SSH key", anyone, (*session).cmdForget},
		}},
		{"Host", []command{
			{"contest", `new [TITLE] [--aliases] [--ask "QUESTION"] [--bots] | delete CODE`,
				"make a contest, or erase one", named, (*session).cmdContest},
			{"contests", "", "list your contests", named, (*session).cmdContests},
			{"host", "CODE", "take one up again", named, (*session).cmdHost},
			{"start", "LEVEL [adversary|random] [TIME] [practice] [hints]", "start a round", hosting, (*session).cmdStart},
			{"extend", "TIME", "give more time, like 90s or 2m", hosting, (*session).cmdExtend},
			{"end", "", "close the round now", hosting, (*session).cmdEnd},
			{"void", "N [undo]", "strike round N from the standings", hosting, (*session).cmdVoid},
			{"who", "", "who is here, done, stuck or away", hosting, (*session).cmdWho},
			{"rename", "NAME NEW-NAME", "change a name in this contest", hosting, (*session).cmdRename},
			{"kick", "NAME", "take a player out", hosting, (*session).cmdKick},
			{"readmit", "NAME [NEW-NAME]", "let them back in", hosting, (*session).cmdReadmit},
			{"reseat", "OLD-NAME NEW-NAME", "hand a seat to one who lost their code", hosting, (*session).cmdReseat},
			{"lock", "", "allow no new players", hosting, (*session).cmdLock},
			{"unlock", "", "allow them again", hosting, (*session).cmdUnlock},
			{"finish", "[undo]", "end the contest and show the podium", hosting, (*session).cmdFinish},
			{"export", "[CODE]", "the gradebook, as CSV", named, (*session).cmdExport},
		}},
		{"Bots", []command{
			{"json", "", "answer in JSON, one object a line", anyone, (*session).cmdJSON},
			{"bot", "NAME [CODE]", "the same, and sign in as a bot", anyone, (*session).cmdBot},
			{"wait", "", "answer when there is a round to play", named, (*session).cmdWait},
		}},
	}
	for _, group := range commandGroups {
		for i, c := range group.commands {
			commandNamed[c.name] = &group.commands[i]
			commandWords = append(commandWords, c.name)
		}
	}
}

func findCommand(word string) *command {
	word = strings.TrimPrefix(typed.Fold(word), "/")
	if name, ok := synonyms[word]; ok {
		word = name
	}
	return commandNamed[word]
}

// CheckName returns a name as it will be shown, or says why it cannot be one.
func CheckName(text string) (string, error) {
	name, err := identity.Name(text)
	if err == nil && findCommand(name) != nil {
		return "", refusal.New("bad-name", "%s is a command here, so it cannot be a name.", name)
	}
	return name, err
}

// receive answers one line. If it must be a command, no prompt gets to take it.
func (s *session) receive(raw string, mustBeCommand bool) {
	line := typed.Clean(raw)
	if s.json && strings.TrimSpace(raw) == "" {
		return
	}
	if s.watch != nil && !s.json {
		quit := strings.EqualFold(line, "q")
		if s.oneShot && !quit && findCommand(line) != commandNamed["quit"] { // a stray key must not close a projector
			e, _ := s.watch.view()
			s.reply(e)
			return
		}
		if s.stopWatching(); line == "" || quit {
			s.reply(event{})
			return
		}
	}
	s.reply(s.dispatch(line, mustBeCommand))
}

func (s *session) dispatch(line string, mustBeCommand bool) event {
	var e event
	var err error
	switch c, args := s.parse(line, mustBeCommand); {
	case c != nil:
		e, err = s.runCommand(c, args, line)
	case mustBeCommand || strings.HasPrefix(line, "/") && s.prompt != promptGuess && s.prompt != promptAnswer:
		err = unknownCommand(line)
	default:
		e, err = s.answer(line)
	}
	if err != nil {
		return failure(err)
	}
	return e
}

func (s *session) parse(line string, mustBeCommand bool) (*command, []string) {
	if line == "" || '0' <= line[0] && line[0] <= '9' {
		return nil, nil
	}
	if c := findCommand(line); c != nil {
		return c, nil
	}
	words := typed.Words(line)
	c := findCommand(words[0])
	if c == nil || !mustBeCommand && line[0] != '/' && s.couldBeText(c) {
		return nil, nil
	}
	return c, words[1:]
}

// couldBeText reports whether several words that begin with a command's are rather
// a reply: "Who Dat" is a name, and "Start of row 3" a private answer.
func (s *session) couldBeText(c *command) bool {
	if s.prompt == promptAnswer {
		return c.options == "" || c.right == hosting
	}
	return c.options == "" && (s.prompt == promptName || s.prompt == promptCode)
}

func (s *session) runCommand(c *command, args []string, line string) (event, error) {
	switch {
	case c.options == "" && len(args) > 0:
		return event{}, refusal.New("usage", "Type %s with nothing after it.", c.name)
	case c.right >= named && s.player.ID == 0:
		return s.askNameFor(c, line)
	case c.right == hosting && s.visit.Contest(arena.Hosting) == nil:
		return event{}, refusal.New("not-host", "Only the host of a contest can use %s. To host your own, type contest new.", c.name)
	}
	return c.run(s, args)
}

// usage refuses a command's options, and shows the right ones.
func usage(name, problem string) error {
	return refusal.New("usage", "%s Type: %s %s", problem, name, commandNamed[name].options)
}

// quote shows a user's word back to them, unless it may be their code.
func quote(word string) string {
	if identity.MeantAsCode(word) {
		return "that code"
	}
	return `"` + draw.Cut(word, 24) + `"`
}

func firstWord(line string) string {
	word, _, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	return word
}

func unknownCommand(line string) error {
	word := firstWord(line)
	nearest, edits := typed.Nearest(word, commandWords)
	if 2*edits > len(word) { // nothing is near
		nearest = "help"
	}
	if level, edits := typed.Nearest(word, levelNames()); edits <= 1 {
		nearest = "play " + level
	} else if identity.IsContestCode(line) {
		nearest = "join " + identity.PlainCode(line)
	}
	return refusal.New("unknown-command", "I don't know %s. Did you mean %s?", quote(word), nearest)
}

// withHint adds the nearest command to a refusal, if the line is a near miss of one.
func withHint(err error, line string) error {
	word := firstWord(line)
	if nearest, edits := typed.Nearest(word, commandWords); len(word) >= 3 && edits <= 1+len(word)/6 {
		return refusal.New(refusal.Code(err), "%s Or did you mean %s?", view.Explain(err), nearest)
	}
	return err
}
