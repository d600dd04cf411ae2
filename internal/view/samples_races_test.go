package view

import (
	"highlow/game"
	"highlow/internal/protocol"
)

func raceSamples() map[string]protocol.Reply {
	own := protocol.Racer{Name: "Оля", Own: true, Status: game.Open, Guesses: 3}
	winner := protocol.Racer{Name: "Олександра Костянтинівна Довгопрізвищна", Status: game.Solved, Guesses: 10}
	winner.Rank, winner.Time = 1, 123.4
	out := protocol.Racer{Name: "Тарас", Status: game.GaveUp, Guesses: 2}
	playing := protocol.Racer{Name: "Марко", Status: game.Open, Guesses: 12}
	at := func(stage protocol.RaceStage, racers ...protocol.Racer) protocol.Race {
		return protocol.Race{Level: "easy", Par: 10, Stage: stage, StartsIn: 5, Racers: racers}
	}
	return map[string]protocol.Reply{
		"race waiting":   at(protocol.RaceWaiting, own),
		"race countdown": at(protocol.RaceCountdown, own, winner, playing),
		"race rivals":    at(protocol.RaceRunning, winner, own, out, playing),
		"race so far":    at(protocol.RaceRunning, winner, out, playing),
		"race over":      at(protocol.RaceOver, winner, out),
		"race menu":      protocol.Menu{Waiting: []protocol.Waiting{{Level: "easy", Names: []string{winner.Name}}}},
	}
}
