package classes

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/protocol"
	"highlow/internal/roster"
	"highlow/internal/typed"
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
		if !c.Requested() {
			return command.Result{}, protocol.ErrWorkbookNeedsPage
		}
		return command.Result{Reply: protocol.Nothing{}, List: &workbook{call: c}}, nil
	}
	for _, flag := range []string{"name", "id"} {
		if c.Has(flag) && c.Flag(flag) == "" {
			return command.Result{}, c.WithUsage(protocol.ErrWhichColumn.With("flag", flag))
		}
	}
	answers := roster.Answers{}
	for _, flag := range []string{"new", "same", "skip"} {
		if !c.Has(flag) {
			continue
		}
		if err := readAnswers(flag, c.Flag(flag), answers); err != nil {
			return command.Result{}, err
		}
	}
	choice := roster.Choice{Name: c.Flag("name"), ID: c.Flag("id")}
	list := &classList{call: c, reader: new(roster.Reader), choice: choice, answers: answers}
	return command.Result{Reply: protocol.NotePasteList.With("class", describe.ClassName(c.Class)), List: list}, nil
}

// unpaired has the answers that name no row, under their flags' names.
var unpaired = map[string]roster.Answer{"new": roster.New, "skip": roster.LeaveOut}

// readAnswers takes a flag's value, such as 2,5 or rest after --skip and --new, or 4=12 after --same.
func readAnswers(flag, value string, answers roster.Answers) error {
	items := splitNumbers(value)
	for _, item := range items {
		place, answer := positive(item), unpaired[flag]
		if left, right, _ := strings.Cut(item, "="); flag == "same" {
			place, answer = positive(left), roster.Answer(positive(right))
		}
		if answer == 0 || place == roster.Rest && item != "rest" {
			return protocol.ErrWhichPlaces.With("flag", flag)
		}
		answers[place] = answer
	}
	if len(items) == 0 {
		return protocol.ErrWhichPlaces.With("flag", flag)
	}
	return nil
}

func splitNumbers(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

// positive reads a number such as 7 or #7, and is 0 for anything else.
func positive(text string) int {
	number, _ := strconv.Atoi(strings.TrimPrefix(text, "#"))
	return max(number, 0)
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
	reader  *roster.Reader
	choice  roster.Choice
	answers roster.Answers
}

func (l *classList) Add(line string) error { return l.reader.Add(line) }

// canAsk is false for a program or a pipe, whose next line is already written.
func (l *classList) canAsk() bool { return l.call.AtTerminal && !l.call.Has("yes") }

// End asks what is in doubt, if it can, and then whether to go ahead.
func (l *classList) End() (command.Result, error) {
	class, err := l.call.Teacher().Roster()
	if err != nil {
		return command.Result{}, err
	}
	list, err := l.reader.List(l.choice, class)
	if err != nil {
		return l.refuse(err, list.Found)
	}
	plan, err := roster.Reconcile(class, list.Roster, l.answers)
	if err != nil {
		return command.Result{}, err
	}
	preview := describeList(l.call, list, plan)
	for _, entry := range plan.Entries {
		if entry.Unanswered && l.canAsk() {
			return l.askWho(entry, preview.Missing), nil
		}
	}
	switch {
	case l.call.Has("yes"):
		applied, err := l.apply(plan)
		return command.Say(protocol.Sequence{Aside: []protocol.Reply{preview}, Main: applied.Reply}), err
	case !plan.Changes():
		return command.Say(preview), nil
	}
	question := command.Result{Confirm: func() (command.Result, error) { return l.apply(plan) }}
	if l.canAsk() && len(preview.Rows) > 0 && len(preview.Missing) > 0 {
		preview.TakesPairs, question.Choose = true, l.takePairs
	}
	question.Reply = preview
	return question, nil
}

// takePairs takes what --same does, in place of a yes or a no. Pairs that are refused leave nothing behind.
func (l *classList) takePairs(line string) (command.Result, error) {
	paired := *l
	paired.answers = maps.Clone(l.answers)
	if readAnswers("same", line, paired.answers) != nil {
		return command.Result{}, protocol.ErrWhichPair
	}
	return paired.End()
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

// askWho takes the row of one who is missing, or new or skip, or new rest or skip rest.
func (l *classList) askWho(entry protocol.ListEntry, missing []protocol.Student) command.Result {
	take := func(line string) (command.Result, error) {
		word, forRest := strings.CutSuffix(typed.Fold(line), " rest")
		answer, isWord := unpaired[word]
		switch {
		case isWord && forRest:
			l.answers[roster.Rest] = answer
		case isWord:
			l.answers[entry.Place] = answer
		case slices.ContainsFunc(missing, func(s protocol.Student) bool { return s.Row == positive(line) }):
			l.answers[entry.Place] = roster.Answer(positive(line))
		default:
			return command.Result{}, protocol.ErrWhichRow
		}
		return l.End()
	}
	return command.Result{Reply: protocol.WhoIs{ListEntry: entry, Missing: missing}, Choose: take}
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
		Class:      describe.ClassName(c.Class),
		Rows:       []protocol.Student{},
		Entries:    plan.Entries,
		Changes:    plan.Changes(),
		NewColumns: plan.NewColumns,
		WithoutID:  roster.WithoutID(plan.After),
		Columns:    list.Found,
		Skipped:    list.Skipped,
	}
	for _, student := range plan.Fresh() {
		preview.Rows = append(preview.Rows, protocol.Student{Name: student.Name, ID: student.ID})
	}
	for _, student := range plan.Missing {
		missing := protocol.Student{Row: student.Number, Name: student.Name, ID: student.ID}
		preview.Missing = append(preview.Missing, missing)
	}
	return preview
}
