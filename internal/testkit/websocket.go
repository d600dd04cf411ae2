package testkit

import (
	"context"
	"crypto/tls"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"
)

// AnyCertificate accepts a server's own certificate, as a person does who clicks through the warning.
func AnyCertificate() *tls.Config { return &tls.Config{InsecureSkipVerify: true} }

// DialWebSocket returns the status too, since the socket is nil after a refusal. The address may begin with wss://.
func DialWebSocket(t *testing.T, address string, header http.Header) (*websocket.Conn, int) {
	t.Helper()
	client := &http.Client{Transport: &http.Transport{TLSClientConfig: AnyCertificate()}}
	defer client.CloseIdleConnections()
	options := &websocket.DialOptions{HTTPClient: client, HTTPHeader: header, Host: header.Get("Host")}
	if !strings.HasPrefix(address, "wss://") {
		address = "ws://" + address
	}
	socket, response, err := websocket.Dial(t.Context(), address+"/ws", options)
	require.NotNil(t, response, "%v", err)
	if err == nil {
		t.Cleanup(func() { _ = socket.CloseNow() })
	}
	return socket, response.StatusCode
}

// WebSocket returns once the session has begun.
func WebSocket(t *testing.T, address string, header http.Header) *Peer {
	t.Helper()
	socket, status := DialWebSocket(t, address, header)
	require.Equal(t, http.StatusSwitchingProtocols, status)
	lines, collect := io.Pipe()
	go func() {
		for {
			_, message, err := socket.Read(context.Background())
			if err != nil {
				collect.CloseWithError(err)
				return
			}
			_, _ = collect.Write(append(message, '\n'))
		}
	}()
	messages := websocket.NetConn(context.Background(), socket, websocket.MessageText)
	p := NewPeer(t, messages, lines, func() { _ = socket.CloseNow() })
	p.Enter = ""
	first, _ := p.Reply()
	require.Equal(t, "ok", first.Type)
	return p
}
