package console

import (
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	// readAhead is how many keys may wait for a busy session. Up to that, the stream
	// is still read, so that the transport answers pings and notices a hang-up.
	readAhead = 8 << 10
	// escapePause is how long an Esc waits for the rest of its sequence.
	escapePause = 150 * time.Millisecond
	readSize    = 256
)

// input reads and decodes a stream on a goroutine of its own.
type input struct {
	// arrived and taken wake the console and the reading goroutine.
	arrived, taken chan struct{}
	// discard is closed when nobody will take keys any more, and ended when reading has stopped.
	discard, ended chan struct{}

	mu   sync.Mutex
	keys []rune
	// err is why the stream ended, once it has.
	err error
}

// readPanic carries a panic over to the session's goroutine, where it is handled.
type readPanic struct{ cause any }

func (p readPanic) Error() string { return fmt.Sprint("while reading: ", p.cause) }

func newInput(stream io.Reader) *input {
	in := &input{
		arrived: make(chan struct{}, 1), taken: make(chan struct{}, 1),
		discard: make(chan struct{}), ended: make(chan struct{}),
	}
	go in.read(stream)
	return in
}

func (in *input) read(stream io.Reader) {
	defer close(in.ended)
	defer func() {
		if cause := recover(); cause != nil {
			in.put(nil, readPanic{cause})
		}
	}()
	var decoder decoder
	var keys []rune
	buffer := make([]byte, readSize)
	for {
		start := time.Now()
		n, err := stream.Read(buffer)
		keys = decoder.decode(keys[:0], buffer[:n], time.Since(start) > escapePause)
		if err != nil {
			in.put(decoder.finish(keys), err)
			return
		}
		in.put(keys, nil)
		in.awaitRoom()
	}
}

func (in *input) put(keys []rune, err error) {
	in.mu.Lock()
	in.keys, in.err = append(in.keys, keys...), err
	in.mu.Unlock()
	signal(in.arrived)
}

func (in *input) awaitRoom() {
	for in.paused() {
		select {
		case <-in.taken:
		case <-in.discard:
			_, _ = in.take()
		}
	}
}

// take returns the keys that have arrived or, once there are no more, why the stream ended.
func (in *input) take() (keys []rune, err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.keys) == 0 {
		return nil, in.err
	}
	keys, in.keys = in.keys, nil
	signal(in.taken)
	return keys, nil
}

// paused reports whether the stream is not being read, because it has ended or
// too many keys are waiting.
func (in *input) paused() bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.err != nil || len(in.keys) >= readAhead
}

// signal leaves a wake-up in a channel with room for one.
func signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}
