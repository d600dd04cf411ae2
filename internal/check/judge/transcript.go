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
		lines = slices.Concat(lines[:head], []string{gap}, lines[len(lines)-(most-1-head):])
	}
	for i, line := range lines {
		line = terminal.Printable(line[:min(len(line), 8*widestLine)])
		lines[i] = ansi.Truncate(strings.TrimRight(line, " "), widestLine, gap)
	}
	return lines
}

// transcript shows some of the turns as they looked on the screen, each after the prompt that it answers.
// The first of the turns is only where play began, so what was typed in it is left out.
func transcript(turns []terminal.Turn, chosen ...int) []string {
	var screen strings.Builder
	slices.Sort(chosen)
	for at, i := range chosen {
		if at > 0 && chosen[at-1] != i-1 {
			screen.WriteString("\n" + gap + "\n")
		}
		if i > 0 {
			_, prompt := splitPrompt(turns[i-1].Text)
			screen.WriteString(prompt + turns[i].Typed + "\n")
		}
		body, prompt := splitPrompt(turns[i].Text)
		screen.WriteString(strings.Join(Excerpt(body, linesOfATurn), "\n") + "\n")
		nextRepeatsIt := at+1 < len(chosen) && strings.HasSuffix(turns[chosen[at+1]-1].Text, "\n"+prompt)
		if !slices.Contains(chosen, i+1) && (!nextRepeatsIt || strings.TrimSpace(body) == "") {
			screen.WriteString(prompt + "\n")
		}
	}
	return Excerpt(screen.String(), linesOfAnAnswer)
}

// ending is the transcript of the last turns.
func ending(turns []terminal.Turn, count int) []string {
	var chosen []int
	for i := max(0, len(turns)-count); i < len(turns); i++ {
		chosen = append(chosen, i)
	}
	return transcript(turns, chosen...)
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

// joined puts gaps between transcripts.
func joined(parts ...[]string) []string {
	var lines []string
	for i, part := range parts {
		if i > 0 {
			lines = append(lines, gap)
		}
		lines = append(lines, part...)
	}
	return lines
}
