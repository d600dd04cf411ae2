package protocol

import "highlow/game"

// ErrDailyFirst holds back what would give the day's puzzle away.
const ErrDailyFirst Reason = "no-hints/daily"

// Daily is the result of a try at the daily puzzle.
type Daily struct {
	// ID names the game in a Request.
	ID string `json:"id"`
	game.Range
	game.Rule
	Status  game.Status `json:"status"`
	Guesses int         `json:"guesses"`
	Par     int         `json:"par"`
	Streak  int         `json:"streak"`
	// Share is rendered, from Steps and Join. It is a line to paste, and has no number that was guessed.
	Share string      `json:"share"`
	Steps []game.Step `json:"-"`
	Join  *Join       `json:"-"`
}

// DailyChoice is what the menu says of the daily puzzle. Status is empty until the player's try begins.
type DailyChoice struct {
	Date    string      `json:"date"`
	Players int         `json:"players"`
	Streak  int         `json:"streak"`
	Status  game.Status `json:"status,omitempty"`
	Guesses int         `json:"guesses,omitempty"`
}

// DailyStats sums up a player's tries at the daily puzzle.
type DailyStats struct {
	Games  int `json:"games"`
	Won    int `json:"won"`
	AtPar  int `json:"at_par"`
	Streak int `json:"streak"`
	// Summary is rendered.
	Summary string `json:"summary"`
}

func (Daily) Type() Type { return "daily" }
