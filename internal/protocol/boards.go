package protocol

import "highlow/game"

// BoardName says which leaderboard.
type BoardName struct {
	Level string `json:"level"`
	Today bool   `json:"today"`
	Week  bool   `json:"week"`
	Bots  bool   `json:"bots"`
	// Skill is the board of runs against the adversary.
	Skill bool `json:"skill"`
}

// Board is the top of one leaderboard, and the asker's own row.
type Board struct {
	BoardName
	game.Range
	game.Rule
	// Title is rendered.
	Title   string     `json:"title"`
	Par     int        `json:"par"`
	Players int        `json:"players"`
	Rows    []BoardRow `json:"rows"`
	You     *BoardRow  `json:"you,omitempty"`
	// Length is how many games make a run, on a skill board. Par is then a whole run's.
	Length int `json:"length,omitempty"`
	// RunGame is the game that the asker's unfinished run has come to. Only a Request for all boards is told.
	RunGame int `json:"run_game,omitempty"`
	Setting
}

// Setting is what goes with one board or with all.
type Setting struct {
	// Class is set for a class's own boards.
	Class *ClassName `json:"class,omitempty"`
	// Outsider is set where the viewer sees aliases because they are not signed in to that class.
	Outsider bool `json:"outsider,omitempty"`
	// Join is set for one who is watching.
	Join *Join `json:"join,omitempty"`
}

// Run is where a player's wins in a row against the adversary stand.
type Run struct {
	Level string `json:"level"`
	// Length is how many games make a run, and Par is a whole run's.
	Length int `json:"length"`
	Par    int `json:"par"`
	// Games has the guesses of each win so far. Guesses and Seconds add those up.
	Games   []int   `json:"games"`
	Guesses int     `json:"guesses"`
	Seconds Seconds `json:"seconds"`
	// GameSeconds is the playing time so far of the game that is under way.
	GameSeconds Seconds `json:"game_seconds,omitempty"`
	// Best is the player's row on the skill board, and ToBeat the row above it, or the first.
	Best    *BoardRow `json:"best,omitempty"`
	ToBeat  *BoardRow `json:"to_beat,omitempty"`
	Players int       `json:"players"`
}

// BoardRow is a player's record.
type BoardRow struct {
	Rank    int    `json:"rank"`
	Name    string `json:"name"`
	Guesses int    `json:"guesses"`
	Games   int    `json:"games"`
	Date    Date   `json:"date"`
	Lucky   bool   `json:"lucky"`
	// Seconds is the playing time of a run or a puzzle.
	Seconds *Seconds `json:"seconds,omitempty"`
	// SetAt, in Unix milliseconds, is given to a watcher for a record that was set since they began to watch.
	SetAt int64 `json:"set_at,omitempty"`
	// Own marks the asker's row.
	Own bool `json:"own,omitempty"`
	// Low is set on a player's best whose rank is for the board alone, and is not announced with the score.
	Low bool `json:"low,omitempty"`
}

// Boards has both boards of each plain level, and the one of each puzzle.
type Boards struct {
	Boards  []Board `json:"boards"`
	Skill   []Board `json:"skill"`
	Puzzles []Board `json:"puzzles"`
	// Rows is how many each board was asked for, or 0 for as many as fit a screen.
	Rows int `json:"-"`
	Setting
}

func (Board) Type() Type  { return "board" }
func (Boards) Type() Type { return "boards" }
