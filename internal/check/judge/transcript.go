package judge

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"highlow/internal/check/terminal"
)

const (
	gap             = "..."
	widestLine      = 160
	linesOfATurn    = 7
	linesOfAnAnswer = 20
)

// Excerpt makes output fit to show: its first and last lines, at most so many, safe to print.
func Excerpt(text string, most int) []string {
	var lines []string
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			lines = append(lines, line)
		}
	}
	if len(lines) > most {
		head := (most - 1) / 2
		lines = joined(lines[:head], lines[len(lines)-(most-1-head):])
	}
	for i, line := range lines {
		line = terminal.Printable(line[:min(len(line), 8*widestLine)])
		lines[i] = ansi.Truncate(strings.TrimRight(line, " "), widestLine, gap)
	}
	return lines
}

// ending shows the last turns as they looked on the screen, each after the prompt that it answers.
// The first of all turns is only where play began, so what was typed in it is left out.
func ending(turns []terminal.Turn, count int) []string {
	var screen, body, prompt string
	for i := max(0, len(turns)-count); i < len(turns); i++ {
		if i > 0 {
			_, prompt = splitPrompt(turns[i-1].Text)
			screen += prompt + turns[i].Typed + "\n"
		}
		body, prompt = splitPrompt(turns[i].Text)
		screen += strings.Join(Excerpt(body, linesOfATurn), "\n") + "\n"
	}
	return Excerpt(screen+prompt, linesOfAnAnswer)
}

// splitPrompt takes off a last line that is not finished.
func splitPrompt(text string) (body, prompt string) {
	at := strings.LastIndexByte(text, '\n') + 1
	return text[:at], text[at:]
}

// lastLine is the last line that has words, or else the last line.
func lastLine(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for _, line := range slices.Backward(lines) {
		if hasLetters(line) {
			return line
		}
	}
	return lines[len(lines)-1]
}

// joined puts a gap between two transcripts.
func joined(first, second []string) []string { return slices.Concat(first, []string{gap}, second) }
