package e2e_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// witness plays on and on, and remembers everything that it was told.
type witness struct {
	testkit.Player
	// answered is the open game's answered guesses, and unanswered one in flight.
	answered   []testkit.Move
	unanswered string
	search     *testkit.Search
	wins, best int
}

// play makes one move. It returns the error's code if that was refused, and
// "gone" if the connection was lost.
func (w *witness) play() string {
	line := "play medium"
	if w.search != nil {
		line = w.search.Middle()
		w.unanswered = line
	}
	w.Send(line)
	reply, ok := w.Reply()
	switch {
	case !ok:
		return "gone"
	case reply.Type == "error":
		return reply.Str("code")
	case reply.Type == "game":
		w.search, w.answered = testkit.Resume(reply), reply.History()
		return ""
	}
	move := testkit.Move{Guess: reply.Int("guess"), Verdict: reply.Str("verdict")}
	w.search.Learn(move.Guess, move.Verdict)
	w.answered, w.unanswered = append(w.answered, move), ""
	require.Len(w.T, w.answered, reply.Int("guesses"), "%s: each guess counts once", w.Name)
	if reply.Str("verdict") == "correct" {
		w.won(reply.Int("guesses"))
	}
	return ""
}

func (w *witness) won(guesses int) {
	w.wins++
	if w.best == 0 || guesses < w.best {
		w.best = guesses
	}
	w.search, w.answered = nil, nil
}

// comeBack checks that nothing answered was lost. A guess that was in flight may
// have been saved or not.
func (w *witness) comeBack(site testkit.Site) {
	t := site.T
	w.Hang()
	w.Player = site.Return(w.Player)
	resumed := w.Do("play medium")
	if wins := w.Do("stats").Int("rows.0.won"); wins == w.wins+1 && w.unanswered != "" {
		w.won(len(w.answered) + 1)
	} else {
		require.Equal(t, w.wins, wins, w.Name)
	}
	history, known := resumed.History(), len(w.answered)
	if len(history) == known+1 && fmt.Sprint(history[known].Guess) == w.unanswered {
		w.answered = append(w.answered, history[known])
	}
	require.Equal(t, fmt.Sprint(w.answered), fmt.Sprint(history), w.Name)
	if w.wins > 0 {
		board := w.Do("top medium")
		require.Equal(t, w.best, board.Int("you.guesses"), w.Name)
	}
	w.search, w.unanswered = testkit.Resume(resumed), ""
}

func witnesses(site testkit.Site, n int) []*witness {
	all := make([]*witness, n)
	testkit.Together(site.T, n, func(i int) { all[i] = &witness{Player: site.Player(fmt.Sprint("Witness ", i))} })
	return all
}

func TestFiftyKillsUnderLoadLoseNothingThatWasAnswered(t *testing.T) {
	p := serve(t, "--rate-limit", "0")
	_, _, status := runProgram(t, p.openSSH("guest@127.0.0.1", "top"), "")
	require.Zero(t, status)
	players, moments := witnesses(p.Site, 50), rand.New(rand.NewPCG(1, 1))
	for range 50 {
		var moves atomic.Int64
		moment := 50 + moments.Int64N(500)
		testkit.Together(t, len(players), func(i int) {
			for players[i].play() == "" {
				if moves.Add(1) == moment {
					p.kill()
				}
			}
		})
		require.GreaterOrEqual(t, moves.Load(), moment)
		p.start()
		testkit.Together(t, len(players), func(i int) { players[i].comeBack(p.Site) })
	}
	top := p.openSSH("-o", "LogLevel=INFO", "guest@127.0.0.1", "top", "medium", "100")
	board, warning, status := runProgram(t, top, "")
	assert.Zero(t, status)
	assert.Empty(t, warning, "the host key is the same")
	assert.Equal(t, 50, strings.Count(board, "Witness"))
}

func TestAKillInMidRoundKeepsTheContest(t *testing.T) {
	t.Parallel()
	p := serve(t)
	class := p.Class("", "Ada", "Bob")
	class.Host.Do("start easy 10m")
	class.Students[1].Solve(class.Students[1].Do("wait"), 2)
	class.Students[0].Do("wait")
	answer := class.Students[0].Do("500")
	p.kill()
	ada := p.start().Return(class.Students[0])
	round := ada.Do("wait")
	assert.Equal(t, []testkit.Move{{Guess: 500, Verdict: answer.Str("verdict")}}, round.History())
	assert.InDelta(t, 570, round.Float("seconds_left"), 30)
	ada.Solve(round, 0)
	assert.Equal(t, []string{"1 Ada 1 10", "2 Bob 1 12"},
		p.Return(class.Host).Do("finish").Table("rows", "rank", "name", "solved", "guesses"))
}

func TestAKillInMidPuzzleKeepsItsAnswers(t *testing.T) {
	t.Parallel()
	for engine, flags := range map[string]func(*testing.T) []string{
		"SQLite":     func(*testing.T) []string { return nil },
		"PostgreSQL": func(t *testing.T) []string { return []string{"--database", testkit.PostgresURL(t)} },
	} {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			p := serve(t, flags(t)...)
			ada := p.Player("Ada")
			answered := map[string][]testkit.Move{}
			for _, start := range []string{"play eggs", "play liar", "daily"} {
				ada.Do("%s", start)
				for _, guess := range []int{12, 1} {
					move := testkit.Move{Guess: guess, Verdict: ada.Do("%d", guess).Str("verdict")}
					answered[start] = append(answered[start], move)
				}
			}
			p.kill()
			ada = p.start().Return(ada)
			for start, moves := range answered {
				resumed := ada.Do("%s", start)
				assert.Equal(t, moves, resumed.History(), start)
				assert.Equal(t, "solved", ada.SolvePuzzle(resumed).Str("ending.status"), start)
			}
		})
	}
}
