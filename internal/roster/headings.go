package roster

import (
	_ "embed"
	"encoding/json"
	"slices"
	"strings"

	"highlow/game"
)

//go:embed headings.json
var headingsFile []byte

// known is what school systems write in their lists. In each set the most wanted comes first.
var known = readKnown()

type vocabulary struct {
	Whole, Given, Family, SecondFamily keys
	// IDs has a set of headings for each kind of ID.
	IDs []keys
	// Canvas must all be in a file that Canvas imports, if it exported them.
	Canvas keys
	// Totals and TestStudents stand in the column of names, and are nobody.
	Totals, TestStudents keys

	// headings is every heading of a name or an ID.
	headings map[key]bool
}

func readKnown() vocabulary {
	v := vocabulary{headings: map[key]bool{}}
	if err := json.Unmarshal(headingsFile, &v); err != nil {
		panic(err)
	}
	for _, heading := range slices.Concat(v.Whole, v.Given, v.Family, v.SecondFamily, slices.Concat(v.IDs...)) {
		v.headings[heading] = true
	}
	return v
}

// key is a heading without its case, accents, spaces and punctuation.
type key string

func keyOf(heading string) key { return key(strings.Join(plainWords(heading), "")) }

// UnmarshalText lets headings.json spell each heading as its system does.
func (k *key) UnmarshalText(heading []byte) error {
	*k = keyOf(string(heading))
	return nil
}

type keys []key

func (k keys) has(heading string) bool { return slices.Contains(k, keyOf(heading)) }

// sameMeaning matches columns such as Surname and Last name.
func sameMeaning(a, b game.Column) bool {
	if a.ID != b.ID {
		return false
	}
	for _, synonyms := range append([]keys{known.Whole, known.Given, known.Family}, known.IDs...) {
		if synonyms.has(a.Heading) {
			return synonyms.has(b.Heading)
		}
	}
	return keyOf(a.Heading) == keyOf(b.Heading)
}

func hasHeading(headings []string, wanted ...key) bool {
	return slices.ContainsFunc(headings, keys(wanted).has)
}

// isCanvasGradebook reports whether headings are those that Canvas exports its marks under, and imports.
func isCanvasGradebook(headings []string) bool {
	return hasHeading(headings, "student", "lastname") && hasHeading(headings, "id") && hasHeading(headings, "section")
}

// FromCanvasReport reports whether a class's columns are from a file of Canvas's that Canvas does not import.
func FromCanvasReport(class game.Roster) bool {
	headings := headingsOf(class.Columns)
	return hasHeading(headings, "studentsisid") && !isCanvasGradebook(headings)
}

func headingsOf(columns []game.Column) []string {
	var headings []string
	for _, column := range columns {
		headings = append(headings, column.Heading)
	}
	return headings
}
