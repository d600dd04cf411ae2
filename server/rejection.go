package server

import (
	"encoding/binary"
	"io"
	"net"
	"slices"
	"time"
)

// linger is how long unread input is drained before a close. Closing with input
// unread resets the connection, and the client may lose the last output.
const linger = time.Second

// rejecter sends a message in a form that one kind of client shows to its user,
// and closes the socket.
type rejecter func(c *client, message string)

func rejectTelnet(c *client, message string) { sendAndClose(c, []byte(message+"\r\n")) }

func rejectSSH(c *client, message string) { sendAndClose(c, sshDisconnect(message)) }

func rejectHTTP(c *client, message string) {
	// An HTTP client discards an answer that comes before its request.
	_ = c.SetDeadline(time.Now().Add(linger))
	_, _ = c.Read(make([]byte, 1))
	const header = "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
	sendAndClose(c, []byte(header+message+"\n"))
}

func sendAndClose(c *client, output []byte) {
	_ = c.SetDeadline(time.Now().Add(linger))
	_, _ = c.Write(output)
	closeWrite(c.socket)
	_, _ = io.CopyN(io.Discard, c.socket, 64<<10)
	_ = c.socket.Close()
}

func closeWrite(socket net.Conn) {
	if tcp, ok := socket.(*net.TCPConn); ok {
		_ = tcp.CloseWrite()
	}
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
