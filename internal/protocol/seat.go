package protocol

// Notes about who can see a player's name.
const (
	NoteNameFlagged Note = "notice/name-flagged"
	NoteNameHidden  Note = "notice/name-hidden"
	NoteNameShown   Note = "notice/name-shown"
)

// NoteLockedOut is for a student who comes to their class's lesson after it was locked.
const NoteLockedOut Note = "notice/locked-out"

// Seat is all that a player's screen shows between games. Each one replaces the last.
// It has no clock, and nothing of other players while a round is open.
type Seat struct {
	// ContestName has no code for a player who is in no contest.
	ContestName
	Name string `json:"name,omitempty"`
	// Alias is set if public views show it in place of Name.
	Alias string `json:"alias,omitempty"`
	// Asks is the host's private question, if there is one.
	Asks     string `json:"asks,omitempty"`
	Kicked   bool   `json:"kicked,omitempty"`
	Finished bool   `json:"finished,omitempty"`

	// Playing is the open round, until the player is done with it or their own time is up.
	Playing  int `json:"playing,omitempty"`
	DoneWith int `json:"done_with,omitempty"`
	TimeUpIn int `json:"time_up_in,omitempty"`
	// Result is of the last round, between rounds, if the player took part in it.
	Result *RoundOver `json:"result,omitempty"`
	// Place and Standings go with a Result, and with a finished contest.
	Place     *Place   `json:"place,omitempty"`
	Standings *Contest `json:"standings,omitempty"`

	// Race is set for a race. It is the one part that does follow the other players.
	Race *Race `json:"race,omitempty"`

	// MayLearn is set once the lesson has come to its review and its theory. Review is the round to review, if any.
	MayLearn bool `json:"may_learn,omitempty"`
	Review   int  `json:"review,omitempty"`

	// HomeworkChanges rises whenever a student's homework or marks may have changed. It counts for one connection.
	HomeworkChanges int64 `json:"homework_changes,omitempty"`

	// NameNote says why the player's name is kept off public views, if it is. WhyUnnamed is that, rendered.
	NameNote   *Notice `json:"-"`
	WhyUnnamed string  `json:"why_unnamed,omitempty"`
}

// StandingsChanged tells a person at a terminal that what they were told of the standings no longer holds.
type StandingsChanged struct {
	// Struck lists the rounds that have been made void since.
	Struck []int  `json:"-"`
	Place  *Place `json:"-"`
	// Podium is set if a finished contest has another one now.
	Podium *Contest `json:"-"`
}

func (Seat) Type() Type             { return "seat" }
func (StandingsChanged) Type() Type { return TypeOK }
