package hosting

import (
	"cmp"

	"highlow/internal/command"
	"highlow/internal/gradebook"
	"highlow/internal/protocol"
)

func export(c *command.Call) (command.Result, error) {
	export, table, err := gradebookOf(c)
	if err != nil {
		return command.Result{}, err
	}
	switch {
	case !c.Has("xlsx"):
		export.CSV = table.CSV()
	case c.TakesFiles:
		export.XLSX, err = table.XLSX()
	default:
		err = protocol.ErrNoScreenFile.With("command", cmp.Or(c.Invite.SSH, "highlow play"), "code", export.Code)
	}
	return command.Say(export), err
}

// gradebookOf gives the table, and the reply that it is to go in.
func gradebookOf(c *command.Call) (protocol.Export, gradebook.Table, error) {
	if c.Class != nil {
		term, err := c.Teacher().Term()
		if err != nil {
			return protocol.Export{}, gradebook.Table{}, err
		}
		return gradebook.About(term), gradebook.OfClass(term, c.Arena.Now(), c.Has("zeros")), nil
	}
	register, err := c.Host().Register()
	if err != nil {
		return protocol.Export{}, gradebook.Table{}, err
	}
	marking, err := c.Host().Marking()
	register.Changes = marking.Changes
	table := gradebook.OfContest(register.Contest, marking.Students, c.Has("zeros"))
	return protocol.Export{Code: c.Contest.Code}, table, err
}
