package hosting

import (
	"cmp"

	"highlow/internal/command"
	"highlow/internal/gradebook"
	"highlow/internal/protocol"
)

func export(c *command.Call) (command.Result, error) {
	code, table, err := gradebookOf(c)
	if err != nil {
		return command.Result{}, err
	}
	export := protocol.Export{Code: code}
	switch {
	case !c.Has("xlsx"):
		export.CSV = table.CSV()
	case c.TakesFiles:
		export.XLSX, err = table.XLSX()
	default:
		err = protocol.ErrNoScreenFile.With("command", cmp.Or(c.Invite.SSH, "highlow play"), "code", code)
	}
	return command.Say(export), err
}

func gradebookOf(c *command.Call) (code string, table gradebook.Table, err error) {
	if c.Class != nil {
		term, err := c.Teacher().Term()
		if err != nil {
			return "", table, err
		}
		return c.Class.Code, gradebook.OfClass(term), nil
	}
	register, err := c.Host().Register()
	if err != nil {
		return "", table, err
	}
	return c.Contest.Code, gradebook.OfContest(register.Contest), nil
}
