package roster

import (
	"slices"

	"highlow/game"
	"highlow/internal/protocol"
)

// layout puts the students of a class and of a list under one set of columns.
type layout struct {
	class, list game.Roster
	// columns grow at the end, as IDs of other kinds need a place.
	columns []game.Column
	// takesList is set if they begin with the list's columns, and not with the class's.
	takesList bool
	// listIDs and classIDs are where each keeps the list's kind of ID, or noColumn.
	listIDs, classIDs int
	// extra is the columns that were added for those of the side that gave way.
	extra map[int]int
}

// newLayout keeps the class's columns, unless the list's make a better export: they are the
// first with headings or with IDs, or they are Canvas's, which imports no others.
func newLayout(class, list game.Roster, classIDs int, listHasHeadings bool) *layout {
	l := &layout{class: class, list: list, listIDs: fullestIDs(list), classIDs: classIDs, extra: map[int]int{}}
	hasOnlyNames := !slices.ContainsFunc(class.Columns, func(c game.Column) bool { return c.ID })
	isBare := slices.Equal(headingsOf(class.Columns), []string{nameHeading})
	l.takesList = len(class.Students) == 0 || isCanvasGradebook(headingsOf(list.Columns)) ||
		listHasHeadings && (isBare || hasOnlyNames && l.listIDs != noColumn)
	l.columns = slices.Clone(class.Columns)
	if l.takesList {
		l.columns = slices.Clone(list.Columns)
	}
	return l
}

// fromList gives a listed student's cells.
func (l *layout) fromList(listed *person) []string {
	if l.takesList {
		return slices.Clone(listed.Cells)
	}
	return l.move(listed, l.list.Columns, l.listIDs, l.classIDs)
}

// fromClass gives the cells that a student of the class has so far.
func (l *layout) fromClass(member *person) []string {
	if !l.takesList {
		return slices.Clone(member.Cells)
	}
	return l.move(member, l.class.Columns, l.classIDs, l.listIDs)
}

// move rearranges cells from the columns that gave way. The IDs in fromIDs go to toIDs, if there is such a column.
func (l *layout) move(p *person, from []game.Column, fromIDs, toIDs int) []string {
	cells := make([]string, len(l.columns))
	for column, text := range p.Cells {
		var to int
		switch {
		case text == "":
			continue
		case !from[column].ID:
			to = slices.IndexFunc(l.columns, func(c game.Column) bool { return sameMeaning(c, from[column]) })
		case column == fromIDs && toIDs != noColumn:
			to = toIDs
		default:
			to = l.extraColumn(column, from[column])
		}
		if to != noColumn {
			cells = withCell(cells, to, text)
		}
	}
	fitName(row{cells: p.Cells}.name(nameParts(from)), cells, nameParts(l.columns))
	return cells
}

// extraColumn finds a place for IDs of another kind.
func (l *layout) extraColumn(from int, column game.Column) int {
	if to, added := l.extra[from]; added {
		return to
	}
	// Two columns that are headed just ID need not hold the same kind.
	if keyOf(column.Heading) == keyOf(idHeading) && hasHeading(headingsOf(l.columns), keyOf(idHeading)) {
		column.Heading = otherIDHeading
	}
	if !slices.Contains(l.columns, column) {
		l.columns = append(l.columns, column)
	}
	l.extra[from] = slices.Index(l.columns, column)
	return l.extra[from]
}

func withCell(cells []string, column int, text string) []string {
	for len(cells) <= column {
		cells = append(cells, "")
	}
	cells[column] = text
	return cells
}

// update gives a student of the class as they would be. The entry is empty unless they were matched.
func (l *layout) update(member *person, entry protocol.ListEntry) game.Student {
	student := member.Student
	if entry.Outcome != protocol.ListedKnown {
		student.Cells = l.fromClass(member)
		return student
	}
	listed := member.match
	if entry.OldName != "" {
		student.Name = listed.Name
	}
	if l.takesList && filled(listed.ID) {
		student.ID = entry.ID
		student.Cells = withCell(l.fromList(listed), l.listIDs, entry.ID)
		return student
	}
	student.Cells = l.fromClass(member)
	if entry.OldName != "" {
		fitName(listed.Name, student.Cells, nameParts(l.columns))
	}
	if entry.GainsID {
		column := l.classIDs
		if column == noColumn {
			column = l.extraColumn(l.listIDs, l.list.Columns[l.listIDs])
		}
		student.Cells = withCell(student.Cells, column, listed.ID)
		if member.ID == member.id { // otherwise the ID on their card is of another kind, and stays
			student.ID = listed.ID
		}
	}
	return student
}
