package hosting

import (
	"cmp"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

var (
	seatRange = regexp.MustCompile(`#?(\d{1,9})(?: ?[-–] ?#?(\d{1,9}))?`)
	seatList  = regexp.MustCompile(`^` + seatRange.String() + `([ ,]+` + seatRange.String() + `)*,?$`)
)

// FindSeat takes a name, an alias, or the number that who shows. In a class, a first name or a surname will do.
func FindSeat(contest *arena.Snapshot, text string) (*game.Seat, error) {
	isName := identity.NameMatcher(text)
	fits := func(seat *game.Seat) bool {
		return isName(seat.Name) || strings.EqualFold(contest.PublicName(seat), text)
	}
	if number, err := strconv.Atoi(strings.TrimPrefix(text, "#")); err == nil {
		fits = func(seat *game.Seat) bool { return seat.Number == number }
	}
	mayBePart := contest.Class != "" && strings.ContainsFunc(text, unicode.IsLetter)
	if mayBePart && !slices.ContainsFunc(contest.Seats, fits) {
		isPart := command.PartMatcher(text)
		fits = func(seat *game.Seat) bool { return isPart(seat.Name) }
	}
	var found *game.Seat
	for _, seat := range contest.Seats {
		if !fits(seat) {
			continue
		}
		if found != nil {
			return nil, protocol.ErrAmbiguousSeat.With("name", identity.Quote(text))
		}
		found = seat
	}
	if found == nil {
		return nil, protocol.ErrNoSuchSeat.With("name", identity.Quote(text))
	}
	return found, nil
}

// cutSeat reads a seat's name, and returns what follows it: at least restWords words.
func cutSeat(c *command.Call, restWords int) (*game.Seat, string, error) {
	return command.CutName(c, restWords, protocol.ErrNoSuchSeat, func(name string) (*game.Seat, error) {
		return FindSeat(c.Contest, name)
	})
}

// playersInSeats reads "5 7 31-40". Each part must hit a seat, or a slip could go unnoticed.
func playersInSeats(contest *arena.Snapshot, list string) (players []int64, err error) {
	seats := slices.Clone(contest.Seats)
	slices.SortFunc(seats, func(a, b *game.Seat) int { return a.Number - b.Number })
	indexFrom := func(number int) int {
		return sort.Search(len(seats), func(i int) bool { return seats[i].Number >= number })
	}
	chosen := make([]bool, len(seats))
	for _, part := range seatRange.FindAllStringSubmatch(list, -1) {
		first, _ := strconv.Atoi(part[1])
		last, _ := strconv.Atoi(cmp.Or(part[2], part[1]))
		start, end := indexFrom(first), indexFrom(last+1)
		if start >= end {
			return nil, protocol.ErrNoSuchSeat.With("name", identity.Quote(part[0]))
		}
		for i := start; i < end; i++ {
			if !chosen[i] {
				chosen[i] = true
				players = append(players, seats[i].Player)
			}
		}
	}
	return players, nil
}
