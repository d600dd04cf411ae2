package session

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

// maxNameWords bounds the ways to divide a line into a name and the rest.
const maxNameWords = 10

// findSeat takes a name, an alias, or the number that who shows.
func findSeat(c *arena.Snapshot, text string) (*game.Seat, error) {
	number, notNumber := strconv.Atoi(strings.TrimPrefix(text, "#"))
	isName := identity.NameMatcher(text)
	found := slices.DeleteFunc(slices.Clone(c.Seats), func(seat *game.Seat) bool {
		if notNumber == nil {
			return seat.Number != number
		}
		return !isName(seat.Name) && !strings.EqualFold(c.PublicName(seat), text)
	})
	switch len(found) {
	case 0:
		return nil, protocol.ErrNoSuchSeat.With("name", identity.Quote(text))
	case 1:
		return found[0], nil
	}
	return nil, protocol.ErrAmbiguousSeat.With("name", identity.Quote(text))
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
	return protocol.NoteSeatNamed.With("seat", strconv.Itoa(seat.Number), "name", name), s.host(c).Amend(seat.Player, "", name)
}

func (s *session) cmdKick(c call) (protocol.Reply, error) {
	kicked, err := s.kick(c)
	if err != nil || c.contest.Locked || c.contest.Class != "" {
		return kicked, err
	}
	return protocol.Then(kicked, protocol.NoteCouldRejoin.With()), nil
}

func (s *session) kick(c call) (protocol.Reply, error) {
	text := strings.Join(c.args, " ")
	seat, err := findSeat(c.contest, text)
	switch {
	case text == "":
		return nil, c.usage(protocol.ErrWhichSeat.With())
	case err == nil && (seat.Status != game.Kicked || keyword(text) != "idle"): // a seat called Idle is in the way only once
		return protocol.NoteSeatKicked.With("seat", strconv.Itoa(seat.Number)), s.host(c).Amend(seat.Player, game.Kicked, "")
	case keyword(text) == "idle" && len(c.contest.Rounds) == 0:
		return nil, protocol.ErrAllIdle
	case keyword(text) == "idle":
		count, err := s.host(c).KickIdle()
		return protocol.NoteSeatsKicked.Counting(count), err
	case !seatList.MatchString(text):
		return nil, err
	}
	players, err := playersInSeats(c.contest, text)
	if err != nil {
		return nil, err
	}
	count, err := s.host(c).Kick(players)
	return protocol.NoteSeatsKicked.Counting(count), err
}

var (
	seatRange = regexp.MustCompile(`#?(\d{1,9})(?: ?[-–] ?#?(\d{1,9}))?`)
	seatList  = regexp.MustCompile(`^` + seatRange.String() + `([ ,]+` + seatRange.String() + `)*,?$`)
)

// playersInSeats reads "5 7 31-40". Each part must hit a seat, or a slip could go unnoticed.
func playersInSeats(c *arena.Snapshot, list string) (players []int64, err error) {
	seats := slices.SortedFunc(slices.Values(c.Seats), func(a, b *game.Seat) int { return a.Number - b.Number })
	from := func(number int) int {
		return sort.Search(len(seats), func(i int) bool { return seats[i].Number >= number })
	}
	chosen := make([]bool, len(seats))
	for _, part := range seatRange.FindAllStringSubmatch(list, -1) {
		first, _ := strconv.Atoi(part[1])
		last, _ := strconv.Atoi(cmp.Or(part[2], part[1]))
		start, end := from(first), from(last+1)
		if start >= end {
			return nil, protocol.ErrNoSuchSeat.With("name", identity.Quote(part[0]))
		}
		for i := start; i < end; i++ {
			if !chosen[i] {
				chosen[i], players = true, append(players, seats[i].Player)
			}
		}
	}
	return players, nil
}

func (s *session) cmdReadmit(c call) (protocol.Reply, error) {
	seat, name, err := cutSeat(c, 0)
	if err == nil && seat.Status != game.Kicked {
		err = protocol.ErrNotKicked.With("name", seat.Name)
	}
	if err == nil && name != "" {
		name, err = checkNewName(name)
	}
	if err != nil {
		return nil, err
	}
	return protocol.NoteSeatBack.With("name", cmp.Or(name, seat.Name)), s.host(c).Amend(seat.Player, game.Seated, name)
}

func (s *session) cmdReseat(c call) (protocol.Reply, error) {
	if c.contest.Class != "" {
		return nil, protocol.ErrNeedsNoReseat
	}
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
		err = protocol.ErrNoSuchHeir.With("name", identity.Quote(name))
	}
	if err != nil {
		return nil, err
	}
	replayed, err := s.host(c).Reseat(seat.Player, heir.ID)
	var remarks []protocol.Reply
	if replayed > 0 {
		remarks = append(remarks, protocol.NoteSecondTry.With("round", replayed, "name", seat.Name))
	}
	if heir.Joined != c.contest.Code {
		remarks = append(remarks, protocol.NoteHeirMustJoin.With("code", c.contest.Code))
	}
	return protocol.Then(protocol.NoteSeatHanded.With("heir", heir.Name, "name", seat.Name), remarks...), err
}
