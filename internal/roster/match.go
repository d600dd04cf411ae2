package roster

import (
	"slices"
	"strings"

	"highlow/game"
)

// maxCandidates is how many students one doubt offers.
const maxCandidates = 5

// person is a student of the class or of the list, made ready for comparing.
type person struct {
	game.Student
	// names are the keys of the name and, after a rename, of the name that was listed.
	names []string
	words words
	// id is of the kind that the list has, if the student has one of that kind.
	id string
	// match is who they certainly are, on the other side.
	match *person
	// candidates are who a listed student may be, and unanswered is what to do if nobody says.
	candidates []*person
	unanswered Answer
}

// people takes a completed roster.
func people(from game.Roster) []*person {
	parts := nameParts(from.Columns)
	var all []*person
	for _, student := range from.Students {
		p := &person{Student: student, names: []string{nameKey(student.Name)}, words: wordsOf(student.Name)}
		if listed := (row{cells: student.Cells}).name(parts); !sameWords(listed, student.Name) {
			p.names = append(p.names, nameKey(listed))
		}
		all = append(all, p)
	}
	return all
}

func (p *person) isCalledAs(listed *person) bool { return slices.Contains(p.names, listed.names[0]) }

// keepsNameOf allows for a change of name.
func (p *person) keepsNameOf(listed *person) bool {
	return p.isCalledAs(listed) || p.words.related(listed.words)
}

func (p *person) isFree() bool { return p.match == nil && p.candidates == nil }

// free gives those who are not matched yet, and that pass a test.
func free(all []*person, such func(*person) bool) []*person {
	var found []*person
	for _, p := range all {
		if p.isFree() && such(p) {
			found = append(found, p)
		}
	}
	return found
}

func anybody(*person) bool { return true }

func pair(listed, member *person) { listed.match, member.match = member, listed }

func (p *person) doubt(candidates []*person, unanswered Answer) {
	p.candidates = slices.Clone(candidates[:min(len(candidates), maxCandidates)])
	p.unanswered = unanswered
}

// matcher finds who in a class each student of a list is.
type matcher struct {
	members, listed []*person
	byName, byID    map[string][]*person
	// idColumn is the class's column for the list's kind of ID, or noColumn if it has none.
	idColumn int
	// otherIDs is set if several names agree and no ID does: the list numbers the same people another way.
	otherIDs bool
}

// match takes completed rosters.
func match(class, list game.Roster) *matcher {
	m := &matcher{members: people(class), listed: people(list)}
	m.byName = index(m.members, func(p *person) []string { return p.names })
	m.findIDColumn(class, list)
	for _, member := range m.members {
		member.id = row{cells: member.Cells}.cell(m.idColumn)
	}
	m.byID = index(m.members, func(p *person) []string { return []string{idKey(p.id)} })

	// From the surest to the least sure, so that a good match is never taken by a worse one.
	m.pairByID(func(member, listed *person) bool {
		return strings.EqualFold(member.id, listed.ID) && member.isCalledAs(listed)
	})
	m.pairByID((*person).isCalledAs)
	m.pairByID(func(member, listed *person) bool {
		return member.keepsNameOf(listed) && len(free(m.byName[listed.names[0]], anybody)) == 0
	})
	m.doubtTakenIDs()
	m.pairByName()
	m.doubtLikeNames()
	return m
}

func index(all []*person, keysOf func(*person) []string) map[string][]*person {
	found := map[string][]*person{}
	for _, p := range all {
		for _, key := range slices.Compact(keysOf(p)) {
			if key != "" {
				found[key] = append(found[key], p)
			}
		}
	}
	return found
}

// findIDColumn goes by the IDs themselves, since systems head one ID in many ways, and then by the heading.
func (m *matcher) findIDColumn(class, list game.Roster) {
	m.idColumn = noColumn
	source := fullestIDs(list)
	if source == noColumn {
		return
	}
	listedByID := index(m.listed, func(p *person) []string { return []string{idKey(p.ID)} })
	most := 0
	for column, heading := range class.Columns {
		agreeing := free(m.members, func(member *person) bool {
			return heading.ID && slices.ContainsFunc(listedByID[idKey(member.Cells[column])], member.keepsNameOf)
		})
		if len(agreeing) > most {
			m.idColumn, most = column, len(agreeing)
		}
	}
	if m.idColumn != noColumn {
		return
	}
	m.otherIDs = len(free(m.listed, func(p *person) bool { return len(m.byName[p.names[0]]) > 0 })) > 1
	for column, heading := range class.Columns {
		inUse := countIDs(class, column) > 0 && hasAddresses(class, column) == hasAddresses(list, source)
		if inUse && sameMeaning(heading, list.Columns[source]) {
			m.idColumn = column
			return
		}
	}
	// The bare heading ID does not say what kind they are, so they are taken for the usual kind.
	usual := fullestIDs(class)
	if usual == noColumn || m.otherIDs || hasAddresses(class, usual) != hasAddresses(list, source) {
		return
	}
	if hasHeading([]string{class.Columns[usual].Heading, list.Columns[source].Heading}, keyOf(idHeading)) {
		m.idColumn = usual
	}
}

func hasAddresses(from game.Roster, column int) bool {
	return slices.ContainsFunc(from.Students, func(s game.Student) bool { return isAddress(s.Cells[column]) })
}

func (m *matcher) pairByID(agree func(member, listed *person) bool) {
	for _, listed := range free(m.listed, anybody) {
		holders := free(m.byID[idKey(listed.ID)], func(member *person) bool { return agree(member, listed) })
		if len(holders) > 0 {
			pair(listed, holders[0])
		}
	}
}

// doubtTakenIDs is for an ID that the class has under quite another name.
func (m *matcher) doubtTakenIDs() {
	for _, listed := range free(m.listed, anybody) {
		if holders := free(m.byID[idKey(listed.ID)], anybody); len(holders) > 0 {
			listed.doubt(append(free(m.byName[listed.names[0]], anybody), holders...), LeaveOut)
		}
	}
}

func (m *matcher) pairByName() {
	listedByName := index(free(m.listed, anybody), func(p *person) []string { return p.names[:1] })
	for _, listed := range free(m.listed, anybody) {
		namesakes := free(m.byName[listed.names[0]], anybody)
		if len(namesakes) == 0 {
			continue
		}
		member := namesakes[0]
		switch {
		case listed.ID == "": // nothing changes, whichever it is
			pair(listed, member)
		case !slices.ContainsFunc(namesakes, func(p *person) bool { return p.id == "" }) && !m.otherIDs:
			listed.doubt(namesakes, New) // two people, or one whose ID was corrected
		case len(namesakes) > 1, len(listedByName[listed.names[0]]) > 1, filled(member.id):
			listed.doubt(namesakes, LeaveOut)
		case filled(member.ID) && isAddress(member.ID) == isAddress(listed.ID) && !m.otherIDs:
			listed.doubt(namesakes, LeaveOut) // one number in two systems, or two people
		default:
			pair(listed, member)
		}
	}
}

// doubtLikeNames is for a name that differs by a middle name, an accent or its order, where no IDs tell.
func (m *matcher) doubtLikeNames() {
	members := free(m.members, anybody)
	for _, listed := range free(m.listed, anybody) {
		alike := free(members, func(member *person) bool {
			return (member.id == "" || listed.ID == "") && member.words.like(listed.words)
		})
		switch {
		case len(alike) == 0:
		case slices.ContainsFunc(alike, func(member *person) bool { return member.words.shared(listed.words) > 1 }):
			listed.doubt(alike, LeaveOut)
		default: // many share a first name
			listed.doubt(alike, New)
		}
	}
}
