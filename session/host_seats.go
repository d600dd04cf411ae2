package session

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

const (
	// A player is stuck after so long with no guess, or so many guesses over par.
	stuckAfter   = 30 * time.Second
	stuckOverPar = 5
	// maxNameWords bounds the ways to divide a line into a name and the rest.
	maxNameWords = 10
)

func (s *session) cmdWho(c call) (protocol.Reply, error) {
	withAnswers := len(c.args) > 0
	if withAnswers && keyword(c.args[0]) != "answers" {
		return nil, c.badOption(c.args[0])
	}
	register, err := s.host(c).Register()
	if err != nil {
		return nil, err
	}
	who := protocol.Who{Rows: []protocol.SeatRow{}, Asks: register.Question, Asking: register.Asking}
	if round := register.LastRound(); round.Open {
		who.Round, who.SecondsLeft = round.Number, s.secondsLeft(round)
	}
	for _, seat := range register.Seats {
		row := s.describeSeat(register, seat)
		if withAnswers {
			row.Answer = seat.Answer
		}
		who.Rows = append(who.Rows, row)
	}
	slices.SortFunc(who.Rows, func(a, b protocol.SeatRow) int {
		return cmp.Or(slices.Index(protocol.SeatStates, a.State)-slices.Index(protocol.SeatStates, b.State), a.Seat-b.Seat)
	})
	return who, nil
}

func (s *session) describeSeat(register arena.Register, seat *game.Seat) protocol.SeatRow {
	round := register.LastRound()
	result, begun := seat.Result(round.Number)
	row := protocol.SeatRow{Seat: seat.Number, Name: seat.Name, State: protocol.Playing, Guesses: result.Guesses, Status: string(result.Status)}
	if register.PublicName(seat) != seat.Name {
		row.Alias = seat.Alias
	}
	if !begun {
		result.MovedAt = round.StartedAt
	}
	switch quiet := s.Arena.Now().Sub(result.MovedAt); {
	case seat.Status == game.Kicked:
		row.State = protocol.Kicked
	case seat.Status == game.Left:
		row.State = protocol.Left
	case round.Open && seat.Done(round.Number):
		row.State = protocol.Through
	case !register.Present[seat.Player]:
		row.State = protocol.Away
	case !round.Open:
		row.State = protocol.Here
	case quiet >= stuckAfter:
		row.State, row.Quiet = protocol.Stuck, protocol.SecondsOf(quiet)
	case result.Guesses >= round.Level.Par()+stuckOverPar:
		row.State = protocol.Stuck
	}
	return row
}

// findSeat takes a name, an alias, or the number that who shows.
func findSeat(c *arena.Snapshot, text string) (*game.Seat, error) {
	number, notNumber := strconv.Atoi(strings.TrimPrefix(text, "#"))
	key := identity.NameKey(text)
	found := slices.DeleteFunc(slices.Clone(c.Seats), func(seat *game.Seat) bool {
		if notNumber == nil {
			return seat.Number != number
		}
		return identity.NameKey(seat.Name) != key && !strings.EqualFold(c.PublicName(seat), text)
	})
	switch len(found) {
	case 0:
		return nil, protocol.ErrNoSuchSeat.With(quoted(text))
	case 1:
		return found[0], nil
	}
	return nil, protocol.ErrAmbiguousSeat.With(quoted(text))
}

// cutName reads "NAME REST", where names may have spaces and no quotes. The longest name
// that find knows, and that leaves so many words, wins. Of a request it is the first value.
func cutName[T any](c call, leave int, unknown protocol.Reason, find func(name string) (T, error)) (found T, rest string, err error) {
	if len(c.args) <= leave {
		return found, "", c.usage(protocol.ErrWhichSeat.With())
	}
	longest := min(len(c.args)-leave, maxNameWords)
	if c.whole {
		longest = 1
	}
	var first error
	for n := longest; n > 0; n-- {
		if found, err = find(strings.Join(c.args[:n], " ")); !errors.Is(err, unknown) {
			return found, strings.Join(c.args[n:], " "), err
		}
		first = cmp.Or(first, err)
	}
	return found, "", first
}

func cutSeat(c call, leave int) (*game.Seat, string, error) {
	return cutName(c, leave, protocol.ErrNoSuchSeat, func(name string) (*game.Seat, error) { return findSeat(c.contest, name) })
}

func (s *session) cmdRename(c call) (protocol.Reply, error) {
	seat, name, err := cutSeat(c, 1)
	if err == nil {
		name, err = checkNewName(name)
	}
	if err != nil {
		return nil, err
	}
	return protocol.NoteSeatNamed.With(strconv.Itoa(seat.Number), name), s.host(c).Amend(seat.Player, "", name)
}

func (s *session) cmdKick(c call) (protocol.Reply, error) {
	if len(c.args) == 0 {
		return nil, c.usage(protocol.ErrWhichSeat.With())
	}
	seat, err := findSeat(c.contest, strings.Join(c.args, " "))
	if err != nil {
		return nil, err
	}
	var kicked protocol.Reply = protocol.NoteSeatKicked.With(strconv.Itoa(seat.Number))
	if !c.contest.Locked {
		kicked = protocol.Then(kicked, protocol.NoteCouldRejoin.With())
	}
	return kicked, s.host(c).Amend(seat.Player, game.Kicked, "")
}

func (s *session) cmdReadmit(c call) (protocol.Reply, error) {
	seat, name, err := cutSeat(c, 0)
	if err == nil && seat.Status != game.Kicked {
		err = protocol.ErrNotKicked.With(seat.Name)
	}
	if err == nil && name != "" {
		name, err = checkNewName(name)
	}
	if err != nil {
		return nil, err
	}
	return protocol.NoteSeatBack.With(cmp.Or(name, seat.Name)), s.host(c).Amend(seat.Player, game.Seated, name)
}

func (s *session) cmdReseat(c call) (protocol.Reply, error) {
	seat, name, err := cutSeat(c, 1)
	if err != nil {
		return nil, err
	}
	// The student may have joined under the new name, or be waiting outside a lock.
	var heir arena.Profile
	switch other, missing := findSeat(c.contest, name); {
	case missing == nil:
		heir, err = s.Arena.Profile(other.Player)
	case errors.Is(missing, protocol.ErrNoSuchSeat):
		heir, err = s.Arena.Named(name)
	default:
		err = missing
	}
	if errors.Is(err, protocol.ErrNoSuchPlayer) {
		err = protocol.ErrNoSuchHeir.With(quoted(name))
	}
	if err != nil {
		return nil, err
	}
	replayed, err := s.host(c).Reseat(seat.Player, heir.ID)
	var remarks []protocol.Reply
	if replayed > 0 {
		remarks = append(remarks, protocol.NoteSecondTry.With(replayed, seat.Name))
	}
	if heir.Joined != c.contest.Code {
		remarks = append(remarks, protocol.NoteHeirMustJoin.With(c.contest.Code))
	}
	return protocol.Then(protocol.NoteSeatHanded.With(heir.Name, seat.Name), remarks...), err
}
