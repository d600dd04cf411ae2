package protocol

import "highlow/game"

// Notes for a player in a contest.
const (
	NoteAnswerSaved    Note = "ok/answer-saved"
	NoteWaiting        Note = "ok/waiting"
	NoteReadmitted     Note = "notice/readmitted"
	NoteSeatWaits      Note = "notice/seat-waits"
	NoteReseated       Note = "notice/reseated"
	NoteSeatRenamed    Note = "notice/seat-renamed"
	NoteReopened       Note = "notice/reopened"
	NoteKicked         Note = "kicked/kicked"
	NoteLeft           Note = "left/asked"
	NoteUnseated       Note = "left/unseated"
	NoteContestDeleted Note = "left/deleted"
	NoteWatchedDeleted Note = "deleted/deleted"
)

// ContestName says which contest.
type ContestName struct {
	Code  string `json:"code"`
	Title string `json:"title"`
	// Host is left out of lists. Moderator marks a host who is one.
	Host      string `json:"host,omitempty"`
	Moderator bool   `json:"moderator,omitempty"`
	// Cards is set for a class's contest, which its students enter with their cards.
	Cards bool `json:"cards,omitempty"`
	// Class is the code of the class that it is for. Only its host is told.
	Class string `json:"class,omitempty"`
	// ClassTitle is the title of the class that it is for, on public views too.
	ClassTitle string `json:"class_title,omitempty"`
}

// RoundKind is what sets a round apart.
type RoundKind struct {
	Number    int    `json:"number"`
	Level     string `json:"level"`
	Adversary bool   `json:"adversary"`
	Practice  bool   `json:"practice"`
	Void      bool   `json:"void"`
}

// KindOf describes a round.
func KindOf(r game.Round) RoundKind {
	return RoundKind{r.Number, r.Level.Name, r.Adversary, r.Practice, r.Void}
}

// Contest is what every view of a contest is drawn from, so that they all agree. It
// holds no secret, no guess and no private answer.
type Contest struct {
	ContestName
	Locked   bool `json:"locked"`
	Finished bool `json:"finished"`
	Players  int  `json:"players"`
	// Status and Tie are rendered.
	Status string `json:"status"`
	Tie    string `json:"tie,omitempty"`
	// Names are the newest arrivals, until the first round.
	Names []string `json:"names,omitempty"`
	// Round is the newest of Rounds.
	Round  *Round      `json:"round,omitempty"`
	Rounds []RoundKind `json:"rounds"`
	Table
	// Outsider is set where the viewer sees aliases because they are not signed in to the class.
	Outsider bool  `json:"outsider,omitempty"`
	Join     *Join `json:"join,omitempty"`
	// Race is set for a race.
	Race *Race `json:"race,omitempty"`
	// NextStep is for the host alone.
	NextStep
}

// FinalTable is the standings, or those of the last round if there was only practice.
func (c Contest) FinalTable() (table Table, practice bool) {
	if c.Scorers == 0 && c.Round != nil && c.Round.Table != nil {
		return *c.Round.Table, true
	}
	return c.Table, false
}

// Table is standings. The public sees the top ten of those who have solved a round.
type Table struct {
	Rows []Standing `json:"rows"`
	You  *Standing  `json:"you,omitempty"`
	// Scorers counts all who have solved a round, and Winners those who share first place.
	Scorers int `json:"scorers"`
	Winners int `json:"winners"`
}

// Standing is a seat's score.
type Standing struct {
	Rank    int    `json:"rank"`
	Name    string `json:"name"`
	Solved  int    `json:"solved"`
	Guesses int    `json:"guesses"`
	// Own marks the asker's row.
	Own bool `json:"own,omitempty"`
}

// Round is where a round stands.
type Round struct {
	RoundKind
	// Name is rendered.
	Name        string  `json:"name"`
	Par         int     `json:"par"`
	Open        bool    `json:"open"`
	SecondsLeft Seconds `json:"seconds_left"`
	// Finishing is set while the round is open after its common clock has run out.
	Finishing bool `json:"finishing,omitempty"`
	// Sealed is set while a class's round is open. It is then in no table.
	Sealed bool `json:"sealed,omitempty"`
	Done   int  `json:"done"`
	Solved int  `json:"solved"`
	// OnPar counts those who have solved it in par or fewer.
	OnPar     int   `json:"on_par"`
	Seats     int   `json:"seats"`
	Histogram []Bin `json:"histogram"`
	// Table is a practice round's own results.
	*Table
}

// Join says how to get in. A way that is switched off is empty.
type Join struct {
	SSH       string `json:"ssh,omitempty"`
	Telnet    string `json:"telnet,omitempty"`
	URL       string `json:"url,omitempty"`
	Projector string `json:"projector,omitempty"`
	// QR is rendered. It encodes URL, as rows of 0 and 1.
	QR []string `json:"qr,omitempty"`
}

// Results answers results.
type Results struct{ Contest }

// Projected is a contest for the whole room to watch.
type Projected struct{ Contest }

// Place is a player's rank.
type Place struct {
	Rank int `json:"rank"`
	Of   int `json:"of"`
	// Tied counts the others on that rank.
	Tied int `json:"tied"`
	// Low is set for a rank that is on no public view: in the lower half, or with nothing solved. It is not announced.
	Low bool `json:"low,omitempty"`
	// Solved counts the rounds that the rank rests on.
	Solved int `json:"solved"`
	// Practice is set for a rank in one practice round, and not overall.
	Practice bool `json:"practice"`
}

// Over tells a player that their contest is finished.
type Over struct {
	Contest
	// Place is left out where nobody has scored.
	Place *Place `json:"place,omitempty"`
	// Old is set when the lesson is long past, and one line will do.
	Old bool `json:"old,omitempty"`
}

// Joined says which contest the player is in.
type Joined struct {
	ContestName
	Name  string `json:"name"`
	Alias string `json:"alias,omitempty"`
	// Asks is the host's private question, if there is one.
	Asks string `json:"asks,omitempty"`
	// DoneWith is the open round, if the player has ended their game in it.
	DoneWith int `json:"done_with,omitempty"`
	// Waiting is set between rounds.
	Waiting bool `json:"waiting,omitempty"`
	// Race is set for a race.
	Race *Race `json:"race,omitempty"`
}

// Ask puts the host's private question.
type Ask struct {
	ContestName
	Asks string `json:"asks"`
}

// RoundOver tells a player how a round went for them.
type RoundOver struct {
	Contest string `json:"contest"`
	Round   int    `json:"round"`
	Void    bool   `json:"void"`
	Solved  bool   `json:"solved"`
	Guesses int    `json:"guesses"`
	Par     int    `json:"par"`
	Place   *Place `json:"place,omitempty"`
	// Status is how the player's game ended. One that they never began is out of time.
	Status game.Status `json:"status"`
	// Unaided is set while the class is meant to find the method for itself, which a review would give away.
	Unaided bool `json:"unaided,omitempty"`
}

// MoreTime is news of a later deadline.
type MoreTime struct {
	Contest     string  `json:"contest"`
	Round       int     `json:"round"`
	SecondsLeft Seconds `json:"seconds_left"`
}

// LessTime is news of an earlier one, after a student's extra time was cut.
type LessTime MoreTime

func (Results) Type() Type   { return TypeStandings }
func (Projected) Type() Type { return TypeContest }
func (Over) Type() Type      { return "over" }
func (Joined) Type() Type    { return "joined" }
func (Ask) Type() Type       { return "ask" }
func (RoundOver) Type() Type { return "round-over" }
func (MoreTime) Type() Type  { return "more-time" }
func (LessTime) Type() Type  { return "less-time" }
