package view

import (
	"slices"
	"strings"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

func (s Screen) done(d protocol.Done) Rendered {
	rendered := s.notice(d.Notice)
	rendered.Text = lines(rendered.Text, s.nextStep(d.NextStep))
	return rendered
}

func (s Screen) roundClosed(r protocol.RoundClosed) Rendered {
	r.Contest = s.captioned(r.Contest)
	text := lines(s.roundIsOver(r.Round.Number), s.progress(r.Contest), s.nextStep(r.NextStep))
	return Rendered{Text: text, Fields: r}
}

func (s Screen) finished(f protocol.Finished) Rendered {
	f.Contest = s.captioned(f.Contest)
	return Rendered{Text: lines(s.finale(f.Contest), s.place(f.Place), s.nextStep(f.NextStep)), Fields: f}
}

func (s Screen) export(e protocol.Export) Rendered {
	warnings := s.exportWarnings(e)
	file := e.CSV + when(!s.JSON, string(e.XLSX))
	return Rendered{Aside: warnings, Message: warnings, Text: file, Verbatim: true}
}

func (s Screen) nextStep(step protocol.NextStep) string {
	next, report := s.command(step.Next), s.command("report")
	switch {
	case step.Stage == protocol.StageFinished && step.SSH != "":
		return lines(s.text("host.next_export"), "  "+s.command(step.SSH+" "+step.Next+" > class.csv"))
	case step.Stage == protocol.StageInRound:
		return s.text("host.next_in_round", "command", next)
	case step.Stage == protocol.StageGathering:
		return s.text("host.next_gathering", "command", next)
	case step.Stage == protocol.StageReview && step.NextRound.Practice:
		// It is too soon for a review, which gives the method away.
		return s.text("host.next_report", "report", report, "command", next)
	case step.Stage == protocol.StageReview:
		return lines(s.text("host.next_review", "command", next), s.text("host.meanwhile", "report", report))
	case step.Stage == protocol.StageLast:
		return s.text("host.next_last", "command", next)
	}
	return s.text("common.next", "command", next)
}

func (s Screen) hosted(h protocol.Hosted) Rendered {
	h.Contest = s.captioned(h.Contest)
	title := h.Title
	if title == "" {
		title = s.text("host.untitled")
	}
	title = s.ofClass(title, h.ClassTitle)
	heading := sentences(
		s.text("note.ok/still-hosting", "contest", title),
		s.text("host.code", "code", s.bold(h.Code)),
		when(h.Cards, s.text("host.cards_only")),
	)
	return Rendered{Text: lines(heading, indented(s.waysIn(h.Contest)), s.nextStep(h.NextStep)), Fields: h}
}

// waysIn lists how players and the projector connect, by each way that is switched on.
func (s Screen) waysIn(c protocol.Contest) []string {
	var rows [][]string
	add := func(label string, ways ...string) {
		for _, way := range ways {
			if way != "" {
				rows = append(rows, []string{label, way})
				label = "  " + s.text("host.or")
			}
		}
	}
	thenJoin := func(command string) string {
		if command == "" || c.Cards {
			return s.command(command)
		}
		return s.text("host.connect_then", "command", s.command(command), "join", s.command("join "+c.Code))
	}
	join := c.Join
	watch := when(join.SSH != "", strings.Replace(join.SSH, "ssh", "ssh -t", 1)+" watch "+c.Code)
	add(s.text("heading.players"), thenJoin(join.SSH), thenJoin(join.Telnet), s.command(join.URL))
	add(s.text("host.projector"), s.command(watch), s.command(join.Projector))
	return draw.Table("ll", rows)
}

func (s Screen) contests(c protocol.Contests) Rendered {
	if len(c.Rows) == 0 {
		return Rendered{Text: s.text("host.no_contests")}
	}
	isOfClass := func(row protocol.ContestRow) bool { return row.ClassTitle != "" }
	table := [][]string{{
		s.text("heading.code"), s.text("heading.made"), s.text("heading.state"), s.text("heading.title"),
		when(slices.ContainsFunc(c.Rows, isOfClass), s.text("heading.class")),
	}}
	for _, row := range c.Rows {
		state := s.text("host.state_open")
		if row.Finished {
			state = s.text("host.state_finished")
		}
		class := draw.Shorten(row.ClassTitle, nameWidth)
		table = append(table, []string{row.Code, s.date(protocol.Date(row.MadeAt)), state, row.Title, class})
	}
	return Rendered{Text: lines(s.indentedTable("lllll", 3, table), s.text("host.select"))}
}

// ofClass adds a class's title, if there is one, to the name of a contest.
func (s Screen) ofClass(contest, class string) string {
	if class == "" {
		return contest
	}
	return s.text("common.contest_of_class", "contest", contest, "class", class)
}
