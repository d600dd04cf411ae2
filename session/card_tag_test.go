package session_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

func TestTheRosterTellsWhichCardsStillWork(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		teacher := testkit.Start(t, database).Player("Teacher")
		teacher.Do("class new Mine")
		tags := func(reply testkit.Object) []string { return reply.Table("rows", "card_tag") }
		first := tags(teacher.AddList("Al Ng\nBo Roy\n"))
		assert.Equal(t, first, tags(teacher.Do("class roster")))

		replaced := tags(teacher.Do("class card Al Ng --yes"))[0]
		assert.NotEqual(t, first[0], replaced)
		assert.Equal(t, []string{replaced, first[1]}, tags(teacher.Do("class roster")))

		second := tags(teacher.Do("class cards --yes"))
		assert.NotContains(t, second, first[1])
		assert.Equal(t, second, tags(teacher.Do("class roster")))
	})
}
