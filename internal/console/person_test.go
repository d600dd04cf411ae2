package console_test

import (
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/console"
)

func TestAPersonIsToldFromAPipeAndAProgram(t *testing.T) {
	for name, c := range map[string]struct {
		options console.Options
		line    string
		takes   time.Duration
		person  bool
	}{
		"typed ahead at a terminal":  {console.Options{Terminal: xterm()}, "end\r", 0, true},
		"piped into a terminal":      {console.Options{Terminal: xterm()}, "end\n", 0, false},
		"a terminal that sends CRLF": {console.Options{Terminal: xterm()}, "end\r\n", time.Second, true},
		"typed over telnet":          {console.Options{Echoes: true}, "end\r\n", time.Second, true},
		"a program over telnet":      {console.Options{Echoes: true}, "end\r\n", time.Millisecond, false},
		"a slow pipe":                {console.Options{}, "end\n", time.Second, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			in, keyboard := io.Pipe()
			c.options.In, c.options.Out = in, io.Discard
			conn := console.New(c.options)
			time.AfterFunc(c.takes, func() {
				_, _ = io.WriteString(keyboard, c.line)
				_ = keyboard.Close()
			})
			_, err := conn.Read(nil)
			require.NoError(t, err)
			assert.Equal(t, c.person, conn.TypedByPerson(), name)
			<-conn.Close()
		})
	}
}

func TestAPersonWhoPastesOverTelnetIsStillAPerson(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, keyboard := io.Pipe()
		conn := console.New(console.Options{In: in, Out: io.Discard, Echoes: true})
		time.AfterFunc(time.Second, func() { _, _ = io.WriteString(keyboard, "Teacher\r\n") })
		time.AfterFunc(2*time.Second, func() {
			_, _ = io.WriteString(keyboard, "who\r\nend\r\n")
			_ = keyboard.Close()
		})
		for range 3 {
			line, err := conn.Read(nil)
			require.NoError(t, err)
			assert.True(t, conn.TypedByPerson(), line)
		}
		<-conn.Close()
	})
}
