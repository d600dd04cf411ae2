package server_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

func TestAReportEndsWithItsConnectionAndHoldsUpNoCard(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher, meeting := node.Player("Noether"), node.Class("")
	teacher.Do("class new Maths")
	teacher.AddList("Ada Lovelace")
	teacher.Do("join %s", meeting.Code) // so that its host can see whether she is connected
	teacher.Hang()
	node.HoldLongReads()
	away := func() bool { return slices.Equal(meeting.Host.Do("who").Table("rows", "state"), []string{"away"}) }

	client := testkit.SSH(t, node.SSH, testkit.NewKey(t))
	overSSH := client.Start(client.Session(), "json")
	overSSH.Reply()
	for _, peer := range []*testkit.Peer{overSSH, testkit.WebSocket(t, node.Web, nil)} {
		testkit.Eventually(t, "the last session's end", away)
		peer.Do("login Noether %s", teacher.Code)
		require.False(t, away())
		peer.Type("class card Ada Lovelace\nclass report\n")
		cards, _ := peer.Reply()
		require.Equal(t, "cards", cards.Type)
		peer.Hang()
	}
	testkit.Eventually(t, "the last session's end", away)
}
