package server_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"highlow/internal/protocol"
	"highlow/internal/testkit"
	"highlow/server"
)

// tuned starts a node, and lets a test change and inspect its server.
func tuned(t *testing.T, tune func(*server.Server), changes ...func(*testkit.Setup)) (*testkit.Node, *server.Server) {
	var running *server.Server
	node := testkit.Start(t, append(changes, func(setup *testkit.Setup) {
		setup.BeforeServing = func(s *server.Server) {
			running = s
			tune(s)
		}
	})...)
	return node, running
}

func awaitConnections(t *testing.T, s *server.Server, want int) {
	t.Helper()
	testkit.Eventually(t, fmt.Sprint(want, " connections"), func() bool {
		connections, sessions := s.Counts()
		return connections == want && sessions <= want
	})
}

func TestNoGoroutineOutlivesItsConnection(t *testing.T) {
	node, running := tuned(t, func(*server.Server) {})
	class := node.Class("--bots")
	before := goleak.IgnoreCurrent()
	var peers []*testkit.Peer
	waitInLobby := "json\njoin " + class.Code + "\nwait"
	for i, lines := range []string{
		"", "play", "watch", "watch " + class.Code, "reverse\n1\n1", "quit",
		waitInLobby, waitInLobby + "\n" + strings.Repeat("top\n", 1000),
	} {
		for kind, p := range []*testkit.Peer{
			node.Text(),
			testkit.SSH(t, node.SSH, nil).Shell(),
			testkit.SSH(t, node.SSH, nil).Terminal(80, 24, "").Peer,
			testkit.WebSocket(t, node.Web, nil),
		} {
			p.Send(fmt.Sprintf("login P%d-%d\n%s", i, kind, lines))
			p.Expect("Welcome")
			peers = append(peers, p)
		}
	}
	silent, sessionless := testkit.Socket(t, node.SSH), testkit.SSH(t, node.SSH, nil)
	sessionless.Session()
	require.NoError(t, silent.Close())
	require.NoError(t, sessionless.Close())
	for _, p := range peers {
		p.Hang()
	}
	awaitConnections(t, running, 1)
	goleak.VerifyNone(t, before)
}

func maxConnections(n int) func(*testkit.Setup) {
	return func(setup *testkit.Setup) { setup.Server.MaxConnections = n }
}

func TestAtTheCapThoseWithNoNameMakeRoom(t *testing.T) {
	t.Parallel()
	node, running := tuned(t, func(*server.Server) {}, maxConnections(5))
	class := node.Class("")
	projector := node.JSON()
	projector.Do("watch %s", class.Code)
	oldest, newer := node.JSON(), node.Text()
	newer.Expect("Your name")
	silent := testkit.Dial(t, node.SSH)
	silent.Expect("SSH-2.0")

	node.Player("Ada")
	assert.Contains(t, newer.Rest(), "The server is full")
	node.Player("Bob").Do("join %s", class.Code)
	assert.Contains(t, oldest.Rest(), "The server is full")
	node.Player("Cy")
	silent.Rest()
	projector.Await(func(view testkit.Object) bool { return view.Int("players") == 1 })
	node.Player("Dee")
	projector.Rest()

	assert.Equal(t, "HighLow is full. Please try again in a minute.\r\n", node.Text().Rest())
	_, err := testkit.TrySSH(t, node.SSH, "guest")
	require.ErrorContains(t, err, "HighLow is full")
	status, _, _ := get(t, node.Web, "/")
	assert.Equal(t, http.StatusServiceUnavailable, status)
	class.Host.Hang()
	awaitConnections(t, running, 4)
	node.Player("Eve")
}

func TestABurstOfSilentSocketsEvictsNoStudentAtTheNamePrompt(t *testing.T) {
	testkit.Slow(t)
	for _, c := range []struct{ limit, burst int }{{10_000, 4200}, {200, 600}} {
		t.Run(fmt.Sprint(c.burst, " at a cap of ", c.limit), func(t *testing.T) {
			node, running := tuned(t, func(*server.Server) {}, maxConnections(c.limit))
			var students []*testkit.Peer
			arrive := func(p *testkit.Peer) {
				p.Expect("Your name")
				students = append(students, p)
			}
			flood := func(sockets int) {
				for i := range sockets {
					_, err := testkit.Socket(t, []string{node.Telnet, node.SSH}[i%2]).Read(make([]byte, 1))
					require.NoError(t, err)
				}
			}
			for range 15 {
				arrive(node.Text())
				arrive(testkit.SSH(t, node.SSH, nil).Shell())
			}
			flood(c.burst)
			arrive(node.Text())
			flood(50)
			awaitConnections(t, running, min(c.limit, len(students)+c.burst+50))
			for i, student := range students {
				student.Say(fmt.Sprint("Pat ", i), "Welcome")
			}
		})
	}
}

func trusting(proxy string) func(*testkit.Setup) {
	return func(setup *testkit.Setup) { setup.Server.TrustedProxies = []netip.Prefix{netip.MustParsePrefix(proxy)} }
}

// The addresses here are only ever words in a header.
func viaProxy(node *testkit.Node, client string) *testkit.Peer {
	p := node.Text()
	p.Type("PROXY TCP4 " + client + " 192.0.2.200 1234 2323\r\n")
	return p
}

func TestAnAddressKeepsToItsShareAsATrustedProxyReportsIt(t *testing.T) {
	t.Parallel()
	node, _ := tuned(t, func(s *server.Server) { s.SetPerAddress(2) }, trusting("127.0.0.0/8"))
	viaProxy(node, "192.0.2.1").SignUp("Ada")
	troublemaker := viaProxy(node, "192.0.2.1")
	troublemaker.Expect("Your name")
	viaProxy(node, "192.0.2.1").SignUp("Bob")
	assert.Contains(t, troublemaker.Rest(), "Too many connections come from your network, and this one")
	assert.Contains(t, viaProxy(node, "192.0.2.1").Rest(), "Too many connections come from your network. Please")
	viaProxy(node, "192.0.2.2").SignUp("Cy")

	for _, hops := range []string{
		"192.0.2.99, 192.0.2.1, 127.0.0.5", "192.0.2.1:51234", "192.0.2.1:80, 127.0.0.5:443",
		"[::ffff:192.0.2.1]:51234", "[::ffff:192.0.2.1]",
	} {
		_, status := testkit.DialWebSocket(t, node.Web, http.Header{"X-Forwarded-For": {hops}})
		assert.Equal(t, http.StatusServiceUnavailable, status, hops)
	}
	testkit.WebSocket(t, node.Web, http.Header{"X-Forwarded-For": {"192.0.2.1, 192.0.2.3"}}).Do("login Dee")
}

func TestNobodyElsesHeaderIsBelieved(t *testing.T) {
	t.Parallel()
	node, _ := tuned(t, func(s *server.Server) { s.SetPerAddress(1) }, trusting("127.0.0.99/32"))
	for i := range 3 {
		p := viaProxy(node, "192.0.2.1")
		p.Expect("too long") // for a name
		p.SignUp(fmt.Sprint("T", i))
		testkit.WebSocket(t, node.Web, http.Header{"X-Forwarded-For": {"192.0.2.1"}}).Do("login W%d", i)
	}
}

func TestALoginThatNeverEndsIsClosed(t *testing.T) {
	t.Parallel()
	node, _ := tuned(t, func(s *server.Server) { s.SetTimeouts(time.Second, 0, 0) })
	playing := testkit.SSH(t, node.SSH, nil).Shell()
	playing.SignUp("Ada")
	sessionless := testkit.SSH(t, node.SSH, nil)
	testkit.Dial(t, node.SSH).Rest()
	require.Error(t, sessionless.Wait())
	playing.Say("top classic", "classic")
}

func TestAStudentWhoStopsReadingDelaysNobodyAndIsClosed(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	node, running := tuned(t, func(s *server.Server) { s.SetTimeouts(0, 2*time.Second, 0) })
	class := node.Class("", "Ada")
	session := testkit.SSH(t, node.SSH, nil).Session()
	overSSH, err := session.StdinPipe()
	require.NoError(t, err)
	_, err = session.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, session.Shell())
	for i, deaf := range []io.Writer{testkit.Socket(t, node.Telnet), overSSH} {
		go func() {
			_, _ = fmt.Fprintf(deaf, "Deaf %d\njoin %s\n%s", i, class.Code, strings.Repeat("help\n", 30_000))
		}()
	}
	testkit.Eventually(t, "both have joined", func() bool { return class.Host.Do("results").Int("players") == 3 })
	for range 3 {
		class.Host.Do("start easy")
		class.Students[0].Solve(class.Students[0].Do("wait"), 0)
		class.Host.Do("end")
	}
	awaitConnections(t, running, 2)
}

// closedLid stops reading when told to, and leaves its socket open.
type closedLid struct {
	net.Conn
	closed, released chan struct{}
}

func (c closedLid) Read(buffer []byte) (int, error) {
	n, err := c.Conn.Read(buffer)
	select {
	case <-c.closed:
		<-c.released
		return 0, io.EOF
	default:
		return n, err
	}
}

func TestADeadPeerIsFoundByKeepAlives(t *testing.T) {
	t.Parallel()
	node, running := tuned(t, func(s *server.Server) { s.SetTimeouts(0, 0, 500*time.Millisecond) })
	alive, aliveOnWeb := testkit.SSH(t, node.SSH, nil).Shell(), testkit.WebSocket(t, node.Web, nil)
	lid := closedLid{testkit.Socket(t, node.SSH), make(chan struct{}), make(chan struct{})}
	defer close(lid.released)
	config := &ssh.ClientConfig{User: "guest", HostKeyCallback: ssh.InsecureIgnoreHostKey()}
	conn, channels, requests, err := ssh.NewClientConn(lid, node.SSH, config)
	require.NoError(t, err)
	session, err := ssh.NewClient(conn, channels, requests).NewSession()
	require.NoError(t, err)
	_, err = session.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, session.Shell())
	close(lid.closed)
	testkit.DialWebSocket(t, node.Web, nil) // never reads, so never answers a ping

	awaitConnections(t, running, 2)
	alive.SignUp("Ada")
	aliveOnWeb.Do("top")
}

func TestIdleSessionsAreToldGoodbyeButNotWatchersOrContestants(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, func(setup *testkit.Setup) { setup.Sessions.IdleTimeout = time.Second })
	class, watcher := node.Class("", "Ada"), node.JSON()
	watcher.Do("watch")
	for _, idle := range []*testkit.Peer{node.Text(), testkit.SSH(t, node.SSH, nil).Shell()} {
		assert.Contains(t, idle.Rest(), "typed nothing for a while")
	}
	assert.Contains(t, node.Player("Bob").Rest(), "typed nothing for a while")
	tab := node.JSON()
	testkit.Eventually(t, "a session that only pings ends", func() bool {
		tab.Send(protocol.Ping)
		_, connected := tab.Reply()
		return !connected
	})
	for _, kept := range []*testkit.Peer{watcher, class.Host.Peer, class.Students[0].Peer} {
		kept.Do("top")
	}
}

func TestFastInputWaitsAndIsNeverDropped(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, func(setup *testkit.Setup) { setup.Sessions.RateLimit = 50 })
	start := time.Now()
	p := node.Player("Ada")
	p.Do("play hard adversary")
	p.Type(strings.Repeat("1\n", 150))
	for i := range 150 {
		reply, _ := p.Reply()
		require.Equal(t, i+1, reply.Int("guesses"))
	}
	assert.GreaterOrEqual(t, time.Since(start), time.Second, "a burst of 100, then 50 a second")
}

func TestShutdownTellsEveryKindOfPlayer(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	term := testkit.SSH(t, node.SSH, nil).Terminal(80, 24, "watch classic")
	term.Shows("classic")
	peers := []*testkit.Peer{node.Text(), testkit.SSH(t, node.SSH, nil).Shell(), testkit.WebSocket(t, node.Web, nil)}
	for _, p := range peers {
		p.Say("top classic", "classic")
	}
	handshaking := testkit.Dial(t, node.SSH)
	handshaking.Expect("SSH-2.0")
	node.Stop()
	for _, p := range peers {
		assert.Contains(t, p.Rest(), "The server is stopping")
	}
	term.Shows("The server is stopping")
	assert.False(t, term.Emulator.IsAltScreen())
	assert.Error(t, term.Session.Wait())
	handshaking.Rest()
}

func TestAConnectionThatHasSignedOutMakesRoomAgain(t *testing.T) {
	t.Parallel()
	node, _ := tuned(t, func(*server.Server) {}, maxConnections(2))
	staying, leaving := node.Player("Ada"), node.Player("Bob")
	leaving.Do("logout")
	node.Player("Cy")
	assert.Contains(t, leaving.Rest(), "The server is full")
	staying.Do("stats")
}
