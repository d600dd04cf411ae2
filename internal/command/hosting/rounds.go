package hosting

import (
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

var roundCommands = command.Group{Name: "rounds", Topic: protocol.TopicHost, Commands: []command.Command{
	{
		Name: "start",
		Params: []command.Param{
			command.Required(protocol.ErrWhichLevel, command.Level),
			command.Optional(command.Time),
			command.Optional(command.Keyword("practice")),
			command.Optional(command.Keyword("adversary"), command.Keyword("random")),
			command.Optional(command.Keyword("hints")),
			command.Unlisted(command.Flag("time", "TIME")), // for a form, whose field must be a time and nothing else
		},
		Right: arena.HostOfContest,
		Run:   start,
	},
	{
		Name:   "extend",
		Params: []command.Param{command.Required(protocol.ErrHowLong, command.Time)},
		Right:  arena.HostOfContest,
		Run:    extend,
	},
	{Name: "end", Right: arena.HostOfContest, AsksFirst: planEnd},
	{
		Name: "void",
		Params: []command.Param{
			command.Unlisted(command.Filler("round")),
			command.Required(protocol.ErrWhichRound, command.Number("N")),
			command.Optional(command.Keyword("undo")),
		},
		Right:     arena.HostOfContest,
		AsksFirst: planVoid,
	},
	{
		Name: "finish",
		Params: []command.Param{
			command.Optional(command.Keyword("undo")),
			command.Unlisted(command.Phrase("ROUND")), // to tell one who means end
		},
		Right:     arena.HostOfContest,
		AsksFirst: planFinish,
	},
}}

func start(c *command.Call) (command.Result, error) {
	length, err := roundLength(c)
	if err != nil {
		return command.Result{}, err
	}
	settings := game.Round{
		Level:     c.Level,
		Adversary: c.Choice("adversary", "random") != "random",
		Practice:  c.Has("practice"),
		Hints:     c.Has("hints"),
	}
	if c.Level.IsPuzzle() && !settings.Adversary {
		return command.Result{}, protocol.ErrNoRandom.With("level", c.Level.Name)
	}
	round, err := c.Host().Start(settings, length)
	if err != nil {
		return command.Result{}, err
	}
	return done(c, protocol.NoteStarted.With("round", protocol.KindOf(round), "time", length))
}

// roundLength refuses the first word with which the Words stop being a time.
func roundLength(c *command.Call) (time.Duration, error) {
	if text := c.Flag("time"); text != "" {
		length, _ := typed.Duration(text)
		return length, checkTime(length)
	}
	length := c.Level.RoundTime
	for i, word := range c.Words {
		var isTime bool
		length, isTime = typed.Duration(strings.Join(c.Words[:i+1], " "))
		if !isTime {
			return 0, c.BadOption(word)
		}
	}
	return length, checkTime(length)
}

// checkTime refuses a time that no round can have.
func checkTime(length time.Duration) error {
	if length < time.Second || length > arena.MaxRoundTime {
		return protocol.ErrBadTime.With("hours", int(arena.MaxRoundTime.Hours()))
	}
	return nil
}

func extend(c *command.Call) (command.Result, error) {
	more, isTime := typed.Duration(c.Text())
	if !isTime {
		return command.Result{}, c.WithUsage(protocol.ErrHowLong.With())
	}
	if err := checkTime(more); err != nil {
		return command.Result{}, err
	}
	round, err := c.Host().Extend(more)
	if err != nil {
		return command.Result{}, err
	}
	return done(c, protocol.NoteExtended.With("round", round.Number, "time", c.Viewer().TimeLeft(round)))
}

// closingRound plans a change that closes the open round, if there is one. It asks while anybody
// is still playing, and then applies to that round alone.
func closingRound(c *command.Call, change func(*command.Call) (command.Result, error)) command.Plan {
	plan := command.Plan{Caution: true, Do: func() (command.Result, error) { return change(c) }}
	round := c.Contest.LastRound()
	if c.Request.Round == nil && c.TakesCautions() {
		c.Request.Round = &round.Number
	}
	if playing := c.Contest.StillPlaying(c.Arena.Now()); playing > 0 {
		plan.Question = protocol.NoteAskEndRound.Counting(playing, "round", round.Number)
	}
	return plan
}

func planEnd(c *command.Call) (command.Plan, error) { return closingRound(c, end), nil }

func end(c *command.Call) (command.Result, error) {
	if err := c.Host().End(); err != nil {
		return command.Result{}, err
	}
	return afterChange(c, func(contest *arena.Snapshot) protocol.Reply {
		return protocol.RoundClosed{Contest: c.Viewer().Contest(contest)}
	})
}

func planVoid(c *command.Call) (command.Plan, error) {
	round := c.Numbers[0]
	if len(c.Numbers) > 1 || round == 0 {
		return command.Plan{}, c.WithUsage(protocol.ErrWhichRound.With())
	}
	if c.Has("undo") || round != len(c.Contest.Rounds) {
		return command.Unasked(c, void), nil
	}
	return closingRound(c, void), nil
}

func void(c *command.Call) (command.Result, error) {
	round := c.Numbers[0]
	if err := c.Host().Void(round, !c.Has("undo")); err != nil {
		return command.Result{}, err
	}
	if c.Has("undo") {
		return done(c, protocol.NoteUnvoided.With("round", round))
	}
	return done(c, protocol.NoteVoided.With("round", round))
}

func planFinish(c *command.Call) (command.Plan, error) {
	if len(c.Words) > 0 {
		return command.Plan{}, c.WithUsage(protocol.ErrFinishOrEnd.With())
	}
	if c.Has("undo") {
		return command.Unasked(c, reopen), nil
	}
	return closingRound(c, finish), nil
}

func finish(c *command.Call) (command.Result, error) {
	if err := c.Host().Finish(); err != nil {
		return command.Result{}, err
	}
	return afterChange(c, func(contest *arena.Snapshot) protocol.Reply {
		finished := protocol.Finished{Contest: c.Viewer().Contest(contest)}
		if c.Seated != nil && c.Seated.Code == contest.Code {
			finished.Place = c.Viewer().Place(contest)
		}
		return finished
	})
}

func reopen(c *command.Call) (command.Result, error) {
	if err := c.Host().Reopen(); err != nil {
		return command.Result{}, err
	}
	return done(c, protocol.NoteGoesOn.With())
}
