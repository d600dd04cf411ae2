// Package dino draws the dinosaur who finds the player's number.
package dino

import (
	"math/rand/v2"
	"strings"

	"highlow/internal/draw"
)

// Costume is what the dinosaur wears.
type Costume int

// The costumes, in the order in which they are worn.
const (
	Detective Costume = iota
	Wizard
	Champion
	costumes
)

// A pose is how the dinosaur stands.
type pose int

// Every pose but asking is a step of the dance.
const (
	asking pose = iota
	kickLeft
	kickRight
	cheering
	poses
)

// Step is a moment of the dance: a pose, and how far it has moved sideways and up.
type Step struct {
	pose        pose
	shift, jump int
}

// Dance is the victory dance. It ends on the ground, where it began.
var Dance = []Step{
	{kickLeft, -1, 0}, {kickRight, -2, 0}, {kickLeft, -3, 0}, {cheering, -2, 1}, {kickRight, 0, 0},
	{kickLeft, 1, 0}, {kickRight, 2, 0}, {kickLeft, 3, 0}, {cheering, 2, 1}, {kickRight, 1, 0},
	{cheering, 0, 1}, {kickLeft, 0, 0}, {cheering, 0, 1}, {cheering, 0, 0},
}

// Picture is rows of ASCII, with an ink for each cell.
type Picture struct {
	cells [][]cell
}

type cell struct {
	char byte
	ink  draw.Ink
}

func newPicture(width, height int) Picture {
	p := Picture{make([][]cell, max(height, 0))}
	for y := range p.cells {
		p.cells[y] = make([]cell, max(width, 0))
	}
	return p
}

func (p Picture) set(x, y int, c cell) {
	if y >= 0 && y < len(p.cells) && x >= 0 && x < len(p.cells[y]) {
		p.cells[y][x] = c
	}
}

func (a patch) lines() []string { return strings.Split(a.art, "\n")[1:] }

func (p Picture) lay(a patch, x, y int) {
	for row, line := range a.lines() {
		start := len(line) - len(strings.TrimLeft(line, " "))
		for column := start; column < len(line); column++ {
			p.set(x+a.x+column, y+a.y+row, cell{line[column], a.ink})
		}
	}
}

// stand lays a piece of scenery with its feet just above a row.
func (p Picture) stand(a patch, x, ground int) { p.lay(a, x, ground-len(a.lines())) }

func (p Picture) dinosaur(b *build, costume Costume, pose pose, x, y int) {
	parts := []patch{b.body, b.legs[pose], b.faces[pose], b.arms[pose]}
	for _, part := range append(parts, b.costumes[costume]...) {
		p.lay(part, x, y)
	}
	if pose == asking {
		p.lay(b.held[costume], x, y)
	}
}

// Scene draws the dinosaur in a landscape that is at most width by height. The
// beat moves the clouds and the confetti along.
func Scene(width, height int, costume Costume, step Step, beat int) Picture {
	b := &large
	if width < large.width || height <= large.height {
		b = &small
	}
	width, height = min(width, 160), min(height, 2*b.height)
	p := newPicture(width, height)
	ground := max(height-1, min(height, b.height))
	left := max((width-b.width)/2, 0)
	p.sky(costume, ground, beat)
	p.land(costume, width, ground, left, left+b.width)
	top := ground - b.height
	shift := min(left, 3) * step.shift / 3
	jump := min(step.jump, max(top, 0))
	p.dinosaur(b, costume, step.pose, left+shift, top-jump)
	return p
}

func (p Picture) sky(costume Costume, ground, beat int) {
	if ground < 3 || len(p.cells[0]) < 30 {
		return
	}
	width := len(p.cells[0])
	switch costume {
	case Detective:
		headroom := ground - large.height
		row := 0
		for x := 12 + beat%8; x+12 < width && headroom > 0; x += 45 {
			p.lay(cloud, x, row*headroom/2)
			row = 1 - row
		}
		if headroom > 6 {
			p.lay(flier, width/3+3*beat%(width/3), 5)
		}
		p.lay(sun, 1, 0)
	case Wizard:
		p.sprinkle(".*.+", []draw.Ink{draw.Cyan, draw.Yellow}, ground/2, 45, 0)
		p.lay(moon, 3, 0)
	default:
		p.sprinkle("*o+'~", []draw.Ink{draw.Red, draw.Yellow, draw.Blue, draw.Magenta, draw.Cyan}, ground, 36, beat)
	}
}

// sprinkle marks one cell in every so many, in a fixed pattern that has fallen
// by some rows.
func (p Picture) sprinkle(marks string, inks []draw.Ink, rows, every, fallen int) {
	pattern := rand.New(rand.NewPCG(1, 2))
	width := len(p.cells[0])
	for i := range width * rows / every {
		x := pattern.IntN(width)
		y := (pattern.IntN(rows) + fallen) % rows
		p.set(x, y, cell{marks[i%len(marks)], inks[i%len(inks)]})
	}
}

// land fills the ground on both sides of the dinosaur, as far as there is room.
func (p Picture) land(costume Costume, width, ground, left, right int) {
	const soil = `"^"'"",""'^"",'"`
	for x := range width {
		p.set(x, ground, cell{soil[x%len(soil)], draw.Green})
	}
	plume := smoke
	if costume == Champion {
		plume = sparks
	}
	row := func(pieces []patch, place func(width int) (x int, fits bool)) {
		for _, piece := range pieces {
			isVolcano := piece.art == volcano.art
			tooTall := len(piece.lines()) > ground-2 || (isVolcano && ground < 12)
			if tooTall {
				continue
			}
			x, fits := place(draw.Widest(piece.lines()))
			if !fits {
				continue
			}
			p.stand(piece, x, ground)
			if isVolcano {
				p.stand(plume, x+5, ground-len(volcano.lines()))
			}
		}
	}
	row([]patch{volcano, fern, palm, egg, fern}, func(size int) (int, bool) {
		if left-size-2 < 0 {
			return 0, false
		}
		left -= size + 3
		return left + 1, true
	})
	row([]patch{palm, fern, egg, volcano, palm}, func(size int) (int, bool) {
		if right+size > width {
			return 0, false
		}
		right += size + 1
		return right - size - 1, true
	})
}

// Strip draws steps of the dance side by side, for where nothing can be redrawn.
func Strip(width int) Picture {
	p := newPicture(width, small.height)
	for i, pose := range []pose{kickLeft, kickRight, cheering} {
		if x := i * small.width; i == 0 || x+small.width <= width {
			p.dinosaur(&small, Champion, pose, x, 0)
		}
	}
	return p
}

// Run is a stretch of a row in one ink.
type Run struct {
	Ink  draw.Ink
	Text string
}

// Runs gives each row as stretches of one ink, with no spaces at its end.
func (p Picture) Runs() [][]Run {
	rows := make([][]Run, len(p.cells))
	for y, cells := range p.cells {
		gap := ""
		for _, c := range cells {
			if c.char <= ' ' {
				gap += " "
				continue
			}
			if n := len(rows[y]); n == 0 || rows[y][n-1].Ink != c.ink {
				rows[y] = append(rows[y], Run{Ink: c.ink})
			}
			rows[y][len(rows[y])-1].Text += gap + string(c.char)
			gap = ""
		}
	}
	return rows
}

// Lines gives the picture as text.
func (p Picture) Lines(pen draw.Pen) []string {
	lines := make([]string, len(p.cells))
	for y, runs := range p.Runs() {
		for _, run := range runs {
			lines[y] += pen.Paint(run.Ink, run.Text)
		}
	}
	return lines
}
