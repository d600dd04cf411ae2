package judge

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/game"
)

func TestEarlyWinsAreNoEvidenceAfterHintsOfCloseness(t *testing.T) {
	for hint, evidence := range map[string]bool{"Too low": true, "Very close!": false} {
		p := newPlayer(&driver{}, game.Range{Min: 1, Max: 100}, nil)
		for range leastLessons {
			p.wording.learn(readReply("Too low"), goUp)
		}
		for secret := range int64(40) {
			p.rounds = append(p.rounds, &round{
				plan: plan{halving, p.span}, over: true,
				guesses: []int64{secret + 1, secret + 3}, replies: []reply{readReply(hint), readReply("Right")},
			})
		}
		assert.Equal(t, evidence, p.oddsOfOurLuck(func(*round) bool { return true }) < longOdds, hint)
	}
}
