package session

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// podiumRows is how many rows of the standings a terminal's podium shows.
const podiumRows = 3

// teller takes one piece of news: to push it, or to add it to a reply.
type teller func(protocol.Reply)

// tellNews compares what the player has been told with their present situation. It tells them the
// difference, and takes them where it leads, wherever they are in the dialogue.
func (s *session) tellNews(tell teller) {
	contest, seat := s.confirmedSeat()
	if s.player.ID == 0 || s.player.needsReload {
		return
	}
	if !s.oneShot { // a command's output may be going into a file
		s.tellPersonalNews(tell)
	}
	was, now := s.player.told.seating, s.seatingIn(contest, seat)
	if was.Code != "" && was.Code != now.Code {
		s.tellSeatGone(tell, was, seat != nil)
	}
	switch {
	case seat == nil:
		s.player.told.seating = now
	case was.Code != now.Code, was.number != now.number, was.Kicked && !now.Kicked:
		s.tellArrival(tell, contest, seat)
	case now.Kicked:
		s.player.told.seating = now
		if !was.Kicked {
			s.leaveRound()
			tell(protocol.NoteKicked.With().About(now.Code))
		}
	default:
		for _, notice := range seatNotices(was, now) {
			tell(notice)
		}
		s.noteSeatTold(contest, seat)
		s.tellProgress(tell, contest, seat, now)
	}
}

func (s *session) tellPersonalNews(tell teller) {
	was, now := s.player.told.personal, s.personalNow()
	s.player.told.personal, s.player.receipt.OfPlayer = now, s.player.Untold
	if was.name != now.name {
		tell(protocol.Renamed{Name: now.name})
	}
	if was.nameNote != now.nameNote {
		tell(*cmp.Or(s.viewer().NameNote(), new(protocol.NoteNameShown.With())))
	}
	if was.seatWaits != now.seatWaits {
		if invitation := s.viewer().KeptSeat(now.seatWaits); invitation != nil {
			tell(invitation)
		}
	}
	if was.lockedOut != now.lockedOut && now.lockedOut != "" {
		tell(protocol.NoteLockedOut.With().About(now.lockedOut))
	}
}

// tellSeatGone says that the contest was deleted, or the seat given away. One who has moved on to
// another contest hears only of a deletion.
func (s *session) tellSeatGone(tell teller, was seating, seatedElsewhere bool) {
	code := was.Code
	if !seatedElsewhere {
		s.player.receipt.Gone = code
		s.subscription.Exit(arena.Seated)
		s.leaveRound()
		if s.activity() == (inLobby{}) {
			s.goHome()
		}
	}
	if was.Race != nil {
		if !seatedElsewhere {
			s.tellRaceGone(tell, was)
		}
		return
	}
	contest, err := s.Arena.Contest(code)
	switch {
	case errors.Is(err, protocol.ErrNoSuchContest):
		tell(protocol.NoteContestDeleted.With().About(code))
	case err == nil && !seatedElsewhere:
		tell(protocol.NoteUnseated.With("contest", s.viewer().ContestName(contest)).About(code))
	}
}

// tellArrival says where a player stands who has come to a seat. Only a lesson under way takes them in.
func (s *session) tellArrival(tell teller, contest *arena.Snapshot, seat *game.Seat) {
	_, playing := s.activity().(guessing)
	underWay := contest.Running(s.Arena.Now()) || s.player.entered && !contest.Finished
	playsOn := playing && !s.inRound() && !contest.LastRound().Open // a solo game need not stop for a lobby
	if underWay && !playsOn && !s.leftBehind(contest) {
		entered, err := s.enterContest()
		if err != nil {
			entered = protocol.Failure(err)
		}
		tell(entered)
		return
	}
	s.leaveRound()
	for _, notice := range s.takeSeating(contest, seat) {
		tell(notice)
	}
	switch {
	case seat.Status == game.Kicked, s.leftBehind(contest), contest.IsRace() && !contest.Recent(s.Arena.Now()):
	case underWay:
		tell(s.viewer().Joined(contest, seat))
	case contest.Finished:
		tell(s.viewer().ContestOver(contest))
	}
}

// takeSeating marks the seat as told, and returns its pending notices: readmitted, reseated or renamed.
func (s *session) takeSeating(contest *arena.Snapshot, seat *game.Seat) []protocol.Reply {
	was, now := s.player.told.seating, s.seatingIn(contest, seat)
	if was.Code != now.Code {
		was = s.knownSeating(contest, seat)
	}
	s.player.told.seating = now
	s.noteSeatTold(contest, seat)
	return seatNotices(was, now)
}

// seatNotices tells what the host has done to the player's seat.
func seatNotices(was, now seating) (notices []protocol.Reply) {
	if now.Kicked {
		return nil
	}
	if was.Kicked {
		notices = append(notices, protocol.NoteReadmitted.With())
	}
	if was.number != now.number {
		notices = append(notices, protocol.NoteReseated.With())
	}
	if was.givenName != now.givenName && now.givenName != "" {
		renamed := protocol.NoteSeatRenamed.With("name", now.Name)
		renamed.Name = now.Name
		notices = append(notices, renamed)
	}
	return notices
}

// tellProgress tells how the contest has moved on, for a player whose seat is the same.
func (s *session) tellProgress(tell teller, contest *arena.Snapshot, seat *game.Seat, now seating) {
	was := s.player.told.seating
	if was.Race != nil && now.Race != nil && s.isRaceNews(*was.Race, *now.Race) {
		tell(*now.Race)
	}
	if now.Race == nil && was.open && (was.round != now.round || !now.open) {
		s.leaveRound()
		tell(s.viewer().RoundOver(contest, seat, contest.Rounds[was.round-1]))
	}
	switch {
	case was.Finished == now.Finished:
	case now.Finished:
		s.leaveRound()
		tell(s.viewer().ContestOver(contest))
	default:
		tell(protocol.NoteReopened.With())
	}
	switch {
	case now.TimeUpIn != 0 && now.TimeUpIn != was.TimeUpIn:
		s.leaveRound()
		tell(protocol.TimeUp{Contest: now.Code, Round: now.round})
	case now.Playing == 0, was.round == now.round && was.deadline.Equal(now.deadline):
	case s.inRound() && s.player.lastGame.Contest == now.Code:
		left := s.viewer().OwnSecondsLeft(contest.LastRound())
		clock := protocol.MoreTime{Contest: now.Code, Round: now.round, SecondsLeft: left}
		if now.deadline.After(was.deadline) {
			tell(clock)
		} else {
			tell(protocol.LessTime(clock))
		}
	default: // a new round, or more time for one whose time was up
		playing, err := s.enterRoundOf(contest, seat)
		if err != nil {
			now.deadline = time.Time{} // so that the next wake tries to start the game again
			s.timing.retrySoon()
		} else if playing != nil {
			tell(playing)
		}
	}
	if news, changed := standingsNews(was.Seat, now.Seat); changed && !s.output.json && !s.oneShot {
		if s.feed() != nil { // it is not worth ending the view for
			return
		}
		tell(news)
	}
	s.player.told.seating = now
	s.setRoundAlarm()
}

// setRoundAlarm wakes a student at their own deadline, since a class's round may not close then.
func (s *session) setRoundAlarm() {
	told := &s.player.told
	if left := told.deadline.Sub(s.Arena.Now()); told.Cards && told.open && left > 0 {
		s.timing.wakeAt(time.Now().Add(left + time.Millisecond))
	}
}

// standingsNews corrects the rank or the podium that a terminal has been told, which it cannot redraw.
func standingsNews(was, now protocol.Seat) (news protocol.StandingsChanged, changed bool) {
	sameBreak := was.Standings != nil && now.Standings != nil && was.Finished == now.Finished &&
		len(was.Standings.Rounds) == len(now.Standings.Rounds)
	if !sameBreak {
		return news, false
	}
	news.Place = now.Place
	for i, round := range now.Standings.Rounds {
		if round.Void && !was.Standings.Rounds[i].Void {
			news.Struck = append(news.Struck, round.Number)
		}
	}
	if now.Finished && !slices.Equal(podiumOf(was.Standings), podiumOf(now.Standings)) {
		news.Podium = now.Standings
	}
	rank := announcedRank(now.Place)
	hasNewRank := rank != 0 && rank != announcedRank(was.Place)
	return news, hasNewRank || news.Struck != nil || news.Podium != nil
}

func podiumOf(contest *protocol.Contest) []protocol.Standing {
	table, _ := contest.FinalTable()
	return table.Rows[:min(len(table.Rows), podiumRows)]
}

func announcedRank(place *protocol.Place) int {
	if place == nil || place.Low {
		return 0
	}
	return place.Rank
}
