package session

import (
	"fmt"
	"highlow/internal/protocol"
	"highlow/internal/view"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/draw"
)

type roundNewsFields struct {
	Contest     string  `json:"contest"`
	Round       int     `json:"round"`
	SecondsLeft float64 `json:"seconds_left,omitempty"`
}

// seatNews tells a player what has happened in their contest, wherever they are
// in the dialogue.
func (s *session) seatNews() {
	if s.visit.Code(arena.Seated) == "" {
		return
	}
	c, seat := s.mySeat()
	told := &s.seat
	switch {
	case c == nil:
		s.unseat("The host has deleted the contest.")
		return
	case seat == nil:
		s.unseat("You are no longer in " + contestName(c) + ".")
		return
	case seat.Status == game.Kicked:
		if !told.kicked {
			told.kicked, told.open = true, false
			s.push(event{kind: "kicked", text: view.Explain(protocol.ErrKicked), newGame: s.leaveRound()})
		}
		return
	case told.kicked, seat.Number != told.number:
		why := "The host has let you back in."
		if !told.kicked {
			why = "The host has given you your earlier seat, with its scores and its games."
		}
		told.kicked, told.number, told.name, told.untouched = false, seat.Number, seat.Name, len(c.Rounds)+1
		e, err := s.enterContest()
		if err != nil {
			e = failure(err)
		}
		e.text = joinLines(why, e.text)
		s.push(e)
	case seat.Name != told.name:
		if told.name = seat.Name; seat.Name != s.player.Name {
			s.push(event{kind: "notice", text: "In this contest you are now " + seat.Name + "."})
		}
	}
	s.roundNews(c, seat)
	if c.Finished && !told.finished {
		s.push(s.contestOver(c))
	} else if told.finished && !c.Finished {
		s.push(event{kind: "notice", text: "The contest goes on after all."})
	}
	told.finished = c.Finished
}

func (s *session) roundNews(c *arena.Snapshot, seat *game.Seat) {
	told := &s.seat
	if told.open && !c.Rounds[told.round-1].Open {
		told.open = false
		s.push(event{kind: "round-over", text: s.roundResult(c, seat, c.Rounds[told.round-1]),
			fields: roundNewsFields{Contest: c.Code, Round: told.round}, newGame: s.leaveRound()})
	}
	switch round := c.LastRound(); {
	case !round.Open:
	case round.Number > told.round:
		e, playing, err := s.roundFirst()
		if err != nil {
			s.wakeAt(time.Now().Add(time.Second)) // to try the database again
		} else if playing {
			s.push(e)
		}
	case s.inRound() && !round.Deadline.Equal(told.deadline):
		told.deadline = round.Deadline
		s.push(event{kind: "more-time", text: s.paint(draw.Yellow, "More time! You have "+draw.Clock(s.timeLeft(round))+"."),
			fields: roundNewsFields{c.Code, round.Number, seconds(s.timeLeft(round))}})
	}
}

func (s *session) inRound() bool { return s.prompt == promptGuess && s.play.Contest != "" }

// leaveRound reports whether the session was in the middle of a round's game.
func (s *session) leaveRound() bool {
	was := s.inRound()
	if was {
		s.prompt = promptLobby
	}
	return was
}

func (s *session) unseat(why string) {
	s.visit.Exit(arena.Seated)
	s.push(event{kind: "left", text: why + " Type menu to play on your own.", newGame: s.leaveRound()})
}

func (s *session) roundResult(c *arena.Snapshot, seat *game.Seat, round game.Round) string {
	heading := s.paint(draw.Yellow, fmt.Sprintf("Round %d is over.", round.Number))
	result, played := seat.Result(round.Number)
	var text string
	switch {
	case round.Void:
		text = "The host has struck it from the standings."
	case result.Status == game.Solved:
		text = fmt.Sprintf("You solved it in %s; par is %d.", draw.Count(result.Guesses, "guess"), round.Level.Par())
	default:
		text = "You did not solve it."
	}
	if round.Counts() {
		text += " " + s.ownRank(c.Overall(), "overall")
	} else if round.Practice && round.Number == len(c.Rounds) {
		text += " " + s.ownRank(c.InRound(), "in this practice")
	}
	if played && result.Guesses > 0 {
		text += "\nType review to see how you did, or results for the standings."
	}
	return heading + " " + text
}

func (s *session) ownRank(table arena.Table, where string) string {
	own, ok := table.Of(s.player.ID)
	if !ok || table.Sharing(1) == 0 {
		return ""
	}
	text := fmt.Sprintf("You are #%s of %s %s", draw.Number(own.Rank), draw.Number(len(table.Rows)), where)
	if others := table.Sharing(own.Rank) - 1; others > 0 {
		text += ", tied with " + draw.Count(others, "other")
	}
	return text + "."
}

func (s *session) contestOver(c *arena.Snapshot) event {
	s.seat.finished = true
	s.leaveRound()
	view := s.viewContest(c, false)
	text := joinLines(s.paint(draw.Yellow, "The contest is finished!"), block(s.podium(view, s.width(), "#", 1)),
		s.ownRank(c.Overall(), "overall")+" Well played! Type menu to play on.")
	return event{kind: "over", text: text, fields: view}
}

// hostNews tells a host that their round has closed by itself.
func (s *session) hostNews() {
	c := s.visit.Contest(arena.Hosting)
	if c == nil {
		return
	}
	told := s.hostedRound
	s.noteRound(c)
	watching := s.watch != nil && !s.json // the projector is not to be interrupted
	if told > 0 && !c.Rounds[told-1].Open && s.hostedRound == 0 && !watching {
		s.push(s.roundClosed(c))
	}
}

func (s *session) noteRound(c *arena.Snapshot) {
	if s.hostedRound = 0; c.LastRound().Open {
		s.hostedRound = len(c.Rounds)
	}
}
