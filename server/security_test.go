package server_test

import (
	"crypto/tls"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/arena"
	"highlow/internal/testkit"
)

// These addresses are only ever named in the header of a proxy on loopback.
const (
	atSchool   = "10.20.30.40"
	onInternet = "203.0.113.9"
)

func behindTLSProxy(setup *testkit.Setup) {
	trusting("127.0.0.1/32")(setup)
	setup.Server.PublicURL = "https://game.example"
}

func forwardedFor(address string, more ...string) http.Header {
	header := http.Header{"X-Forwarded-For": {address}}
	for i := 0; i < len(more); i += 2 {
		header.Set(more[i], more[i+1])
	}
	return header
}

// school is a node with one of each kind of player, as the lines that sign them in.
type school struct {
	*testkit.Node
	maker                             testkit.Player
	teacher, moderator, card, anybody string
}

func startSchool(t *testing.T, changes ...func(*testkit.Setup)) school {
	s := school{Node: testkit.Start(t, changes...)}
	s.maker = s.Player("Teacher")
	s.maker.Do("class new Maths")
	_, code, err := arena.Appoint(s.Store, "Keeper")
	require.NoError(t, err)
	s.teacher, s.moderator = "login Teacher "+s.maker.Code, "login Keeper "+code
	s.card, s.anybody = "login "+s.maker.AddList("Mia Roy\n").Str("rows.0.code"), "login Ada "+s.Player("Ada").Code
	return s
}

// admitted says which of the teacher, the moderator, the card and anybody can sign in.
func (s school) admitted(p *testkit.Peer) (who string) {
	for i, line := range []string{s.teacher, s.moderator, s.card, s.anybody} {
		if reply := p.Ask("%s", line); reply.Type == "welcome" {
			who += "TMCA"[i : i+1]
		} else {
			assert.Equal(s.T, "not-secure", reply.Str("code"))
		}
	}
	return who
}

func inJSON(p *testkit.Peer) *testkit.Peer {
	p.Do("json")
	return p
}

func TestWhoMaySignInFromWhere(t *testing.T) {
	t.Parallel()
	s := startSchool(t, trusting("127.0.0.1/32"), func(setup *testkit.Setup) {
		setup.Server.SchoolNetworks = []netip.Prefix{netip.MustParsePrefix("198.51.100.0/24")}
	})
	wanted := map[string]string{
		"127.0.0.7": "TMCA", "::1": "TMCA", onInternet: "A", "2001:db8::9": "A", "unknown": "A",
		atSchool: "CA", "::ffff:192.168.1.9": "CA", "fd12::9": "CA", "169.254.3.4": "CA", "198.51.100.9": "CA",
		"127.0.0.7, " + onInternet: "A",
	}
	own, err := net.InterfaceAddrs()
	require.NoError(t, err)
	for _, address := range own {
		network := netip.MustParsePrefix(address.String())
		wanted[network.Addr().String()] = "TMCA"
		if neighbour := network.Masked().Addr(); neighbour != network.Addr() && !neighbour.IsLoopback() {
			wanted[neighbour.String()] = "CA"
		}
	}
	for address, want := range wanted {
		assert.Equal(t, want, s.admitted(testkit.WebSocket(t, s.Web, forwardedFor(address))), address)
	}
	assert.Equal(t, "CA", s.admitted(inJSON(viaProxy(s.Node, atSchool))))
	assert.Equal(t, "A", s.admitted(inJSON(viaProxy(s.Node, onInternet))))
	assert.Equal(t, "TMCA", s.admitted(testkit.WebSocket(t, "wss://"+s.Web, forwardedFor(onInternet))))
	viaProxy(s.Node, onInternet).Say("bot "+strings.TrimPrefix(s.card, "login "), `"code":"not-secure"`)
}

func TestATrustedProxysHTTPSIsSecure(t *testing.T) {
	t.Parallel()
	const proto = "X-Forwarded-Proto"
	plain, secure := startSchool(t, trusting("127.0.0.1/32")), startSchool(t, behindTLSProxy)
	for _, c := range []struct {
		school school
		header []string
		want   string
	}{
		{plain, []string{proto, "https"}, "TMCA"},
		{plain, []string{proto, "http, https"}, "A"},
		{secure, nil, "TMCA"},
		{secure, []string{"Origin", "https://game.example"}, "TMCA"},
		{secure, []string{"Origin", "http://" + secure.Web}, "A"},
		{secure, []string{proto, "http"}, "A"},
	} {
		p := testkit.WebSocket(t, c.school.Web, forwardedFor(onInternet, c.header...))
		assert.Equal(t, c.want, c.school.admitted(p), c.header)
	}

	// A proxy that passes on the stream has not written the headers.
	p := testkit.Dial(t, secure.Web)
	p.Type("PROXY TCP4 " + onInternet + " 192.0.2.200 1234 8080\r\nGET /ws HTTP/1.1\r\nHost: game.example\r\n" +
		"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n" +
		"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nX-Forwarded-Proto: https\r\nX-Forwarded-For: ::1\r\n\r\n")
	p.Expect(`"insecure":{"cards":false,"url":"https://game.example"`)
}

func TestTheRefusalComesBeforeTheCodeIsAskedForAndSaysWhereToGo(t *testing.T) {
	t.Parallel()
	s := startSchool(t, trusting("127.0.0.1/32"))
	lesson := s.maker.Do("contest new --class").Str("code")
	p := viaProxy(s.Node, onInternet)
	assert.Contains(t, p.Expect("Your name: "), "Do not type a card")
	for _, line := range []string{"Teacher", "login keeper", "Teacher 2222-3333-4444", "join " + lesson, "/class new"} {
		said := p.Say(line, "Your name: ")
		assert.Contains(t, said, "Others could read this connection", line)
		assert.Contains(t, said, "\r\nhttps://"+s.Web+"\r\nssh -p ", line)
	}
	p.Say("Ada", "Your player code")
	assert.NotContains(t, viaProxy(s.Node, atSchool).Expect("Your name: "), "Do not type")
}

func TestAClassIsMadeOnlyOnASecureConnection(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, trusting("127.0.0.1/32"))
	p := inJSON(viaProxy(node, atSchool))
	p.Do("login Ada")
	p.Refused("not-secure", "class new Maths")
	p.Do("contest new")
}

func TestWhoeverBecomesATeacherOrModeratorLeavesAnInsecureConnection(t *testing.T) {
	t.Parallel()
	s := startSchool(t, trusting("127.0.0.1/32"))
	for name, appoint := range map[string]func(){
		"Bob": func() { s.maker.Do("class teacher Bob --yes") },
		"Cy": func() {
			cy, err := s.Arena.Named("Cy")
			require.NoError(t, err)
			require.NoError(t, arena.Promote(s.Store, cy.Player))
		},
	} {
		p := inJSON(viaProxy(s.Node, atSchool))
		player := testkit.Player{Name: name, Code: p.Do("login %s", name).Str("code")}
		p.Do("watch me")
		secure := s.Return(player)
		appoint()
		assert.Equal(t, "not-secure", p.AwaitType("signed-out").Str("case"))
		p.Refused("not-secure", "class roster")
		p.Refused("name-needed", "play")
		secure.Do("play")
	}
}

func TestTheClassIsNeverInvitedToACertificateWarning(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	header := http.Header{"Host": {"lab.example:8080"}, "Origin": {"https://lab.example:8080"}}
	code := node.Class("").Code
	join := testkit.WebSocket(t, "wss://"+node.Web, header).Do("watch %s", code).Object("join")
	assert.Equal(t, "http://lab.example:8080/join/"+code, join.Str("url"))
}

func TestAFullServerSaysSoOverHTTPS(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, maxConnections(1))
	node.Player("Ada")
	conn := tls.Client(testkit.Socket(t, node.Web), testkit.AnyCertificate())
	require.NoError(t, conn.Handshake())
	p := testkit.NewPeer(t, conn, conn, func() { _ = conn.Close() })
	p.Say("GET / HTTP/1.0\r\n\r", "503 Service Unavailable")
}
