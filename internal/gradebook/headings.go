package gradebook

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"highlow/game"
)

var (
	// canvasTotal is how Canvas heads its own totals. It drops any column whose heading contains one.
	canvasTotal = regexp.MustCompile(`(Current|Final|Override) (Score|Points|Grade|Status)`)
	// canvasNumber is how Canvas ends a heading with the number of one of its assignments.
	canvasNumber = regexp.MustCompile(`\((\d+)\)$`)
)

// contestHeadings gives the titles. An import tells columns apart by heading, so
// one that is taken already gains its contest's place in the term.
func contestHeadings(contests []*game.Contest, others []string) []string {
	taken := map[string]bool{}
	for _, heading := range others {
		taken[strings.ToLower(heading)] = true
	}
	headings := make([]string, len(contests))
	for i, contest := range contests {
		heading := cmp.Or(safeForCanvas(contest.Title), fmt.Sprint("Contest ", i+1))
		for taken[strings.ToLower(heading)] {
			heading += fmt.Sprint(" #", i+1)
		}
		taken[strings.ToLower(heading)] = true
		headings[i] = heading
	}
	return headings
}

// safeForCanvas turns "Final Score (2)" into "Final-Score #2", which Canvas takes for a title and no more.
func safeForCanvas(title string) string {
	title = canvasTotal.ReplaceAllString(title, "$1-$2")
	return canvasNumber.ReplaceAllString(title, "#$1")
}
