package view

import (
	"fmt"

	"highlow/internal/protocol"
)

// render has a case for each kind of reply.
func (s Screen) render(reply protocol.Reply) Rendered {
	switch reply := reply.(type) {
	case protocol.Sequence:
		return s.sequence(reply)
	case protocol.Notice:
		return s.notice(reply)
	case protocol.Error:
		return s.refusal(reply)
	case protocol.Bye:
		return s.refusal(protocol.Error(reply))
	case protocol.Nothing:
		return Rendered{}
	case protocol.Help:
		return s.help(reply)

	// Players
	case protocol.Ready:
		return s.ready()
	case protocol.Welcome:
		return s.welcome(reply)
	case protocol.NewCode:
		return s.newCode(reply)
	case protocol.Renamed:
		return s.renamed(reply)
	case protocol.Menu:
		return s.menu(reply)

	// Playing and learning
	case protocol.Game:
		return s.game(reply)
	case protocol.Verdict:
		return s.verdict(reply)
	case protocol.Hint:
		return Rendered{Text: s.hint(&reply)}
	case protocol.GaveUp:
		return s.gaveUp(reply)
	case protocol.Daily:
		return s.daily(reply)
	case protocol.Board:
		return s.board(reply)
	case protocol.Boards:
		return s.boards(reply)
	case protocol.Review:
		return s.review(reply)
	case protocol.Theory:
		return s.theory(reply)
	case protocol.PuzzleTheory:
		return s.puzzleTheory(reply)
	case protocol.Stats:
		return s.stats(reply)
	case protocol.Reverse:
		return s.reverse(reply)
	case protocol.Objection:
		return s.objection(reply)
	case protocol.Dance:
		return s.dance(reply)

	// In a contest
	case protocol.Joined:
		return s.joined(reply)
	case protocol.Seat:
		return s.seat(reply)
	case protocol.StandingsChanged:
		return s.standingsChanged(reply)
	case protocol.Ask:
		return s.hostAsks(reply)
	case protocol.Race:
		return s.race(reply)
	case protocol.MoreTime:
		return s.moreTime(reply)
	case protocol.LessTime:
		return s.lessTime(reply)
	case protocol.TimeUp:
		return s.timeUp(reply)
	case protocol.RoundOver:
		return s.roundOver(reply)
	case protocol.Results:
		return s.results(reply)
	case protocol.Over:
		return s.over(reply)
	case protocol.Projected:
		return s.projected(reply)

	// Hosting
	case protocol.Hosted:
		return s.hosted(reply)
	case protocol.Done:
		return s.done(reply)
	case protocol.RoundClosed:
		return s.roundClosed(reply)
	case protocol.Finished:
		return s.finished(reply)
	case protocol.Who:
		return s.who(reply)
	case protocol.Contests:
		return s.contests(reply)
	case protocol.Report:
		return s.report(reply)
	case protocol.Export:
		return s.export(reply)

	// Classes
	case protocol.Class:
		return s.class(reply)
	case protocol.Classes:
		return s.classes(reply)
	case protocol.Preview:
		return s.preview(reply)
	case protocol.WhichNames:
		return s.whichNames(reply)
	case protocol.WhoIs:
		return s.whoIs(reply)
	case protocol.Sheet:
		return Rendered{} // it is for the page, which shows it in its own box
	case protocol.Cards:
		return s.cards(reply)
	case protocol.Roster:
		return s.roster(reply)
	case protocol.Assigned:
		return s.assigned(reply)
	case protocol.Homework:
		return s.homework(reply)
	case protocol.DueMoved:
		return s.dueMoved(reply)
	case protocol.Gradebook:
		return s.gradebook(reply)
	case protocol.MarkSet:
		return s.markSet(reply)
	case protocol.TimeSet:
		return s.timeSet(reply)
	case protocol.ClassRenamed:
		return s.classRenamed(reply)
	case protocol.ClassReport:
		return s.classReport(reply)
	case protocol.StudentReport:
		return s.studentReport(reply)

	// Moderation
	case protocol.Names:
		return s.names(reply)
	case protocol.Overview:
		return s.overview(reply)
	case protocol.Log:
		return s.log(reply)
	case protocol.IssuedCode:
		return s.issuedCode(reply)
	}
	panic(fmt.Sprintf("view: no case for the reply %T", reply))
}
