package protocol

import "highlow/game"

// NoteDinosaurLeft answers giving up on the dinosaur.
const NoteDinosaurLeft Note = "ok/dinosaur-left"

// Review judges each guess of a finished game.
type Review struct {
	// Title and Summary are rendered.
	Title   string `json:"title"`
	Summary string `json:"summary"`
	// Round is set if one was asked for, and Name if the game is somebody else's.
	Round int        `json:"round,omitempty"`
	Name  string     `json:"name,omitempty"`
	Style game.Style `json:"style,omitempty"`
	Level string     `json:"level"`
	game.Rule
	Adversary bool         `json:"adversary"`
	Status    game.Status  `json:"status"`
	Guesses   int          `json:"guesses"`
	Par       int          `json:"par"`
	BestMean  float64      `json:"best_mean,omitempty"`
	Waste     float64      `json:"waste"`
	Luck      float64      `json:"luck"`
	Steps     []ReviewStep `json:"steps"`
	// Lie is the number of the guess that was answered falsely, if one was.
	Lie        int           `json:"lie,omitempty"`
	FirstWaste *NumberedStep `json:"-"`
	Pace
	// Sum splits the score of a solved game against a random number.
	Sum *Sum `json:"sum,omitempty"`
}

// ReviewStep is a judged guess.
type ReviewStep struct {
	game.Step
	// Window is the range that the step's picture spans.
	Window game.Range `json:"window"`
}

// Sum is rounded to hundredths, so that it adds up to the guesses as shown.
type Sum struct {
	Perfect float64 `json:"perfect"`
	Wasted  float64 `json:"wasted"`
	Luck    float64 `json:"luck"`
}

// Theory says how many guesses a range takes.
type Theory struct {
	game.Range
	Fewest   int     `json:"fewest"`
	Most     int64   `json:"most"`
	Par      int     `json:"par"`
	BestMean float64 `json:"best_mean"`
	// Halves is how many numbers are left, at most, before each guess of best play.
	Halves []int64 `json:"halves"`
	// Covered is how many numbers one guess fewer than par can cover.
	Covered int64 `json:"covered"`
}

// Bin is a bar of a histogram of guesses.
type Bin struct {
	Label string `json:"label"`
	Count int    `json:"count"`
	Par   bool   `json:"par"`
}

// Stats is a player's history.
type Stats struct {
	Rows  []StatsRow  `json:"rows"`
	Daily *DailyStats `json:"daily,omitempty"`
	// Contests has the newest first.
	Contests []ContestStats `json:"contests"`
}

// ContestStats is how a player did in one contest.
type ContestStats struct {
	ContestName
	Date Date `json:"date"`
	// Rounds is those that count.
	Rounds  int `json:"rounds"`
	Solved  int `json:"solved"`
	Guesses int `json:"guesses"`
	// State and Points are those of its Mark.
	State  game.GradeState `json:"state"`
	Points *int            `json:"points,omitempty"`
}

// StatsRow is one level and kind of solo game.
type StatsRow struct {
	Level     string  `json:"level"`
	Adversary bool    `json:"adversary"`
	Games     int     `json:"games"`
	Won       int     `json:"won"`
	Best      int     `json:"best,omitempty"`
	Mean      float64 `json:"mean,omitempty"`
	// Summary is rendered.
	Summary   string `json:"summary"`
	Histogram []Bin  `json:"histogram"`
}

// Moment is what the dinosaur has just heard.
type Moment string

// The moments of a search.
const (
	Met        Moment = "met"
	GotMinimum Moment = "minimum"
	GotMaximum Moment = "maximum"
	GotAnswer  Moment = "answer"
	TookBack   Moment = "undo"
	Found      Moment = "found"
)

// Reverse is a turn of the dinosaur's.
type Reverse struct {
	Moment Moment `json:"moment"`
	// Says is rendered, and so are Frames: one scene, or the steps of the dance.
	Says   string         `json:"says"`
	Frames [][][]SceneRun `json:"frames"`
	Secret int64          `json:"secret,omitempty"`
	// GreaterThan is the number asked about. It is a string, since it may be too long for JavaScript.
	GreaterThan int64 `json:"greater_than,string,omitempty"`
	Answered    int   `json:"answered"`

	// Start and Possible are empty until both ends are known, but for Start.Min.
	Start, Possible game.Range `json:"-"`
	MostQuestions   int        `json:"-"`
	// Wizard is the costume, and NewCostume is set when it has not been shown yet.
	Wizard, NewCostume bool `json:"-"`
	// MayUndo is set when the number is found, if the session goes on.
	MayUndo bool `json:"-"`
}

// SceneRun is a stretch of a row of the scene, for pages to colour.
type SceneRun struct {
	Ink  string `json:"ink,omitempty"`
	Text string `json:"text"`
}

// Objection is a refusal that the dinosaur speaks.
type Objection struct {
	Error
	Scene Reverse `json:"-"`
}

// Dance is a step of the dinosaur's dance, for screens that can be redrawn. The one
// that is Over stays on the ordinary screen.
type Dance struct {
	Found Reverse `json:"-"`
	Beat  int     `json:"-"`
	Over  bool    `json:"-"`
}

func (Review) Type() Type  { return "review" }
func (Theory) Type() Type  { return "theory" }
func (Stats) Type() Type   { return "stats" }
func (Reverse) Type() Type { return "reverse" }
func (Dance) Type() Type   { return TypeOK }
