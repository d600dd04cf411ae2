package roster

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/protocol"
)

// Answer is what a teacher says of a student on a list: New, LeaveOut, or the
// number of the class's row who is the same person.
type Answer int

// The answers that name no row.
const (
	New      Answer = -1
	LeaveOut Answer = -2
)

// Answers are by a student's place in the list, from 1.
type Answers map[int]Answer

// Rest is the place whose answer counts for all who are in doubt and have none of their own.
const Rest = 0

// Plan is what a list would do to a class. It never erases anybody.
type Plan struct {
	// Entries has one for each student of the list.
	Entries []protocol.ListEntry
	// Missing is the class's students who are not on the list.
	Missing []game.Student
	// After is the class as it would be: its students in their order, and then the new ones.
	After game.Roster
	// NewColumns is set if the class's export would have other columns.
	NewColumns bool

	class, list game.Roster
	answers     Answers
}

// Fresh gives the new students.
func (p Plan) Fresh() []game.Student { return p.After.Students[len(p.class.Students):] }

// Changes reports whether there is anything to do.
func (p Plan) Changes() bool {
	return p.NewColumns || slices.ContainsFunc(p.Entries, protocol.ListEntry.Changes)
}

// Again makes the plan anew, for the class as it is now. It refuses if that would do anything that p did not show.
func (p Plan) Again(class game.Roster) (Plan, error) {
	if reflect.DeepEqual(class, p.class) {
		return p, nil
	}
	now, err := Reconcile(class, p.list, p.answers)
	wasShown := func(entry, shown protocol.ListEntry) bool { return entry == shown || !entry.Changes() }
	if err != nil || !slices.EqualFunc(now.Entries, p.Entries, wasShown) ||
		now.NewColumns && !slices.Equal(now.After.Columns, p.After.Columns) {
		return Plan{}, protocol.ErrClassChanged
	}
	return now, nil
}

// Reconcile works out who on a list is new to a class, and what changes for the others, in time that grows with
// their numbers alone. It refuses an answer that cannot be followed, and a class that would be too large.
func Reconcile(class, list game.Roster, answers Answers) (Plan, error) {
	plan := Plan{class: class, list: list, answers: answers}
	class, list = completed(class), completed(list)
	before := class.Columns
	layout := align(&class, &list, len(plan.list.Columns) > 0)
	listed, members := people(list, layout.ids), people(class, layout.ids)
	match(listed, members, answers)
	plan.Entries = entries(listed, members, answers, layout.ids != noColumn)

	var fresh []game.Student
	for i, p := range listed {
		switch plan.Entries[i].Outcome {
		case protocol.ListedNew:
			fresh = append(fresh, p.Student)
		case protocol.ListedKnown:
			p.match.update(&plan.Entries[i], layout)
		case protocol.ListedLeftOut:
		}
	}
	for i, member := range members {
		class.Students[i] = member.Student
		if member.match == nil {
			plan.Missing = append(plan.Missing, member.Student)
		}
	}
	plan.After = layout.trimmed(slices.Concat(class.Students, fresh))
	usesList := slices.ContainsFunc(plan.Entries, func(e protocol.ListEntry) bool {
		return e.Outcome != protocol.ListedLeftOut
	})
	plan.NewColumns = usesList && len(members) > 0 && !slices.Equal(plan.After.Columns, before)
	return plan, plan.check()
}

func (p Plan) check() error {
	for place, answer := range p.answers {
		switch {
		case place > len(p.Entries):
			return protocol.ErrNoSuchPlace.With("place", place, "count", len(p.Entries))
		case answer > 0 && p.Entries[place-1].Row != int(answer):
			return protocol.ErrCannotPair.With("name", p.Entries[place-1].Name, "row", int(answer))
		}
	}
	if len(p.After.Students) > MaxStudents {
		return protocol.ErrClassFull.With("max", MaxStudents, "students", len(p.class.Students),
			"added", len(p.Fresh()))
	}
	return nil
}

// entries decides what becomes of each listed student. One who matches nobody is in doubt, and is left out until
// the teacher says, if a student is left over who has the same name or ID, or who lacks the ID that the list brings.
func entries(listed, members []*person, answers Answers, bringsIDs bool) []protocol.ListEntry {
	words, ids := unmatched(members, byWords), unmatched(members, byID)
	lackID := bringsIDs && slices.ContainsFunc(members, func(p *person) bool { return p.match == nil && p.id == "" })
	var all []protocol.ListEntry
	for i, p := range listed {
		entry := protocol.ListEntry{Place: i + 1, Name: p.Name, ID: p.ID, Outcome: protocol.ListedNew}
		answer := answers[entry.Place]
		if p.match == nil && answer == 0 {
			for _, alike := range [][]*person{ids(p), words(p)} {
				if alike != nil {
					entry.Maybe = alike[0].Number
				}
			}
			if lackID || entry.Maybe != 0 {
				answer, entry.Unanswered = cmp.Or(answers[Rest], LeaveOut), answers[Rest] == 0
			}
		}
		switch {
		case answer == LeaveOut:
			entry.Outcome = protocol.ListedLeftOut
		case p.match != nil:
			entry.Outcome, entry.Row = protocol.ListedKnown, p.match.Number
		}
		all = append(all, entry)
	}
	return all
}

// update gives a student of the class what their match brings, and notes that in its entry. A name that the teacher
// corrected stays, and so do the zeros that a spreadsheet has lost.
func (p *person) update(entry *protocol.ListEntry, l layout) {
	listed := p.match
	if !slices.ContainsFunc(p.names, func(name string) bool { return sameWords(name, listed.names[0]) }) {
		entry.OldName, p.Name = p.Name, listed.Name
		fitName(p.Name, p.Cells, nameParts(l.columns))
	}
	if listed.id == "" {
		entry.ID = p.ID
		return
	}
	// The ID on a card stays if it is of another kind, unless the class takes the list's columns.
	onCard := l.listLeads || p.ID == p.id
	regainsZeros := len(listed.id) > len(p.id) && strings.HasSuffix(listed.id, p.id)
	entry.GainsID = regainsZeros || idKey(p.id) != idKey(listed.id)
	switch {
	case !entry.GainsID:
		entry.ID = p.id
	case onCard:
		entry.OldID = p.ID
	default:
		entry.OldID = p.id
	}
	if l.listLeads {
		p.Cells = listed.Cells
	}
	p.Cells[l.ids] = entry.ID
	if onCard {
		p.ID = entry.ID
	}
}
