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
			owner, _ := tx.Player(player)
			taken := namesOfOthers(tx.SeatNames(h.code), player).has(name)
			if taken && !IsRosterName(c, owner, name) { // a roster may have namesakes
				return protocol.ErrSeatNameTaken.With("name", name)
			}
			tx.RenameSeat(h.code, player, name)
		}
		if seat.Status == game.Kicked && status != "" && status != game.Kicked {
			tx.NoteUntoldOfSeat(game.UntoldReadmission, h.code, player)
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

// Kick takes some players' seats out of the contest, and counts those that were in it.
func (h Host) Kick(players []int64) (int, error) {
	return h.kick(func(*store.Tx) []int64 { return players })
}

// Idle lists the players who have never guessed. It leaves out a class's absent students.
func (h Host) Idle() ([]int64, error) {
	return readContest(h, func(tx *store.Tx, c *game.Contest) []int64 { return tx.IdleSeats(c.Code) })
}

// KickIdle is Kick for those of some players who are still idle.
func (h Host) KickIdle(players []int64) (int, error) {
	sorted := slices.Sorted(slices.Values(players))
	return h.kick(func(tx *store.Tx) []int64 {
		return slices.DeleteFunc(tx.IdleSeats(h.code), func(player int64) bool {
			_, meant := slices.BinarySearch(sorted, player)
			return !meant
		})
	})
}

func (h Host) kick(players func(*store.Tx) []int64) (kicked int, err error) {
	err = h.change(func(tx *store.Tx, c *game.Contest) error {
		seats := slices.DeleteFunc(tx.SeatsOf(h.code, len(c.Rounds), players(tx)),
			func(seat *game.Seat) bool { return seat.Status == game.Kicked })
		tx.SetSeatStatus(c, game.Kicked, seats...)
		kicked = len(seats)
		return nil
	})
	return kicked, err
}

// takeAttendance keeps a class's round from waiting for those who are not connected to its
// contest, and invites them again. One who is connected after all is thus back at once.
func (h Host) takeAttendance(tx *store.Tx, c *game.Contest, here store.Attendance) {
	present := here.With(tx.AttendanceElsewhere(c.Code, h.arena.node, store.AttendanceLife)).Seated
	tx.MarkAbsent(c, slices.DeleteFunc(tx.Seats(c.Code, len(c.Rounds)), func(seat *game.Seat) bool {
		_, here := slices.BinarySearch(present, seat.Player)
		return here || seat.Status != game.Seated
	}))
	tx.CallStudents(c)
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
		case c.Class != "": // a class's history assumes that no seat changes hands
			return protocol.ErrNeedsNoReseat
		}
		replayed, err = replayedRound(seat, tx.Seat(h.code, to))
		if err != nil {
			return err
		}
		status := game.Left
		if heir.Joined == h.code {
			status = game.Seated
		}
		setSeatStatus(tx, c, seat, status)
		tx.HandOverSeat(h.code, from, to)
		tx.KeepPlayer(to)
		keepNameApart(tx, c, heir)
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
		_, both := heir.Result(result.Round)
		switch {
		case !both:
		case round > 0:
			return 0, protocol.ErrBothPlayed.With("round", round, "otherRound", result.Round)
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
	// Absent names the other students of its class who have no seat.
	Absent []string
}

// Register reads the contest from the database.
func (h Host) Register() (Register, error) {
	a := h.arena
	_, snapshot, err := a.loadRoom(h.code) // which closes an overdue round
	if err != nil {
		return Register{}, err
	}
	present := a.present(h.code)
	register := Register{Present: map[int64]bool{}}
	err = a.store.Read(func(tx *store.Tx) (err error) {
		register.Contest, err = h.contest(tx, HostOfContest)
		if err != nil {
			return err
		}
		register.Seats = snapshot.complete(tx, tx.Seats(h.code, snapshot.closedRounds()))
		everywhere := present.With(tx.AttendanceElsewhere(h.code, a.node, store.AttendanceLife))
		for _, player := range everywhere.Seated {
			register.Present[player] = true
		}
		for _, player := range everywhere.Asking {
			if asked, found := tx.Player(player); found && register.Seat(player) == nil {
				register.Asking = append(register.Asking, nameIn(register.Contest, asked))
			}
		}
		slices.Sort(register.Asking)
		if register.Class != "" {
			register.Absent = tx.StudentsWithoutSeat(register.Contest, everywhere.Asking)
		}
		return nil
	})
	return register, err
}
