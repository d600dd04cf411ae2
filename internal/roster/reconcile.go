package roster

import (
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

// Answers are by a student's place in the list, from 1. Any student can be
// left out. Other answers count only where there is a doubt that offers them.
type Answers map[int]Answer

// Plan is what a list would do to a class. It never erases anybody.
type Plan struct {
	// Entries has one for each student of the list.
	Entries []protocol.ListEntry
	// Missing is the class's students who are not on the list.
	Missing []game.Student
	// NewColumns is set if the class's export would have other columns.
	NewColumns bool

	// Columns, Kept and Fresh are the class as it would be. Kept is in the class's order.
	Columns     []game.Column
	Kept, Fresh []game.Student

	class, list game.Roster
	answers     Answers
}

// After is the class as it would be.
func (p Plan) After() game.Roster {
	return game.Roster{Columns: p.Columns, Students: slices.Concat(p.Kept, p.Fresh)}
}

// Changes reports whether there is anything to do.
func (p Plan) Changes() bool {
	return p.NewColumns || slices.ContainsFunc(p.Entries, protocol.ListEntry.Changes)
}

// IsFor reports whether the class is as it was when the plan was made.
func (p Plan) IsFor(class game.Roster) bool {
	return slices.Equal(class.Columns, p.class.Columns) && slices.EqualFunc(class.Students, p.class.Students, sameRow)
}

// Again makes the plan anew, for the class as it is now. It is not ok if that would do anything that p did not show.
func (p Plan) Again(class game.Roster) (now Plan, ok bool) {
	if p.IsFor(class) {
		return p, true
	}
	now = Reconcile(class, p.list, p.answers)
	for i, entry := range now.Entries {
		shown := p.Entries[i]
		same := entry.Outcome == shown.Outcome && entry.Row == shown.Row &&
			entry.OldName == shown.OldName && entry.GainsID == shown.GainsID && entry.OldID == shown.OldID
		if entry.Changes() && !same {
			return Plan{}, false
		}
	}
	return now, !now.NewColumns || slices.Equal(now.Columns, p.Columns)
}

func sameRow(a, b game.Student) bool {
	return a.Number == b.Number && a.Name == b.Name && a.ID == b.ID && slices.Equal(a.Cells, b.Cells)
}

// Reconcile works out who on a list is new to a class, and what changes for the others.
func Reconcile(class, list game.Roster, answers Answers) Plan {
	plan := Plan{class: class, list: list, answers: answers}
	hasHeadings := len(list.Columns) > 0
	class, list = completed(class), completed(list)
	m := match(class, list)
	layout := newLayout(class, list, m.idColumn, hasHeadings)
	matched := map[*person]protocol.ListEntry{}
	inDoubt := map[*person]bool{}
	for i, listed := range m.listed {
		entry := settle(listed, answers[i+1])
		entry.Place = i + 1
		switch {
		case entry.Outcome == protocol.ListedNew:
			student := listed.Student
			student.Cells = layout.fromList(listed)
			plan.Fresh = append(plan.Fresh, student)
		case entry.Outcome == protocol.ListedKnown:
			noteChanges(&entry, listed, layout.takesList)
			matched[listed.match] = entry
		case entry.Unanswered:
			for _, member := range listed.candidates {
				inDoubt[member] = true
			}
		}
		plan.Entries = append(plan.Entries, entry)
	}
	for _, member := range m.members {
		if member.match == nil && !inDoubt[member] {
			plan.Missing = append(plan.Missing, member.Student)
		}
		plan.Kept = append(plan.Kept, layout.update(member, matched[member]))
	}
	plan.Columns = layout.columns
	usesList := len(matched)+len(plan.Fresh) > 0
	plan.NewColumns = usesList && len(class.Students) > 0 && !slices.Equal(plan.Columns, class.Columns)
	return plan
}

// settle decides a listed student's outcome, and matches them if the answer says with whom.
func settle(listed *person, answer Answer) protocol.ListEntry {
	entry := protocol.ListEntry{Name: listed.Name, ID: listed.ID}
	for _, member := range listed.candidates {
		entry.Maybe = append(entry.Maybe, protocol.Student{Row: member.Number, Name: member.Name, ID: member.ID})
		if Answer(member.Number) == answer && member.match == nil {
			pair(listed, member)
		}
	}
	if listed.candidates != nil && listed.match == nil && answer != New && answer != LeaveOut {
		entry.Unanswered = true
		answer = listed.unanswered
	}
	switch {
	case answer == LeaveOut:
		entry.Outcome = protocol.ListedLeftOut
	case listed.match == nil:
		entry.Outcome = protocol.ListedNew
	default:
		entry.Outcome = protocol.ListedKnown
		entry.Row = listed.match.Number
	}
	return entry
}

// noteChanges says what a matched student takes from the list. A name that the
// teacher corrected stays, and so do the zeros that a spreadsheet has lost.
func noteChanges(entry *protocol.ListEntry, listed *person, replacesIDs bool) {
	member := listed.match
	if !member.isCalledAs(listed) {
		entry.OldName = member.Name
	}
	regainsZeros := len(listed.ID) > len(member.id) && strings.HasSuffix(listed.ID, member.id)
	switch {
	case listed.ID == "":
		entry.ID = member.ID
	case member.id == "":
		entry.GainsID = true
		if replacesIDs {
			entry.OldID = member.ID
		}
	case idKey(member.id) != idKey(listed.ID), regainsZeros:
		entry.GainsID = true
		entry.OldID = member.id
	default:
		entry.ID = member.id
	}
}
