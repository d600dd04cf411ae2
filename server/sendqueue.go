package server

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"sync"
	"time"
)

// sendQueue is a writer that never blocks. The WebSocket library closes a connection on which a ping
// or a pong has waited five seconds to be written, however long we would let a write wait. So the
// library writes here, and the session waits in flush. While it is empty it costs no goroutine.
type sendQueue struct {
	out io.Writer

	mu      sync.Mutex
	queued  net.Buffers
	sending bool
	// sent is signalled when sending stops.
	sent sync.Cond
	err  error
}

func newSendQueue(out io.Writer) *sendQueue {
	q := &sendQueue{out: out}
	q.sent.L = &q.mu
	return q
}

func (q *sendQueue) Write(data []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.err != nil {
		return 0, q.err
	}
	q.queued = append(q.queued, bytes.Clone(data))
	if !q.sending {
		q.sending = true
		go q.send()
	}
	return len(data), nil
}

func (q *sendQueue) send() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.queued) > 0 && q.err == nil {
		batch := q.queued
		q.queued = nil
		q.mu.Unlock()
		_, err := batch.WriteTo(q.out)
		q.mu.Lock()
		q.err = err
	}
	q.sending = false
	q.sent.Broadcast()
}

// flush waits until all is sent, or sending has failed.
func (q *sendQueue) flush() error {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.sending {
		q.sent.Wait()
	}
	return q.err
}

// waiting counts the writes that have not been started.
func (q *sendQueue) waiting() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.queued)
}

// queuedResponse gives whoever hijacks it a writer that goes through the queue.
type queuedResponse struct {
	http.ResponseWriter
	queue *sendQueue
}

func (r queuedResponse) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(r.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	buffers.Writer.Reset(r.queue)
	return queuedConn{conn, r.queue}, buffers, nil
}

// queuedConn lets the close frame leave the queue before the connection closes.
type queuedConn struct {
	net.Conn
	queue *sendQueue
}

func (c queuedConn) Close() error {
	_ = c.SetWriteDeadline(time.Now().Add(linger))
	_ = c.queue.flush() // the connection ends either way
	return c.Conn.Close()
}
