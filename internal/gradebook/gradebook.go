// Package gradebook writes a contest as CSV for a spreadsheet.
package gradebook

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"highlow/game"
)

// byteOrderMark makes Excel read the file as UTF-8.
const byteOrderMark = "\uFEFF"

// formulaStart also matches after a semicolon, where a spreadsheet set to a
// European locale begins a new cell.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[=+\-@＝＋－＠])`)

// CSV gives a row for each seat, in standings order, as RFC 4180 has it.
func CSV(c *game.Contest) string {
	header := []string{"rank", "name", "alias", "answer"}
	for _, round := range c.Rounds {
		label := fmt.Sprintf("round %d", round.Number)
		switch {
		case round.Void:
			label += " (void)"
		case round.Practice:
			label += " (practice)"
		}
		header = append(header, label+" guesses", label+" par", label+" status")
	}
	rows := [][]string{header}
	for _, standing := range c.Standings() {
		seat := standing.Seat
		row := []string{strconv.Itoa(standing.Rank), inert(seat.Name), seat.Alias, inert(seat.Answer)}
		for _, round := range c.Rounds {
			row = append(row, roundCells(seat, round)...)
		}
		rows = append(rows, row)
	}
	var text strings.Builder
	text.WriteString(byteOrderMark)
	writer := csv.NewWriter(&text)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // a Builder takes everything
	return text.String()
}

func roundCells(seat *game.Seat, round game.Round) []string {
	result, played := seat.Result(round.Number)
	if !played {
		return []string{"", "", ""}
	}
	status := string(result.Status)
	if result.Status == game.Open {
		status = "playing"
	}
	return []string{strconv.Itoa(result.Guesses), strconv.Itoa(round.Level.Par()), status}
}

// inert puts an apostrophe wherever a formula could begin.
func inert(cell string) string { return formulaStart.ReplaceAllString(cell, "$1'$2") }
