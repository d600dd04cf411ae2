// Package console makes a byte stream a session.Conn: plain lines for pipes and
// telnet, or a small line editor for terminals.
package console

import (
	"errors"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"highlow/internal/protocol"
	"highlow/session"
)

// maxBytesWithoutEnter is how many bytes may arrive with no Enter before the input is given up on.
const maxBytesWithoutEnter = 64 << 10

// These hide a code where the other side echoes by itself.
const (
	conceal      = "\x1b[8m"
	reveal       = "\x1b[28m"
	wipeLastLine = "\x1b[A\x1b[2K"
)

var errHungUp = errors.New("quit from the keyboard")

// Options describes a stream.
type Options struct {
	In  io.Reader
	Out io.Writer
	// Err, if set, takes prompts and asides, leaving only results on Out.
	Err io.Writer
	// Telnet says that the other side shows what is typed by itself, and wants CR LF.
	Telnet bool
	// Terminal, if set, says that the other side sends keys and shows no echo.
	Terminal *Terminal
	// KeepAlive, if set, is how long Read waits before it writes something that
	// shows as nothing, so that no relay takes the connection for idle.
	KeepAlive time.Duration
}

// Console implements session.Conn. Resize, MayBeGone and Close may be called from
// any goroutine.
type Console struct {
	Options
	input   *input
	resized chan struct{}

	// keys have arrived, and are not pressed until a Read needs them. So type-ahead
	// follows the rules of the prompt that it answers.
	keys            []rune
	bytesSinceEnter int
	line            line
	// lastOutput is the last output, without its texts.
	lastOutput session.Output
	// midLine is set while the cursor stands after a prompt.
	midLine bool
	// secretEchoed is set while the other side shows the last line, and that had a code in it.
	secretEchoed bool
	display      display
	out          []byte
	lastWrite    time.Time
}

// New starts reading. The console must be closed.
func New(options Options) *Console {
	return &Console{
		Options:   options,
		input:     newInput(options.In),
		resized:   make(chan struct{}, 1),
		lastWrite: time.Now(),
	}
}

// Close makes the console discard all further input. The channel closes when the
// input has ended, which closing the stream brings about.
func (c *Console) Close() <-chan struct{} {
	close(c.input.discard)
	return c.input.ended
}

// MayBeGone implements session.Conn.
func (c *Console) MayBeGone() bool { return c.input.paused() }

// Read implements session.Conn. Lines that have arrived come before being woken,
// so they are answered in the game that they were typed for. A line holds bytes
// that are not UTF-8 as they came.
func (c *Console) Read(woken <-chan struct{}) (string, error) {
	for {
		if c.lastOutput.AnyKey && len(c.keys) > 0 {
			return "", session.ErrKey
		}
		for len(c.keys) > 0 {
			key := c.keys[0]
			c.keys = c.keys[1:]
			c.bytesSinceEnter += max(utf8.RuneLen(key), 1)
			if text, done, err := c.press(key); done {
				return text, err
			}
		}
		if c.bytesSinceEnter > maxBytesWithoutEnter {
			return "", protocol.ErrEndlessLine
		}
		if c.Terminal != nil {
			c.showLine()
			if err := c.flush(c.Out); err != nil {
				return "", err
			}
		}
		var err error
		c.keys, err = c.input.take()
		if err != nil {
			return c.inputEnded(err)
		}
		if len(c.keys) == 0 {
			if err := c.wait(woken); err != nil {
				return "", err
			}
		}
	}
}

// wait returns nil when there may be keys to take.
func (c *Console) wait(woken <-chan struct{}) error {
	var quiet <-chan time.Time
	if c.KeepAlive > 0 {
		quiet = time.After(c.KeepAlive - time.Since(c.lastWrite))
	}
	select {
	case <-c.input.arrived:
		return nil
	case <-quiet:
		return c.writeKeepAlive()
	case <-c.resized:
		c.display.stale = true
	case <-woken:
	}
	return session.ErrWoken
}

// writeKeepAlive sends no telnet command, which nc would print. At a prompt it steps
// right and back. With no prompt the reader is a program, which skips empty lines.
func (c *Console) writeKeepAlive() error {
	if c.midLine {
		c.print(" \b")
	} else {
		c.print("\n")
	}
	return c.flush(c.Out)
}

func (c *Console) inputEnded(cause error) (string, error) {
	_, panicked := errors.AsType[readPanic](cause)
	switch {
	case panicked:
		panic(cause)
	case c.lastOutput.AnyKey:
		return "", session.ErrKey
	case len(c.line.text) > 0 && errors.Is(cause, io.EOF) && (c.Terminal == nil || c.lastOutput.Raw):
		// A script or a file may end without a newline. At a terminal's other prompts,
		// these are the half-typed digits of somebody who has gone.
		return c.enter()
	}
	return "", cause
}

// press is done when Read has something to return.
func (c *Console) press(key rune) (text string, done bool, err error) {
	empty := len(c.line.text) == 0
	switch {
	case (key == ctrlC || key == ctrlD) && c.Terminal == nil && c.Err != nil && c.lastOutput.Raw:
		c.insert(key) // a byte of a file that is piped in
	case key == ctrlC && empty && c.lastOutput.Dismiss:
		c.line.clear()
		return "q", true, nil
	case key == keyEnter:
		text, err = c.enter()
		return text, true, err
	case key == ctrlD && empty && c.lastOutput.Raw:
		return "", true, io.EOF
	case (key == ctrlC || key == ctrlD) && empty:
		return "", true, errHungUp
	case key == ctrlC:
		c.line.clear()
	case c.line.erase(key):
	case c.Terminal != nil:
		c.edit(key)
	case key >= 0:
		c.insert(key)
	}
	return "", false, nil
}

func (c *Console) maxLine() int {
	if c.lastOutput.Raw {
		return session.MaxRawLine
	}
	return session.MaxLine
}

func (c *Console) insert(key rune) { c.line.insert(key, c.maxLine()) }

func (c *Console) enter() (string, error) {
	text := string(c.line.text)
	tooLong := c.line.overflowed || len(text) > c.maxLine()
	if c.Terminal != nil {
		c.endLine()
		if !tooLong && !c.lastOutput.Private && !c.lastOutput.Raw && c.maskFrom(text) == len(text) {
			c.line.remember(text)
		}
	}
	c.secretEchoed = c.midLine && !tooLong && (c.lastOutput.Secret || c.maskFrom(text) < len(text))
	c.line.clear()
	c.midLine, c.bytesSinceEnter = false, 0
	if tooLong {
		return "", session.ErrLineTooLong
	}
	return text, nil
}

// Write implements session.Conn, with one write to each stream.
func (c *Console) Write(out session.Output) error {
	aside, text := out.Aside, out.Text
	out.Aside, out.Text = "", ""
	if c.Terminal == nil && (c.Telnet || c.Err != nil) {
		aside = c.afterSecret() + aside
		if out.Secret && out.Prompt != "" {
			out.Prompt += conceal
		}
	}
	c.lastOutput = out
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
	if c.Err == nil {
		c.print(aside)
		c.print(text)
		c.print(out.Prompt)
		return c.flush(c.Out)
	}
	c.print(aside)
	asideErr := c.flush(c.Err)
	c.print(text)
	textErr := c.flush(c.Out)
	c.print(out.Prompt)
	return errors.Join(asideErr, textErr, c.flush(c.Err))
}

// afterSecret ends the concealing, and takes a code that was echoed off the screen.
func (c *Console) afterSecret() (escapes string) {
	if strings.HasSuffix(c.lastOutput.Prompt, conceal) {
		escapes = reveal
	}
	if c.secretEchoed {
		escapes += wipeLastLine
	}
	c.secretEchoed = false
	return escapes
}

// print buffers text with the stream's line ends.
func (c *Console) print(text string) {
	for c.Telnet || c.Terminal != nil {
		line, rest, found := strings.Cut(text, "\n")
		if !found {
			break
		}
		c.out = append(c.out, strings.TrimSuffix(line, "\r")...)
		c.out = append(c.out, "\r\n"...)
		text = rest
	}
	c.out = append(c.out, text...)
}

func (c *Console) flush(to io.Writer) error {
	if len(c.out) == 0 {
		return nil
	}
	_, err := to.Write(c.out)
	c.lastWrite = time.Now()
	c.out = c.out[:0]
	if cap(c.out) > 512 {
		c.out = nil // an idle session does not keep the room that a long answer took
	}
	return err
}
