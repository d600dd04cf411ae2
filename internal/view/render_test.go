package view

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/catalog"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

var screens = map[string]Screen{
	"narrow":    {Width: 40, Height: 24},
	"wide":      {Width: 80, Height: 24},
	"projector": {Width: 200, Height: 60},
	"plain":     {Width: 80, Height: 24, Plain: true},
	"JSON":      {JSON: true},
}

func pseudoLanguage(t *testing.T) *catalog.Language {
	language, found := catalog.Find(catalog.PseudoTag)
	require.True(t, found)
	return language
}

// shown is a reply as a terminal gets it.
func shown(s Screen, reply protocol.Reply) string {
	rendered := s.Render(reply)
	if rendered.Verbatim {
		return rendered.Text
	}
	return s.Paragraphs(rendered.Aside) + s.Paragraphs(rendered.Text)
}

// forEachSample checks every sample on every screen.
func forEachSample(t *testing.T, language *catalog.Language, check func(*testing.T, Screen, protocol.Reply)) {
	for screenName, screen := range screens {
		screen.Language = language
		for name, reply := range samples() {
			testName := fmt.Sprint(language.Tag(), "/", screenName, "/", name)
			t.Run(testName, func(t *testing.T) { check(t, screen, reply) })
		}
	}
}

func TestEveryLanguageFitsEveryScreen(t *testing.T) {
	for _, language := range append(catalog.Languages(), pseudoLanguage(t)) {
		forEachSample(t, language, func(t *testing.T, s Screen, reply protocol.Reply) {
			text := shown(s, reply)
			assert.NotEmpty(t, strings.TrimSpace(text))
			assert.NotContains(t, text, "{{")
			if _, neverCut := reply.(protocol.Cards); !neverCut {
				assert.LessOrEqual(t, draw.Widest(strings.Split(text, "\n")), max(s.Width, s.width()), text)
			}
			if s.Render(reply).Frame {
				assert.Less(t, strings.Count(text, "\n"), s.Height, text)
			}
		})
	}
}

func TestNoWordBypassesTheCatalogue(t *testing.T) {
	// These are typed as they are, in every language, and the time zone is named as the system names it.
	commands := regexp.MustCompile(
		`\b(easy|hard|reverse|menu|stats|join|watch|finish|hide|contest new --class|ssh( -[pt])+|http|h1|UTC)\b`)
	forEachSample(t, pseudoLanguage(t), func(t *testing.T, s Screen, reply protocol.Reply) {
		if _, hasArt := reply.(protocol.Reverse); hasArt && !s.Plain {
			return
		}
		text := s.Render(reply).Whole("")
		assert.NotRegexp(t, `[A-Za-z]`, commands.ReplaceAllString(text, ""))
	})
}

func TestColourChangesNothingElse(t *testing.T) {
	forEachSample(t, catalog.English(), func(t *testing.T, s Screen, reply protocol.Reply) {
		without := shown(s, reply)
		assert.NotContains(t, without, "\x1b")
		s.Color = true
		assert.Equal(t, strings.Fields(without), strings.Fields(ansi.Strip(shown(s, reply))))
	})
}

func TestPlainTextHasNoBarsAndNoFrames(t *testing.T) {
	for name, reply := range samples() {
		rendered := screens["plain"].Render(reply)
		assert.False(t, rendered.Frame, name)
		assert.NotRegexp(t, `##|[█▀▄░|]`, rendered.Text, name)
	}
}

// Sessions share what a reply points to, so rendering must leave that alone.
func TestRenderingChangesNoReply(t *testing.T) {
	replies := samples()
	for _, screen := range screens {
		for _, reply := range replies {
			screen.Render(reply)
		}
	}
	assert.Equal(t, samples(), replies)
}

func TestABoardLosesColumnsOnANarrowScreen(t *testing.T) {
	assert.Equal(t, `hard this week: 0 to 999,999,999, par 30
  #  Name                        Guesses  Games  Date
  1  Оля                               3      2  2027-01-15  lucky
  2  Олександра Іваненко-Коваль       12  1,200  2027-01-15  (you)
`, shown(screens["wide"], samples()["board"]))

	assert.Equal(t, `hard this week: 0 to 999,999,999, par 30
  #  Name                 Guesses
  1  Оля                        3  lucky
  2  Олександра Іваненк…       12  (you)
`, shown(screens["narrow"], samples()["board"]))
}

func TestProgramsGetTheRenderedFields(t *testing.T) {
	hosted := screens["JSON"].Render(samples()["hosted"]).Fields.(protocol.Hosted)
	assert.Equal(t, "15 of 30 done", hosted.Status)
	assert.Equal(t, "Round 2: easy against the adversary", hosted.Round.Name)
	require.NotEmpty(t, hosted.Join.QR)
	assert.Len(t, hosted.Join.QR[0], len(hosted.Join.QR))
	assert.True(t, strings.HasPrefix(hosted.Join.QR[0], "11111110"), "a QR code has a square in its corner")

	for _, name := range []string{"watched board", "watched boards", "class", "cards", "projected lobby"} {
		fields := screens["JSON"].Render(samples()[name]).Fields
		assert.Contains(t, protocol.Encode(protocol.Envelope{}, fields), `"qr":["1111111`, name)
	}
}

func TestDatesAreWrittenOut(t *testing.T) {
	assert.Contains(t, Screen{}.Render(samples()["assigned"]).Text, "due Friday 15 January 2027, 18:00 UTC.")
	assert.Contains(t, Screen{}.Render(samples()["homework"]).Text, "Fri 15 Jan 18:00")
}

func TestWhatProgramsReadInTextIsAsReleased(t *testing.T) {
	var s Screen
	verdict := func(level string, verdict game.Verdict, guesses int) string {
		answer := protocol.Answer{Verdict: verdict}
		return s.Render(protocol.Verdict{Level: level, Answer: answer, Guesses: guesses}).Text
	}
	assert.Equal(t, "Higher!", verdict("classic", game.Higher, 1))
	assert.Equal(t, "Lower!", verdict("classic", game.Lower, 1))
	assert.Equal(t, "Too low, try again.", verdict("easy", game.Higher, 1))
	assert.Equal(t, "Too high, try again.", verdict("easy", game.Lower, 1))
	assert.Equal(t, "Congratulations, you guessed my number with 1 guess!", verdict("easy", game.Correct, 1))
	assert.Equal(t, "Congratulations, you guessed my number with 1000 guesses!", verdict("easy", game.Correct, 1000))
	medium := protocol.Game{Range: game.Range{Max: 999_999}}
	assert.Equal(t, "Guess my number from 0 to 999999...", s.Render(medium).Text)

	assert.Equal(t, "Your name: ", s.Ask(protocol.Question{Prompt: protocol.PromptName}))
	assert.Equal(t, "Enter a guess: ", s.Ask(protocol.Question{Prompt: protocol.PromptGuess}))
	assert.Equal(t, "Play another (0=no 1=yes)? ", s.Ask(protocol.Question{Prompt: protocol.PromptAgain}))
	greater := protocol.Question{Prompt: protocol.PromptGreater, Number: 5000}
	assert.Equal(t, "Is your number greater than 5000? (Y/N) ", s.Ask(greater))
}

func BenchmarkRenderVerdict(b *testing.B) {
	var reply protocol.Reply = protocol.Verdict{Level: "easy", Answer: protocol.Answer{Verdict: game.Higher}}
	for b.Loop() {
		Screen{}.Render(reply)
		Screen{}.Ask(protocol.Question{Prompt: protocol.PromptGuess})
	}
}
