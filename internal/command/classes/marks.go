package classes

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

var showGradebook = command.Command{Name: "class gradebook", Right: arena.TeacherOfClass, Run: gradebook}

var changeMark = command.Command{
	Name: "class mark",
	Params: []command.Param{
		command.Required(protocol.ErrWhichMark, command.Name),
		command.Required(protocol.ErrWhichMark, command.Text("COLUMN")),
		command.Required(protocol.ErrWhichMark,
			command.Phrase("POINTS"), command.Keyword("excused"), command.Keyword("auto")),
	},
	Right: arena.TeacherOfClass,
	Run:   mark,
}

var giveTime = command.Command{
	Name:   "class time",
	Params: []command.Param{whichStudent, command.Required(protocol.ErrWhichFactor, command.Phrase("FACTOR"))},
	Right:  arena.TeacherOfClass,
	Run:    extraTime,
}

func gradebook(c *command.Call) (command.Result, error) {
	term, err := c.Teacher().Term()
	if err != nil {
		return command.Result{}, err
	}
	now := c.Arena.Now()
	book := protocol.Gradebook{
		Class:   describe.ClassName(c.Class),
		Columns: describe.Columns(term, now),
		Rows:    []protocol.GradebookRow{},
	}
	for _, student := range term.Students {
		row := protocol.GradebookRow{Student: studentRow(student), Marks: make([]protocol.Mark, len(book.Columns))}
		for i, grade := range term.Grades(student, now) {
			row.Marks[i] = describe.Mark(grade)
		}
		book.Rows = append(book.Rows, row)
	}
	return command.Say(book), nil
}

func mark(c *command.Call) (command.Result, error) {
	change, err := cutChange(c)
	if err != nil {
		return command.Result{}, err
	}
	student, rest, err := cutStudent(c)
	if err != nil {
		return command.Result{}, err
	}
	column, err := findColumn(c, rest)
	if err != nil {
		return command.Result{}, err
	}
	if err := c.Teacher().ChangeMark(student.Player, column, change); err != nil {
		return command.Result{}, err
	}
	term, _, err := c.Teacher().StudentTerm(student.Player)
	if err != nil {
		return command.Result{}, err
	}
	key := cmp.Or(column.Contest, describe.HomeworkKey(column.Homework))
	for _, explained := range describe.ExplainedMarks(student, term, nil, c.Arena.Now()) {
		if explained.Key == key {
			set := protocol.MarkSet{Class: describe.ClassName(c.Class), Student: studentRow(student), Mark: explained}
			return command.Say(set), nil
		}
	}
	return command.Result{}, protocol.ErrNoSuchColumn.With("column", identity.Quote(key))
}

// cutChange takes the new mark from the end of the call. It is nil for auto.
func cutChange(c *command.Call) (*game.Change, error) {
	switch c.Choice("excused", "auto") {
	case "excused":
		return &game.Change{Excused: true}, nil
	case "auto":
		return nil, nil
	}
	last := len(c.Words) - 1
	text := c.Words[last]
	c.Words = c.Words[:last]
	points, err := typed.Number(strings.TrimSuffix(text, "%"))
	if err != nil || points < 0 || points > game.FullPoints {
		return nil, protocol.ErrBadPoints.With("word", identity.Quote(text), "max", game.FullPoints)
	}
	return &game.Change{Points: int(points)}, nil
}

var homeworkColumn = regexp.MustCompile(`^(?:h|hw|homework) ?#?(\d{1,9})$`)

// findColumn takes a lesson's code, h1 for homework 1, or a lesson's title.
func findColumn(c *command.Call, text string) (arena.Work, error) {
	lessons, err := c.Teacher().Lessons()
	if err != nil {
		return arena.Work{}, err
	}
	key := identity.NameKey(text)
	var titled []string
	for _, lesson := range lessons {
		if lesson.Code == identity.PlainCode(text) {
			return arena.Work{Contest: lesson.Code}, nil
		}
		if lesson.Title != "" && identity.NameKey(lesson.Title) == key {
			titled = append(titled, lesson.Code)
		}
	}
	// A lesson may be called "Homework 1", but h1 always means homework.
	if parts := homeworkColumn.FindStringSubmatch(key); parts != nil && (len(titled) == 0 || key == "h"+parts[1]) {
		number, err := strconv.Atoi(parts[1])
		return arena.Work{Homework: number}, err
	}
	switch len(titled) {
	case 0:
		return arena.Work{}, protocol.ErrNoSuchColumn.With("column", identity.Quote(text))
	case 1:
		return arena.Work{Contest: titled[0]}, nil
	}
	return arena.Work{}, protocol.ErrAmbiguousColumn.With("column", identity.Quote(text),
		"code", titled[0], "otherCode", titled[1])
}

// nameAndFactor ends with 1.5x, which is also typed as 1,5x, 1.5 x, x1.5 or 1.5.
var nameAndFactor = regexp.MustCompile(`(?i)^(.+?) [x×]?(\d(?:[.,]\d\d?)?) ?[x×]?$`)

func extraTime(c *command.Call) (command.Result, error) {
	parts := nameAndFactor.FindStringSubmatch(c.Text())
	if parts == nil {
		return command.Result{}, c.WithUsage(protocol.ErrWhichFactor.With())
	}
	factor, err := strconv.ParseFloat(strings.Replace(parts[2], ",", ".", 1), 64)
	extra := game.ExtraTime(math.Round(100*factor) - 100)
	if err != nil || extra < 0 || extra > game.MaxExtraTime {
		return command.Result{}, c.WithUsage(protocol.ErrWhichFactor.With())
	}
	student, err := findStudent(c, parts[1])
	if err != nil {
		return command.Result{}, err
	}
	student.ExtraTime = extra
	set := protocol.TimeSet{Class: describe.ClassName(c.Class), Student: studentRow(student)}
	return command.Say(set), c.Teacher().SetExtraTime(student.Player, extra)
}
