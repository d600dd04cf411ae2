package session

import (
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// selectContest listens to a contest that the player hosts. What the snapshot holds is no news.
func (s *session) selectContest(contest *arena.Snapshot) error {
	if s.subscription.Code(arena.Hosting) != contest.Code {
		if _, err := s.subscription.Enter(arena.Hosting, contest.Code); err != nil {
			return err
		}
	}
	s.player.classIsNewest = false
	s.player.hostsOpenRound = contest.LastRound().Open
	told := &s.player.told
	if contest.Finished && !told.Finished && told.Code == contest.Code { // a host who plays
		told.Finished, told.open = true, false
		s.leaveRound()
	}
	return nil
}

// tellHostNews tells a host that their round has closed by itself.
func (s *session) tellHostNews() {
	contest := s.subscription.Contest(arena.Hosting)
	if contest == nil {
		return
	}
	wasOpen := s.player.hostsOpenRound
	s.player.hostsOpenRound = contest.LastRound().Open
	if _, watches := s.state.(watching); wasOpen && !s.player.hostsOpenRound && !watches {
		s.tell(protocol.RoundClosed{Contest: s.viewer().Contest(contest)})
	}
}
