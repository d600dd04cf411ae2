// Package hosting has the commands of a contest's host.
package hosting

import (
	"cmp"
	"strings"
	"unicode"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

// maxNewContests is how many contests one connection may make.
const maxNewContests = 20

// maxTitleWords is the most that a title can have, at one letter each.
const maxTitleWords = 60

// Groups is all of this package's commands.
var Groups = []command.Group{contestCommands, roundCommands, seatCommands}

var contestCommands = command.Group{Name: "contest", Topic: protocol.TopicHost, Commands: []command.Command{
	{
		Name: "contest new",
		Params: []command.Param{
			command.Optional(command.Title),
			command.Optional(command.Flag("ask", `"QUESTION"`)),
			command.Optional(command.Flag("class", "CODE")),
			command.Optional(command.Switch("aliases")),
			command.Optional(command.Switch("bots")),
		},
		Right: arena.SignedIn, // the arena asks for more, which depends on --class
		Run:   newContest,
	},
	{Name: "contests", Right: arena.SignedIn, Run: listContests},
	{
		Name:   "host",
		Params: []command.Param{command.Required(protocol.ErrWhichOfYours, command.Code)},
		Right:  arena.HostOfContest,
		Run:    selectContest,
	},
	{
		Name:         "report",
		Params:       []command.Param{command.Optional(command.Code)},
		Right:        arena.HostOfContest,
		AcceptsClass: true,
		Run:          report,
	},
	{
		Name: "export",
		Params: []command.Param{
			command.Optional(command.Code),
			command.Optional(command.Keyword("xlsx")),
			command.Optional(command.Keyword("zeros")),
		},
		Right:        arena.HostOfContest,
		AcceptsClass: true,
		Run:          export,
	},
	{
		Name:      "contest delete",
		Params:    []command.Param{command.Required(protocol.ErrWhichOfYours, command.Code)},
		Right:     arena.DeleterOfContest,
		AsksFirst: deleteContest,
	},
}}

func newContest(c *command.Call) (command.Result, error) {
	settings, err := contestSettings(c)
	if err != nil {
		return command.Result{}, err
	}
	if c.ContestsMade.Load() >= maxNewContests {
		return command.Result{}, protocol.ErrTooManyContests.With("max", maxNewContests)
	}
	code, err := c.Arena.NewContest(settings)
	if err != nil {
		return command.Result{}, err
	}
	c.ContestsMade.Add(1)
	return startHosting(c, code)
}

func contestSettings(c *command.Call) (game.Contest, error) {
	settings := game.Contest{
		Host:     c.Player.ID,
		Title:    c.Text(),
		Question: c.Flag("ask"),
		Aliases:  c.Has("aliases"),
		Bots:     c.Has("bots"),
	}
	if c.Has("class") {
		class, moreTitle, err := cutClass(c)
		if err != nil {
			return settings, err
		}
		settings.Class = class
		settings.Title = strings.TrimSpace(settings.Title + " " + moreTitle)
	}
	if c.Has("ask") && settings.Question == "" {
		return settings, c.WithUsage(protocol.ErrWhichQuestion.With())
	}
	return settings, cmp.Or(
		command.CheckText(settings.Title, protocol.ErrTitleTooLong),
		command.CheckText(settings.Question, protocol.ErrQuestionTooLong),
	)
}

// cutClass reads what follows --class: a class's title or code, or else none for the selected class, and then
// more of the contest's title. A word of letters and digits is taken for a code, mistyped or not.
func cutClass(c *command.Call) (code, moreTitle string, err error) {
	words := strings.Fields(c.Flag("class"))
	for length := min(len(words), maxTitleWords); length > 0; length-- {
		class, err := c.ClassTitled(strings.Join(words[:length], " "))
		if err != nil {
			return "", "", err
		}
		if class != nil {
			return class.Code, strings.Join(words[length:], " "), nil
		}
	}
	word, rest, _ := strings.Cut(c.Flag("class"), " ")
	likeCode := len(word) >= identity.ContestCodeLength && strings.ContainsFunc(word, unicode.IsDigit)
	if likeCode || identity.IsClassCode(word) {
		return identity.PlainCode(word), rest, nil
	}
	if len(words) > 0 && c.Text() != "" { // the contest has its title, so this is a class's, mistyped
		return "", "", protocol.ErrNoSuchClass
	}
	if class := c.CurrentClass(); class != nil {
		return class.Code, c.Flag("class"), nil
	}
	return "", "", protocol.ErrNotTeaching
}

func selectContest(c *command.Call) (command.Result, error) {
	if !c.ReadOnly() {
		// A lesson that has been played may be selected only to be read. Its next round calls the students.
		callStudents := len(c.Contest.Rounds) == 0 && !c.Contest.Finished
		if err := c.Host().Select(callStudents); err != nil {
			return command.Result{}, err
		}
	}
	return startHosting(c, c.Contest.Code)
}

func startHosting(c *command.Call, code string) (command.Result, error) {
	contest, err := c.Arena.Contest(code)
	if err != nil {
		return command.Result{}, err
	}
	hosted := protocol.Hosted{Contest: c.Viewer().Contest(contest)}
	hosted.Join = c.Invite.ToContest(code)
	return command.Result{Reply: hosted, SelectClass: contest.Class, SelectContest: contest, GoHome: true}, nil
}

func listContests(c *command.Call) (command.Result, error) {
	contests, err := c.Arena.Contests(c.Player.ID)
	list := protocol.Contests{Rows: []protocol.ContestRow{}}
	for _, contest := range contests {
		list.Rows = append(list.Rows, c.Viewer().ContestRow(&contest))
	}
	return command.Say(list), err
}

func deleteContest(c *command.Call) (command.Plan, error) {
	name := protocol.ContestName{Code: c.Contest.Code, Title: c.Contest.Title}
	shown := arena.Shown{Players: len(c.Contest.Seats), Rounds: len(c.Contest.Rounds)}
	return command.Plan{
		Question: protocol.NoteAskDeleteContest.Counting(shown.Players, "contest", name),
		Logged:   []any{"seats", shown.Players},
		Do: func() (command.Result, error) {
			return command.Say(protocol.NoteErased.With("code", name.Code)), c.Host().Within(shown).Delete()
		},
	}, nil
}

// afterChange answers a change to the call's contest from how that stands now, and selects it and its class.
func afterChange(c *command.Call, answer func(*arena.Snapshot) protocol.Reply) (command.Result, error) {
	contest, err := c.Arena.Contest(c.Contest.Code)
	if err != nil {
		return command.Result{}, err
	}
	return command.Result{Reply: answer(contest), SelectClass: contest.Class, SelectContest: contest}, nil
}

// done is afterChange with a notice, and the likely next command.
func done(c *command.Call, notice protocol.Notice) (command.Result, error) {
	return afterChange(c, func(contest *arena.Snapshot) protocol.Reply {
		return protocol.Done{Notice: notice, NextStep: c.Viewer().NextStep(contest)}
	})
}
