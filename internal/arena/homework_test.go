package arena_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"highlow/game"
)

func TestADueDateFromBeforeTheLimitCanStillBeSent(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		c := s.open().class("Teacher", "Ada")
		farOff := game.Homework{Level: game.Levels()[0], Due: time.Date(10000, 1, 1, 11, 0, 0, 0, time.UTC)}
		must(c.Assign(farOff, false))
		due := must(c.Term()).Homework[0].Due
		_, err := json.Marshal(due)
		assert.NoError(t, err)
		assert.Greater(t, due.Year(), game.LastDueYear)
	})
}
