package server

import (
	"encoding/binary"
	"io"
	"net"
	"slices"
	"time"
)

const fullMessage = "HighLow is full. Please try again in a minute."

// rejection says that the server is full, in a way that a kind of client shows to its user.
type rejection struct {
	words []byte
	// clientFirst is for clients that discard an answer which comes before their request.
	clientFirst bool
}

var (
	refuseTelnet = rejection{words: []byte(fullMessage + "\r\n")}
	refuseSSH    = rejection{words: sshDisconnect(fullMessage)}
	refuseHTTP   = rejection{
		words:       []byte("HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n" + fullMessage + "\n"),
		clientFirst: true,
	}
)

// send closes the socket.
func (r rejection) send(socket net.Conn) {
	if r.clientFirst {
		_ = socket.SetDeadline(time.Now().Add(linger))
		_, _ = socket.Read(make([]byte, 1))
	}
	_ = socket.SetDeadline(time.Now().Add(linger))
	_, _ = socket.Write(r.words)
	closeWrite(socket)
	_, _ = io.CopyN(io.Discard, socket, 64<<10)
	_ = socket.Close()
}

// sshDisconnect is a greeting and a disconnect packet (RFC 4253, sections 6 and
// 11.1), which may come before any key exchange.
func sshDisconnect(message string) []byte {
	const disconnect, tooManyConnections = 1, 12
	payload := binary.BigEndian.AppendUint32([]byte{disconnect}, tooManyConnections)
	payload = append(binary.BigEndian.AppendUint32(payload, uint32(len(message))), message...)
	payload = binary.BigEndian.AppendUint32(payload, 0) // no language tag
	padding := 16 - (len(payload)+5)%8
	packet := binary.BigEndian.AppendUint32([]byte("SSH-2.0-"+sshVersion+"\r\n"), uint32(1+len(payload)+padding))
	return slices.Concat(packet, []byte{byte(padding)}, payload, make([]byte, padding))
}
