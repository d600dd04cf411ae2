package game

import (
	"strconv"
	"time"
)

// Played is a game with where and when it was played. A solo game has no Contest.
type Played struct {
	Game
	Contest string
	Round   int
	// At is when it ended, or its latest move if it is open.
	At time.Time
	// BegunAt is its first guess. It is zero where that was not recorded.
	BegunAt time.Time
	// Bot is set for a game that a student's bot played.
	Bot bool
}

// PlayingTime runs from the first guess to the end of the game.
func (p Played) PlayingTime() (d time.Duration, known bool) {
	if p.BegunAt.IsZero() || len(p.Guesses) == 0 {
		return 0, false
	}
	return max(p.At.Sub(p.BegunAt), 0), true
}

const (
	// fastestKey is about 170 words a minute, with no time left to read an answer.
	fastestKey = 70 * time.Millisecond
	// leastTimedGuesses keeps a few lines that a slow network delivered at once from looking like a program.
	leastTimedGuesses = 5
)

// TooFast reports whether the game was solved faster than anybody types its guesses. It changes no mark.
func (p Played) TooFast() bool {
	playingTime, known := p.PlayingTime()
	if !known || p.Bot || p.Status != Solved || len(p.Guesses) < leastTimedGuesses {
		return false
	}
	keys := 0
	for _, guess := range p.Guesses[1:] {
		keys += len(strconv.FormatInt(guess, 10)) + len("\n")
	}
	return playingTime < time.Duration(keys)*fastestKey
}

// Growth sums up a player's games, and compares the first and the latest that show a style.
type Growth struct {
	First, Latest Style
	// Games counts the games that show a style, and Played all that have a guess.
	Games, Played     int
	firstAt, latestAt time.Time
	// solvedAt is the end of the latest solved game. unsolvedAt has those of the latest two others, the later first.
	solvedAt   time.Time
	unsolvedAt [2]time.Time
}

// With takes in one more game. They may come in any order.
func (g Growth) With(played Played) Growth {
	if len(played.Guesses) == 0 {
		return g
	}
	g.Played++
	g.noteEnding(played)
	style := played.Style()
	if style == NoStyle {
		return g
	}
	if g.Games == 0 || played.At.Before(g.firstAt) {
		g.First, g.firstAt = style, played.At
	}
	if g.Games == 0 || played.At.After(g.latestAt) {
		g.Latest, g.latestAt = style, played.At
	}
	g.Games++
	return g
}

func (g *Growth) noteEnding(played Played) {
	switch {
	case played.Status == Open:
	case played.Status == Solved:
		if played.At.After(g.solvedAt) {
			g.solvedAt = played.At
		}
	case played.At.After(g.unsolvedAt[0]):
		g.unsolvedAt = [2]time.Time{played.At, g.unsolvedAt[0]}
	case played.At.After(g.unsolvedAt[1]):
		g.unsolvedAt[1] = played.At
	}
}

// NotSolving reports whether the player's last two games ended unsolved, or their only one did.
// Such games are often too short to show a style.
func (g Growth) NotSolving() bool {
	if g.solvedAt.IsZero() {
		return !g.unsolvedAt[0].IsZero()
	}
	return g.unsolvedAt[1].After(g.solvedAt)
}

// NeedsHelp reports whether the player's latest style, or their not solving, calls for a teacher.
func (g Growth) NeedsHelp() bool { return g.Latest.Struggles() || g.NotSolving() }
