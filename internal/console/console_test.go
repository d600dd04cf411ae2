package console_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/vt"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/console"
	"highlow/session"
)

const tooLong = "(too long)"

func xterm() *console.Terminal { return console.NewTerminal("xterm", false, 30, 10) }

// entered gives the lines that some input makes.
func entered(in io.Reader, out io.Writer, terminal *console.Terminal) (lines []string) {
	c := console.New(console.Options{In: in, Out: out, Terminal: terminal})
	defer func() { <-c.Close() }()
	for {
		_ = c.Write(session.Output{Prompt: "> "})
		switch line, err := c.Read(nil); {
		case errors.Is(err, session.ErrLineTooLong):
			lines = append(lines, tooLong)
		case err != nil:
			return lines
		default:
			lines = append(lines, line)
		}
	}
}

var everywhere = map[string][]string{
	"Jos\xe9\r\xe6\x9dx\ufffd\ra\xe9\x7f\r":                    {"Jos\xe9", "\xe6\x9dx\ufffd", "a"},
	"علی\u200cرضا 👩\u200d🏫\r":                                  {"علی\u200cرضا 👩\u200d🏫"},
	"\x1bOq\x1bOp\x1bOy\x1bOm\x1bOn\x1bOM":                     {"109-."},
	"5\x1bx\x1bB\x1b.\x1bé\x1b[[A\x1b[3$\x1b[98;3u0\r":         {"50"},
	"top junk\x1b\x7feasy\r":                                   {"top easy"},
	"1\r\n2\n3\r4\r\x005\r\n\r\n":                              {"1", "2", "3", "4", "5", ""},
	"59\x7f0\r59\x080\r":                                       {"50", "50"},
	"a李\x7fb\re\u0301\x7fx\r":                                  {"ab", "x"},
	"junk\x1550\rtop  easy \x17hard\r":                         {"50", "top  hard"},
	"junk\x0350\r":                                             {"50"},
	"1\r\x032\r":                                               {"1"},
	"1\r\x042\r":                                               {"1"},
	"\x1b50\r\x1b\r":                                           {"50", ""},
	"\x1b[200~1\r2\r\x1b[201~":                                 {"1", "2"},
	"5\x1b[15~\x1b[1;5P0\r":                                    {"50"},
	"\x1b" + strings.Repeat("7", 255) + "\r":                   {strings.Repeat("7", 255)},
	"\x1b[" + strings.Repeat("7", 20) + "\r":                   {"777777"},
	"\x1b[200~" + strings.Repeat("7", 5000) + "\x1b[201~\r1\r": {tooLong, "1"},
}

var onTerminals = map[string][]string{
	"a b c\x1bb\x1bb1\x1bf2\x1bd\r":                        {"a 1b2"},
	"a b c\x1b[1;5D\x1b[1;3D1\x1b[1;5C2\x1b[3;5~\x1bOd3\r": {"a 31b2"},
	"1\r\x10\x022\x063\x14\x19\r\x10\x0e\r":                {"1", "213", ""},
	"13\x1b[D2\r":                                          {"123"},
	"23\x1b[H1\x1b[F4\r":                                   {"1234"},
	"23\x1bOH1\x1b[4~4\x01\x1b[3~\r":                       {"234"},
	"1\r2\r\x1b[A\x1b[A\r":                                 {"1", "2", "1"},
	"1\r9\x1b[A\x1b[B\r":                                   {"1", "9"},
	"李明\x1b[D\x1b[D\x1b[C\x0b\r":                           {"李"},
	"the\t\rplay\tea\tadv\t\rre\t\r":                       {"theory ", "play easy adversary ", "re"},
	"5\x0c0\r":                                             {"50"},
	"a\u202e\u009b\x07b\r":                                 {"ab"},
	"1\r50":                                                {"1"},
	"50\x1bOM":                                             {"50"},
	strings.Repeat("abc", 30) + "\x7f\r":                   {strings.Repeat("abc", 29) + "ab"},
}

var onPipes = map[string][]string{
	"5\x1b[A\x1b[D0\n": {"50"}, "1\n50": {"1", "50"}, "Jos\xe9": {"Jos\xe9"}, "5\x1bb\x1bf0\n": {"50"},
}

func TestKeys(t *testing.T) {
	check := func(cases map[string][]string, terminal func() *console.Terminal) {
		for keys, want := range cases {
			synctest.Test(t, func(t *testing.T) {
				assert.Equal(t, want, entered(strings.NewReader(keys), io.Discard, terminal()), "%q", keys)
				byteByByte := iotest.OneByteReader(strings.NewReader(keys))
				assert.Equal(t, want, entered(byteByByte, io.Discard, terminal()), "%q, split", keys)
			})
		}
	}
	pipe := func() *console.Terminal { return nil }
	check(everywhere, xterm)
	check(everywhere, pipe)
	check(onTerminals, xterm)
	check(onPipes, pipe)
}

// typist drives a console that has an emulated screen, inside a synctest bubble.
type typist struct {
	*console.Console
	keys   *io.PipeWriter
	screen *vt.Emulator
	writes int
}

func (ty *typist) output(p []byte) (int, error) {
	ty.writes++
	return ty.screen.Write(p)
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func withTypist(t *testing.T, test func(*testing.T, *typist)) {
	synctest.Test(t, func(t *testing.T) {
		in, keys := io.Pipe()
		ty := &typist{keys: keys, screen: vt.NewEmulator(30, 10)}
		ty.Console = console.New(console.Options{In: in, Out: writerFunc(ty.output), Terminal: xterm()})
		test(t, ty)
		require.NoError(t, keys.Close())
		<-ty.Close()
	})
}

// press returns the line entered, if any.
func (ty *typist) press(keys string) string {
	_, _ = io.WriteString(ty.keys, keys)
	synctest.Wait()
	woken := make(chan struct{})
	close(woken)
	line, _ := ty.Read(woken)
	return line
}

func (ty *typist) rows() (rows []string) {
	for row := range strings.SplitSeq(strings.TrimRight(ty.screen.String(), " \n"), "\n") {
		rows = append(rows, strings.TrimRight(row, " "))
	}
	return rows
}

func TestAMessageLeavesTheTypedTextIntact(t *testing.T) {
	withTypist(t, func(t *testing.T, ty *typist) {
		require.NoError(t, ty.Write(session.Output{Prompt: "> "}))
		ty.press("李23\x1b[D")
		require.NoError(t, ty.Write(session.Output{Text: "News\n", Prompt: "now> "}))
		assert.Equal(t, []string{"News", "now> 李23"}, ty.rows())
		assert.Equal(t, 8, ty.screen.CursorPosition().X)
		ty.press("\x7f\x7f")
		assert.Equal(t, []string{"News", "now> 3"}, ty.rows(), "all of a wide character is erased")
		require.NoError(t, ty.Write(session.Output{Prompt: "> ", DropDigits: true}))
		assert.Equal(t, "5", ty.press("5\r"))
	})
}

func TestALineAndItsReplyTakeOneWrite(t *testing.T) {
	withTypist(t, func(t *testing.T, ty *typist) {
		ty.press("50\r")
		require.NoError(t, ty.Write(session.Output{Text: "Lower!\n", Prompt: "> "}))
		assert.Equal(t, []string{"50", "Lower!", ">"}, ty.rows())
		assert.Equal(t, 1, ty.writes)
	})
}

func TestALoneEscapeSwallowsNothing(t *testing.T) {
	withTypist(t, func(t *testing.T, ty *typist) {
		ty.press("\x1b")
		time.Sleep(time.Second) // on the bubble's clock
		assert.Equal(t, "Olga", ty.press("Olga\r"))
	})
}

func TestALongLineScrollsWithinItsRow(t *testing.T) {
	withTypist(t, func(t *testing.T, ty *typist) {
		require.NoError(t, ty.Write(session.Output{Prompt: "> "}))
		ty.press("start " + strings.Repeat("-", 40) + " end")
		assert.Equal(t, []string{"> " + strings.Repeat("-", 22) + " end"}, ty.rows())
		ty.press("\x01")
		assert.Equal(t, []string{"> start " + strings.Repeat("-", 21)}, ty.rows())
	})
}

func TestASecretIsNeitherShownNorRecalled(t *testing.T) {
	withTypist(t, func(t *testing.T, ty *typist) {
		afterTheName := func(line string) int { return min(len(line), 4) }
		require.NoError(t, ty.Write(session.Output{Prompt: "> ", Mask: afterTheName}))
		assert.Equal(t, "Ada secret", ty.press("Ada secret\r"))
		ty.press("\x1b[A")
		assert.Equal(t, []string{"> Ada ******"}, ty.rows())
		assert.Empty(t, ty.press("\r"))
	})
}

func TestAClassListIsReadRawAlsoWhenTypedAhead(t *testing.T) {
	long := strings.Repeat("x", session.MaxRawLine)
	for _, terminal := range []*console.Terminal{nil, xterm()} {
		keys := "class add\rpl\t\t7\r\r" + long + "\r" + long + "x\r\x04y\r" + long + "\rlast"
		c := console.New(console.Options{In: strings.NewReader(keys), Out: io.Discard, Terminal: terminal})
		for _, step := range []struct {
			raw  bool
			line string
			err  error
		}{
			{false, "class add", nil},
			{true, "pl\t\t7", nil},
			{true, "", nil},
			{true, long, nil},
			{true, "", session.ErrLineTooLong},
			{true, "", io.EOF},
			{false, "y", nil},
			{false, "", session.ErrLineTooLong},
			{true, "last", nil},
			{true, "", io.EOF},
		} {
			require.NoError(t, c.Write(session.Output{Prompt: "> ", Raw: step.raw}))
			line, err := c.Read(nil)
			require.ErrorIs(t, err, step.err)
			require.Equal(t, step.line, line)
		}
		<-c.Close()
	}
}

func BenchmarkPasteOf2000Lines(b *testing.B) {
	list := strings.Repeat("Maria Fernanda\tOliveira Muñoz\t2024012345\tmaria.oliveira@school.example\r", 2000)
	for b.Loop() {
		c := console.New(console.Options{In: strings.NewReader(list), Out: io.Discard, Terminal: xterm()})
		for err := error(nil); err == nil; _, err = c.Read(nil) {
			_ = c.Write(session.Output{Prompt: "> ", Raw: true})
		}
		<-c.Close()
	}
}

func TestADumbTerminalIsPlainAndGetsNoEscapeSequences(t *testing.T) {
	for terminal, want := range map[*console.Terminal]session.Screen{
		console.NewTerminal("dumb", false, 80, 24): {Plain: true},
		console.NewTerminal("dumb", false, 0, 0):   {Plain: true},
		console.NewTerminal("xterm", false, 0, 0):  {},
		nil: {},
	} {
		c := console.New(console.Options{In: strings.NewReader(""), Out: io.Discard, Terminal: terminal})
		assert.Equal(t, want, c.Screen())
		<-c.Close()
	}
	synctest.Test(t, func(t *testing.T) {
		var echo bytes.Buffer
		in, keys := io.Pipe()
		go func() {
			for _, key := range "59\x7f0\r" {
				_, _ = io.WriteString(keys, string(key))
				time.Sleep(time.Second) // on the bubble's clock
			}
			_ = keys.Close()
		}()
		assert.Equal(t, []string{"50"}, entered(in, &echo, console.NewTerminal("dumb", false, 80, 24)))
		assert.Equal(t, "> 59\r> 5 \b0\r\n> ", echo.String())
	})
}

func TestKeepAlivesShowAsNothing(t *testing.T) {
	for prompt, want := range map[string]string{"lobby> ": "lobby>  \b \b", "": "\n\n"} {
		synctest.Test(t, func(t *testing.T) {
			var out bytes.Buffer
			in, keys := io.Pipe()
			c := console.New(console.Options{In: in, Out: &out, KeepAlive: 30 * time.Second})
			require.NoError(t, c.Write(session.Output{Prompt: prompt}))
			time.AfterFunc(70*time.Second, func() { _ = keys.Close() })
			_, err := c.Read(nil)
			require.ErrorIs(t, err, io.EOF)
			assert.Equal(t, want, out.String())
			<-c.Close()
		})
	}
}

func FuzzEditor(f *testing.F) {
	for _, cases := range []map[string][]string{everywhere, onTerminals} {
		for keys := range cases {
			f.Add([]byte(keys[:min(len(keys), 300)]))
		}
	}
	f.Fuzz(func(t *testing.T, keys []byte) {
		synctest.Test(t, func(t *testing.T) {
			var echo bytes.Buffer
			for _, line := range entered(bytes.NewReader(keys), &echo, xterm()) {
				require.True(t, utf8.ValidString(line) || !utf8.Valid(keys), "%q", line)
				require.LessOrEqual(t, len(line), session.MaxLine)
				require.False(t, utf8.Valid(keys) && strings.ContainsFunc(line, unicode.IsControl), "%q", line)
			}
			require.True(t, utf8.Valid(echo.Bytes()))
			const textAndOurSequences = `^([^\x00-\x1f\x7f-\x9f]|[\r\n]|\x1b\[\d*[KDHJ])*$`
			require.Regexp(t, textAndOurSequences, echo.String())
			whole, byteByByte := bytes.NewReader(keys), iotest.OneByteReader(bytes.NewReader(keys))
			require.Equal(t, entered(whole, io.Discard, nil), entered(byteByByte, io.Discard, nil))
		})
	})
}
