package view

import (
	"cmp"
	"strings"

	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

// previewRows is how many students a preview shows.
const previewRows = 12

func init() {
	wording(Screen.class)
	wording(Screen.classes)
	wording(Screen.preview)
	wording(Screen.cards)
	wording(Screen.roster)
	wording(Screen.homework)
	wording(func(s Screen, a p.Assigned) Words {
		says, _ := s.phrase("Homework %d for %s is %s against the adversary, due %s. Each student's best game by then counts.",
			a.Number, a.Class, a.Level, a.Due)
		return say(says)
	})
	wordNotes(map[p.Note]string{
		p.NotePasteList:      "Paste the list for %s: one name a line, or rows from a spreadsheet." + tip + "End with a full stop on a line of its own.",
		p.NoteEndList:        "The rest of the list is ignored." + tip + "Type a full stop on a line of its own to go on.",
		p.NoteStudentRenamed: "%s is now %s, with the same card.",
		p.NoteStudentDropped: "%s is erased, with their card and all their games.",
		p.NoteAskDrop:        "This erases %s from %s, with their games and marks. It cannot be undone.",
		p.NoteTeacherAdded:   "%s now teaches this class too." + tip + "To run a contest that you have made, they type host and its code.",
		p.NoteTeacherRemoved: "%s no longer teaches this class.",
		p.NoteUnassigned:     "Homework %d is taken back.",
		p.NoteAskDeleteClass: "This erases %s, with all its students, their games and its contests. It cannot be undone.",
		p.NoteClassDeleted:   "The class is erased.",
		p.NoteWatchedClass:   "The class has been deleted.",
	})
	wordReasons(map[p.Reason]string{
		p.ErrWhichTitle:    "What is the class called?",
		p.ErrWhichClass:    "Which class?" + tip + "Type class list to see yours.",
		p.ErrWhichHomework: "Which homework? Give its number.",
		p.ErrWhichColumn:   "After --%s comes a column's heading or number.",
		p.ErrWhichDue:      "When is it due? Say 3d, friday or 2027-01-15 18:00.",
		p.ErrAmbiguousDate: "%s could be day first or month first. Write it year first, like 2027-01-15.",
		p.ErrNeedsNoReseat: "In a class, a student keeps their seat. If their card is lost, make them a new one." + tip + "Type class card and their name.",
		p.ErrNoScreenFile:  "An xlsx file cannot be shown on a screen." + tip + "Use the web page, or from your own shell: %s export %s xlsx > class.xlsx",
		p.ErrListNeedsKey:  "Sign in first, so that no student's name is taken for yours." + tip + "To send a file, connect once and type remember.",
	})
	wordCommands(map[string]commandHelp{
		"homework":       {"what your teacher has set", "Lists your homework. With its number, starts a game that counts for it.", "homework 1"},
		"class new":      {"make a class", "Makes a class. With --aliases, its boards show no real names.", "class new Period 3"},
		"class list":     {"", "Lists the classes that you teach.", "class list"},
		"class use":      {"take one up", "Takes up one of your classes. The other class commands then act on it.", "class use PC7CDDXX34"},
		"class teacher":  {"let another player teach it", "Lets a player do all that you can, but delete the class or remove you.", "class teacher Ms Lee"},
		"class delete":   {"", "Erases a class, with its students and contests, after asking.", "class delete PC7CDDXX34"},
		"class add":      {"paste a list, and get the cards", "Reads a list of names or a spreadsheet's rows, shows what it understood, and prints a card for each new student.", "class add --name Forename,Surname"},
		"class roster":   {"each student, and when they played", "Lists the students, with their row numbers and when they last played.", "class roster"},
		"class card":     {"a new card, for one that is lost", "Makes a student a new card. The old one stops working. An ID or a row number will do for NAME.", "class card Sam Li"},
		"class cards":    {"new cards, for all never used", "Makes new cards for all who have never signed in.", "class cards"},
		"class rename":   {"correct a name", "Changes a student's name. Their card stays.", "class rename 4 Samuel Li"},
		"class drop":     {"erase a student", "Erases a student, with all their games. It cannot be undone. Given the row number of one who has played, it asks first.", "class drop Sam Li"},
		"class assign":   {"set homework", "Sets homework. DUE is like 3d, friday or 2027-01-15 18:00.", "class assign easy friday"},
		"class unassign": {"", "Takes homework back.", "class unassign 2"},
		"class report":   {"the term at a glance, or one student", "Shows who halves, who has improved, who needs help and whose homework is missing, or one student's games.", "class report"},
	})
}

func (s Screen) class(c p.Class) Words {
	next := "contest new --class " + c.Code
	if c.Students == 0 {
		next = "class add"
	}
	return Words{Text: lines(
		"You teach "+s.paint(draw.Bold, className(c.ClassName))+", with "+draw.Count(c.Students, "student")+". Its code is "+s.paint(draw.Bold, c.Code)+".",
		when(len(c.Teachers) > 1, "Its teachers: "+strings.Join(c.Teachers, ", ")+"."),
		"The code shows its boards, and lets nobody in: "+s.paint(draw.Cyan, joinFilled(" or ", []string{"watch " + c.Code, c.Join.Projector})),
		"Next: "+s.paint(draw.Cyan, next),
	)}
}

func (s Screen) classes(c p.Classes) Words {
	if len(c.Rows) == 0 {
		return Words{Text: "You teach no class. Type class new and a title to make one."}
	}
	table := [][]string{{"Code", "Made", "Students", "Title"}}
	for _, row := range c.Rows {
		table = append(table, []string{row.Code, row.Date.String(), draw.Number(row.Players), row.Title})
	}
	return Words{Text: lines(indented(s.table("llrl", 3, s.width()-2, table)), "Type class use CODE to take one up.")}
}

func (s Screen) preview(list p.Preview) Words {
	text := "Names are from " + strings.Join(list.NameColumns, " and ") + ". "
	switch {
	case list.Gap != nil:
		text += s.paint(draw.Yellow, printer.Sprintf("No IDs are used, because line %d has no %s.", list.Gap.Line, list.Gap.Text))
	case list.IDColumn == "":
		text += "There are no IDs."
	default:
		text += "IDs are from " + list.IDColumn + "."
	}
	for _, skipped := range list.Skipped[:min(len(list.Skipped), previewRows)] {
		text = lines(text, printer.Sprintf("Line %d is no student: %s", skipped.Line, draw.Shorten(skipped.Text, 50)))
	}
	if len(list.Rows) > 0 {
		table := [][]string{{"Name", when(list.IDColumn != "", "ID")}}
		for _, row := range list.Rows[:min(len(list.Rows), previewRows)] {
			table = append(table, []string{row.Name, row.ID})
		}
		more := when(len(list.Rows) > previewRows, "  and "+draw.Number(len(list.Rows)-previewRows)+" more")
		text = lines(text, indented(s.table("ll", 0, s.width()-2, table)), more)
	}
	return Words{Text: lines(text, s.paint(draw.Bold, draw.Count(len(list.Rows), "new student")+" for "+className(list.Class)+
		when(list.Known > 0, ", and "+draw.Number(list.Known)+" in the class already")+"."))}
}

func (s Screen) cards(c p.Cards) Words {
	if len(c.Rows) == 0 {
		return say("Nobody needs a new card.")
	}
	table := [][]string{{"Code", "Name", "ID"}}
	for _, row := range c.Rows {
		table = append(table, []string{s.paint(draw.Bold, row.Code), row.Name, row.ID})
	}
	// A name is never cut, since these may be all that tells two students apart.
	return Words{Verbatim: true, Text: block(draw.Table("lll", table)) + "\n" + s.Paragraphs(lines(
		"Cards are shown only now, so print or save them. A student of "+className(c.Class)+" types the code in place of a name.", howToPlay(c.Join)))}
}

func (s Screen) roster(r p.Roster) Words {
	if len(r.Rows) == 0 {
		return Words{Text: className(r.Class) + " has no students yet. Type class add."}
	}
	table := [][]string{{"#", "Name", "ID", "Alias", "Last played"}}
	for _, row := range r.Rows {
		last := cmp.Or(when(!row.LastPlayed.IsZero(), row.LastPlayed.String()), when(row.SignedIn, "never"), "card unused")
		table = append(table, []string{digits(row.Row), row.Name, draw.Shorten(row.ID, 14), row.Alias, last})
	}
	return Words{Text: lines(s.paint(draw.Bold, className(r.Class)), block(s.table("rllll", 1, s.width(), table)))}
}

func (s Screen) homework(h p.Homework) Words {
	if len(h.Rows) == 0 {
		return say("You have no homework.")
	}
	return Words{Text: lines(s.homeworkTable(h.Rows), "Type homework and a number to play. Your best game counts, so try as often as you like.")}
}

func due(a p.Assignment) string { return a.Due.Format("Mon 2 Jan 15:04") }

func (s Screen) homeworkTable(rows []p.HomeworkRow) string {
	table := [][]string{{"#", "Level", "Due", "Best", "Points", ""}}
	for _, row := range rows {
		state := s.paint(draw.Green, cmp.Or(when(row.Late, "late"), "done"))
		if row.Guesses == 0 {
			state = s.paint(draw.Yellow, cmp.Or(when(row.Overdue, "overdue"), "to do"))
		}
		best := when(row.Guesses > 0, digits(row.Guesses)+" (par "+digits(row.Par)+")")
		table = append(table, []string{digits(row.Number), row.Level, due(row.Assignment), best, optional(row.Points), state})
	}
	return indented(s.table("rllrrl", 1, s.width()-2, table))
}
