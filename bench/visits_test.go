package bench_test

import (
	"context"
	"os"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// phoneNetwork has 1.6 Mbit/s down, 750 kbit/s up, and 150 ms for a round trip.
var phoneNetwork = network.Conditions{Latency: 150, DownloadThroughput: 1_600_000 / 8, UploadThroughput: 750_000 / 8}

// timeToFirstField is how long after the start of its navigation a page shows a field, in milliseconds.
const timeToFirstField = `new Promise(function look(found) {
	if (document.querySelector("input")) found(performance.now());
	else setTimeout(look, 5, found);
})`

// A phone opens the playing page with an empty cache, and then again.
func BenchmarkVisits(b *testing.B) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testkit.Need(b, "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	defer stopAllocator()
	browser, stop := chromedp.NewContext(allocator)
	defer stop()
	require.NoError(b, chromedp.Do(browser))

	againstRelease(b, 5, func(binary string) figures {
		address := testkit.FreeAddress(b)
		server := launch(b, binary, address, "--data", b.TempDir(), "--web", address, "--ssh", "off", "--telnet", "off")
		defer server.stop()
		phone := openPhone(browser, b)
		defer phone.close()
		measured := figures{}
		for _, visit := range []string{"first", "second"} {
			phone.visit("http://"+address, visit, measured)
		}
		return measured
	})
}

// phone is a window with a cache of its own, which counts what it takes from the network.
type phone struct {
	b               *testing.B
	ctx             context.Context
	close           func()
	requests, bytes atomic.Int64
}

func openPhone(browser context.Context, b *testing.B) *phone {
	p := &phone{b: b}
	p.ctx, p.close = chromedp.NewContext(browser, chromedp.WithNewBrowserContext(), chromedp.WithNewWindow(true))
	require.NoError(b, chromedp.Do(p.ctx, chromedp.EmulateViewport(360, 640)))
	_, err := chromedp.Call(p.ctx, network.EmulateNetworkConditionsByRule,
		network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{&phoneNetwork}})
	require.NoError(b, err)
	require.NoError(b, chromedp.Listen(p.ctx, func(event any) {
		switch event := event.(type) {
		case *network.EventWebSocketCreated:
			p.requests.Add(1)
		case *network.EventLoadingFinished:
			if event.EncodedDataLength > 0 { // or it came from the cache
				p.requests.Add(1)
				p.bytes.Add(int64(event.EncodedDataLength))
			}
		}
	}))
	return p
}

// visit adds its figures to measured. The bytes include headers, and the requests the WebSocket.
func (p *phone) visit(address, name string, measured figures) {
	ctx, cancel := context.WithTimeout(p.ctx, testkit.Patience)
	defer cancel()
	require.NoError(p.b, chromedp.Do(ctx, chromedp.Navigate(address)))
	elapsed, err := chromedp.Run(ctx, chromedp.Evaluate[float64](timeToFirstField, chromedp.EvalAwaitPromise))
	require.NoError(p.b, err)
	// The pictures may still be on their way, and belong to this visit.
	_, err = chromedp.Run(ctx, chromedp.Evaluate[bool](
		`new Promise(done => setTimeout(done, 500, true))`, chromedp.EvalAwaitPromise))
	require.NoError(p.b, err)
	require.NoError(p.b, chromedp.Do(ctx, chromedp.Navigate("about:blank")))
	measured[name+"-s"] = elapsed / 1000
	measured[name+"-requests"] = float64(p.requests.Swap(0))
	measured[name+"-KiB"] = float64(p.bytes.Swap(0)) / 1024
}
