package view

import (
	"fmt"
	"slices"
	"strings"

	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

const contestIsFinished = "The contest is finished!"

func init() {
	wording(Screen.joined)
	wording(Screen.roundOver)
	wording(Screen.over)
	wording(func(s Screen, r p.Results) Words {
		r.Contest = captioned(r.Contest)
		return Words{Text: lines(s.paint(draw.Bold, contestName(r.ContestName)), s.results(r.Contest)), Fields: r}
	})
	wording(func(s Screen, a p.Ask) Words {
		return Words{Text: lines(sentences(hostedBy(a.ContestName), "The host of "+contestName(a.ContestName)+" asks:"), s.paint(draw.Bold, a.Asks))}
	})
	wording(func(s Screen, m p.MoreTime) Words {
		return say(s.paint(draw.Yellow, "More time! You have "+draw.Clock(m.SecondsLeft.Duration())+"."))
	})
	wordNotes(map[p.Note]string{
		p.NoteAnswerSaved:    "Your answer is saved." + tip + "If it was wrong, type answer.",
		p.NoteWaiting:        "The next round will appear right here.",
		p.NoteReadmitted:     "The host has let you back in.",
		p.NoteSeatWaits:      "Your seat in %s is waiting for you." + tip + "Type join %s to take it.",
		p.NoteReseated:       "The host has given you your earlier seat, with its scores and its games.",
		p.NoteSeatRenamed:    "In this contest you are now %s.",
		p.NoteReopened:       "The contest goes on after all.",
		p.NoteKicked:         "The host has taken you out of this contest. Ask them to let you back in.",
		p.NoteLeft:           "You have left %s. Your scores are kept." + tip + "Type join %s to go back.",
		p.NoteUnseated:       "You are no longer in %s." + tip + "Type menu to play on your own.",
		p.NoteContestDeleted: "The host has deleted the contest." + tip + "Type menu to play on your own.",
		p.NoteWatchedDeleted: "The host has deleted the contest.",
	})
}

func (s Screen) joined(j p.Joined) Words {
	return Words{Text: lines(
		sentences("You are in "+s.paint(draw.Bold, contestName(j.ContestName))+", as "+draw.Isolate(j.Name)+".", hostedBy(j.ContestName),
			when(j.Alias != "", "The big screen calls you "+s.paint(draw.Bold, j.Alias)+".")),
		when(j.DoneWith > 0, "You are done with round "+digits(j.DoneWith)+". Wait here for the others."),
		when(j.Waiting, "The next round will appear right here. Until then, type menu to play on your own."),
	)}
}

func (s Screen) roundIsOver(number int) string {
	return s.paint(draw.Yellow, "Round "+digits(number)+" is over.")
}

func (s Screen) roundOver(r p.RoundOver) Words {
	result := "You did not solve it."
	if r.Void {
		result = "The host has struck it from the standings."
	} else if r.Solved {
		result = fmt.Sprintf("You solved it in %s; par is %d.", draw.Count(r.Guesses, "guess"), r.Par)
	}
	return Words{Text: lines(sentences(s.roundIsOver(r.Round), result, place(r.Place)),
		when(r.Guesses > 0, "Type "+when(!r.Unaided, "review to see how you did, or ")+"results for the standings."))}
}

func place(place *p.Place) string {
	if place == nil || place.Low {
		return ""
	}
	where := "overall"
	if place.Practice {
		where = "in this practice"
	}
	return printer.Sprintf("You are #%d of %d %s%s.", place.Rank, place.Of, where,
		when(place.Tied > 0, ", tied with "+draw.Count(place.Tied, "other")))
}

func (s Screen) over(o p.Over) Words {
	o.Contest = captioned(o.Contest)
	if o.Old {
		return Words{Text: sentences("Your last contest, "+contestName(o.ContestName)+", is finished.", place(o.Place)), Fields: o}
	}
	praise := "Thanks for playing!"
	if own := o.Place; own != nil && own.Solved > 0 {
		if praise = "Well played!"; own.Low {
			praise = "You solved " + draw.Count(own.Solved, "round") + ". Type review to see where a guess can be saved."
		}
	}
	return Words{Text: lines(s.finale(o.Contest), sentences(place(o.Place), praise, "Type menu to play on.")), Fields: o}
}

func (s Screen) finale(c p.Contest) string {
	return lines(s.paint(draw.Yellow, contestIsFinished), block(s.podium(c, s.width(), "#", 1)))
}

// captioned fills in a contest's worded fields.
func captioned(c p.Contest) p.Contest {
	if c.Winners > 1 {
		c.Tie = sentences(printer.Sprintf("%d players share first place.", c.Winners), when(c.Winners > 3, "The fastest come first."))
	}
	if c.Round == nil {
		c.Status = draw.Count(c.Players, "player") + " joined"
		return c
	}
	round := *c.Round
	round.Name, c.Round = roundName(round.RoundKind), &round
	if c.Status = fmt.Sprintf("%d of %d solved", round.Solved, round.Seats); round.Open {
		c.Status = fmt.Sprintf("%d of %d done", round.Done, round.Seats)
	}
	return c
}

func (s Screen) results(c p.Contest) string {
	round := c.Round
	if round == nil {
		return lines(c.Status+". No round has started yet.", strings.Join(c.Names, ", "))
	}
	text := lines(round.Name+". "+c.Status+when(round.Open, ", "+draw.Clock(round.SecondsLeft.Duration())+" left")+".",
		indented(s.histogram(round.Histogram, "#", min(s.width()-4, 50))))
	if round.Table != nil {
		text = lines(text, "Practice results", indented(s.standings(*round.Table, s.width()-2)))
	}
	if round.Table == nil || c.Scorers > 0 {
		text = lines(text, "Standings", indented(s.standings(c.Table, s.width()-2)))
	}
	return text
}

func (s Screen) standings(t p.Table, width int) []string {
	rows := t.Rows
	if t.You != nil && !slices.ContainsFunc(rows, func(row p.Standing) bool { return row.Own }) {
		rows = append(slices.Clip(rows), *t.You)
	}
	if len(rows) == 0 {
		return []string{"Nobody has solved one yet."}
	}
	table := [][]string{{"#", "Name", "Solved", "Guesses", ""}}
	for _, row := range rows {
		table = append(table, []string{digits(row.Rank), row.Name, digits(row.Solved), digits(row.Guesses),
			s.paint(draw.Green, when(row.Own, "(you)"))})
	}
	return s.table("rlrrl", 1, width, table)
}
