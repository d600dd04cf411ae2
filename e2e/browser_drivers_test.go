package e2e_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// window is the little that the tests need of a browser. All else is done by scripts, which are the same in each.
type window interface {
	// evaluate runs an expression whose value, or promise, is a string.
	evaluate(script string) (string, error)
	navigate(address string) error
	resize(width, height int) error
	click(x, y float64) error
	// keys types text, in which \r is Enter.
	keys(text string) error
	// sibling opens a window that shares this one's storage.
	sibling(t *testing.T) window
}

// browser opens a window with storage of its own. All tests share one process of each browser.
type browser func(t *testing.T) window

// inEachBrowser runs a test in Chromium and in Firefox.
func inEachBrowser(t *testing.T, test func(t *testing.T, open browser)) {
	t.Parallel()
	for name, open := range map[string]browser{"Chromium": chromium, "Firefox": firefox} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, open)
		})
	}
}

var sharedChromium struct {
	sync.Once
	ctx context.Context
	err error
}

// unusedFeatures start processes of their own for each window, which would take half of the tests' time.
const unusedFeatures = "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton," +
	"PreloadTopChromeWebUI,SpareRendererForSitePerProcess"

// otherHost leads to loopback in Chromium, which trusts it as little as a classroom's own address.
const otherHost = "classroom.test"

// chromium stills animations, which are costly to draw. Firefox runs with them.
func chromium(t *testing.T) window {
	program, shared := testkit.Need(t, "chromium", "chromium-browser", "google-chrome"), &sharedChromium
	shared.Do(func() {
		options := append(chromedp.DefaultExecAllocatorOptions[:],
			chromedp.ExecPath(program),
			chromedp.DisableGPU,
			chromedp.Flag("disable-quic", true),
			chromedp.Flag("disable-component-update", true),
			chromedp.Flag("disable-features", unusedFeatures),
			chromedp.Flag("force-prefers-reduced-motion", true),
			chromedp.Flag("host-resolver-rules", "MAP "+otherHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
			chromedp.Flag("ignore-certificate-errors", true),
			chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		)
		allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, stop := chromedp.NewContext(allocator)
		testkit.AtExit(func() {
			stop()
			stopAllocator()
		})
		shared.ctx, shared.err = ctx, chromedp.Do(ctx)
	})
	require.NoError(t, shared.err)
	return chromiumWindow{shared.ctx}.open(t, chromedp.WithNewBrowserContext())
}

type chromiumWindow struct{ ctx context.Context }

func (w chromiumWindow) open(t *testing.T, options ...chromedp.ContextOption) window {
	ctx, cancel := chromedp.NewContext(w.ctx, append(options, chromedp.WithNewWindow(true))...)
	t.Cleanup(cancel)
	require.NoError(t, chromedp.Do(ctx))
	return chromiumWindow{ctx}
}

func (w chromiumWindow) sibling(t *testing.T) window { return w.open(t) }
func (w chromiumWindow) keys(text string) error      { return chromedp.Do(w.ctx, chromedp.KeyEvent(text)) }
func (w chromiumWindow) click(x, y float64) error {
	return chromedp.Do(w.ctx, chromedp.MouseClickXY(x, y))
}
func (w chromiumWindow) navigate(address string) error {
	return chromedp.Do(w.ctx, chromedp.Navigate(address))
}

func (w chromiumWindow) evaluate(script string) (string, error) {
	ctx, cancel := context.WithTimeout(w.ctx, testkit.Patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
}

func (w chromiumWindow) resize(width, height int) error {
	return chromedp.Do(w.ctx, chromedp.EmulateViewport(int64(width), int64(height)))
}

// prefer sets the colour scheme.
func (w chromiumWindow) prefer(scheme string) error {
	_, err := chromedp.Call(w.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	return err
}

// bidi is a WebDriver BiDi session with Firefox.
type bidi struct {
	socket  *websocket.Conn
	mu      sync.Mutex
	lastID  int
	waiting map[int]chan bidiAnswer
}

type bidiAnswer struct {
	ID             int
	Error, Message string
	Result         struct {
		Context, UserContext string
		Result               struct{ Value string }
		ExceptionDetails     struct{ Text string }
	}
}

type object = map[string]any

var sharedFirefox struct {
	sync.Once
	bidi
	err error
}

func firefox(t *testing.T) window {
	program, shared := testkit.Need(t, "firefox-esr"), &sharedFirefox
	shared.Do(func() { shared.err = shared.start(program) })
	require.NoError(t, shared.err)
	made, err := shared.call("browser.createUserContext", object{})
	require.NoError(t, err)
	return firefoxWindow{bidi: &shared.bidi, user: made.Result.UserContext}.sibling(t)
}

func (b *bidi) start(program string) error {
	profile, err := os.MkdirTemp("", "highlow-firefox-")
	if err != nil {
		return err
	}
	// With no DNS it can reach nothing but the tests' own servers.
	const settings = `user_pref("network.dns.disabled", true);
		user_pref("fission.autostart", false);
		user_pref("dom.ipc.processCount", 2);`
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(settings), 0o600); err != nil {
		return err
	}
	command := exec.Command(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	command.Env = append(os.Environ(), "HOME="+profile)
	output, err := command.StderrPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	testkit.AtExit(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
		_ = os.RemoveAll(profile)
	})
	var address string
	for lines := bufio.NewScanner(output); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	_ = output.Close()
	b.socket, _, err = websocket.Dial(context.Background(), address+"/session", nil)
	if err != nil {
		return err
	}
	b.socket.SetReadLimit(-1)
	b.waiting = map[int]chan bidiAnswer{}
	go b.deliverAnswers()
	_, err = b.call("session.new", object{"capabilities": object{"alwaysMatch": object{"acceptInsecureCerts": true}}})
	return err
}

func (b *bidi) deliverAnswers() {
	for {
		_, message, err := b.socket.Read(context.Background())
		if err != nil {
			return
		}
		var answer bidiAnswer
		_ = json.Unmarshal(message, &answer) // a field of another type is one that no test reads
		b.mu.Lock()
		if caller := b.waiting[answer.ID]; caller != nil {
			caller <- answer
		}
		b.mu.Unlock()
	}
}

func (b *bidi) call(method string, params object) (answer bidiAnswer, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), testkit.Patience)
	defer cancel()
	answered := make(chan bidiAnswer, 1)
	b.mu.Lock()
	b.lastID++
	id := b.lastID
	b.waiting[id] = answered
	b.mu.Unlock()
	if err := wsjson.Write(ctx, b.socket, object{"id": id, "method": method, "params": params}); err != nil {
		return answer, err
	}
	select {
	case answer = <-answered:
	case <-ctx.Done():
		return answer, ctx.Err()
	}
	if problem := answer.Error + answer.Message + answer.Result.ExceptionDetails.Text; problem != "" {
		err = fmt.Errorf("%s: %s", method, problem)
	}
	return answer, err
}

type firefoxWindow struct {
	*bidi
	user, context string
}

func (w firefoxWindow) sibling(t *testing.T) window {
	made, err := w.call("browsingContext.create", object{"type": "window", "userContext": w.user})
	require.NoError(t, err)
	w.context = made.Result.Context
	t.Cleanup(func() { _ = w.do("browsingContext.close", object{}) })
	return w
}

func (w firefoxWindow) do(method string, params object) error {
	params["context"] = w.context
	_, err := w.call(method, params)
	return err
}

func (w firefoxWindow) evaluate(script string) (string, error) {
	target := object{"context": w.context}
	answer, err := w.call("script.evaluate", object{"expression": script, "awaitPromise": true, "target": target})
	return answer.Result.Result.Value, err
}

func (w firefoxWindow) navigate(address string) error {
	return w.do("browsingContext.navigate", object{"url": address, "wait": "interactive"})
}

func (w firefoxWindow) resize(width, height int) error {
	return w.do("browsingContext.setViewport", object{"viewport": object{"width": width, "height": height}})
}

func (w firefoxWindow) perform(device string, actions ...object) error {
	return w.do("input.performActions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func (w firefoxWindow) click(x, y float64) error {
	return w.perform("pointer", object{"type": "pointerMove", "x": int(x), "y": int(y)},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (w firefoxWindow) keys(text string) error {
	var actions []object
	for _, key := range strings.ReplaceAll(text, "\r", "\uE007") {
		down, up := object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)}
		actions = append(actions, down, up)
	}
	return w.perform("key", actions...)
}
