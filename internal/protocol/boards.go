package protocol

import "highlow/game"

// BoardName says which leaderboard.
type BoardName struct {
	Level string `json:"level"`
	Today bool   `json:"today"`
	Bots  bool   `json:"bots"`
}

// Board is the top of one leaderboard, and the asker's own row.
type Board struct {
	BoardName
	game.Range
	// Title is worded.
	Title   string     `json:"title"`
	Par     int        `json:"par"`
	Players int        `json:"players"`
	Rows    []BoardRow `json:"rows"`
	You     *BoardRow  `json:"you,omitempty"`
	// Live is set for one who is watching.
	Live bool `json:"-"`
}

// BoardRow is a player's record.
type BoardRow struct {
	Rank    int    `json:"rank"`
	Name    string `json:"name"`
	Guesses int    `json:"guesses"`
	Games   int    `json:"games"`
	Date    string `json:"date"`
	Lucky   bool   `json:"lucky"`
	// Own marks the asker's row.
	Own bool `json:"own,omitempty"`
}

// Boards has a board for each level.
type Boards struct {
	Boards []Board `json:"boards"`
	Live   bool    `json:"-"`
}

func (Board) Type() Type  { return "board" }
func (Boards) Type() Type { return "boards" }
