package telnet_test

import (
	"bytes"
	"encoding/hex"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/protocol"
	"highlow/internal/telnet"
)

func parse(in io.Reader) (data, replies string, err error) {
	var answered bytes.Buffer
	kept, err := io.ReadAll(telnet.NewReader(in, &answered))
	return hex.EncodeToString(kept), hex.EncodeToString(answered.Bytes()), err
}

var cases = []struct{ name, in, data, replies string }{
	{"plain text", "34320d0a", "34320d0a", ""},
	{"PuTTY's opening", "fffb1ffffb20fffb18fffb27fffd01fffb03fffd03", "", "fffe1ffffe20fffe18fffe27fffc01fffe03fffc03"},
	{"refusals get no answer", "fffc01fffe0341", "41", ""},
	{"inetutils' Ctrl-C", "fff4fffd06", "03", "fffc06"},
	{"Ctrl-D", "ffec", "04", ""},
	{"a subnegotiation with an escaped IAC", "41fffa1f00ffff00fff042", "4142", ""},
	{"a whole Synch", "fff23530", "3530", ""},
	{"a Synch that lost its IAC", "f2310d0af2f23530", "310d0a3530", ""},
	{"a Synch that lost its DM", "fff4ff3530", "033530", ""},
	{"the same bytes in Latin-1 text", "6cf20a61ff0a", "6cf20a61ff0a", ""},
	{"an escaped IAC, a NOP, erase and kill", "fffffff1fff7fff8", "ff0815", ""},
}

func TestCommandsAreTakenOutHoweverTheyAreSplit(t *testing.T) {
	for _, c := range cases {
		in, _ := hex.DecodeString(c.in)
		data, replies, err := parse(iotest.OneByteReader(bytes.NewReader(in)))
		require.NoError(t, err)
		assert.Equal(t, [2]string{c.data, c.replies}, [2]string{data, replies}, c.name)
	}
}

func TestEndlessCommandsEndTheStream(t *testing.T) {
	for _, in := range []string{"\xff\xfa" + strings.Repeat("x", 2000), strings.Repeat("\xff\xfd\x01x", 30_000)} {
		_, _, err := parse(strings.NewReader(in))
		assert.ErrorIs(t, err, protocol.ErrEndlessOptions)
	}
}

func FuzzReader(f *testing.F) {
	for _, c := range cases {
		in, _ := hex.DecodeString(c.in)
		f.Add(in)
	}
	f.Fuzz(func(t *testing.T, in []byte) {
		data, replies, err := parse(bytes.NewReader(in))
		splitData, splitReplies, splitErr := parse(iotest.OneByteReader(bytes.NewReader(in)))
		require.Equal(t, data, splitData)
		require.Equal(t, err, splitErr)
		require.LessOrEqual(t, len(data)+len(replies), 2*len(in), "nothing is amplified")
		if err == nil {
			require.Equal(t, replies, splitReplies)
			require.Regexp(t, `^(fff[ce]..)*$`, replies)
		}
	})
}
