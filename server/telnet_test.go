package server_test

import (
	"io"
	"net"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

func TestTelnetIsPlainTextUntilTheClientNegotiates(t *testing.T) {
	p := testkit.Start(t).Text()
	assert.Equal(t, "HighLow: find my number in as few guesses as you can.\r\nYour name: ", p.Expect("Your name: "))
	const puttysOffers = "\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\xff\xfd\x03"
	const refusals = "\xff\xfe\x1f\xff\xfe\x20\xff\xfe\x18\xff\xfe\x27\xff\xfc\x01\xff\xfe\x03\xff\xfc\x03"
	p.Type(puttysOffers)
	for _, key := range "Adx\x08a\x1b[A\r\x00" { // as Windows sends it, key by key
		p.Type(string(key))
	}
	assert.Equal(t, refusals+"Welcome, Ada!", p.Expect("Ada!"))
}

func TestTelnetsCtrlCAndCtrlDSayGoodbye(t *testing.T) {
	node := testkit.Start(t)
	for keys, answer := range map[string]string{"\xff\xf4\xff\xfd\x06": "\xff\xfc\x06", "\xff\xec": "", "\x04": ""} {
		p := node.Text()
		p.Expect("Your name: ")
		p.Type(keys)
		assert.Equal(t, answer+"\r\nGoodbye! Your games are saved.\r\n", p.Rest())
	}
}

func TestAScriptThatHalfClosesGetsEveryAnswer(t *testing.T) {
	p := testkit.Start(t).Text()
	p.Type("Ada\nplay hard adversary\n" + strings.Repeat("1\n", 200) + "giveup")
	require.NoError(t, p.In.(*net.TCPConn).CloseWrite())
	output := p.Rest()
	assert.Equal(t, 200, strings.Count(output, "Too low"))
	assert.Contains(t, output, "could have been")
}

func TestTheGoodbyeSurvivesUnreadInput(t *testing.T) {
	node := testkit.Start(t)
	for range 20 {
		conn := testkit.Socket(t, node.Telnet)
		_, err := io.WriteString(conn, "quit\n"+strings.Repeat("unread\n", 5000))
		require.NoError(t, err)
		output, err := io.ReadAll(conn)
		require.NoError(t, err)
		require.Contains(t, string(output), "Goodbye")
		require.NoError(t, conn.Close())
	}
}
