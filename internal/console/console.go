// Package console makes a byte stream a session.Conn: plain lines for pipes and
// telnet, or a small line editor for terminals.
package console

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"highlow/internal/protocol"
	"highlow/session"
)

const (
	// maxUnentered is how much may arrive with no Enter before the input is given up on.
	maxUnentered = 64 << 10
	// escapePause is how long an Esc waits for the rest of its sequence.
	escapePause = 150 * time.Millisecond
	readSize    = 256
)

var errHungUp = errors.New("quit from the keyboard")

// Options describes a stream.
type Options struct {
	In  io.Reader
	Out io.Writer
	// Err, if set, takes prompts and asides, leaving only results on Out.
	Err io.Writer
	// CRLF ends lines as telnet does. A terminal always has it.
	CRLF bool
	// Terminal, if set, says that the other side sends keys and shows no echo.
	Terminal *Terminal
}

// Console implements session.Conn. Resize and Close may be called from any goroutine.
type Console struct {
	Options
	chunks  chan []byte
	readErr error // set before chunks is closed
	ended   atomic.Bool
	closed  chan struct{}
	drained chan struct{}
	resized chan struct{}

	keys      decoder
	lastChunk time.Time
	unentered int
	line      line
	// asked is the last output, without its texts.
	asked session.Output
	// midLine is set while the cursor stands after a prompt.
	midLine bool
	display display
	out     []byte
}

// New starts reading. The console must be closed.
func New(options Options) *Console {
	c := &Console{
		Options: options,
		chunks:  make(chan []byte, 1), closed: make(chan struct{}), drained: make(chan struct{}), resized: make(chan struct{}, 1),
	}
	c.CRLF = c.CRLF || c.Terminal != nil
	go c.pump()
	return c
}

// Close makes the console discard all further input. The channel closes when the
// input has ended, which closing the stream brings about.
func (c *Console) Close() <-chan struct{} {
	close(c.closed)
	return c.drained
}

func (c *Console) pump() {
	defer close(c.drained)
	defer close(c.chunks)
	defer c.ended.Store(true)
	defer func() {
		if cause := recover(); cause != nil {
			c.readErr = readPanic{cause}
		}
	}()
	buffer := make([]byte, readSize)
	for c.readErr == nil {
		var n int
		if n, c.readErr = c.In.Read(buffer); n > 0 {
			select {
			case c.chunks <- append([]byte(nil), buffer[:n]...):
			case <-c.closed:
			}
		}
	}
}

// readPanic carries a panic over to the session's goroutine, where it is handled.
type readPanic struct{ cause any }

func (p readPanic) Error() string { return fmt.Sprint("while reading: ", p.cause) }

// MayBeGone implements session.Conn.
func (c *Console) MayBeGone() bool { return c.ended.Load() || len(c.chunks) > 0 }

// Read implements session.Conn. Lines that have arrived come before being woken,
// so they are answered in the game that they were typed for.
func (c *Console) Read(woken <-chan struct{}) (string, error) {
	for {
		if c.asked.AnyKey && c.keys.any() {
			return "", session.ErrKey
		}
		for key, ok := c.keys.next(); ok; key, ok = c.keys.next() {
			if text, done, err := c.press(key); done {
				return text, err
			}
		}
		if c.unentered > maxUnentered {
			return "", protocol.ErrEndlessLine
		}
		if c.Terminal != nil {
			c.showLine()
			if err := c.flush(c.Out); err != nil {
				return "", err
			}
		}
		chunk, open, err := c.receive(woken)
		switch {
		case err != nil:
			return "", err
		case !open:
			return c.inputEnded()
		}
		now := time.Now()
		c.keys.feed(chunk, now.Sub(c.lastChunk) > escapePause)
		c.lastChunk, c.unentered = now, c.unentered+len(chunk)
	}
}

func (c *Console) receive(woken <-chan struct{}) (chunk []byte, open bool, err error) {
	select {
	case chunk, open = <-c.chunks:
		return chunk, open, nil
	default:
	}
	select {
	case chunk, open = <-c.chunks:
		return chunk, open, nil
	case <-woken:
	case <-c.resized:
		c.display.stale = true
	}
	return nil, false, session.ErrWoken
}

func (c *Console) inputEnded() (string, error) {
	switch _, panicked := errors.AsType[readPanic](c.readErr); {
	case panicked:
		panic(c.readErr)
	case c.asked.AnyKey:
		return "", session.ErrKey
	case len(c.line.text) > 0 && errors.Is(c.readErr, io.EOF) && c.Terminal == nil:
		// A script may end without a newline. On a terminal, these are the
		// half-typed digits of somebody who has gone.
		return c.enter()
	}
	return "", c.readErr
}

// press is done when Read has something to return.
func (c *Console) press(key rune) (text string, done bool, err error) {
	empty := len(c.line.text) == 0
	switch {
	case key == ctrlC && empty && c.asked.Dismiss:
		c.line.clear()
		return "q", true, nil
	case key == keyEnter:
		text, err = c.enter()
		return text, true, err
	case (key == ctrlC || key == ctrlD) && empty:
		return "", true, errHungUp
	case key == ctrlC:
		c.line.clear()
	case c.line.erase(key):
	case c.Terminal != nil:
		c.edit(key)
	case key >= 0:
		c.line.insert(key)
	}
	return "", false, nil
}

func (c *Console) enter() (string, error) {
	text, overflowed := string(c.line.text), c.line.overflowed
	if c.Terminal != nil {
		c.endLine()
		if !overflowed && !c.asked.Private && c.maskFrom(text) == len(text) {
			c.line.remember(text)
		}
	}
	c.line.clear()
	c.midLine, c.unentered = false, 0
	if overflowed {
		return "", session.ErrLineTooLong
	}
	return text, nil
}

// Write implements session.Conn, with one write to each stream.
func (c *Console) Write(out session.Output) error {
	aside, text := out.Aside, out.Text
	out.Aside, out.Text = "", ""
	c.asked = out
	if c.Terminal != nil {
		c.render(aside + text)
		return c.flush(c.Out)
	}
	if c.midLine {
		c.print("\n")
	}
	if out.Wipe && c.Err == nil {
		c.print(strings.Repeat("\n", 60)) // the only way to clear a screen of unknown kind
	}
	c.midLine = out.Prompt != ""
	var err error
	if c.print(aside); c.Err != nil {
		err = c.flush(c.Err)
	}
	if c.print(text); c.Err != nil {
		err = errors.Join(err, c.flush(c.Out))
		c.print(out.Prompt)
		return errors.Join(err, c.flush(c.Err))
	}
	c.print(out.Prompt)
	return c.flush(c.Out)
}

// print buffers text with the stream's line ends.
func (c *Console) print(text string) {
	for c.CRLF {
		line, rest, found := strings.Cut(text, "\n")
		if !found {
			break
		}
		c.out, text = append(append(c.out, strings.TrimSuffix(line, "\r")...), "\r\n"...), rest
	}
	c.out = append(c.out, text...)
}

func (c *Console) flush(to io.Writer) error {
	if len(c.out) == 0 {
		return nil
	}
	_, err := to.Write(c.out)
	if c.out = c.out[:0]; cap(c.out) > 1024 {
		c.out = nil // an idle session does not keep the room that a long answer took
	}
	return err
}
