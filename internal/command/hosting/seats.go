package hosting

import (
	"cmp"
	"errors"
	"strconv"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

var (
	whichSeat = command.Required(protocol.ErrWhichSeat, command.Name)
	newName   = command.Required(protocol.ErrWhichSeat, command.NewName)
)

var seatCommands = command.Group{Name: "seats", Topic: protocol.TopicHost, Commands: []command.Command{
	{
		Name:   "who",
		Params: []command.Param{command.Optional(command.Keyword("answers"))},
		Right:  arena.HostOfContest,
		Run:    who,
	},
	{Name: "rename", Params: []command.Param{whichSeat, newName}, Right: arena.HostOfContest, Run: rename},
	{
		Name: "kick",
		Params: []command.Param{
			command.Required(protocol.ErrWhichSeat, command.Name, command.Phrase("SEATS"), command.Keyword("idle")),
		},
		Right:     arena.HostOfContest,
		AsksFirst: planKick,
	},
	{
		Name:   "readmit",
		Params: []command.Param{whichSeat, command.Optional(command.NewName)},
		Right:  arena.HostOfContest,
		Run:    readmit,
	},
	{Name: "reseat", Params: []command.Param{whichSeat, newName}, Right: arena.HostOfContest, AsksFirst: planReseat},
	{Name: "lock", Right: arena.HostOfContest, Run: lock},
	{Name: "unlock", Right: arena.HostOfContest, Run: unlock},
}}

func rename(c *command.Call) (command.Result, error) {
	seat, text, err := Seats(c.Contest).Cut(c, 1)
	if err != nil {
		return command.Result{}, err
	}
	name, err := checkSeatName(c, seat, text)
	if err != nil {
		return command.Result{}, err
	}
	err = c.Host().Amend(seat.Player, "", name)
	return command.Say(protocol.NoteSeatNamed.With("seat", strconv.Itoa(seat.Number), "name", name)), err
}

// checkSeatName lets a student have their roster name back, which need not be fit for a player's name.
func checkSeatName(c *command.Call, seat *game.Seat, text string) (string, error) {
	player, err := c.Arena.Profile(seat.Player)
	if err == nil && arena.IsRosterName(c.Contest.Contest, player.Player, text) {
		return text, nil
	}
	return c.Table.CheckName(text)
}

func readmit(c *command.Call) (command.Result, error) {
	seat, name, err := Seats(c.Contest).Cut(c, 0)
	if err != nil {
		return command.Result{}, err
	}
	if seat.Status != game.Kicked {
		return command.Result{}, protocol.ErrNotKicked.With("name", seat.Name)
	}
	if name != "" {
		name, err = checkSeatName(c, seat, name)
		if err != nil {
			return command.Result{}, err
		}
	}
	err = c.Host().Amend(seat.Player, game.Seated, name)
	return command.Say(protocol.NoteSeatBack.With("name", cmp.Or(name, seat.Name))), err
}

func planReseat(c *command.Call) (command.Plan, error) {
	if c.Contest.Class != "" {
		return command.Plan{}, protocol.ErrNeedsNoReseat
	}
	seat, name, err := Seats(c.Contest).Cut(c, 1)
	if err != nil {
		return command.Plan{}, err
	}
	heir, err := findHeir(c, name)
	return command.Plan{
		Question: protocol.NoteAskReseat.With("name", seat.Name, "heir", heir.Name),
		Logged:   []any{"seat", seat.Number, "to_player", heir.ID},
		Do:       func() (command.Result, error) { return reseat(c, seat, heir) },
	}, err
}

func reseat(c *command.Call, seat *game.Seat, heir arena.Profile) (command.Result, error) {
	replayed, err := c.Host().Reseat(seat.Player, heir.ID)
	var remarks []protocol.Reply
	if replayed > 0 {
		remarks = append(remarks, protocol.NoteSecondTry.With("round", replayed, "name", seat.Name))
	}
	if heir.Joined != c.Contest.Code {
		remarks = append(remarks, protocol.NoteHeirMustJoin.With("code", c.Contest.Code))
	}
	handed := protocol.NoteSeatHanded.With("heir", heir.Name, "name", seat.Name)
	return command.Say(protocol.Then(handed, remarks...)), err
}

// findHeir finds a student under their new name. They may have joined, or be waiting outside a lock.
func findHeir(c *command.Call, name string) (heir arena.Profile, err error) {
	seat, err := findSeat(c.Contest, name)
	if err == nil {
		heir, err = c.Arena.Profile(seat.Player)
	} else if errors.Is(err, protocol.ErrNoSuchSeat) {
		heir, err = c.Arena.Named(name)
	}
	if errors.Is(err, protocol.ErrNoSuchPlayer) {
		return heir, protocol.ErrNoSuchHeir.With("name", identity.Quote(name))
	}
	return heir, err
}

func lock(c *command.Call) (command.Result, error) {
	if err := c.Host().Lock(true); err != nil {
		return command.Result{}, err
	}
	return done(c, protocol.NoteLocked.With())
}

func unlock(c *command.Call) (command.Result, error) {
	if err := c.Host().Lock(false); err != nil {
		return command.Result{}, err
	}
	return done(c, protocol.NoteUnlocked.With())
}
