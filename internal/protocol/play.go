package protocol

import "highlow/game"

// Notes about a game.
const (
	NoteHintsOn  Note = "ok/hints-on"
	NoteHintsOff Note = "ok/hints-off"
)

// Answer is a guess and its verdict.
type Answer struct {
	Guess   int64        `json:"guess"`
	Verdict game.Verdict `json:"verdict"`
}

// Game shows a game, new or resumed.
type Game struct {
	// ID names this game in a Request.
	ID    string `json:"id"`
	Level string `json:"level"`
	game.Range
	game.Rule
	// RuleLines is rendered. It teaches a puzzle.
	RuleLines []string `json:"rule,omitempty"`
	EggsLeft  *int     `json:"eggs_left,omitempty"`
	Par       int      `json:"par"`
	Guesses   int      `json:"guesses"`
	Adversary bool     `json:"adversary"`
	History   []Answer `json:"history"`
	// Known is left out in a round without hints.
	*game.Known
	Contest  string `json:"contest,omitempty"`
	Round    int    `json:"round,omitempty"`
	Practice bool   `json:"practice,omitempty"`
	// InRace is set where the round is a race.
	InRace      bool    `json:"in_race,omitempty"`
	SecondsLeft Seconds `json:"seconds_left,omitempty"`
	// TimeFactor is set in a round where the player has extra time. SecondsLeft is always their own.
	TimeFactor float64 `json:"time_factor,omitempty"`
	AboutHomework
	// Run is what a solo game against the adversary builds on.
	Run *Run `json:"run,omitempty"`
	// Ending is set for a game that is over, which only a Request can ask for.
	Ending *Ending `json:"ending,omitempty"`
	Hint   *Hint   `json:"-"`
}

// Hint shows what is still possible, to a player who has asked for that.
type Hint struct {
	Whole game.Range `json:"-"`
	game.Known
}

// Needless says why a guess could tell nothing new.
type Needless string

// The ways to waste a guess wholly.
const (
	Tried    Needless = "tried"
	RuledOut Needless = "ruled-out"
)

// Verdict answers a guess.
type Verdict struct {
	Answer
	Guesses int `json:"guesses"`
	// Known is left out in a round without hints.
	*game.Known
	// EggsLeft is set on a level with eggs, and Cracked if this guess broke one.
	EggsLeft *int `json:"eggs,omitempty"`
	Cracked  bool `json:"cracked,omitempty"`
	// Missed are guesses from another connection, which came first.
	Missed   []Answer `json:"missed,omitempty"`
	Needless Needless `json:"known,omitempty"`
	// Reread is set if what was typed could have meant another number, as 3.142 could.
	Reread      bool      `json:"reread,omitempty"`
	SecondsLeft Seconds   `json:"seconds_left,omitempty"`
	Ending      *Ending   `json:"ending,omitempty"`
	Level       string    `json:"-"`
	Rule        game.Rule `json:"-"`
	Hint        *Hint     `json:"-"`
}

// GaveUp answers giveup.
type GaveUp struct {
	Guesses int    `json:"guesses"`
	Secret  *int64 `json:"secret,omitempty"`
	Ending  Ending `json:"ending"`
}

// Ending is how a game ended.
type Ending struct {
	Status    game.Status `json:"status"`
	Guesses   int         `json:"guesses"`
	Par       int         `json:"par"`
	Adversary bool        `json:"adversary"`
	// Secret is left out in a contest, where others may still be playing.
	Secret *int64 `json:"secret,omitempty"`
	// Lie is the number of the guess that was answered falsely, if one was. MayLie is set where one may be.
	Lie    int  `json:"lie,omitempty"`
	MayLie bool `json:"-"`
	// Why is rendered. It explains the end of a puzzle, by its Telling guess: the one that lost it, or the lie.
	Why     string        `json:"why,omitempty"`
	Telling *NumberedStep `json:"-"`
	// Daily is set for the daily puzzle.
	Daily *Daily `json:"daily,omitempty"`
	// RoundOpen is set while the game's round goes on.
	RoundOpen bool `json:"round_open,omitempty"`
	// InRace is set where the round is a race.
	InRace bool `json:"in_race,omitempty"`
	// Run includes this game. It has no games if this one broke it.
	Run    *Run     `json:"run,omitempty"`
	Record *NewBest `json:"record,omitempty"`
	AboutHomework
}

// NewBest is a record, on the widest board where it is one.
type NewBest struct {
	BoardName
	// Rank is 0 for a player who is kept off the boards, and for a low rank, which is not announced.
	Rank    int `json:"rank"`
	Players int `json:"players"`
}

func (Game) Type() Type    { return "game" }
func (Hint) Type() Type    { return TypeOK }
func (Verdict) Type() Type { return "verdict" }
func (GaveUp) Type() Type  { return "gave-up" }
