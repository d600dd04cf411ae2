package testkit

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/stretchr/testify/require"
)

// Next reads one object. It is not ok if the connection ends first.
func (p *Peer) Next() (o Object, ok bool) {
	p.T.Helper()
	for {
		line, ok := p.through("\n")
		if !ok {
			return o, false
		}
		if strings.HasPrefix(line, "{") {
			return ParseObject(p.T, line), true
		}
	}
}

// Reply reads the next object that answers a line, and keeps pushes for Await.
func (p *Peer) Reply() (Object, bool) {
	p.T.Helper()
	for {
		o, ok := p.Next()
		if !ok || !o.Push {
			return o, ok
		}
		p.pushes = append(p.pushes, o)
	}
}

// Ask sends a line, and returns its reply.
func (p *Peer) Ask(format string, args ...any) Object {
	p.T.Helper()
	line := format
	if len(args) > 0 {
		line = fmt.Sprintf(format, args...)
	}
	p.Send(line)
	o, ok := p.Reply()
	require.True(p.T, ok, "the connection ended with no reply to %q", line)
	return o
}

// Do is Ask for a line that must not be refused.
func (p *Peer) Do(format string, args ...any) Object {
	p.T.Helper()
	o := p.Ask(format, args...)
	require.NotEqual(p.T, "error", o.Type, "%s %v: %s", format, args, o.Line)
	return o
}

// Refused is Ask for a line that must be refused with a code.
func (p *Peer) Refused(code, format string, args ...any) Object {
	p.T.Helper()
	o := p.Ask(format, args...)
	require.Equal(p.T, "error", o.Type, "%s %v: %s", format, args, o.Line)
	require.Equal(p.T, code, o.Str("code"), "%s %v: %s", format, args, o.Line)
	return o
}

// Await skips pushes until one is wanted.
func (p *Peer) Await(wanted func(Object) bool) Object {
	p.T.Helper()
	for {
		var o Object
		if len(p.pushes) > 0 {
			o, p.pushes = p.pushes[0], p.pushes[1:]
		} else {
			var ok bool
			o, ok = p.Next()
			require.True(p.T, ok && o.Push, "wanted a push, got %q", o.Line)
		}
		if wanted(o) {
			return o
		}
	}
}

// AwaitType waits for a push of a type.
func (p *Peer) AwaitType(kind string) Object {
	p.T.Helper()
	return p.Await(func(o Object) bool { return o.Type == kind })
}

// Search is a binary search in progress.
type Search struct{ Low, High int }

// Resume takes in what a game object already knows.
func Resume(game Object) *Search {
	s := &Search{game.Int("min"), game.Int("max")}
	for _, move := range game.History() {
		s.Learn(move.Guess, move.Verdict)
	}
	return s
}

// Middle is the guess to make.
func (s *Search) Middle() string { return strconv.Itoa((s.Low + s.High) / 2) }

// Learn narrows the search.
func (s *Search) Learn(guess int, verdict string) {
	switch verdict {
	case "higher":
		s.Low = max(s.Low, guess+1)
	case "lower":
		s.High = min(s.High, guess-1)
	}
}

// Solve halves a game to its end, and returns the winning verdict. First it
// repeats one guess, to waste so many: on purpose, that needs the adversary.
func (p *Peer) Solve(game Object, waste int) Object {
	p.T.Helper()
	require.Equal(p.T, "game", game.Type, game.Line)
	for search := Resume(game); ; {
		guess := search.Middle()
		verdict := p.Do("%s", guess)
		if verdict.Str("verdict") == "correct" {
			return verdict
		}
		search.Learn(verdict.Int("guess"), verdict.Str("verdict"))
		for ; waste > 0; waste-- {
			p.Do("%s", guess)
		}
	}
}

// AddList gives a list to the teacher's class, and returns the cards.
func (p *Peer) AddList(list string) Object {
	p.T.Helper()
	p.Do("class add")
	for line := range strings.Lines(list) {
		line = strings.TrimRight(line, "\r\n")
		if line != "" {
			require.Equal(p.T, "roster", p.Do("%s", line).Prompt)
		}
	}
	require.Equal(p.T, "preview", p.Do(".").Type)
	return p.Do("yes")
}
