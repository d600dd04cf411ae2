package classes

import (
	"errors"
	"strconv"
	"strings"

	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/protocol"
	"highlow/internal/roster"
)

var addStudents = command.Command{
	Name: "class add",
	Params: []command.Param{
		command.Optional(command.Flag("name", "COLUMNS")),
		command.Optional(command.Flag("id", "COLUMN")),
		command.Optional(command.Flag("skip", "N")),
		command.Optional(command.Switch("yes")),
		command.Unlisted(command.Flag("new", "N"), command.Flag("same", "N=ROW"), command.Switch("xlsx")),
	},
	Right:     arena.TeacherOfClass,
	ReadsList: true,
	Run:       askForList,
}

func askForList(c *command.Call) (command.Result, error) {
	if c.Has("xlsx") {
		if !c.FromRequest {
			return command.Result{}, protocol.ErrWorkbookNeedsPage
		}
		return command.Result{Reply: protocol.Nothing{}, List: &workbook{call: c}}, nil
	}
	for _, flag := range []string{"name", "id"} {
		if c.Has(flag) && c.Flag(flag) == "" && !c.FromRequest {
			return command.Result{}, c.WithUsage(protocol.ErrWhichColumn.With("flag", flag))
		}
	}
	answers, err := readAnswers(c)
	if err != nil {
		return command.Result{}, err
	}
	list := &classList{call: c, choice: roster.Choice{Name: c.Flag("name"), ID: c.Flag("id")}, answers: answers}
	return command.Result{Reply: protocol.NotePasteList.With("class", describe.ClassName(c.Class)), List: list}, nil
}

// readAnswers takes flags such as --skip 2,5 --new 3 --same 4=12.
func readAnswers(c *command.Call) (roster.Answers, error) {
	answers := roster.Answers{}
	for _, flag := range []string{"new", "same", "skip"} {
		if !c.Has(flag) {
			continue
		}
		items := splitNumbers(c.Flag(flag))
		if len(items) == 0 {
			items = []string{""}
		}
		for _, item := range items {
			place, answer, ok := readAnswer(flag, item)
			if !ok {
				return nil, protocol.ErrWhichPlaces.With("flag", flag)
			}
			answers[place] = answer
		}
	}
	return answers, nil
}

func splitNumbers(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

func readAnswer(flag, item string) (place int, answer roster.Answer, ok bool) {
	if flag == "same" {
		placeText, rowText, _ := strings.Cut(item, "=")
		place, placeErr := strconv.Atoi(placeText)
		row, rowErr := strconv.Atoi(rowText)
		return place, roster.Answer(row), placeErr == nil && rowErr == nil && place > 0 && row > 0
	}
	answer = roster.LeaveOut
	if flag == "new" {
		answer = roster.New
	}
	place, err := strconv.Atoi(item)
	return place, answer, err == nil && place > 0
}

// workbook is an .xlsx file on its way in. It is answered with its sheet as text, and changes nothing.
type workbook struct {
	roster.Workbook
	call *command.Call
}

func (w *workbook) End() (command.Result, error) {
	sheet, err := w.Sheet(w.call.Context, w.call.Player.ID)
	return command.Say(sheet), err
}

// classList is a list on its way in, with what the teacher has said of it.
type classList struct {
	call    *command.Call
	reader  roster.Reader
	choice  roster.Choice
	answers roster.Answers
}

func (l *classList) Add(line string) error { return l.reader.Add(line) }

// canAsk is false for a program or a pipe, whose next line is already written.
func (l *classList) canAsk() bool { return l.call.AtTerminal && !l.call.Has("yes") }

// End asks what is in doubt, if it can, and then whether to go ahead.
func (l *classList) End() (command.Result, error) {
	teacher := l.call.Teacher()
	class, err := teacher.Roster()
	if err != nil {
		return command.Result{}, err
	}
	list, err := l.reader.List(l.choice, class)
	if err != nil {
		return l.refuse(err, list.Found)
	}
	for place := range l.answers {
		if place > len(list.Students) {
			return command.Result{}, protocol.ErrNoSuchPlace.With("place", place, "count", len(list.Students))
		}
	}
	plan, err := teacher.Reconcile(list.Roster, l.answers)
	if err != nil {
		return command.Result{}, err
	}
	for _, entry := range plan.Entries {
		if entry.Unanswered && l.canAsk() {
			return l.askWho(entry), nil
		}
	}
	preview := describeList(l.call, list, plan)
	switch {
	case l.call.Has("yes"):
		applied, err := l.apply(plan)
		return command.Say(protocol.Sequence{Aside: []protocol.Reply{preview}, Main: applied.Reply}), err
	case !plan.Changes():
		return command.Say(preview), nil
	}
	return command.Result{Reply: preview, Confirm: func() (command.Result, error) { return l.apply(plan) }}, nil
}

func (l *classList) apply(plan roster.Plan) (command.Result, error) {
	made, err := l.call.Teacher().Apply(plan)
	cards := describeCards(l.call, made...)
	cards.Updated = plan.Changes() && len(made) == 0
	return command.Say(cards), err
}

// refuse shows the list's columns with a refusal that other columns might put right.
func (l *classList) refuse(err error, columns []protocol.ListColumn) (command.Result, error) {
	unknown := errors.Is(err, protocol.ErrListNoNameColumn) || errors.Is(err, protocol.ErrListWhichNames)
	if unknown && len(columns) > 1 && l.canAsk() {
		return l.askForNames(columns), nil
	}
	refusal, _ := protocol.Refused(err)
	refusal.Columns = columns
	return command.Result{}, &refusal
}

func (l *classList) askForNames(columns []protocol.ListColumn) command.Result {
	last := columns[len(columns)-1].Number
	takeID := func(line string) (command.Result, error) {
		number, err := choose(line, 0, last)
		if err != nil {
			return command.Result{}, err
		}
		l.choice.ID = strconv.Itoa(number)
		if number == 0 {
			l.choice.ID = "none"
		}
		return l.End()
	}
	takeNames := func(line string) (command.Result, error) {
		numbers := splitNumbers(line)
		for _, number := range numbers {
			if _, err := choose(number, 1, last); err != nil {
				return command.Result{}, err
			}
		}
		l.choice.Name = strings.Join(numbers, ",")
		return command.Result{Reply: protocol.NoteWhichIDs.With(), Choose: takeID}, nil
	}
	return command.Result{Reply: protocol.WhichNames{Columns: columns}, Choose: takeNames}
}

// askWho offers the class's students whom an entry may be, then New, and then LeaveOut.
func (l *classList) askWho(entry protocol.ListEntry) command.Result {
	var options []roster.Answer
	for _, student := range entry.Maybe {
		options = append(options, roster.Answer(student.Row))
	}
	options = append(options, roster.New, roster.LeaveOut)
	take := func(line string) (command.Result, error) {
		number, err := choose(line, 1, len(options))
		if err != nil {
			return command.Result{}, err
		}
		l.answers[entry.Place] = options[number-1]
		return l.End()
	}
	return command.Result{Reply: protocol.WhoIs{ListEntry: entry}, Choose: take}
}

func choose(text string, least, most int) (int, error) {
	number, err := strconv.Atoi(text)
	if err != nil || number < least || number > most {
		return 0, protocol.ErrWhichChoice.With("min", least, "max", most)
	}
	return number, nil
}

func describeList(c *command.Call, list roster.List, plan roster.Plan) protocol.Preview {
	preview := protocol.Preview{
		Class:       describe.ClassName(c.Class),
		Rows:        []protocol.Student{},
		Entries:     plan.Entries,
		Changes:     plan.Changes(),
		NewColumns:  plan.NewColumns,
		WithoutID:   roster.WithoutID(plan.After()),
		Columns:     list.Found,
		NameColumns: list.NameColumns,
		IDColumn:    list.IDColumn,
		Gap:         list.Gap,
		Skipped:     list.Skipped,
	}
	for _, entry := range plan.Entries {
		if entry.Outcome == protocol.ListedKnown {
			preview.Known++
		}
	}
	for _, student := range plan.Fresh {
		preview.Rows = append(preview.Rows, protocol.Student{Name: student.Name, ID: student.ID})
	}
	for _, student := range plan.Missing {
		missing := protocol.Student{Row: student.Number, Name: student.Name, ID: student.ID}
		preview.Missing = append(preview.Missing, missing)
	}
	return preview
}
