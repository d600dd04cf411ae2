package hosting

import (
	"cmp"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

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

// Seats finds a contest's seats by name, alias or the number that who shows. In a class, a first name
// or a surname will do for a person.
func Seats(contest *arena.Snapshot) command.People[*game.Seat] {
	seats := command.People[*game.Seat]{
		Whole:   func(text string) (*game.Seat, error) { return findSeat(contest, text) },
		Unknown: protocol.ErrNoSuchSeat,
		NameOf:  func(seat *game.Seat) string { return seat.Name },
		Ambiguous: func(text string, _ []*game.Seat) error {
			return protocol.ErrAmbiguousSeat.With("name", identity.Quote(text))
		},
	}
	if contest.Class != "" {
		seats.Known = slices.DeleteFunc(slices.Clone(contest.Seats), func(seat *game.Seat) bool { return seat.Bot })
	}
	return seats
}

func findSeat(contest *arena.Snapshot, text string) (*game.Seat, error) {
	isName := identity.NameMatcher(text)
	fits := func(seat *game.Seat) bool {
		aliasShown := contest.Aliased(seat) || contest.Class != ""
		return isName(seat.Name) || aliasShown && strings.EqualFold(seat.Alias, text)
	}
	if number, err := strconv.Atoi(strings.TrimPrefix(text, "#")); err == nil {
		fits = func(seat *game.Seat) bool { return seat.Number == number }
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
