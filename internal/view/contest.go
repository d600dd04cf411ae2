package view

import (
	"slices"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// hostedBy lets a player see whose contest it is, before they give it anything.
func (s Screen) hostedBy(c protocol.ContestName) string {
	switch {
	case c.Host == "":
		return ""
	case c.Moderator:
		return s.text("contest.hosted_by_moderator", "name", c.Host)
	}
	return s.text("contest.hosted_by", "name", c.Host)
}

func (s Screen) joined(j protocol.Joined) Rendered {
	if j.Race != nil {
		return s.race(*j.Race)
	}
	text := sentences(
		s.text("contest.joined", "contest", s.bold(s.contestName(j.ContestName)), "name", j.Name),
		s.hostedBy(j.ContestName),
		when(j.Alias != "" && !j.Cards, s.text("contest.alias", "alias", s.bold(j.Alias))),
		when(j.Cards, s.text("contest.class_alias", "alias", s.bold(j.Alias))),
	)
	if j.DoneWith > 0 {
		text = lines(text, sentences(s.text("contest.done_with", "round", j.DoneWith), s.text("play.wait")))
	}
	if j.Waiting {
		text = lines(text, sentences(s.text("note.ok/waiting"), s.text("contest.until_then")))
	}
	return Rendered{Text: text}
}

func (s Screen) hostAsks(a protocol.Ask) Rendered {
	intro := sentences(s.hostedBy(a.ContestName), s.text("contest.host_asks", "contest", a.ContestName))
	return Rendered{Text: lines(intro, s.bold(a.Asks))}
}

func (s Screen) moreTime(m protocol.MoreTime) Rendered {
	return say(s.paint(draw.Yellow, s.text("contest.more_time", "time", m.SecondsLeft)))
}

func (s Screen) lessTime(l protocol.LessTime) Rendered {
	return say(s.paint(draw.Yellow, s.text("contest.less_time", "time", l.SecondsLeft)))
}

func (s Screen) roundIsOver(number int) string {
	return s.paint(draw.Yellow, s.text("contest.round_over", "round", number))
}

func (s Screen) roundOver(r protocol.RoundOver) Rendered {
	var result, advice string
	switch {
	case r.Void:
		result = s.text("contest.round_void")
	case r.Solved:
		result = s.text("contest.round_solved", "count", r.Guesses, "par", r.Par)
	case r.Status == game.GaveUp:
		result = s.text("contest.round_gave_up")
	case r.Status == game.OutOfTime:
		result = s.text("contest.round_out_of_time")
	case r.Status == game.OutOfEggs:
		result = s.text("contest.round_out_of_eggs")
	default:
		result = s.text("contest.round_unsolved")
	}
	switch {
	case r.Guesses > 0 && r.Unaided:
		advice = s.text("contest.try_results")
	case r.Guesses > 0:
		advice = s.text("contest.try_review_or_results")
	}
	return Rendered{Text: lines(sentences(s.roundIsOver(r.Round), result, s.place(r.Place)), advice)}
}

func (s Screen) place(place *protocol.Place) string {
	switch {
	case place == nil || place.Low:
		return ""
	case place.Practice && place.Tied > 0:
		return s.text("contest.practice_place_tied", "rank", place.Rank, "players", place.Of, "count", place.Tied)
	case place.Practice:
		return s.text("contest.practice_place", "rank", place.Rank, "count", place.Of)
	case place.Tied > 0:
		return s.text("contest.place_tied", "rank", place.Rank, "players", place.Of, "count", place.Tied)
	}
	return s.text("contest.place", "rank", place.Rank, "count", place.Of)
}

func (s Screen) over(o protocol.Over) Rendered {
	o.Contest = s.captioned(o.Contest)
	if o.Race != nil {
		return Rendered{Text: s.raceStandings(*o.Race), Fields: o}
	}
	if o.Old {
		finished := s.text("contest.last_is_finished", "contest", o.ContestName)
		return Rendered{Text: sentences(finished, s.place(o.Place)), Fields: o}
	}
	var praise string
	switch own := o.Place; {
	case own == nil || own.Solved == 0:
		praise = s.text("contest.thanks")
	case own.Low:
		praise = s.text("contest.rounds_solved", "count", own.Solved)
	default:
		praise = s.text("contest.well_played")
	}
	farewell := sentences(s.place(o.Place), praise, s.text("contest.play_on"))
	return Rendered{Text: lines(s.finale(o.Contest), farewell), Fields: o}
}

func (s Screen) finale(c protocol.Contest) string {
	return lines(s.paint(draw.Yellow, s.text("contest.finished")), block(s.podium(c, s.width(), "#", 1)))
}

// captioned fills in a contest's rendered fields.
func (s Screen) captioned(c protocol.Contest) protocol.Contest {
	c.Join = s.withQR(c.Join)
	if c.Winners > 1 {
		c.Tie = s.text("contest.tie", "count", c.Winners)
	}
	if c.Winners > podiumSteps {
		c.Tie = sentences(c.Tie, s.text("contest.tie_order"))
	}
	if c.Round == nil {
		c.Status = s.text("contest.status_joined", "count", c.Players)
		return c
	}
	round := *c.Round
	round.Name = s.roundName(round.RoundKind)
	c.Round = &round
	if round.Open {
		c.Status = s.text("contest.status_done", "count", round.Done, "seats", round.Seats)
	} else {
		c.Status = s.text("contest.status_solved", "count", round.Solved, "seats", round.Seats)
	}
	return c
}

func (s Screen) results(r protocol.Results) Rendered {
	r.Contest = s.captioned(r.Contest)
	if r.Race != nil {
		return Rendered{Text: s.raceStandings(*r.Race), Fields: r}
	}
	return Rendered{Text: lines(s.bold(s.contestName(r.ContestName)), s.progress(r.Contest)), Fields: r}
}

// progress is the newest round and the standings of a captioned contest.
func (s Screen) progress(c protocol.Contest) string {
	round, whyAliases := c.Round, when(c.Outsider, s.text("contest.outsider"))
	if round == nil {
		return lines(s.text("contest.not_started", "status", c.Status), nameList(c.Names), whyAliases)
	}
	text := s.text("contest.closed_round", "round", round.Name, "status", c.Status)
	if round.Finishing {
		text = s.text("time.finishing", "round", round.Name, "status", c.Status)
	} else if round.Open {
		text = s.text("contest.open_round", "round", round.Name, "status", c.Status, "time", round.SecondsLeft)
	}
	text = lines(text, indented(s.histogram(round.Histogram, "#", min(s.width()-4, 50))))
	if round.Sealed {
		text = lines(text, s.text("contest.sealed"))
	} else if round.Table != nil {
		text = lines(text, s.text("contest.practice_results"), indented(s.standings(*round.Table, s.width()-indent)))
	}
	if c.Scorers > 0 || round.Table == nil && !round.Sealed {
		text = lines(text, s.text("contest.standings"), indented(s.standings(c.Table, s.width()-indent)))
	}
	return lines(text, whyAliases)
}

func (s Screen) standings(t protocol.Table, width int) []string {
	rows := t.Rows
	if t.You != nil && !slices.ContainsFunc(rows, func(row protocol.Standing) bool { return row.Own }) {
		rows = append(slices.Clip(rows), *t.You)
	}
	if len(rows) == 0 {
		return []string{s.text("contest.no_standings")}
	}
	table := [][]string{{"#", s.text("heading.name"), s.text("heading.solved"), s.text("heading.guesses"), ""}}
	for _, row := range rows {
		table = append(table, []string{
			digits(row.Rank), row.Name, digits(row.Solved), digits(row.Guesses), s.ownMark(row.Own),
		})
	}
	return s.table("rlrrl", 1, width, table)
}
