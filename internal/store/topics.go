package store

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
