package draw

import (
	_ "embed"
	"strings"
)

const glyphHeight = 8

// fontSheet has blocks of nine lines: the characters, then their pixels side by
// side. The eighth row of pixels is for descenders.
//
//go:embed font.txt
var fontSheet string

var glyphs = readFont()

func readFont() map[rune][glyphHeight]string {
	font := map[rune][glyphHeight]string{}
	sheet := strings.TrimSpace(strings.ReplaceAll(fontSheet, "\r", ""))
	for block := range strings.SplitSeq(sheet, "\n\n") {
		lines := strings.Split(block, "\n")
		for row, line := range lines[1:] {
			for i, pixels := range strings.Fields(line) {
				glyph := font[rune(lines[0][i])]
				glyph[row] = pixels
				font[rune(lines[0][i])] = glyph
			}
		}
	}
	font[' '] = [glyphHeight]string{"..", "..", "..", "..", "..", "..", "..", ".."}
	return font
}

// Large draws text in block letters, 4*scale rows high, at the greatest scale up
// to maxScale that fits the width. It returns nil if none fits, or if the font
// lacks a letter. It has none with an accent, and n does not do for ñ.
func Large(text string, width, maxScale int) []string {
	var pixels [glyphHeight]string
	for i, r := range text {
		glyph, ok := glyphs[r]
		if !ok {
			return nil
		}
		for row := range pixels {
			if i > 0 {
				pixels[row] += "."
			}
			pixels[row] += glyph[row]
		}
	}
	scale := min(maxScale, width/max(len(pixels[0]), 1))
	if scale < 1 {
		return nil
	}
	// A cell is two pixels high.
	cells := map[[2]byte]string{{'.', '.'}: " ", {'#', '.'}: "▀", {'.', '#'}: "▄", {'#', '#'}: "█"}
	lines := make([]string, glyphHeight*scale/2)
	for y := range lines {
		upper, lower := pixels[2*y/scale], pixels[(2*y+1)/scale]
		var line strings.Builder
		for x := range len(upper) {
			line.WriteString(strings.Repeat(cells[[2]byte{upper[x], lower[x]}], scale))
		}
		lines[y] = line.String()
	}
	return lines
}
