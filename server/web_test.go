package server_test

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/catalog"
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
	static := staticFolder(t, node)
	pathsByStatus := map[int][]string{
		http.StatusOK: {
			"/", "/top", "/Top/", "/c/ABCDEF", "/join", "/join/ABCDEF", "/JOIN/abcdef/", "/k7wxm4", "/K7WXM4/", "/host",
			"/host/ABCDEF", "/healthz", "/api/top/Easy", "/api/messages",
			static + "main.js", static + "playing/play.js",
		},
		http.StatusNotFound: {
			"/top/x", "/join/a/b", "/api/top/nonsense", "/nonsense", "/metrics",
			"/static/", static + "shared", static + "shared/", static + "..%2fweb.go", static + "index.html",
		},
	}
	for want, paths := range pathsByStatus {
		for _, path := range paths {
			status, header, _ := get(t, node.Web, path)
			assert.Equal(t, want, status, path)
			assert.Contains(t, header.Get("Content-Security-Policy"), "default-src 'none'", path)
		}
	}
}

func TestThePageGetsTheLanguageThatItNamesOrEnglish(t *testing.T) {
	node := testkit.Start(t)
	etags := map[string]bool{}
	for asked, want := range map[string]string{"": "en", "nonsense": "en", "EN-xa": catalog.PseudoTag} {
		language, _ := catalog.Find(want)
		_, header, body := get(t, node.Web, "/api/messages?language="+asked)
		etags[header.Get("ETag")] = true
		assert.Contains(t, body, `"tag":"`+want+`"`)
		assert.Contains(t, body, language.Text("page.cancel"))

		_, _, document := get(t, node.Web, "/?language="+asked)
		assert.Contains(t, document, `<html lang="`+want+`"`)
		assert.Contains(t, document, "<noscript>"+language.Text("page.needs_script"))
	}
	assert.Len(t, etags, 2)
}

func TestThePolicyNamesTheWebSocketForOlderSafari(t *testing.T) {
	node := testkit.Start(t, behindTLSProxy)
	_, header, _ := get(t, node.Web, "/")
	assert.Contains(t, header.Get("Content-Security-Policy"),
		"script-src 'self'; style-src 'self'; img-src 'self'; "+
			"connect-src 'self' ws://"+node.Web+" wss://"+node.Web+" ws://game.example wss://game.example;")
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
	node := testkit.Start(t, behindTLSProxy)
	for origin, want := range map[string]int{
		"http://" + node.Web: 101, "https://game.example": 101, "https://other.example": 403,
		"https://game.example.other.example": 403, "null": 403,
	} {
		_, status := testkit.DialWebSocket(t, node.Web, http.Header{"Origin": {origin}})
		assert.Equal(t, want, status, origin)
	}
}

func TestTheJoinAddressIsOneThatTheClassCanReach(t *testing.T) {
	node := testkit.Start(t, func(setup *testkit.Setup) { setup.Server.PublicHost = "lab.example" })
	code := node.Class("").Code
	_, port, _ := strings.Cut(node.Web, ":")
	addresses := map[string]string{"game.example": "https://game.example", node.Web: "http://lab.example:" + port}
	for host, want := range addresses {
		header := http.Header{"Host": {host}, "Origin": {"https://" + host}}
		join := testkit.WebSocket(t, node.Web, header).Do("watch %s", code).Object("join")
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
