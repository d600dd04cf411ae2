package session

import (
	"reflect"
	"time"

	"highlow/internal/protocol"
)

// seatFeed is the Seat that was last sent, after watch seat.
type seatFeed struct {
	sent   protocol.Seat
	sentAt time.Time
}

// currentSeat leaves out a contest that is long past, unless the player has gone into it.
func (s *session) currentSeat() protocol.Seat {
	contest, seat := s.ownSeat()
	if seat != nil && (!s.player.entered && !contest.Recent(s.Arena.Now()) || s.leftBehind(contest)) {
		seat = nil
	}
	current := s.viewer().Seat(contest, seat)
	current.HomeworkChanges = s.subscription.HomeworkChanges()
	return current
}

// watchSeat answers with the player's seat, and has it sent again whenever it differs.
func (s *session) watchSeat() protocol.Reply {
	s.output.pushes, s.output.ownNews = true, true
	s.player.seatFeed = &seatFeed{sent: s.currentSeat()}
	s.subscription.Wake() // for news that has waited
	return s.player.seatFeed.sent
}

// sendSeat comes before all other output, so that nothing is ever read beside an older seat.
func (s *session) sendSeat() {
	feed := s.player.seatFeed
	if feed == nil || !s.output.pushes {
		return
	}
	if current := s.currentSeat(); !reflect.DeepEqual(current, feed.sent) {
		feed.sent, feed.sentAt = current, time.Now()
		s.writeReply(current, true)
	}
}

// refreshSeat sends changes that are no news of their own. A burst of them shows as one.
func (s *session) refreshSeat() {
	feed := s.player.seatFeed
	if feed == nil {
		return
	}
	if due := feed.sentAt.Add(redrawInterval); time.Now().Before(due) {
		s.timing.wakeAt(due)
	} else {
		s.sendSeat()
	}
}
