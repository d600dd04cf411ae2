package server_test

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

var oneOff = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

func get(t *testing.T, address, path string) (int, http.Header, string) {
	t.Helper()
	response, err := oneOff.Get("http://" + address + path)
	require.NoError(t, err)
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	return response.StatusCode, response.Header, string(body)
}

func TestRoutes(t *testing.T) {
	node := testkit.Start(t)
	for path, want := range map[string]int{
		"/": 200, "/top": 200, "/c/ABCDEF": 200, "/join/ABCDEF": 200, "/k7wxm4": 200, "/static/shared/protocol.js": 200, "/healthz": 200, "/api/top/Easy": 200,
		"/join": 200, "/JOIN/abcdef/": 200, "/Top/": 200, "/host": 200, "/host/ABCDEF": 200, "/K7WXM4/": 200, "/top/x": 404, "/join/a/b": 404,
		"/api/top/nonsense": 404, "/nonsense": 404, "/static/": 404, "/static/..%2fweb.go": 404, "/static/shared": 404, "/static/shared/": 404, "/metrics": 404,
	} {
		status, header, _ := get(t, node.Web, path)
		assert.Equal(t, want, status, path)
		assert.Contains(t, header.Get("Content-Security-Policy"), "default-src 'none'; script-src 'self';", path)
	}
}

func TestThePolicyNamesTheWebSocketForOlderSafari(t *testing.T) {
	node := testkit.Start(t, func(setup *testkit.Setup) { setup.Server.PublicURL = "https://game.example" })
	_, header, _ := get(t, node.Web, "/")
	assert.Contains(t, header.Get("Content-Security-Policy"),
		"connect-src 'self' ws://"+node.Web+" wss://"+node.Web+" ws://game.example wss://game.example;")
}

func TestABrowserFetchesEachFileOnce(t *testing.T) {
	node := testkit.Start(t)
	_, header, _ := get(t, node.Web, "/static/main.js")
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+node.Web+"/static/main.js", nil)
	require.NoError(t, err)
	request.Header.Set("If-None-Match", header.Get("ETag"))
	response, err := oneOff.Do(request)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	assert.Equal(t, http.StatusNotModified, response.StatusCode)
}

func TestTheAPIGivesTheBoardObjectAndMetricsCountGuesses(t *testing.T) {
	node := testkit.Start(t)
	p := testkit.WebSocket(t, node.Web, nil)
	p.Do("login Ada")
	won := p.Solve(p.Do("play medium"), 0)
	_, header, body := get(t, node.Web, "/api/top/medium")
	assert.Equal(t, "application/json", header.Get("Content-Type"))
	board := testkit.ParseObject(t, body)
	assert.Equal(t, "board", board.Type)
	columns := []string{"rank", "name", "guesses", "games", "date", "lucky"}
	assert.Equal(t, p.Do("top medium").Table("rows", columns...), board.Table("rows", columns...))

	_, _, metrics := get(t, node.Metrics, "/metrics")
	guesses, _ := json.Marshal(won.Int("guesses"))
	assert.Contains(t, metrics, "\nhighlow_guesses_total "+string(guesses)+"\n")
	assert.Contains(t, metrics, "\nhighlow_sessions 1\n")
}

func TestOnlyOurOwnPagesMayOpenTheWebSocket(t *testing.T) {
	node := testkit.Start(t, func(setup *testkit.Setup) { setup.Server.PublicURL = "https://game.example" })
	for origin, want := range map[string]int{
		"http://" + node.Web: 101, "https://game.example": 101, "https://other.example": 403, "https://game.example.other.example": 403, "null": 403,
	} {
		_, status := testkit.DialWebSocket(t, node.Web, http.Header{"Origin": {origin}})
		assert.Equal(t, want, status, origin)
	}
}

func TestTheJoinAddressIsOneThatTheClassCanReach(t *testing.T) {
	node := testkit.Start(t, func(setup *testkit.Setup) { setup.Server.PublicHost = "lab.example" })
	code := node.Class("").Code
	_, port, _ := strings.Cut(node.Web, ":")
	for host, want := range map[string]string{"game.example": "https://game.example", node.Web: "http://lab.example:" + port} {
		join := testkit.WebSocket(t, node.Web, http.Header{"Host": {host}, "Origin": {"https://" + host}}).Do("watch %s", code).Object("join")
		assert.Equal(t, want+"/join/"+code, join.Str("url"))
		assert.Regexp(t, `^ssh -p \d+ lab.example$`, join.Str("ssh"))
	}
}

func TestAnOversizedMessageClosesTheWebSocket(t *testing.T) {
	p := testkit.WebSocket(t, testkit.Start(t).Web, nil)
	p.Refused("line-too-long", "%s", strings.Repeat("x", 2000))
	p.Send(strings.Repeat("x", 70_000))
	assert.NotContains(t, p.Rest(), "{")
}
