package testkit

import (
	"io"
	"net"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Tap sees bytes before a relay passes them on. An error cuts the connection.
type Tap func([]byte) error

func (t Tap) Write(p []byte) (int, error) { return len(p), t(p) }

// Relay stands between nodes and their PostgreSQL database, on loopback.
type Relay struct {
	// URL reaches the database through the relay.
	URL          string
	delay, trips atomic.Int64
}

// SetDelay lengthens every round trip from now on. It does not limit bandwidth.
func (r *Relay) SetDelay(roundTrip time.Duration) { r.delay.Store(int64(roundTrip)) }

// Trips counts the round trips so far, over all connections.
func (r *Relay) Trips() int64 { return r.trips.Load() }

// NewRelay starts a relay. If taps is set, it is called for each connection.
func NewRelay(t testing.TB, database string, taps func() (sent, answered Tap)) *Relay {
	t.Helper()
	target, err := url.Parse(database)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	upstream := target.Host
	target.Host = listener.Addr().String()
	r := &Relay{URL: target.String()}
	go func() {
		for node, err := listener.Accept(); err == nil; node, err = listener.Accept() {
			sent := Tap(func([]byte) error { return nil })
			answered := sent
			if taps != nil {
				sent, answered = taps()
			}
			go r.serve(node, upstream, sent, answered)
		}
	}()
	return r
}

func (r *Relay) serve(node net.Conn, upstream string, sent, answered Tap) {
	defer func() { _ = node.Close() }()
	postgres, err := net.Dial("tcp", upstream)
	if err != nil {
		return
	}
	type packet struct {
		data []byte
		due  time.Time
	}
	onTheWay := make(chan packet, 1024)
	var unanswered atomic.Bool
	go func() {
		defer close(onTheWay)
		_, _ = io.Copy(io.MultiWriter(sent, Tap(func(data []byte) error {
			if !unanswered.Swap(true) {
				r.trips.Add(1)
			}
			onTheWay <- packet{append([]byte(nil), data...), time.Now().Add(time.Duration(r.delay.Load()))}
			return nil
		})), node)
	}()
	go func() {
		defer func() { _ = postgres.Close() }()
		for p := range onTheWay {
			time.Sleep(time.Until(p.due))
			_, _ = postgres.Write(p.data) // a broken connection shows when reading
		}
	}()
	markAnswered := Tap(func([]byte) error {
		unanswered.Store(false)
		return nil
	})
	_, _ = io.Copy(io.MultiWriter(answered, markAnswered, node), postgres)
}
