// Package learning has the tools that teach binary search: review, theory and the dinosaur.
package learning

import (
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/command/hosting"
	"highlow/internal/describe"
	"highlow/internal/protocol"
)

// Review judges each guess of the player's last game, of their game in a round, or of a student's.
var Review = command.Command{
	Name: "review",
	Params: []command.Param{
		command.Unlisted(command.Filler("round")),
		command.Optional(command.Number("ROUND")),
		command.Optional(command.Name),
	},
	Right: arena.SignedIn,
	Run:   review,
}

func review(c *command.Call) (command.Result, error) {
	switch {
	case len(c.Typed) == 0:
		return reviewLastGame(c)
	case len(c.Numbers) == 0:
		return command.Result{}, c.WithUsage(protocol.ErrWhichRound.With())
	case len(c.Words) == 0:
		return reviewRound(c, c.Numbers[0])
	}
	return reviewStudent(c, c.Numbers[0])
}

func reviewLastGame(c *command.Call) (command.Result, error) {
	last, err := c.Arena.LastGame(c.Player.ID)
	if err != nil {
		return command.Result{}, err
	}
	return command.Say(describe.Review(last)), nil
}

func reviewRound(c *command.Call, round int) (command.Result, error) {
	code := c.Request.Contest
	if code == "" && c.Seated == nil {
		return command.Result{}, protocol.ErrNotInContest
	} else if code == "" {
		code = c.Seated.Code
	}
	own, err := c.Arena.RoundGame(c.Player.ID, code, round)
	if err != nil {
		return command.Result{}, err
	}
	review := describe.Review(own)
	review.Round = round
	return command.Say(review), nil
}

func reviewStudent(c *command.Call, round int) (command.Result, error) {
	if err := c.Authorize(arena.HostOfContest); err != nil {
		return command.Result{}, err
	}
	seat, _, err := hosting.Seats(c.Contest).Find(c.Text())
	if err != nil {
		return command.Result{}, err
	}
	theirs, err := c.Host().Game(seat.Player, round)
	if err != nil {
		return command.Result{}, err
	}
	return command.Say(describe.ReviewOfStudent(theirs, seat.Name)), nil
}
