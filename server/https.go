package server

import (
	"bytes"
	"crypto/tls"
	"io"
	"net"
	"net/http"
)

// tlsHandshake is the first byte that a TLS client sends. No HTTP request begins with it.
const tlsHandshake = 0x16

// webConn is a connection to the web port. It is TLS if the client begins a handshake, and otherwise plain.
// The first Read decides, and must come before any other goroutine uses it.
type webConn struct {
	net.Conn
	config  *tls.Config
	decided bool
}

func (w *webConn) Read(buffer []byte) (int, error) {
	if !w.decided {
		first := make([]byte, 1)
		if _, err := io.ReadFull(w.Conn, first); err != nil {
			return 0, err
		}
		w.decided = true
		w.Conn = rewoundConn{w.Conn, io.MultiReader(bytes.NewReader(first), w.Conn)}
		if first[0] == tlsHandshake {
			w.Conn = tls.Server(w.Conn, w.config)
		}
	}
	return w.Conn.Read(buffer)
}

// rewoundConn reads again what has been taken from its connection.
type rewoundConn struct {
	net.Conn
	reader io.Reader
}

func (r rewoundConn) Read(buffer []byte) (int, error) { return r.reader.Read(buffer) }

func clientOf(r *http.Request) *client { return r.Context().Value(clientKey{}).(*client) }

// overTLS reports whether a request came by our own TLS, and not a proxy's.
func overTLS(r *http.Request) bool {
	_, encrypted := clientOf(r).Conn.(*webConn).Conn.(*tls.Conn)
	return encrypted
}
