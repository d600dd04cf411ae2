package e2e_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"

	"github.com/coder/websocket"

	"highlow/internal/testkit"
)

// wifi is a relay before the web port that holds back or loses a page's replies.
type wifi struct {
	t   *testing.T
	URL string

	mu      sync.Mutex
	blocked bool
	// released is closed unless replies are being held.
	released chan struct{}
	held     int
	// session ends when the connections are cut.
	session context.Context
	end     context.CancelFunc
}

func newWiFi(t *testing.T, web string) *wifi {
	w := &wifi{t: t}
	w.session, w.end = context.WithCancel(t.Context())
	w.released = make(chan struct{})
	w.release()
	files := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: web})
	files.Transport = oneOff.Transport
	routes := http.NewServeMux()
	routes.Handle("/", files)
	routes.HandleFunc("/ws", func(response http.ResponseWriter, r *http.Request) { w.carry(response, r, web) })
	relay := httptest.NewServer(routes)
	t.Cleanup(relay.Close)
	w.URL = relay.URL
	return w
}

func (w *wifi) carry(response http.ResponseWriter, r *http.Request, web string) {
	w.mu.Lock()
	blocked, ctx := w.blocked, w.session
	w.mu.Unlock()
	if blocked {
		http.Error(response, "blocked", http.StatusForbidden)
		return
	}
	server, _, err := websocket.Dial(ctx, "ws://"+web+"/ws", nil)
	if err != nil {
		return
	}
	defer func() { _ = server.CloseNow() }()
	server.SetReadLimit(-1)
	page, err := websocket.Accept(response, r, nil)
	if err != nil {
		return
	}
	defer func() { _ = page.CloseNow() }()
	pass := func(from, to *websocket.Conn, mayPass func(context.Context) bool) {
		defer func() { _ = to.CloseNow() }()
		for {
			kind, message, err := from.Read(ctx)
			if err != nil || !mayPass(ctx) || to.Write(ctx, kind, message) != nil {
				return
			}
		}
	}
	go pass(page, server, func(context.Context) bool { return true })
	pass(server, page, w.awaitRelease)
}

func (w *wifi) awaitRelease(ctx context.Context) bool {
	w.mu.Lock()
	released := w.released
	w.held++
	w.mu.Unlock()
	select {
	case <-released:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

func (w *wifi) change(change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change()
}

// hold keeps replies back until release.
func (w *wifi) hold() { w.change(func() { w.released, w.held = make(chan struct{}), 0 }) }

// awaitHeld waits until a reply is being kept back.
func (w *wifi) awaitHeld() {
	testkit.Eventually(w.t, "a reply", func() (held bool) {
		w.change(func() { held = w.held > 0 })
		return held
	})
}

func (w *wifi) release() { w.change(func() { close(w.released) }) }

// cut drops every connection. The page may connect again at once.
func (w *wifi) cut() {
	w.change(func() { w.end(); w.session, w.end = context.WithCancel(w.t.Context()) })
}

// block lets plain requests through, and no WebSocket.
func (w *wifi) block(blocked bool) { w.change(func() { w.blocked = blocked }) }

// loseReply lets the server carry out what act sends, and drops the connection in place of the reply.
func (w *wifi) loseReply(act func()) {
	w.hold()
	act()
	w.awaitHeld()
	w.cut()
	w.release()
}

// away keeps a page offline while something happens.
func (w *wifi) away(p page, meanwhile func()) {
	w.block(true)
	w.cut()
	p.until("one('#connection').firstChild")
	meanwhile()
	w.block(false)
	p.until("!one('#connection').firstChild")
}
