package session

import (
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// nextStep follows the lesson plan: a practice round, two of easy, and one of medium.
func (s *session) nextStep(c *arena.Snapshot) protocol.NextStep {
	scored, medium := 0, false
	for _, round := range c.Rounds {
		if round.Counts() {
			scored, medium = scored+1, medium || round.Level.Name == "medium"
		}
	}
	last, stage := c.LastRound(), protocol.StageBetween
	if last.Practice || scored == 1 && last.Counts() {
		stage = protocol.StageReview
	}
	switch {
	case c.Finished:
		return protocol.NextStep{Next: "export " + c.Code, Stage: protocol.StageFinished, SSH: s.peer.Invite.SSH}
	case last.Open:
		return protocol.NextStep{Next: "who", Stage: protocol.StageInRound}
	case last.Number == 0:
		return startStep(protocol.StageGathering, protocol.RoundKind{Number: 1, Level: "classic", Practice: true})
	case scored < 2, scored == 2 && medium:
		return startStep(stage, protocol.RoundKind{Number: last.Number + 1, Level: "easy", Adversary: true})
	case scored == 2:
		return startStep(stage, protocol.RoundKind{Number: last.Number + 1, Level: "medium", Adversary: true})
	}
	return protocol.NextStep{Next: "finish", Stage: protocol.StageLast}
}

func startStep(stage protocol.Stage, round protocol.RoundKind) protocol.NextStep {
	command := "start " + round.Level
	if !round.Adversary {
		command += " random"
	}
	if round.Practice {
		command += " practice"
	}
	return protocol.NextStep{Next: command, Stage: stage, NextRound: &round}
}
