package arena

import (
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

func (h Host) changeSeat(player int64, change func(*store.Tx, *game.Contest, *game.Seat) error) error {
	return h.change(func(tx *store.Tx, c *game.Contest) error {
		seat := tx.Seat(h.code, player)
		if seat == nil {
			return protocol.ErrSeatVacated
		}
		return change(tx, c, seat)
	})
}

// Amend sets a seat's status and its name in this contest. What is empty stays.
func (h Host) Amend(player int64, status game.SeatStatus, name string) error {
	return h.changeSeat(player, func(tx *store.Tx, c *game.Contest, seat *game.Seat) error {
		if name != "" {
			if namesOfOthers(tx.SeatNames(h.code), player).has(name) {
				return protocol.ErrSeatNameTaken.With(name)
			}
			tx.RenameSeat(h.code, player, name)
		}
		if status != "" {
			setSeatStatus(tx, c, seat, status)
		}
		if status == game.Seated { // they may have stopped listening to the contest
			tx.AnnouncePlayer(player)
		}
		return nil
	})
}

// Reseat hands a player's seat, with its scores, to another player. If they are
// not in the contest, it waits for them to join: no host can pull anybody in.
// If both played a round, the heir's game is dropped, and that round is returned.
func (h Host) Reseat(from, to int64) (replayed int, err error) {
	err = h.changeSeat(from, func(tx *store.Tx, c *game.Contest, seat *game.Seat) error {
		heir, found := tx.Player(to)
		switch {
		case !found:
			return protocol.ErrSeatVacated
		case from == to:
			return protocol.ErrSameSeat
		case heir.Bot && !c.Bots:
			return protocol.ErrNoBots
		}
		if replayed, err = replayedRound(seat, tx.Seat(h.code, to)); err != nil {
			return err
		}
		status := game.Left
		if heir.Joined == h.code {
			status = game.Seated
		}
		setSeatStatus(tx, c, seat, status)
		tx.HandOverSeat(h.code, from, to)
		tx.KeepPlayer(to)
		keepNameApart(tx, h.code, heir)
		return nil
	})
	return replayed, err
}

// replayedRound finds the round that both seats played, or 0. It refuses seats that
// seem to be two people's, since merging those would erase somebody's seat.
func replayedRound(old, heir *game.Seat) (round int, err error) {
	if heir == nil {
		return 0, nil
	}
	if !strings.EqualFold(old.Answer, heir.Answer) {
		return 0, protocol.ErrDifferentAnswers
	}
	for _, result := range old.Results {
		switch _, both := heir.Result(result.Round); {
		case !both:
		case round > 0:
			return 0, protocol.ErrBothPlayed.With(round, result.Round)
		default:
			round = result.Round
		}
	}
	return round, nil
}

// Register is a contest as only its host may see it: up to the last guess, with
// the private answers.
type Register struct {
	*game.Contest
	// Present holds the players who are connected, to any node.
	Present map[int64]bool
	// Asking names those who have no seat yet, because they are still at the private question.
	Asking []string
}

// Register reads the contest from the database.
func (h Host) Register() (Register, error) {
	a := h.arena
	r, _, err := a.loadRoom(h.code) // which closes an overdue round
	if err != nil {
		return Register{}, err
	}
	a.mu.Lock()
	present := r.present()
	a.mu.Unlock()
	register := Register{Present: map[int64]bool{}}
	err = a.store.Read(func(tx *store.Tx) (err error) {
		if register.Contest, err = h.contest(tx); err != nil {
			return err
		}
		register.Seats = tx.Seats(h.code)
		for _, player := range append(present, tx.AttendanceElsewhere(h.code, a.node)...) {
			if player < 0 && !register.Present[player] && register.Seat(-player) == nil {
				if asked, found := tx.Player(-player); found {
					register.Asking = append(register.Asking, asked.Name)
				}
			}
			register.Present[player] = true
		}
		slices.Sort(register.Asking)
		return nil
	})
	return register, err
}
