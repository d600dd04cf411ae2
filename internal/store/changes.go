package store

// keptChanges is how far a process may fall behind before it must reload everything.
const keptChanges = 10_000

// Topic says what a Change is about. The values are stored.
type Topic string

// Every write that a process may have in memory announces itself under a topic.
const (
	// RecordsChanged: the records of Change.Player.
	RecordsChanged Topic = "records"
	// PlayerChanged: the name, code, visibility, existence or current contest of Change.Player.
	PlayerChanged Topic = "player"
	// LevelReset: the boards of the level Change.Subject were emptied.
	LevelReset Topic = "level"
	// ContestChanged: the settings, rounds or existence of the contest Change.Subject.
	ContestChanged Topic = "contest"
	// SeatChanged: the seat of Change.Player in Change.Subject, or every seat if that is 0.
	SeatChanged Topic = "seat"
	// NamesSwept: the visibility of the players from the id Change.Player on.
	NamesSwept Topic = "sweep"
	// ClassChanged: the teachers or existence of the class Change.Subject.
	ClassChanged Topic = "class"
	// StudentsCalled: a contest invites the students of the class Change.Subject.
	StudentsCalled Topic = "call"
	// HomeworkChanged: the homework or marks of the student Change.Player, or else of the class Change.Subject.
	HomeworkChanged Topic = "homework"
	// OperatorActed: the admin tool Change.Subject was used, on Change.Player if that is set.
	OperatorActed Topic = "operator"

	nothing Topic = "nothing"
)

// Change names something to read again.
type Change struct {
	Topic   Topic
	Subject string
	Player  int64
}

func (tx *Tx) announce(change Change) {
	tx.insertChanges(`INSERT INTO announcements (revision, topic, subject, player)
		VALUES ((SELECT MAX(revision) + 1 FROM announcements), $1, $2, $3)`,
		string(change.Topic), change.Subject, change.Player)
}

// announceAll announces a change for each row of a query, which selects subject and player.
// Outside a Write, the query runs only at the commit.
func (tx *Tx) announceAll(topic Topic, query string, args ...any) {
	tx.insertChanges(`INSERT INTO announcements (revision, topic, subject, player)
		SELECT (SELECT MAX(revision) FROM announcements) + ROW_NUMBER() OVER (), '`+string(topic)+`', subject, player
		FROM (`+query+`) AS news`, args...)
}

// insertChanges must not run in two transactions at once, or both would take one revision.
// So a write that runs beside others leaves it to the commit.
func (tx *Tx) insertChanges(query string, args ...any) {
	if tx.postponed == nil {
		tx.exec(query, args...)
		return
	}
	*tx.postponed = append(*tx.postponed, statement{query: query, args: args})
	tx.changed++
}

// Revision numbers the newest change.
func (tx *Tx) Revision() int64 {
	return value[int64](tx.query(`SELECT MAX(revision) FROM announcements`))
}

// ChangesSince lists what happened after a revision, in order. It is not complete
// if that revision is unknown: pruned, or from before a restore. It fails after an upgrade.
func (tx *Tx) ChangesSince(revision int64) (changes []Change, complete bool) {
	var at int64
	var change Change
	tx.query(`SELECT revision, topic, subject, player, (`+selectFormat+`) FROM announcements
		WHERE revision >= $1 ORDER BY revision`, revision).
		each(func() {
			if at == revision {
				complete = true
			} else {
				changes = append(changes, change)
			}
		}, &at, &change.Topic, &change.Subject, &change.Player, formatGuard{tx.store})
	return changes, complete
}

// Prune deletes expired names, old changes and stale attendance.
func (tx *Tx) Prune() {
	tx.exec(`DELETE FROM announcements WHERE revision < $1`, tx.Revision()-keptChanges)
	tx.exec(`DELETE FROM attendance WHERE seen_at < $1`, tx.Now().Add(-AttendanceLife).UnixMicro())
	// The limit keeps the transaction short. The next Prune takes the rest.
	expired := values[int64](tx.query(`SELECT id FROM players WHERE expires_at < $1 LIMIT 50`, tx.Now().UnixMicro()))
	tx.DeletePlayer(expired...)
}
