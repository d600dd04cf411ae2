package roster

import (
	"slices"

	"highlow/game"
)

// layout is the one set of columns under which a class and a list are put together.
type layout struct {
	columns []game.Column
	// own is how many of them came from the side that leads. The others hold the other side's kinds of ID.
	own int
	// listLeads is set if the class takes the list's columns.
	listLeads bool
	// ids is the column for the list's kind of ID, or noColumn.
	ids int
}

// align rearranges the cells of two completed rosters. The class keeps its columns, unless the list's make a better
// export: they are the first with headings or with IDs, or they are Canvas's, which imports no others.
func align(class, list *game.Roster, listHasHeadings bool) layout {
	listIDs := fullestIDs(*list)
	classIDs := sameKindOfID(*class, *list, listIDs)
	isBare := slices.Equal(headingsOf(class.Columns), []string{nameHeading})
	firstIDs := listIDs != noColumn && fullestIDs(*class) == noColumn
	if len(class.Students) == 0 || isCanvasGradebook(headingsOf(list.Columns)) ||
		listHasHeadings && (isBare || firstIDs) {
		l := layout{columns: slices.Clone(list.Columns), own: len(list.Columns), listLeads: true, ids: listIDs}
		l.merge(list, class, classIDs, listIDs)
		return l
	}
	l := layout{columns: slices.Clone(class.Columns), own: len(class.Columns)}
	l.ids = l.merge(class, list, listIDs, classIDs)
	return l
}

// sameKindOfID finds the class's column for a list's IDs, or noColumn. Systems head an ID in many ways, so it is the
// one that has most of them. Only if none has any does the heading decide, and the bare heading ID fits any other.
func sameKindOfID(class, list game.Roster, listIDs int) int {
	if listIDs == noColumn {
		return noColumn
	}
	listed := map[string]bool{}
	for _, student := range list.Students {
		listed[idKey(student.ID)] = filled(student.ID)
	}
	best, most := noColumn, 0
	for column, heading := range class.Columns {
		if countIDs(class, column) == 0 || hasAddresses(class, column) != hasAddresses(list, listIDs) {
			continue
		}
		fit := 3 * count(rowsOf(class), column, func(id string) bool { return listed[idKey(id)] })
		if sameMeaning(heading, list.Columns[listIDs]) {
			fit += 2
		} else if hasHeading([]string{heading.Heading, list.Columns[listIDs].Heading}, keyOf(idHeading)) {
			fit++
		}
		if fit > most {
			best, most = column, fit
		}
	}
	return best
}

func hasAddresses(from game.Roster, column int) bool {
	return 2*count(rowsOf(from), column, isAddress) > countIDs(from, column)
}

// merge moves the other side's cells under the columns, which gain any kind of ID that they lack. The IDs in fromIDs
// go to toIDs if there is such a column, and it returns where they went.
func (l *layout) merge(lead, other *game.Roster, fromIDs, toIDs int) int {
	places := make([]int, len(other.Columns))
	for from, column := range other.Columns {
		switch {
		case !column.ID:
			places[from] = slices.IndexFunc(l.columns, func(c game.Column) bool { return sameMeaning(c, column) })
		case from != fromIDs:
			places[from] = l.placeFor(column)
		case toIDs == noColumn:
			toIDs = l.placeFor(column)
			fallthrough
		default:
			places[from] = toIDs
		}
	}
	oldParts, parts := nameParts(other.Columns), nameParts(l.columns)
	for i, student := range other.Students {
		cells := make([]string, len(l.columns))
		for from, to := range places {
			if to != noColumn && filled(student.Cells[from]) {
				cells[to] = student.Cells[from]
			}
		}
		fitName(row{cells: student.Cells}.name(oldParts), cells, parts)
		other.Students[i].Cells = cells
	}
	for i, student := range lead.Students {
		lead.Students[i].Cells = append(student.Cells, make([]string, len(l.columns)-l.own)...)
	}
	lead.Columns, other.Columns = l.columns, l.columns
	return toIDs
}

// placeFor finds or adds a column for IDs of another kind.
func (l *layout) placeFor(column game.Column) int {
	// Two columns that are headed just ID need not hold the same kind.
	if keyOf(column.Heading) == keyOf(idHeading) && hasHeading(headingsOf(l.columns), keyOf(idHeading)) {
		column.Heading = otherIDHeading
	}
	if !slices.Contains(l.columns, column) {
		l.columns = append(l.columns, column)
	}
	return slices.Index(l.columns, column)
}

// trimmed gives a class without the added columns that nobody came to use.
func (l layout) trimmed(students []game.Student) game.Roster {
	class := game.Roster{Columns: l.columns, Students: students}
	for column := len(l.columns) - 1; column >= l.own; column-- {
		if countIDs(class, column) > 0 {
			continue
		}
		class.Columns = slices.Delete(class.Columns, column, column+1)
		for i := range students {
			students[i].Cells = slices.Delete(students[i].Cells, column, column+1)
		}
	}
	return class
}
