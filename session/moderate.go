package session

import (
	"cmp"
	"errors"
	"fmt"
	"highlow/internal/protocol"
	"slices"
	"strconv"
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/draw"
	"highlow/internal/identity"
	"highlow/internal/refusal"
)

const (
	// A player is stuck after so long with no guess, or so many guesses over par.
	stuckAfter   = 30 * time.Second
	stuckOverPar = 5
)

// seatStates are in the order in which who lists them: those who need help first.
var seatStates = []string{"stuck", "away", "playing", "here", "done", "left", "kicked"}

type whoRow struct {
	Seat    int    `json:"seat"`
	Name    string `json:"name"`
	Alias   string `json:"alias,omitempty"`
	State   string `json:"state"`
	Guesses int    `json:"guesses"`
	Note    string `json:"note"`
}

type whoFields struct {
	Summary string   `json:"summary"`
	Rows    []whoRow `json:"rows"`
}

func (s *session) cmdWho([]string) (event, error) {
	register, err := s.host().Register()
	if err != nil {
		return event{}, err
	}
	rows, counts := []whoRow{}, map[string]int{}
	for _, seat := range register.Seats {
		row := s.describeSeat(register, seat)
		rows = append(rows, row)
		counts[row.State]++
	}
	slices.SortFunc(rows, func(a, b whoRow) int {
		return cmp.Or(slices.Index(seatStates, a.State)-slices.Index(seatStates, b.State), a.Seat-b.Seat)
	})
	var parts []string
	for _, state := range seatStates {
		if counts[state] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[state], state))
		}
	}
	summary := draw.Count(len(rows), "player") + ": " + strings.Join(parts, ", ") + "."
	if len(rows) == 0 {
		summary = "Nobody has joined yet."
	}
	if round := register.LastRound(); round.Open {
		summary += fmt.Sprintf(" Round %d has %s left.", round.Number, draw.Clock(s.timeLeft(round)))
	}
	return event{kind: "who", text: joinLines(s.whoText(rows), s.paint(draw.Bold, summary)), fields: whoFields{summary, rows}}, nil
}

// whoText packs each state into columns, and ends with those who need help, so
// that they are what stays on screen in a large class.
func (s *session) whoText(rows []whoRow) string {
	var lines []string
	for _, state := range slices.Backward(seatStates) {
		var cells []string
		for _, row := range rows {
			if row.State == state {
				cell := fmt.Sprintf("%3d %s", row.Seat, row.Name)
				if details := strings.Trim(row.Alias+", "+row.Note, ", "); details != "" {
					cell += " (" + details + ")"
				}
				cells = append(cells, cell)
			}
		}
		if len(cells) == 0 {
			continue
		}
		ink := draw.Bold
		if state == "stuck" || state == "away" {
			ink = draw.Yellow
		}
		lines = append(lines, s.paint(ink, state))
		columns := max(s.width()/(draw.Widest(cells)+2), 1)
		lines = append(lines, draw.Table(strings.Repeat("l", columns), slices.Collect(slices.Chunk(cells, columns)))...)
	}
	return block(lines)
}

func (s *session) describeSeat(register arena.Register, seat *game.Seat) whoRow {
	round := register.LastRound()
	result, begun := seat.Result(round.Number)
	row := whoRow{Seat: seat.Number, Name: seat.Name, State: "playing", Guesses: result.Guesses}
	if register.Aliases {
		row.Alias = seat.Alias
	}
	if begun {
		row.Note = draw.Count(result.Guesses, "guess")
		if result.Status != game.Open && result.Status != game.Solved {
			row.Note = string(result.Status)
		}
	} else {
		result.MovedAt = round.StartedAt
	}
	switch quiet := s.Arena.Now().Sub(result.MovedAt); {
	case seat.Status != game.Seated:
		row.State = string(seat.Status)
	case round.Open && seat.Done(round.Number):
		row.State = "done"
	case !register.Present[seat.Player]:
		row.State = "away"
	case !round.Open:
		row.State = "here"
	case quiet >= stuckAfter:
		row.State, row.Note = "stuck", draw.Count(result.Guesses, "guess")+", quiet for "+draw.Clock(quiet)
	case result.Guesses >= round.Level.Par()+stuckOverPar:
		row.State = "stuck"
	}
	return row
}

// findSeat takes a name, an alias, or the number that who shows.
func findSeat(c *arena.Snapshot, text string) (*game.Seat, error) {
	number, _ := strconv.Atoi(strings.TrimPrefix(text, "#"))
	key := identity.NameKey(text)
	found := slices.DeleteFunc(slices.Clone(c.Seats), func(seat *game.Seat) bool {
		return seat.Number != number && identity.NameKey(seat.Name) != key && !strings.EqualFold(c.PublicName(seat), text)
	})
	switch len(found) {
	case 0:
		return nil, refusal.New("no-such-seat", "Nobody here is called %s. Type who for names and seat numbers.", quote(text))
	case 1:
		return found[0], nil
	}
	return nil, refusal.New("ambiguous", "More than one player is called %s. Use the seat number that who shows.", quote(text))
}

// cutSeat reads "NAME REST", where names may have spaces and no quotes. The
// longest name that leaves at least so many words wins.
func (s *session) cutSeat(command string, args []string, leave int) (*arena.Snapshot, *game.Seat, string, error) {
	if len(args) <= leave {
		return nil, nil, "", usage(command, "Who?")
	}
	c, err := s.Arena.Contest(s.visit.Code(arena.Hosting))
	if err != nil {
		return nil, nil, "", err
	}
	var first error
	for n := min(len(args)-leave, 10); n > 0; n-- {
		seat, err := findSeat(c, strings.Join(args[:n], " "))
		if refusal.Code(err) != "no-such-seat" {
			return c, seat, strings.Join(args[n:], " "), err
		}
		first = cmp.Or(first, err)
	}
	return nil, nil, "", first
}

func checkSeatName(c *arena.Snapshot, seat *game.Seat, text string) (string, error) {
	name, err := CheckName(text)
	if err != nil {
		return "", err
	}
	if other, err := findSeat(c, name); other != seat && refusal.Code(err) != "no-such-seat" {
		return "", refusal.New("name-taken", "Somebody here is called %s already.", name)
	}
	return name, nil
}

func (s *session) cmdRename(args []string) (event, error) {
	c, seat, name, err := s.cutSeat("rename", args, 1)
	if err != nil {
		return event{}, err
	}
	if name, err = checkSeatName(c, seat, name); err != nil {
		return event{}, err
	}
	return say(fmt.Sprintf("Seat %d is now called %s in this contest.", seat.Number, name)), s.host().Amend(seat.Player, "", name)
}

func (s *session) cmdKick(args []string) (event, error) {
	c, seat, rest, err := s.cutSeat("kick", args, 0)
	if err != nil {
		return event{}, err
	}
	if rest != "" { // "kick Ada B" must not hit Ada
		_, err := findSeat(c, strings.Join(args, " "))
		return event{}, err
	}
	text := fmt.Sprintf("Seat %d is out, and off every screen. To let them back under a better name: readmit %[1]d NEW-NAME", seat.Number)
	if !c.Locked {
		text += "\nNames are free, so they could join again as somebody else. Type lock to stop that."
	}
	return say(text), s.host().Amend(seat.Player, game.Kicked, "")
}

func (s *session) cmdReadmit(args []string) (event, error) {
	c, seat, name, err := s.cutSeat("readmit", args, 0)
	if err != nil {
		return event{}, err
	}
	if seat.Status != game.Kicked {
		return event{}, refusal.New("not-kicked", "%s has not been kicked.", seat.Name)
	}
	if name != "" {
		if name, err = checkSeatName(c, seat, name); err != nil {
			return event{}, err
		}
	}
	return say(cmp.Or(name, seat.Name) + " is back in, with their scores."), s.host().Amend(seat.Player, game.Seated, name)
}

func (s *session) cmdReseat(args []string) (event, error) {
	c, seat, name, err := s.cutSeat("reseat", args, 1)
	if err != nil {
		return event{}, err
	}
	// The student may have joined under the new name, or be waiting outside a lock.
	var heir arena.Profile
	other, err := findSeat(c, name)
	switch {
	case err == nil:
		heir, err = s.Arena.Profile(other.Player)
	case refusal.Code(err) == "no-such-seat":
		heir, err = s.Arena.Named(name)
	}
	if errors.Is(err, protocol.ErrNoSuchPlayer) {
		err = refusal.New("no-such-player", "Nobody is called %s. Have the student connect and take the new name first.", quote(name))
	}
	if err != nil {
		return event{}, err
	}
	replayed, err := s.host().Reseat(seat.Player, heir.ID)
	text := fmt.Sprintf("%s now has the seat and the scores of %s.", heir.Name, seat.Name)
	if replayed > 0 {
		text += fmt.Sprintf(" Both played round %d: the game of %s stands, and the second try is dropped.", replayed, seat.Name)
	}
	if heir.Joined != c.Code {
		text += " Have them type join " + c.Code + ": it works even if the contest is locked."
	}
	return say(text), err
}

func (s *session) cmdLock([]string) (event, error) {
	return s.hostSays(s.host().Lock(true), "Locked: nobody new can join. Those who have a seat can still come back.")
}

func (s *session) cmdUnlock([]string) (event, error) {
	return s.hostSays(s.host().Lock(false), "Unlocked: anybody with the code can join.")
}
