package server_test

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
	"highlow/server"
)

func quickKeepAlives(s *server.Server) { s.SetTimeouts(0, 0, 500*time.Millisecond) }

func TestABotThatQueuesLinesBehindWaitKeepsItsWebSocket(t *testing.T) {
	for _, queued := range []int{2, 40} { // the second is more than the server reads ahead
		t.Run(fmt.Sprint(queued, " lines"), func(t *testing.T) {
			t.Parallel()
			node, _ := tuned(t, quickKeepAlives)
			class := node.Class("--bots")
			var pings atomic.Int32
			socket, _, err := websocket.Dial(t.Context(), "ws://"+node.Web+"/ws", &websocket.DialOptions{
				OnPingReceived: func(context.Context, []byte) bool {
					pings.Add(1)
					return true
				},
			})
			require.NoError(t, err)
			stream := websocket.NetConn(t.Context(), socket, websocket.MessageText)
			bot := testkit.NewPeer(t, stream, stream, func() { _ = socket.CloseNow() })
			bot.Type("bot Robo\njoin " + class.Code + "\nwait")
			for range queued {
				bot.Type("theory" + strings.Repeat(" ", 1000))
			}
			bot.Type("quit")
			if queued == 2 {
				ctx, cancel := context.WithTimeout(t.Context(), testkit.Patience)
				defer cancel()
				require.NoError(t, socket.Ping(ctx), "the bot's own pings are answered")
			}
			testkit.Eventually(t, "more pings than may go unanswered", func() bool { return pings.Load() >= 5 })
			class.Host.Do("start easy hints")
			assert.Equal(t, queued, strings.Count(bot.Rest(), `"type":"theory"`))
		})
	}
}

func TestAWebSocketThatStopsReadingHasAsLongAsAnyOtherClient(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	// The library gives up on writing a ping after five seconds. That must fall within our own wait
	// for the pong, which is half of keepAlive, and before the stall is over.
	const keepAlive, stall = 10500 * time.Millisecond, 17 * time.Second
	node, running := tuned(t, func(s *server.Server) { s.SetTimeouts(0, stall, keepAlive) })
	socket, _ := testkit.DialWebSocket(t, node.Web, nil)
	awaitConnections(t, running, 1)
	start := time.Now()
	requests := []byte(strings.Repeat("help\n", 12_000))
	require.NoError(t, socket.Write(t.Context(), websocket.MessageText, requests))
	awaitConnections(t, running, 0)
	assert.GreaterOrEqual(t, time.Since(start), stall)
}

func TestAWebSocketThatIsClosedGetsItsCloseFrameBack(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	for range 20 {
		socket, _ := testkit.DialWebSocket(t, node.Web, nil)
		require.NoError(t, socket.Close(websocket.StatusNormalClosure, ""))
	}
}

func TestATelnetStudentInTheLobbyIsNeverSilentForLong(t *testing.T) {
	t.Parallel()
	node, _ := tuned(t, quickKeepAlives)
	class, student := node.Class(""), node.Text()
	student.SignUp("Ada")
	student.Say("join "+class.Code, "lobby> ")
	assert.Equal(t, " \b \b \b", student.Expect(" \b \b \b"))
	class.Host.Do("start easy hints")
	student.Expect("Enter a guess: ")
}

func TestAWebSocketMessageCarriesABatchOfLines(t *testing.T) {
	t.Parallel()
	p := testkit.WebSocket(t, testkit.Start(t).Web, nil)
	p.Send(strings.Repeat("top"+strings.Repeat(" ", 1020)+"\n", 63) + "theory")
	assert.Equal(t, 63, strings.Count(p.Expect(`"type":"theory"`), `"type":"boards"`))
}
