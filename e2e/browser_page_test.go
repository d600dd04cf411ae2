package e2e_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

type screen struct{ width, height int }

var (
	phone     = screen{360, 640}
	keypadUp  = screen{360, 300}
	laptop    = screen{1280, 800}
	fullHD    = screen{1920, 1080}
	oldBeamer = screen{1024, 768}
)

// page is a window as a person uses it: by what it says, with a pointer and keys.
type page struct {
	t *testing.T
	window
}

func (open browser) at(t *testing.T, address string, size screen) page {
	return page{t, open(t)}.sized(size).goTo(address)
}

// browse opens a page in Chromium.
func browse(t *testing.T, address string, size screen) page {
	return browser(chromium).at(t, address, size)
}

// newTab shares the page's storage.
func (p page) newTab(address string) page {
	return page{p.t, p.sibling(p.t)}.sized(laptop).goTo(address)
}

func (p page) sized(size screen) page {
	require.NoError(p.t, p.resize(size.width, size.height))
	return p
}

func (p page) goTo(address string) page {
	require.NoError(p.t, p.navigate(address))
	return p
}

func (p page) reload() {
	p.t.Helper()
	p.run("window.old = true; setTimeout(() => location.reload());")
	p.until("!window.old")
}

// scriptHelpers are in scope of every script. Text is read without the marks that isolate names.
const scriptHelpers = `const all = selector => [...document.querySelectorAll(selector)];
	const one = selector => all(selector)[0];
	const text = (element = document.body) =>
		element.innerText.replace(/[\u2068\u2069]/g, "").replace(/\s+/g, " ").trim();
	const inView = element => {
		const box = element.getBoundingClientRect();
		return box.height > 0 && box.top >= -1 && box.bottom <= innerHeight + 1;
	};
	const inFront = selector => [...(one("dialog[open]") ?? document).querySelectorAll(selector)];
	const control = label => inFront("button, a, summary, label")
		.find(e => e.offsetParent && !e.disabled && (e.getAttribute("aria-label") ?? text(e)).startsWith(label));`

func (p page) value(script string, into any) error {
	body := scriptHelpers + "return JSON.stringify(await (" + script + ") ?? null);"
	encoded, err := p.evaluate("(async () => {" + body + "})()")
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(encoded), into)
}

func evaluate[T any](p page, script string) (value T) {
	p.t.Helper()
	require.NoError(p.t, p.value(script, &value), script)
	return value
}

// run runs statements for what they do.
func (p page) run(statements string) {
	p.t.Helper()
	evaluate[any](p, "(() => {"+statements+"})()")
}

func literal(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

// until waits for a script to be true, across reloads too.
func (p page) until(script string) {
	p.t.Helper()
	holds := false
	defer func() {
		if !holds {
			var text string
			_ = p.value("location.pathname + ' says: ' + text()", &text)
			p.t.Log(text)
		}
	}()
	testkit.Eventually(p.t, script, func() bool { return p.value("Boolean("+script+")", &holds) == nil && holds })
}

func (p page) text() string { return evaluate[string](p, "text()") }

func (p page) shows(text string) {
	p.t.Helper()
	p.until("text().includes(" + literal(text) + ")")
}

func (p page) hides(text string) {
	p.t.Helper()
	p.until("!text().includes(" + literal(text) + ")")
}

// types waits for a field to have the focus, since keys that come before it are lost.
func (p page) types(text string) {
	p.t.Helper()
	p.until("document.activeElement.matches('input')")
	require.NoError(p.t, p.keys(text))
}

func (p page) enter(text string) {
	p.t.Helper()
	p.types(text + "\r")
}

// enterAlone presses Enter wherever the focus is.
func (p page) enterAlone() { require.NoError(p.t, p.keys("\r")) }

// aim waits until the last action is over and a control takes presses, and gives its middle.
func (p page) aim(label string) (x, y float64) {
	p.t.Helper()
	var middle []float64
	// The bar is there before the first screen, whose arrival makes the page ignore presses for a moment.
	p.until("document.body.dataset.screen || control(" + literal(label) + ").closest('#bar') === null")
	p.until("control(" + literal(label) + ") && !one('[data-settling]') && inFront('[aria-busy]').length === 0")
	testkit.Eventually(p.t, "nothing covers "+label, func() bool {
		return p.value(`(e => {
			e.scrollIntoView({block: "nearest"});
			const box = e.getBoundingClientRect(), middle = [box.x + box.width / 2, box.y + box.height / 2];
			return !one("[data-settling]") && e.contains(document.elementFromPoint(...middle)) ? middle : [];
		})(control(`+literal(label)+"))", &middle) == nil && len(middle) > 0
	})
	return middle[0], middle[1]
}

// press clicks a control once. It fails if the page ignores the click, or if that lands on something else.
func (p page) press(label string) {
	p.t.Helper()
	x, y := p.aim(label)
	p.run(`window.missed = "it was ignored"; document.addEventListener("click", event => {
		const meant = control(` + literal(label) + `)?.contains(event.target);
		window.missed = meant ? "" : "it landed on " + event.target.outerHTML.slice(0, 200);
	}, {once: true, capture: true});`)
	require.NoError(p.t, p.click(x, y))
	var missed string
	_ = p.value("window.missed", &missed) // it fails if the click has led to another page
	require.Empty(p.t, missed, "pressing %q", label)
}

// doubleTap presses a control, and the same spot again the moment that the page has changed as the script says.
func (p page) doubleTap(label, changed string) {
	p.t.Helper()
	x, y := p.aim(label)
	evaluate[bool](p, fmt.Sprintf(`new Promise(done => {
		const click = {bubbles: true, cancelable: true, detail: 1};
		const tap = () => document.elementFromPoint(%v, %v).dispatchEvent(new MouseEvent("click", click));
		new MutationObserver((_, observer) => {
			if (!(%s)) return;
			observer.disconnect();
			tap();
			done(true);
		}).observe(document.body, {childList: true, subtree: true});
		tap();
	})`, x, y, changed))
}

// fill replaces what a labelled field holds.
func (p page) fill(label, text string) {
	p.t.Helper()
	p.until(`(field => {
		field.focus();
		field.select();
		return field === document.activeElement;
	})(control(` + literal(label) + `).control)`)
	p.types(text)
}

// signUp returns the new player's code.
func (p page) signUp(name string) string {
	p.t.Helper()
	p.fill("Your name", name+"\r")
	p.until("one('#new-code .code')")
	return evaluate[string](p, "one('#new-code .code').textContent")
}

// signedIn opens a page in a browser that remembers a player, as the first release stored them.
func (open browser) signedIn(t *testing.T, site, path string, size screen, player testkit.Player) page {
	p := open.at(t, site+"/healthz", size)
	stored := fmt.Sprintf(`{name: %s, code: %q, noted: true}`, literal(player.Name), player.Code)
	p.run(`localStorage["highlow.player"] = JSON.stringify(` + stored + `)`)
	return p.goTo(site + path)
}

// guess plays the middle in the field that has the focus, and reports whether it won.
func (p page) guess(search *testkit.Search) bool {
	p.t.Helper()
	p.until("document.activeElement.matches('.game input')")
	made := evaluate[int](p, `all(".history li").length`)
	guess, _ := strconv.Atoi(search.Middle())
	p.enter(search.Middle())
	p.until(fmt.Sprintf(`all(".history li").length !== %d`, made))
	verdict := evaluate[string](p, `one(".history li")?.className ?? "correct"`)
	search.Learn(guess, verdict)
	return verdict == "correct"
}

func (p page) solve(search *testkit.Search) {
	p.t.Helper()
	for !p.guess(search) {
		require.LessOrEqual(p.t, search.Low, search.High)
	}
}

// corner plays until one number is left, which is then the winning guess against the adversary.
func (p page) corner(search *testkit.Search) string {
	p.t.Helper()
	for search.Low < search.High {
		require.False(p.t, p.guess(search))
	}
	return search.Middle()
}
