package console

import (
	"fmt"
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"

	"highlow/internal/draw"
	"highlow/internal/typed"
	"highlow/session"
)

const (
	eraseRight  = "\x1b[K"
	eraseBelow  = "\x1b[J"
	goHome      = "\x1b[H"
	clearScreen = goHome + "\x1b[2J"
	enterFrames = "\x1b[?1049h"
	leaveFrames = "\x1b[?1049l"
	// roomToType is the least that a prompt leaves before typing moves to a row of its own.
	roomToType = 16
)

// Terminal is what is known of the other side's terminal.
type Terminal struct {
	// dumb is set if it obeys no escape sequences, and plain if its TERM says so.
	dumb, plain, noColor bool
	size                 atomic.Uint32
}

// NewTerminal describes a terminal by its TERM and NO_COLOR. It counts as one that
// cannot be redrawn until it is given a size, as when ssh -tt is fed from a pipe.
func NewTerminal(term string, noColor bool, width, height int) *Terminal {
	t := &Terminal{
		dumb:    term == "" || term == "dumb",
		plain:   term == "dumb",
		noColor: noColor || strings.HasPrefix(term, "vt"),
	}
	t.setSize(width, height)
	return t
}

func (t *Terminal) setSize(width, height int) {
	if width > 0 && height > 0 {
		width, height = min(max(width, 20), 500), min(max(height, 6), 200)
		t.size.Store(uint32(width)<<16 | uint32(height))
	}
}

// Resize notes a terminal's new size, and wakes Read.
func (c *Console) Resize(width, height int) {
	if c.Terminal == nil {
		return
	}
	c.Terminal.setSize(width, height)
	signal(c.resized)
}

// Screen implements session.Conn.
func (c *Console) Screen() session.Screen {
	t := c.Terminal
	if t == nil || t.dumb {
		return session.Screen{Plain: t != nil && t.plain, Echoes: c.Telnet}
	}
	size := t.size.Load()
	return session.Screen{Width: int(size >> 16), Height: int(size & 0xffff), Color: size != 0 && !t.noColor}
}

// display is what stands on the cursor's row. The line being typed never leaves
// that row: it scrolls sideways.
type display struct {
	prompt string
	typed  string
	// back is how many cells the cursor is left of the end.
	back  int
	stale bool
	// frame is the whole screen's text, while inFrame.
	frame   string
	inFrame bool
	// Tab and Ctrl-L are acted on once a read, however many arrive.
	choices []string
	refresh bool
}

func (c *Console) edit(key rune) {
	switch {
	case c.line.navigate(key):
	case key == ctrlL:
		c.display.refresh = true
	case key == '\t' && !c.lastOutput.Raw:
		c.complete()
	case key == '\t', typed.Visible(key), typed.Shaping(key):
		c.insert(key)
	}
}

func (c *Console) complete() {
	text := string(c.line.text)
	if c.line.cursor < len(text) || len(text) > 80 {
		return
	}
	choices := session.Complete(text)
	if len(choices) == 0 {
		if len(c.keys) > 0 { // pasted, so meant as a space
			c.insert(' ')
		}
		return
	}
	common := choices[0] + " "
	for _, choice := range choices {
		for !strings.HasPrefix(choice+" ", common) {
			common = common[:len(common)-1]
		}
	}
	start := strings.LastIndexAny(text, " /") + 1
	if len(common) > len(text)-start {
		c.line.set(text[:start] + common)
	} else {
		c.display.choices = choices
	}
}

func (c *Console) maskFrom(text string) int {
	if c.lastOutput.Mask == nil {
		return len(text)
	}
	return c.lastOutput.Mask(text)
}

// echo is how the line up to an offset is shown: with its secret part hidden, a
// space for a tab, and a question mark for bytes that are not UTF-8.
func (c *Console) echo(upTo int) string {
	text := string(c.line.text)
	from := min(c.maskFrom(text), upTo)
	shown := strings.ReplaceAll(strings.ToValidUTF8(text[:from], "?"), "\t", " ")
	return shown + strings.Repeat("*", uniseg.GraphemeClusterCount(text[from:upTo]))
}

// showLine brings the cursor's row up to date. Typing at its end only echoes.
func (c *Console) showLine() {
	d, width := &c.display, c.Screen().Width
	if d.refresh && width > 0 {
		c.print(clearScreen + d.frame)
		c.showPrompt()
	} else if d.choices != nil && !d.inFrame {
		c.print("\n" + draw.Wrap(strings.Join(d.choices, "  "), max(width, 20)) + "\n")
		c.showPrompt()
	}
	d.refresh, d.choices = false, nil

	text, left := c.echo(len(c.line.text)), c.echo(c.line.cursor)
	back := draw.Width(text) - draw.Width(left)
	if room := width - 1 - draw.Width(d.prompt); width > 0 && draw.Width(text) > room {
		if room < roomToType && d.prompt != "" {
			c.print("\r" + d.prompt + eraseRight + "\n")
			d.prompt, d.typed, room = "", "", width-1
		}
		hidden := draw.Width(left) - room
		if hidden > 0 { // one more, since a cut through a wide character keeps it
			left, text = ansi.TruncateLeft(left, hidden+1, ""), ansi.TruncateLeft(text, hidden+1, "")
		}
		text = draw.Cut(text, room)
		back = draw.Width(text) - draw.Width(left)
	}
	added, grew := strings.CutPrefix(text, d.typed)
	switch {
	case !d.stale && added == "" && grew && back == d.back:
	case !d.stale && grew && back == 0 && d.back == 0:
		c.print(added)
	case c.Terminal.dumb: // spaces and backspaces do the work of escape sequences
		erased := max(draw.Width(d.typed)-draw.Width(text), 0)
		c.print("\r" + d.prompt + text + strings.Repeat(" ", erased) + strings.Repeat("\b", erased+back))
	default:
		c.print("\r" + d.prompt + text + eraseRight)
		if back > 0 {
			c.print(fmt.Sprintf("\x1b[%dD", back))
		}
	}
	d.typed, d.back, d.stale = text, back, false
}

// showPrompt starts on an empty row.
func (c *Console) showPrompt() {
	prompt := c.lastOutput.Prompt
	if width := c.Screen().Width; width > 0 && draw.Width(prompt) > width-2 {
		prompt = strings.TrimSuffix(draw.Wrap(prompt, width-3), " ") + " "
	}
	c.print(prompt)
	d := &c.display
	d.prompt = prompt[strings.LastIndexByte(prompt, '\n')+1:]
	d.typed, d.back, d.stale = "", 0, false
}

func (c *Console) endLine() {
	c.showLine()
	if !c.display.inFrame { // where a new row would scroll the picture
		c.print("\n")
		c.display = display{}
	}
}

// render puts text above the prompt, and keeps what was being typed.
func (c *Console) render(text string) {
	d, out := &c.display, c.lastOutput
	start := strings.TrimSpace(string(c.line.text))
	if out.DropDigits && strings.IndexFunc(start, unicode.IsLetter) != 0 {
		c.line.clear()
	}
	switch {
	case d.inFrame && (!out.Frame || out.Wipe):
		c.print(leaveFrames)
		d.inFrame, d.frame = false, ""
	case d.inFrame, d.prompt == "" && d.typed == "":
	case d.prompt == "" || c.Screen().Width == 0:
		c.print("\n")
	default:
		c.print("\r" + eraseRight)
	}
	if out.Wipe && c.Screen().Width > 0 {
		c.print(clearScreen)
	}
	if out.Frame {
		if !d.inFrame {
			c.print(enterFrames)
		}
		text = goHome + strings.ReplaceAll(text, "\n", eraseRight+"\n") + eraseBelow
		d.inFrame, d.frame = true, text
	}
	c.print(text)
	c.showPrompt()
	if len(c.line.text) > 0 {
		c.showLine()
	}
}
