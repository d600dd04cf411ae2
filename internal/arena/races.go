package arena

import (
	"math"
	"slices"
	"time"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// racePresence is how long another node's report of a waiting player is trusted. It is shorter than
// the countdown, so that the players of a node that has crashed are dropped before the start.
const racePresence = game.RaceCountdown - time.Second

// Race seats a player in a gathering race on a level, and returns its code. One who waits for
// that level already, or has a race to finish, stays where they are.
func (a *Arena) Race(id int64, level game.Level) (code string, err error) {
	err = a.publish(func(tx *store.Tx) (err error) {
		player, found := tx.Player(id)
		if !found {
			return protocol.ErrPlayerDeleted
		}
		current, seat := tx.Contest(player.Joined), tx.Seat(player.Joined, id)
		switch {
		case current == nil || seat == nil || seat.Status != game.Seated:
		case current.Class != "" && current.LastRound().Open:
			return protocol.ErrLessonFirst
		case current.Class == "" && !current.IsRace() && current.ExpectsPlayers(tx.Now()):
			return protocol.ErrLeaveToRace.With("code", current.Code)
		case current.Gathering() && current.Race != level.Name:
			tx.DropRacer(current.Code, id)
		case current.IsRace() && !current.Finished && seat.Racing():
			code = current.Code
			return nil
		}
		code, err = a.seatRacer(tx, player, level)
		return err
	})
	return code, err
}

func (a *Arena) seatRacer(tx *store.Tx, player Player, level game.Level) (code string, err error) {
	for _, race := range tx.GatheringRaces(player.Bot) {
		if race.Seat(player.ID) != nil { // they went to another contest a moment ago
			tx.DropRacer(race.Code, player.ID)
			race.SetSeat(player.ID, nil)
		}
		if code == "" && race.Race == level.Name && a.tendRace(tx, race) && len(race.Seats) < game.MaxRacers {
			code = race.Code
		}
	}
	if code == "" {
		code, err = freeCode(tx, identity.NewClassCode)
		if err != nil {
			return "", err
		}
		tx.AddRace(code, level, player.Bot)
	}
	alias := identity.AliasOf(player.ID) // as on the public boards
	if tx.AliasTaken(code, alias) {
		alias = identity.NewAlias(func(alias string) bool { return tx.AliasTaken(code, alias) })
	}
	tx.AddSeat(code, player.ID, alias, "", math.MaxInt32)
	tx.SetJoined(player.ID, code)
	return code, nil
}

// LeaveRace is Leave for a race. Before the start, the seat goes too.
func (a *Arena) LeaveRace(player int64, code string) error {
	return a.publish(func(tx *store.Tx) error {
		race, seat := tx.Contest(code), tx.Seat(code, player)
		switch {
		case race == nil || seat == nil:
		case race.Gathering():
			tx.DropRacer(code, player)
		default:
			setSeatStatus(tx, race, seat, game.Left)
			tx.SetJoined(player, "")
		}
		return nil
	})
}

// stopWaiting takes a player who has hung up out of a gathering race, unless they have another connection.
// After a fault, tendRaces does it.
func (a *Arena) stopWaiting(player int64, code string) {
	_ = a.publish(func(tx *store.Tx) error {
		race := tx.Contest(code)
		if race != nil && race.Gathering() && !slices.Contains(a.racersPresent(tx, code), player) {
			tx.DropRacer(code, player)
		}
		return nil
	})
}

func (a *Arena) racersPresent(tx *store.Tx, code string) []int64 {
	return a.present(code).With(tx.AttendanceElsewhere(code, a.node, racePresence)).Seated
}

// OpenRaces lists the races that have a seat for a player, each with those who wait in it.
func (a *Arena) OpenRaces(player Player) ([]*game.Contest, error) {
	return read(a.store, func(tx *store.Tx) (open []*game.Contest, _ error) {
		for _, race := range tx.GatheringRaces(player.Bot) {
			a.takeOutGone(tx, race)
			if 0 < len(race.Seats) && len(race.Seats) < game.MaxRacers && race.Seat(player.ID) == nil {
				open = append(open, race)
			}
		}
		return open, nil
	})
}

// takeOutGone removes from a gathering race, in memory only, those who have hung up or waited long enough.
func (a *Arena) takeOutGone(tx *store.Tx, race *game.Contest) (gone []int64) {
	present, alone := a.racersPresent(tx, race.Code), len(race.Seats) == 1
	race.Seats = slices.DeleteFunc(race.Seats, func(seat *game.Seat) bool {
		waited := tx.Now().Sub(seat.Since) // a new seat's session has yet to be counted
		left := waited > racePresence && !slices.Contains(present, seat.Player) || alone && waited >= game.RaceWait
		if left {
			gone = append(gone, seat.Player)
		}
		return left
	})
	return gone
}

// tendRace drops those who have gone from a gathering race, and starts it when that is due. It
// reports whether the race is still gathering.
func (a *Arena) tendRace(tx *store.Tx, race *game.Contest) (gathering bool) {
	for _, player := range a.takeOutGone(tx, race) {
		tx.DropRacer(race.Code, player)
	}
	start, counting := race.RaceStart()
	if !counting || tx.Now().Before(start) {
		return len(race.Seats) > 0
	}
	for _, seat := range race.Seats {
		tx.KeepPlayer(seat.Player)
	}
	tx.SaveRound(race.Code, race.RaceRound(tx.Now()))
	return false
}

// tendRaces is the housekeeping of the gathering races that this node has in memory.
func (a *Arena) tendRaces() {
	var codes []string
	a.mu.Lock()
	for code, r := range a.rooms {
		if contest := r.snapshot.Load(); contest != nil && contest.Gathering() {
			codes = append(codes, code)
		}
	}
	a.mu.Unlock()
	if len(codes) == 0 {
		return
	}
	_ = a.publish(func(tx *store.Tx) error {
		for _, code := range codes {
			tx.SaveAttendance(code, a.node, a.present(code))
			if race := tx.WholeContest(code); race != nil && race.Gathering() {
				a.tendRace(tx, race)
			}
		}
		return nil
	})
}

// isRace looks in memory alone, where any race that is being played on this node is.
func (a *Arena) isRace(code string) bool {
	if r := a.followedRoom(code); r != nil {
		contest := r.snapshot.Load()
		return contest != nil && contest.IsRace()
	}
	return false
}
