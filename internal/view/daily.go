package view

import (
	"cmp"
	"strings"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// shareMarks are the signs in a result that is pasted to others.
type shareMarks struct{ eggs, liar, best, wasted, lost string }

var (
	pictureMarks = shareMarks{"🥚", "🤥", "🟩", "🟥", "🍳"}
	plainMarks   = shareMarks{"eggs", "liar", "+", "-", "x"}
)

// shared fills in the line to paste, which is the same in every language.
func (s Screen) shared(daily protocol.Daily) protocol.Daily {
	marks := pictureMarks
	if s.Plain {
		marks = plainMarks
	}
	var guesses strings.Builder
	for _, step := range daily.Steps {
		switch {
		case step.Lost:
			guesses.WriteString(marks.lost)
		case step.Waste > 0:
			guesses.WriteString(marks.wasted)
		default:
			guesses.WriteString(marks.best)
		}
	}
	puzzle := cmp.Or(when(daily.Eggs > 0, marks.eggs), marks.liar)
	score := cmp.Or(when(daily.Status == game.Solved, digits(daily.Guesses)), "X") + "/" + digits(daily.Par)
	connect := cmp.Or(daily.Join.SSH, daily.Join.URL, daily.Join.Telnet)
	daily.Share = sentences("HighLow", daily.Date, puzzle, score, guesses.String(), connect)
	return daily
}

func (s Screen) daily(daily protocol.Daily) Rendered {
	daily = s.shared(daily)
	outcome := s.text("status."+string(daily.Status), "count", daily.Guesses)
	heading := labelled(s.dailyTitle(daily.Rule), commaList(outcome, s.text("common.par", "par", daily.Par)))
	return Rendered{Text: lines(s.bold(heading), s.dailyResult(&daily)), Fields: daily}
}

func (s Screen) dailyTitle(rule game.Rule) string { return s.text("daily.title", "date", rule.Date) }

// dailyResult follows a try that has ended.
func (s Screen) dailyResult(daily *protocol.Daily) string {
	if daily == nil {
		return ""
	}
	streak := when(daily.Streak > 0, s.paint(draw.Green, s.text("daily.streak", "count", daily.Streak)))
	share := when(!s.JSON, draw.Unbroken) + daily.Share
	return lines(sentences(streak, s.text("daily.share")), share, s.text("daily.next"))
}

// dailySummary says in the menu what the puzzle is.
func (s Screen) dailySummary(choice protocol.Choice) string {
	if choice.Eggs > 0 {
		return s.text("daily.eggs", "count", choice.Eggs, "range", s.span(*choice.Range))
	}
	return s.text("daily.liar", "range", s.span(*choice.Range))
}

// dailyNews says in the menu how many have played, and the player's streak.
func (s Screen) dailyNews(daily *protocol.DailyChoice) string {
	if daily == nil {
		return ""
	}
	ended := daily.Status != "" && daily.Status != game.Open
	return commaList(
		when(ended, s.text("daily.done")),
		cmp.Or(when(daily.Players == 0, s.text("daily.nobody")), s.text("daily.players", "players", daily.Players)),
		when(daily.Streak > 0, s.text("daily.streak_short", "days", daily.Streak)),
	)
}

func (s Screen) dailyStats(stats protocol.DailyStats) *protocol.DailyStats {
	stats.Summary = labelled(s.bold(s.levelName(game.DailyName)), commaList(
		s.text("stats.games", "count", stats.Games),
		s.text("stats.won", "count", stats.Won),
		s.text("daily.at_par", "games", stats.AtPar),
		s.text("daily.streak_short", "days", stats.Streak),
	))
	return &stats
}
