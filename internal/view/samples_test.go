package view

import (
	"maps"
	"time"

	"highlow/game"
	"highlow/internal/protocol"
)

// samples has a full example of each reply that has more to it than one message. Users' text in them has
// no ASCII letters, so that in the pseudo-language any such letter comes from the code.
func samples() map[string]protocol.Reply {
	const name, longName, code = "Оля", "Олександра Іваненко-Коваль", "234567"
	var (
		now      = time.Date(2027, time.January, 15, 18, 0, 0, 0, time.UTC)
		secret   = int64(421)
		seconds  = protocol.Seconds(75)
		points   = 90
		easy     = game.Range{Min: 0, Max: 999}
		class    = protocol.ClassName{Code: code, Title: "Клас"}
		join     = &protocol.Join{SSH: "ssh -p 2222 10.0.0.1", URL: "http://10.0.0.1"}
		answers  = []protocol.Answer{{Guess: 500, Verdict: game.Lower}, {Guess: 250, Verdict: game.Higher}}
		bins     = []protocol.Bin{{Label: "10", Count: 12, Par: true}, {Label: "11+", Count: 3}}
		kind     = protocol.RoundKind{Number: 2, Level: "easy", Adversary: true}
		title    = protocol.ContestName{Code: code, Title: "Урок", Host: name, Moderator: true}
		place    = &protocol.Place{Rank: 2, Of: 30, Tied: 1, Solved: 2}
		student  = protocol.Student{Row: 1, Name: longName, ID: "1001", Alias: "Їжак", Code: "2345-6789-2345"}
		due      = protocol.Assignment{Number: 1, Level: "easy", Par: 10, Due: now}
		homework = []protocol.HomeworkRow{
			{Assignment: due, Guesses: 11, Points: &points, Late: true},
			{Assignment: due},
		}
		styles = []protocol.StyleCount{
			{Style: game.Halving, Counts: []int{1, 9}},
			{Style: game.Ignoring, Counts: []int{9, 1}},
		}
		listings = []protocol.Listing{{Code: code, Title: "Клас", Host: name, MadeAt: now, Flagged: true}}
	)
	own := protocol.BoardRow{Rank: 2, Name: longName, Guesses: 12, Games: 1200, Date: protocol.Date(now), Own: true}
	best := protocol.BoardRow{Rank: 1, Name: name, Guesses: 3, Games: 2, Date: protocol.Date(now), Lucky: true}
	lucky := protocol.Board{
		BoardName: protocol.BoardName{Level: "hard", Week: true}, Range: game.Range{Max: 999_999_999},
		Par: 30, Players: 2, Rows: []protocol.BoardRow{best, own}, You: &own,
	}
	best.Seconds = &seconds
	skill := protocol.Board{
		BoardName: protocol.BoardName{Level: "hard", Skill: true}, Length: 2, Par: 60, Rows: []protocol.BoardRow{best},
	}
	boards := protocol.Boards{Boards: []protocol.Board{lucky, lucky}, Skill: []protocol.Board{skill, skill}}
	watchedBoard, watchedBoards := lucky, boards
	watchedBoard.Join, watchedBoards.Join = join, join
	run := &protocol.Run{Level: "easy", Length: 2, Par: 20, Games: []int{11, 10}, Guesses: 21, ToBeat: &best}

	lobby := protocol.Contest{ContestName: title, Players: 30, Names: []string{name, longName}, Join: join}
	contest := lobby
	contest.Round = &protocol.Round{
		RoundKind: kind, Par: 10, Open: true, SecondsLeft: seconds, Done: 15, Seats: 30, Histogram: bins,
	}
	contest.Table = protocol.Table{Scorers: 2, Winners: 2, Rows: []protocol.Standing{
		{Rank: 1, Name: name, Solved: 2, Guesses: 20}, {Rank: 1, Name: "Іван", Solved: 2, Guesses: 20, Own: true},
	}}
	contest.NextStep = protocol.NextStep{Stage: protocol.StageLast, Next: "finish"}
	finished := contest
	finished.Finished = true

	step := game.Step{Guess: 500, Verdict: game.Lower, Best: game.Range{Min: 488, Max: 511}}
	step.Possible = easy
	review := protocol.Review{
		Level: "easy", Status: game.Solved, Guesses: 1, Par: 10, Sum: &protocol.Sum{Perfect: 9, Luck: -8},
		Steps: []protocol.ReviewStep{{Step: step, Window: easy}},
	}
	played := protocol.PlayedGame{At: now, Review: review}
	played.Style = game.Near

	all := map[string]protocol.Reply{
		"refusal": protocol.Failure(protocol.ErrOutOfRange.With("min", 0, "max", 999_999)),
		"notice":  protocol.NoteAskSweep.Counting(3, "since", now),
		"welcome": protocol.Welcome{Name: name, Class: &class, Alias: "Їжак"},
		"menu": protocol.Menu{Homework: 1, Choices: []protocol.Choice{
			{Name: "easy", Range: &easy, Digits: 3, Par: 10, Unfinished: 2}, {Name: "reverse"},
		}},
		"help": protocol.Help{Echoes: true, Groups: []protocol.HelpGroup{
			{Name: "play", Commands: []protocol.HelpEntry{{Name: "menu"}, {Name: "stats"}}},
		}},
		"game": protocol.Game{
			Level: "easy", Range: easy, Adversary: true, Round: 2, Guesses: 2, History: answers,
			Hint: &protocol.Hint{Whole: easy, Known: game.Known{Possible: game.Range{Min: 251, Max: 499}}},
		},
		"win": protocol.Verdict{
			Answer: protocol.Answer{Guess: secret, Verdict: game.Correct}, Guesses: 10, Level: "easy",
			Ending: &protocol.Ending{Status: game.Solved, Guesses: 10, Par: 10, Secret: &secret, Run: run},
		},
		"board":          lucky,
		"boards":         boards,
		"watched board":  watchedBoard,
		"watched boards": watchedBoards,
		"review":         review,
		"theory":         protocol.Theory{Range: easy, Most: 1000, Par: 10, BestMean: 8.99, Halves: []int64{1000, 500}},
		"stats": protocol.Stats{
			Rows:     []protocol.StatsRow{{Level: "easy", Games: 15, Won: 15, Best: 10, Mean: 10.2, Histogram: bins}},
			Contests: []protocol.ContestStats{{ContestName: title, Date: protocol.Date(now), Points: &points}},
		},
		"dinosaur":           protocol.Reverse{Moment: protocol.Found, Secret: secret, Answered: 10, Start: easy},
		"joined":             protocol.Joined{ContestName: title, Name: name, Alias: "Їжак", Waiting: true},
		"round over":         protocol.RoundOver{Round: 2, Solved: true, Guesses: 11, Par: 10, Place: place},
		"results":            protocol.Results{Contest: contest},
		"over":               protocol.Over{Contest: finished, Place: place},
		"projected lobby":    protocol.Projected{Contest: lobby},
		"projected round":    protocol.Projected{Contest: contest},
		"projected podium":   protocol.Projected{Contest: finished},
		"hosted":             protocol.Hosted{Contest: contest},
		"contests":           protocol.Contests{Rows: []protocol.ContestRow{{ContestName: title}}},
		"class":              protocol.Class{ClassName: class, Students: 1, Teachers: []string{name, name}, Join: join},
		"classes":            protocol.Classes{Rows: listings},
		"cards":              protocol.Cards{Class: class, Rows: []protocol.Student{student}, Join: join},
		"roster":             protocol.Roster{Class: class, Rows: []protocol.Student{student}},
		"assigned":           protocol.Assigned{Assignment: due, Class: class},
		"homework":           protocol.Homework{Rows: homework},
		"moderator overview": protocol.Overview{Rows: listings, More: 1},
		"preview": protocol.Preview{
			Class: class, Rows: []protocol.Student{student},
			Columns: []protocol.ListColumn{{Number: 1, NamePart: 2}, {Number: 2, NamePart: 1}, {Number: 3, ID: true}},
			Missing: []protocol.Student{student}, NewColumns: true, WithoutID: []string{longName},
			Entries: []protocol.ListEntry{
				{Place: 1, Name: longName, ID: "7", Outcome: protocol.ListedNew},
				{Place: 2, Name: name, ID: "8", Outcome: protocol.ListedKnown, OldName: longName, GainsID: true},
				{Place: 3, Name: name, Outcome: protocol.ListedLeftOut},
				{Place: 4, Name: longName, Outcome: protocol.ListedLeftOut, Unanswered: true},
			},
		},
		"which names": protocol.WhichNames{Columns: []protocol.ListColumn{
			{Number: 1, Heading: "Учень", Examples: []string{longName, longName}},
		}},
		"who is": protocol.WhoIs{ListEntry: protocol.ListEntry{Name: longName}, Missing: []protocol.Student{student}},
		"who": protocol.Who{Round: 2, SecondsLeft: seconds, Asking: []string{name}, Rows: []protocol.SeatRow{
			{Seat: 1, Name: name, State: protocol.Stuck, Guesses: 1, Quiet: seconds},
			{Seat: 2, Name: longName, State: protocol.Through, Status: string(game.GaveUp)},
		}},
		"report": protocol.Report{
			ContestName: title, Rounds: []protocol.RoundKind{kind}, Visit: 1, Styles: styles,
			Rows: []protocol.ReportRow{{Seat: 1, Name: longName, Games: []protocol.ReportGame{{Round: 2, Guesses: 1}}}},
		},
		"class report": protocol.ClassReport{
			Class: class, Styles: styles, Homework: []protocol.HomeworkCount{{Assignment: due, Done: 1, Late: 1}},
			Rows: []protocol.Progress{{Student: student, Style: game.Ignoring, NeedsHelp: true, ToDo: []int{1}}},
		},
		"student report": protocol.StudentReport{
			Student: student, Games: []protocol.PlayedGame{played}, Homework: homework,
		},
		"standings changed": protocol.StandingsChanged{Struck: []int{1}, Place: &protocol.Place{Rank: 2, Of: 30}},
		"names": protocol.Names{Rows: []protocol.NameRow{
			{Name: name, MadeAt: now, Hidden: true},
		}},
		"log": protocol.Log{Rows: []protocol.LogRow{
			{At: now, Operator: true, Action: "hide"},
		}},
	}
	maps.Copy(all, samplesOfMarks(class, student, due, played))
	maps.Copy(all, puzzleSamples())
	maps.Copy(all, raceSamples())
	return all
}
