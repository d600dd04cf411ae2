package classes

import (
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
		command.Optional(command.Switch("yes")),
	},
	Right:     arena.TeacherOfClass,
	ReadsList: true,
	Run:       askForList,
}

func askForList(c *command.Call) (command.Result, error) {
	for _, flag := range []string{"name", "id"} {
		if c.Has(flag) && c.Flag(flag) == "" && !c.FromRequest {
			return command.Result{}, c.WithUsage(protocol.ErrWhichColumn.With("flag", flag))
		}
	}
	request := protocol.NotePasteList.With("class", describe.ClassName(c.Class))
	return command.Result{Reply: request, List: &classList{call: c}}, nil
}

// classList is a list on its way in.
type classList struct {
	call   *command.Call
	reader roster.Reader
}

func (l *classList) Add(line string) error { return l.reader.Add(line) }

func (l *classList) End() (command.Result, error) {
	c := l.call
	list, err := l.reader.List(roster.Choice{Name: c.Flag("name"), ID: c.Flag("id")})
	if err != nil {
		return command.Result{}, err
	}
	preview, err := previewList(c, list)
	if err != nil {
		return command.Result{}, err
	}
	add := func() (command.Result, error) {
		made, err := c.Teacher().Add(list.Roster)
		return command.Say(describeCards(c, made...)), err
	}
	switch {
	case c.Has("yes"):
		added, err := add()
		return command.Say(protocol.Sequence{Aside: []protocol.Reply{preview}, Main: added.Reply}), err
	case len(preview.Rows) == 0:
		return command.Say(preview), nil
	}
	return command.Result{Reply: preview, Confirm: add}, nil
}

func previewList(c *command.Call, list roster.List) (protocol.Preview, error) {
	fresh, err := c.Teacher().Preview(list.Roster)
	preview := protocol.Preview{
		Class:       describe.ClassName(c.Class),
		Rows:        []protocol.Student{},
		Known:       len(list.Students) - len(fresh),
		NameColumns: list.NameColumns,
		IDColumn:    list.IDColumn,
	}
	for _, student := range fresh {
		preview.Rows = append(preview.Rows, protocol.Student{Name: student.Name, ID: student.ID})
	}
	for _, skipped := range list.Skipped {
		preview.Skipped = append(preview.Skipped, protocol.ListLine(skipped))
	}
	if gap := list.Gap; gap != nil {
		preview.Gap = &protocol.ListLine{Line: gap.Line, Text: gap.Column}
	}
	return preview, err
}
