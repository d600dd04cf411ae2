package session

import (
	"reflect"
	"slices"
	"time"

	"highlow/internal/protocol"
)

// podiumRows is how many rows of the standings a terminal's podium shows.
const podiumRows = 3

// shownSeat is what the other side last had of the player's screen between games.
type shownSeat struct {
	protocol.Seat
	// watched is set after watch seat, and sentAt is when the Seat was then last sent.
	watched bool
	sentAt  time.Time
}

// currentSeat leaves out a contest that is long past, unless the player has gone into it.
func (s *session) currentSeat() protocol.Seat {
	contest, seat := s.ownSeat()
	if seat != nil && !s.player.heard.entered && !contest.Recent(s.Arena.Now()) {
		seat = nil
	}
	current := s.viewer().Seat(contest, seat)
	current.HomeworkChanges = s.subscription.HomeworkChanges()
	return current
}

// watchSeat answers with the player's seat, and has it sent again whenever it differs.
func (s *session) watchSeat() protocol.Reply {
	s.output.pushes = true
	s.player.shown = shownSeat{Seat: s.currentSeat(), watched: true}
	s.subscription.Wake() // for news that has waited
	return s.player.shown.Seat
}

// sendSeat comes before all other output, so that nothing is ever read beside an older seat.
func (s *session) sendSeat() {
	shown := &s.player.shown
	if !shown.watched || !s.output.pushes {
		return
	}
	if current := s.currentSeat(); !reflect.DeepEqual(current, shown.Seat) {
		shown.Seat, shown.sentAt = current, time.Now()
		s.writeReply(current, true)
	}
}

// refreshSeat follows changes that are no news of their own. A burst of them shows as one.
func (s *session) refreshSeat() {
	due := s.player.shown.sentAt.Add(redrawInterval)
	switch {
	case !s.output.json:
		s.tellStandingsNews()
	case time.Now().Before(due):
		s.timing.wakeAt(due)
	default:
		s.sendSeat()
	}
}

// tellStandingsNews corrects the rank or the podium that a terminal has been told, which it cannot redraw.
func (s *session) tellStandingsNews() {
	if _, watches := s.state.(watching); watches || s.oneShot {
		return
	}
	before, now := s.player.shown.Seat, s.currentSeat()
	s.player.shown.Seat = now
	if !atSameBreak(before, now) {
		return
	}
	news := protocol.StandingsChanged{Place: now.Place}
	for i, round := range now.Standings.Rounds {
		if round.Void && !before.Standings.Rounds[i].Void {
			news.Struck = append(news.Struck, round.Number)
		}
	}
	if now.Finished && !slices.Equal(podiumOf(before.Standings), podiumOf(now.Standings)) {
		news.Podium = now.Standings
	}
	rank := announcedRank(now.Place)
	hasNewRank := rank != 0 && rank != announcedRank(before.Place)
	if hasNewRank || news.Struck != nil || news.Podium != nil {
		s.push(news)
	}
}

// atSameBreak reports whether both have standings, and no round or finish lies between them.
func atSameBreak(a, b protocol.Seat) bool {
	return a.Standings != nil && b.Standings != nil && a.Code == b.Code && a.Finished == b.Finished &&
		len(a.Standings.Rounds) == len(b.Standings.Rounds)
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
