package session_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/console"
	"highlow/internal/testkit"
	"highlow/session"
)

func TestEveryCommandGetsExactlyOneObject(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("--bots", "Ada")
	class.Host.Do("start easy hints")
	situations := map[string]func() *testkit.Peer{
		"nameless":   node.JSON,
		"in a round": func() *testkit.Peer { return node.Return(class.Students[0]).Peer },
		"hosting":    func() *testkit.Peer { return node.Return(class.Host).Peer },
	}
	for name, connect := range situations {
		for _, word := range session.CommandWords() {
			for _, args := range []string{"", " easy", " no such \"thing", " " + class.Code} {
				if name != "nameless" && (word == "newcode" || word == "wait") && args == "" {
					continue // the one would lock the test out, the other is meant to block
				}
				p := connect()
				p.Send(word + args)
				p.Send("   ")
				p.Send("theory 1 777")
				first, ok := p.Reply()
				require.True(t, ok)
				var fields map[string]any
				require.NoError(t, json.Unmarshal([]byte(first.Line), &fields))
				require.Contains(t, fields, "text")
				require.NotEmpty(t, first.Type, first.Line)
				require.NotEmpty(t, first.Prompt, first.Line)
				require.True(t, first.Type != "error" || first.Str("code") != "", first.Line)
				second, ok := p.Reply()
				if first.Type != "bye" {
					inStep := ok && second.Int("most") == 777
					require.True(t, inStep, "%s, %s%s: then came %s", name, word, args, second.Line)
				}
				if word != "watch" {
					require.NotContains(t, p.Transcript(), `"push"`)
				}
				p.Hang()
			}
		}
	}
}

func TestNothingIsPushedBeforeWatch(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Ada", "Bob")
	ada, bob := class.Students[0], class.Students[1]
	bob.Do("watch me")
	ada.Do("play hard")
	class.Host.Do("start classic")
	assert.Equal(t, "classic", bob.AwaitType("game").Str("level"))
	assert.Equal(t, "verdict", ada.Do("5000").Type, "a game does not change under a program that was not told")
	class.Host.Do("end")
	bob.AwaitType("round-over")
	ada.Do("results")
	assert.NotContains(t, ada.Transcript()+class.Host.Transcript(), `"push"`)
}

func TestJSONAndBotAsSSHCommandsStayOpen(t *testing.T) {
	t.Parallel()
	client := testkit.SSH(t, testkit.Start(t).SSH, nil)
	for command, kind := range map[string]string{"json": "ok", "bot Robot": "welcome"} {
		p := client.Start(client.Session(), command)
		first, _ := p.Reply()
		assert.Equal(t, kind, first.Type)
		assert.Equal(t, "board", p.Do("top easy").Type)
		assert.True(t, strings.HasPrefix(p.Transcript(), "{"))
	}
	onTerminal := client.Terminal(80, 24, "")
	onTerminal.Do("bot Terminal")
	assert.Equal(t, "correct", onTerminal.Solve(onTerminal.Do("play easy"), 0).Str("verdict"))
}

// FuzzCommandLine gives a host, a student and a stranger the same lines.
func FuzzCommandLine(f *testing.F) {
	for _, word := range session.CommandWords() {
		f.Add(word + " easy 1\n" + word)
	}
	f.Add("contest new \"A b\" --ask=\"Who? me\" --bots\nstart easy 1:30 hints\n" +
		"rename Ada 'B c'\nreverse\n1\n9\ny\nundo")
	node := testkit.Start(f)
	service := session.Service{Arena: node.Arena, Log: slog.New(slog.DiscardHandler)}
	class := node.Class("", "Ada")
	ada := class.Students[0]
	f.Fuzz(func(t *testing.T, lines string) {
		if lower := strings.ToLower(lines); strings.Contains(lower, "newcode") || strings.Contains(lines, "\x00") {
			lines = strings.NewReplacer("newcode", "stats", "\x00", "").Replace(lower)
		}
		for _, opening := range []string{"", "login Ada " + ada.Code, "login Teacher " + class.Host.Code} {
			var output strings.Builder
			conn := console.New(console.Options{In: strings.NewReader(opening + "\n" + lines), Out: &output})
			ctx, cancel := context.WithCancel(t.Context())
			status := service.Run(ctx, impatient{conn, cancel}, session.Peer{Quota: &session.Quota{}})
			cancel()
			<-conn.Close()
			require.LessOrEqual(t, status, 1, "the session panicked")
			require.False(t, strings.ContainsFunc(output.String(), func(r rune) bool {
				return r != '\n' && r != '\r' && unicode.In(r, unicode.Cc, unicode.Bidi_Control)
			}), "%q", output.String())
		}
	})
}

// impatient ends a session that would wait on after its input.
type impatient struct {
	session.Conn
	cancel func()
}

func (c impatient) Read(woken <-chan struct{}) (string, error) {
	line, err := c.Conn.Read(woken)
	if errors.Is(err, io.EOF) || strings.Contains(strings.ToLower(line), "wait") {
		c.cancel()
	}
	return line, err
}

type panicking struct{ io.Reader }

func (panicking) Read([]byte) (int, error) { panic("a bug") }

func TestAPanicEndsOneSessionOnly(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	bystander := node.Player("Ada")
	var log, output strings.Builder
	service := session.Service{Arena: node.Arena, Log: slog.New(slog.NewTextHandler(&log, nil))}
	conn := console.New(console.Options{In: panicking{}, Out: &output})
	assert.Equal(t, 70, service.Run(t.Context(), conn, session.Peer{Quota: &session.Quota{}}))
	<-conn.Close()
	assert.Contains(t, output.String(), "Something broke")
	assert.Contains(t, log.String(), "a bug")
	bystander.Solve(bystander.Do("play"), 0)
}
