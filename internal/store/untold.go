package store

import "highlow/game"

// noteUntold keeps news for some players until they have been told. It announces nothing.
func (tx *Tx) noteUntold(news game.Untold, players ...int64) {
	tx.exec(`UPDATE players SET untold = untold | $2 WHERE id IN `+listed, idList(players), int(news))
}

// NoteUntoldOfSeat keeps news of a seat until its player has been told. It announces nothing.
func (tx *Tx) NoteUntoldOfSeat(news game.Untold, code string, player int64) {
	tx.exec(`UPDATE seats SET untold = untold | $3 WHERE contest = $1 AND player = $2`, code, player, int(news))
}

// Receipt lists stored news that has reached a player. Its zero value lists none.
type Receipt struct {
	OfPlayer game.Untold
	// OfSeat is of their seat in Contest.
	OfSeat  game.Untold
	Contest string
	// Gone is a contest in which they know that they have no seat any more.
	Gone string
}

// ForgetTold stops keeping news that has been told.
func (tx *Tx) ForgetTold(player int64, told Receipt) {
	if told.OfSeat != 0 {
		tx.exec(`UPDATE seats SET untold = untold & $3 WHERE contest = $1 AND player = $2`,
			told.Contest, player, int(^told.OfSeat))
		tx.AnnounceSeat(told.Contest, player)
	}
	if told.Gone != "" {
		tx.exec(`UPDATE players SET joined = '' WHERE id = $1 AND joined = $2 AND NOT EXISTS
			(SELECT 1 FROM seats WHERE contest = $2 AND player = $1 AND status = 'seated')`, player, told.Gone)
	}
	tx.exec(`UPDATE players SET untold = untold & $2 WHERE id = $1`, player, int(^told.OfPlayer))
	tx.AnnouncePlayer(player)
}
