package roster

import (
	"slices"

	"highlow/game"
)

// person is a student of the class or of the list, made ready for comparing.
type person struct {
	game.Student
	// id is of the kind that the list has, and is empty if the student has none of that kind.
	id string
	// names has the nameKey of the name and, after a rename, of the name that was listed. words has their wordsKeys.
	names, words []string
	// match is who they are on the other side.
	match *person
}

// people takes a completed roster, and its column for the list's kind of ID.
func people(from game.Roster, ids int) []*person {
	parts := nameParts(from.Columns)
	var all []*person
	for _, student := range from.Students {
		cells := row{cells: student.Cells}
		p := &person{Student: student, id: cells.cell(ids)}
		for _, name := range slices.Compact([]string{student.Name, cells.name(parts)}) {
			p.names = append(p.names, nameKey(name))
			p.words = append(p.words, wordsKey(name))
		}
		all = append(all, p)
	}
	return all
}

// A trait gives the keys under which a person can be looked up.
type trait func(*person) []string

func byName(p *person) []string  { return p.names }
func byWords(p *person) []string { return p.words }
func byID(p *person) []string    { return []string{idKey(p.id)} }

// byWordsAnd is the trait of having both the same words and the same ID, as spell spells it.
func byWordsAnd(spell func(id string) string) trait {
	return func(p *person) (keys []string) {
		for _, words := range p.words {
			if filled(p.id) {
				keys = append(keys, words+"\t"+spell(p.id))
			}
		}
		return keys
	}
}

// unmatched indexes the people of one side who have no match yet. Its result finds those who share a key with p.
func unmatched(side []*person, by trait) (like func(p *person) []*person) {
	under := map[string][]*person{}
	for _, p := range side {
		for _, key := range slices.Compact(slices.Clone(by(p))) {
			if p.match == nil && filled(key) {
				under[key] = append(under[key], p)
			}
		}
	}
	return func(p *person) []*person {
		for _, key := range by(p) {
			if found := under[key]; found != nil {
				return found
			}
		}
		return nil
	}
}

func pair(listed, member *person) {
	if listed.match == nil && member.match == nil {
		listed.match, member.match = member, listed
	}
}

// pairBy pairs those who share a trait with each other and with nobody else, unless they conflict.
func pairBy(by trait, listed, members []*person, conflict func(listed, member *person) bool) {
	inList, inClass := unmatched(listed, by), unmatched(members, by)
	for _, p := range listed {
		alike := inClass(p)
		if len(alike) == 1 && len(inList(p)) == 1 && !conflict(p, alike[0]) {
			pair(p, alike[0])
		}
	}
}

// match pairs a list's students with a class's: by the same ID, or by the same words in any order. Where the ID
// points to one student and the words to another, it pairs neither. An answer counts unless the match is exact, so
// that giving the same answers again adds nobody twice.
func match(listed, members []*person, answers Answers) {
	never := func(_, _ *person) bool { return false }
	pairBy(byWordsAnd(func(id string) string { return id }), listed, members, never)
	pairBy(byWordsAnd(idKey), listed, members, never)

	listIDs, classIDs := unmatched(listed, byID), unmatched(members, byID)
	idsDiffer := func(p, member *person) bool {
		return filled(p.id) && filled(member.id) || classIDs(p) != nil || listIDs(member) != nil
	}
	pairBy(byName, listed, members, idsDiffer)

	rows := map[Answer]*person{}
	for _, member := range members {
		rows[Answer(member.Number)] = member
	}
	var open []*person
	for i, p := range listed {
		if member, named := rows[answers[i+1]]; named {
			pair(p, member)
		} else if answers[i+1] != New {
			open = append(open, p)
		}
	}

	pairBy(byWords, open, members, idsDiffer)
	listWords, classWords := unmatched(open, byWords), unmatched(members, byWords)
	pairBy(byID, open, members, func(p, member *person) bool {
		return classWords(p) != nil || listWords(member) != nil
	})
}
