package session

import (
	"cmp"
	"slices"

	"highlow/game"
	"highlow/internal/protocol"
)

// visits is how many students a teacher can get to between two rounds.
const visits = 3

// need orders styles by how much help they call for: 0 for halving, and -1 for no style.
func need(style game.Style) int { return slices.Index(game.Styles(), style) }

// struggles is true of those who have not found the idea of aiming for the middle.
func struggles(style game.Style) bool { return need(style) > need(game.Near) }

func styleCounts(columns int) (counts []protocol.StyleCount) {
	for _, style := range game.Styles() {
		counts = append(counts, protocol.StyleCount{Style: style, Counts: make([]int, columns)})
	}
	return counts
}

func countStyle(counts []protocol.StyleCount, style game.Style, column int) {
	if style != game.NoStyle {
		counts[need(style)].Counts[column]++
	}
}

func (s *session) cmdReport(c call) (protocol.Reply, error) {
	if c.class != nil {
		return s.classReport(c)
	}
	contest, games, err := s.host(c).Games()
	if err != nil {
		return nil, err
	}
	report := protocol.Report{ContestName: s.nameOf(c.contest), Rounds: []protocol.RoundKind{}, Rows: []protocol.ReportRow{}}
	columns := map[int]int{}
	for _, round := range contest.Rounds {
		if !round.Void {
			columns[round.Number], report.Rounds = len(report.Rounds), append(report.Rounds, protocol.KindOf(round))
		}
	}
	report.Styles = styleCounts(len(columns))
	for _, standing := range contest.Standings() {
		row := protocol.ReportRow{Seat: standing.Seat.Number, Name: standing.Seat.Name, Games: []protocol.ReportGame{}}
		for _, played := range games[standing.Seat.Player] {
			if column, shown := columns[played.Round]; shown {
				row.Style = played.Style()
				countStyle(report.Styles, row.Style, column)
				row.Games = append(row.Games, protocol.ReportGame{
					Round: played.Round, Style: row.Style, Status: played.Status, Guesses: len(played.Guesses), Par: played.Level.Par(),
				})
			}
		}
		report.Rows = append(report.Rows, row)
	}
	slices.SortFunc(report.Rows, func(a, b protocol.ReportRow) int {
		return cmp.Or(slices.Compare(urgency(b), urgency(a)), a.Seat-b.Seat)
	})
	for report.Visit < min(visits, len(report.Rows)) && urgency(report.Rows[report.Visit])[0] > 0 {
		report.Visit++
	}
	return report, nil
}

// urgency orders students by their latest game. Its first figure is above 0 for one who
// needs help. One who stopped after a few guesses counts as much as one who is near.
func urgency(row protocol.ReportRow) []int {
	if len(row.Games) == 0 {
		return []int{-1}
	}
	latest, unsolved := row.Games[len(row.Games)-1], 0
	if latest.Status != game.Solved && latest.Status != game.Open {
		unsolved = 1
	}
	if latest.Style == game.NoStyle {
		return []int{unsolved, unsolved}
	}
	return []int{need(latest.Style), unsolved, latest.Guesses - latest.Par}
}

func (s *session) cmdClassReport(c call) (protocol.Reply, error) {
	if len(c.args) > 0 {
		return s.studentReport(c)
	}
	return s.classReport(c)
}

func (s *session) classReport(c call) (protocol.Reply, error) {
	term, growth, err := s.teacher(c).Report()
	if err != nil {
		return nil, err
	}
	report := protocol.ClassReport{
		Class: className(c.class), Rows: []protocol.Progress{}, Styles: styleCounts(2),
		Homework: []protocol.HomeworkCount{}, Contests: []protocol.ContestRow{},
	}
	for _, contest := range term.Contests {
		report.Contests = append(report.Contests, contestRow(contest))
	}
	for _, work := range term.Homework {
		report.Homework = append(report.Homework, protocol.HomeworkCount{Assignment: s.assignment(work)})
	}
	for _, st := range term.Students {
		g := growth[st.Player]
		row := protocol.Progress{
			Student: student(st), First: g.First, Style: g.Latest, Games: g.Games,
			Improved: need(g.Latest) < need(g.First), NeedsHelp: struggles(g.Latest), Missing: []int{},
		}
		countStyle(report.Styles, g.First, 0)
		countStyle(report.Styles, g.Latest, 1)
		for i, work := range term.Homework {
			switch mark := work.Marks[st.Player]; {
			case mark.Guesses == 0:
				row.Missing = append(row.Missing, work.Number)
			case mark.Late:
				report.Homework[i].Late++
				fallthrough
			default:
				report.Homework[i].Done++
			}
		}
		report.Rows = append(report.Rows, row)
	}
	return report, nil
}

func (s *session) studentReport(c call) (protocol.Reply, error) {
	st, err := s.findStudent(c)
	if err != nil {
		return nil, err
	}
	games, err := s.teacher(c).Games(st.Player)
	if err != nil {
		return nil, err
	}
	work, err := s.Arena.Homework(st.Player)
	report := protocol.StudentReport{Student: student(st), Games: []protocol.PlayedGame{}, Homework: s.homeworkRows(work, st.Player)}
	for _, played := range games {
		judged := review(played.Game)
		judged.Name, judged.Round, judged.Style = st.Name, played.Round, played.Style()
		report.Games = append(report.Games, protocol.PlayedGame{Time: protocol.Minute(played.At), Contest: played.Contest, Review: judged})
	}
	return report, err
}
