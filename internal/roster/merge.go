package roster

import (
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/identity"
)

// Merge gives the students of a list who are not in a class yet, and the class's
// columns once they are. Those only grow at the end, so stored cells stay right.
func Merge(class, list game.Roster) (columns []game.Column, fresh []game.Student) {
	fresh = newcomers(class, list)
	switch {
	case len(list.Columns) == 0, len(fresh) == 0:
		return class.Columns, fresh
	case len(class.Columns) == 0:
		return list.Columns, fresh
	}
	columns = slices.Clone(class.Columns)
	for i, student := range fresh {
		cells := make([]string, len(columns))
		for from, text := range student.Cells {
			column := list.Columns[from]
			if to := slices.IndexFunc(columns, sameAs(column)); to >= 0 {
				cells[to] = text
			} else if column.ID && filled(text) {
				columns, cells = append(columns, column), append(cells, text)
			}
		}
		fresh[i].Cells = cells
	}
	return columns, fresh
}

// sameAs matches columns of one meaning, such as Surname and Last name.
func sameAs(a game.Column) func(game.Column) bool {
	key := headingKey(a.Heading)
	synonyms := []string{key}
	for _, names := range [][]string{wholeNames, givenNames, familyNames, {"emailaddress", "email"}} {
		if slices.Contains(names, key) {
			synonyms = names
		}
	}
	return func(b game.Column) bool { return a.ID == b.ID && slices.Contains(synonyms, headingKey(b.Heading)) }
}

// newcomers tells students apart by ID, and by name where IDs cannot be compared.
func newcomers(class, list game.Roster) (fresh []game.Student) {
	if len(list.Students) == 0 {
		return nil
	}
	enrolled, byName, parts := map[string]bool{}, map[string][]int{}, nameParts(class.Columns)
	for i, member := range class.Students {
		if comparableIDs(class.Columns, member, list.Columns, list.Students[0]) {
			enrolled[idKey(member.ID)] = true
		} else {
			for _, name := range []string{member.Name, listedName(member, parts)} { // they differ after a rename
				key := identity.NameKey(name)
				byName[key] = append(byName[key], i)
			}
		}
	}
	matched := make([]bool, len(class.Students))
	for _, student := range list.Students {
		if enrolled[idKey(student.ID)] {
			continue
		}
		namesakes := byName[identity.NameKey(student.Name)]
		if i := slices.IndexFunc(namesakes, func(member int) bool { return !matched[member] }); i >= 0 {
			matched[namesakes[i]] = true
		} else {
			fresh = append(fresh, student)
		}
	}
	return fresh
}

// listedName is the name that a student had in their list.
func listedName(student game.Student, parts []int) string {
	if len(student.Cells) == 1 {
		return student.Cells[0]
	}
	return row{cells: student.Cells}.name(parts)
}

// comparableIDs reports whether two students, each with their columns, have IDs of one kind.
func comparableIDs(aColumns []game.Column, a game.Student, bColumns []game.Column, b game.Student) bool {
	if a.ID == "" || b.ID == "" || strings.Contains(a.ID, "@") != strings.Contains(b.ID, "@") {
		return false
	}
	i, j := idCell(aColumns, a), idCell(bColumns, b)
	return i == noColumn || j == noColumn || sameAs(aColumns[i])(bColumns[j])
}

// idCell finds the column that holds a student's ID.
func idCell(columns []game.Column, student game.Student) int {
	for i, column := range columns {
		if column.ID && student.ID != "" && (row{cells: student.Cells}).cell(i) == student.ID {
			return i
		}
	}
	return noColumn
}
