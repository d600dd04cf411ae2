package e2e_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// strayText is what belongs to a terminal, or to a fault in a script.
const strayText = `\b[Tt]ype (review|lock|menu|join|who|answer|results)|\[[.#]+\]|undefined|NaN`

// audit checks that nothing scrolls sideways or talks of typing commands. In Chromium it also saves
// screenshots if HIGHLOW_SCREENSHOTS names a folder, and runs axe-core.
func (p page) audit(what string) {
	p.t.Helper()
	assert.True(p.t, evaluate[bool](p, "document.documentElement.scrollWidth <= innerWidth"), what)
	assert.NotRegexp(p.t, strayText, p.text(), what)
	w, ok := p.window.(chromiumWindow)
	if !ok {
		return
	}
	if folder := os.Getenv("HIGHLOW_SCREENSHOTS"); folder != "" {
		p.saveScreenshots(w, folder, what)
	}
	p.checkAccessibility(w, what)
}

// readable checks that no text is under 12 pixels.
func (p page) readable(what string) {
	p.t.Helper()
	tiny := evaluate[[]string](p, `all("body *")
		.filter(e => e.offsetParent && [...e.childNodes].some(node => node instanceof Text && node.data.trim()))
		.filter(e => parseFloat(getComputedStyle(e).fontSize) < 12)
		.map(e => e.outerHTML)`)
	assert.Empty(p.t, tiny, what)
}

func (p page) saveScreenshots(w chromiumWindow, folder, what string) {
	p.t.Helper()
	require.NoError(p.t, os.MkdirAll(folder, 0o755))
	for _, scheme := range []string{"dark", "light"} {
		require.NoError(p.t, w.prefer(scheme))
		picture, err := chromedp.Run(w.ctx, chromedp.FullScreenshot(100))
		require.NoError(p.t, err)
		name := strings.ReplaceAll(what, " ", "-") + "." + scheme + ".png"
		require.NoError(p.t, os.WriteFile(filepath.Join(folder, name), picture, 0o600))
	}
}

func (p page) checkAccessibility(w chromiumWindow, what string) {
	p.t.Helper()
	if !evaluate[bool](p, "'axe' in window") {
		axe, err := os.ReadFile("../.ci/node_modules/axe-core/axe.min.js")
		if err != nil {
			p.t.Run("accessibility of "+what, func(t *testing.T) {
				testkit.Missing(t, "axe-core (npm ci --prefix .ci)")
			})
			return
		}
		_, err = p.evaluate(string(axe) + ";''")
		require.NoError(p.t, err)
	}
	for _, check := range []struct{ scheme, rules string }{{"dark", `{runOnly: ["color-contrast"]}`}, {"light", "{}"}} {
		require.NoError(p.t, w.prefer(check.scheme))
		violations := evaluate[[]string](p, `axe.run({resultTypes: ["violations"], ...`+check.rules+`})
			.then(report => report.violations
				.filter(v => ["serious", "critical"].includes(v.impact))
				.map(v => v.id + ": " + v.nodes[0].html))`)
		assert.Empty(p.t, violations, "%s in %s", what, check.scheme)
	}
}
