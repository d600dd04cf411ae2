package typed

import "unicode"

// maxStackedMarks is above what any script needs.
const maxStackedMarks = 4

// TooManyMarks reports whether text piles so many accents on one character that
// they would spill over the rows above and below.
func TooManyMarks(text string) bool {
	stacked := 0
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Me):
			stacked++
			if stacked > maxStackedMarks {
				return true
			}
		case Visible(r) && !unicode.Is(unicode.Mc, r): // joiners and spacing marks stay with their letter
			stacked = 0
		}
	}
	return false
}
