package protocol

import "time"

// Notes for a host.
const (
	NoteStillHosting Note = "ok/still-hosting"
	NoteRoundRuns    Note = "ok/round-runs"
	NoteStarted      Note = "ok/started"
	NoteExtended     Note = "ok/extended"
	NoteVoided       Note = "ok/voided"
	NoteUnvoided     Note = "ok/unvoided"
	NoteGoesOn       Note = "ok/goes-on"
	NoteLocked       Note = "ok/locked"
	NoteUnlocked     Note = "ok/unlocked"
	NoteErased       Note = "ok/erased"
	NoteSeatNamed    Note = "ok/seat-named"
	NoteSeatKicked   Note = "ok/seat-kicked"
	NoteSeatsKicked  Note = "ok/seats-kicked"
	NoteCouldRejoin  Note = "ok/could-rejoin"
	NoteSeatBack     Note = "ok/seat-back"
	NoteSeatHanded   Note = "ok/seat-handed"
	NoteSecondTry    Note = "ok/second-try"
	NoteHeirMustJoin Note = "ok/heir-must-join"
)

// ErrTwoLevels refuses a command that names more than one.
const ErrTwoLevels Reason = "usage/two-levels"

// Stage is how far a lesson has come.
type Stage string

// The stages.
const (
	StageGathering Stage = "gathering"
	StageInRound   Stage = "round"
	// StageReview follows a round that the class should look back on.
	StageReview   Stage = "review"
	StageBetween  Stage = "between"
	StageLast     Stage = "last"
	StageFinished Stage = "finished"
)

// NextStep is the host's likely next command.
type NextStep struct {
	Next  string `json:"next,omitempty"`
	Stage Stage  `json:"stage,omitempty"`
	// NextRound is the round that Next would start.
	NextRound *RoundKind `json:"next_round,omitempty"`
	// SSH is how to reach this server from a shell.
	SSH string `json:"-"`
}

// Done answers a host's command that has been carried out.
type Done struct {
	Notice
	NextStep
}

// Hosted answers making a contest, or selecting one.
type Hosted struct{ Contest }

// RoundClosed tells a host how a round went.
type RoundClosed struct{ Contest }

// Finished answers finish.
type Finished struct {
	Contest
	// Place is that of a host who has played too.
	Place *Place `json:"place,omitempty"`
}

// SeatState is what a seat's player is doing.
type SeatState string

// The states of a seat.
const (
	Stuck   SeatState = "stuck"
	Away    SeatState = "away"
	Playing SeatState = "playing"
	Here    SeatState = "here"
	Through SeatState = "done"
	Absent  SeatState = "absent"
	Left    SeatState = "left"
	Kicked  SeatState = "kicked"
)

// SeatStates lists those who need help first.
var SeatStates = []SeatState{Stuck, Away, Playing, Here, Through, Absent, Left, Kicked}

// Who is the host's list of seats.
type Who struct {
	// Summary is rendered.
	Summary string    `json:"summary"`
	Rows    []SeatRow `json:"rows"`
	// Asks is the private question, and Asking names those who have yet to answer it.
	Asks   string   `json:"asks,omitempty"`
	Asking []string `json:"asking,omitempty"`
	// Absent names the students of its class who have no seat yet.
	Absent []string `json:"absent,omitempty"`
	// Finishing is set while the round is open only for those with extra time.
	Finishing bool `json:"finishing,omitempty"`
	// Round and SecondsLeft are set while a round is open.
	Round       int     `json:"round,omitempty"`
	SecondsLeft Seconds `json:"seconds_left,omitempty"`
}

// SeatRow is one seat, in the newest round.
type SeatRow struct {
	Seat    int       `json:"seat"`
	Name    string    `json:"name"`
	Alias   string    `json:"alias,omitempty"`
	State   SeatState `json:"state"`
	Guesses int       `json:"guesses"`
	// Status is that of the seat's game, once it is begun.
	Status string `json:"status,omitempty"`
	// Quiet is the time since the last guess of one who is stuck for that reason.
	Quiet Seconds `json:"quiet,omitempty"`
	// Answer is the private one, if the host asked to see those.
	Answer string `json:"answer,omitempty"`
	// TimeFactor is set for a student with extra time, and SecondsLeft is then their own in an open round.
	TimeFactor  float64 `json:"time_factor,omitempty"`
	SecondsLeft Seconds `json:"seconds_left,omitempty"`
	// Note is rendered.
	Note string `json:"note"`
}

// Contests lists a host's contests.
type Contests struct {
	Rows []ContestRow `json:"rows"`
}

// ContestRow is one contest of a list.
type ContestRow struct {
	ContestName
	Finished bool      `json:"finished"`
	MadeAt   time.Time `json:"made_at"`
}

// Export is a gradebook, in one of two forms.
type Export struct {
	Code string `json:"code"`
	CSV  string `json:"csv,omitempty"`
	XLSX []byte `json:"xlsx,omitempty"`
	// WithoutID names the students who lack the ID that the rest of their class has.
	WithoutID []string `json:"without_id,omitempty"`
	// NotForCanvas is set for a class that was made from a file of Canvas's that Canvas does not import.
	NotForCanvas bool `json:"not_for_canvas,omitempty"`
}

func (Hosted) Type() Type      { return TypeContest }
func (RoundClosed) Type() Type { return "round-closed" }
func (Finished) Type() Type    { return TypeStandings }
func (Who) Type() Type         { return "who" }
func (Contests) Type() Type    { return "contests" }
func (Export) Type() Type      { return "export" }
