package session_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/store"
	"highlow/internal/testkit"
)

// classWithCards makes a class of so many students, and returns their cards' codes.
func classWithCards(teacher testkit.Player, students int) (cards []string) {
	teacher.Do("class new Mine")
	var list strings.Builder
	for i := range students {
		fmt.Fprintf(&list, "Student %d\n", i+1)
	}
	return teacher.AddList(list.String()).Table("rows", "code")
}

// holdWrites makes the node's writes wait, in their order, until the function that it returns is called.
func holdWrites(t *testing.T, node *testkit.Node) (release func()) {
	held, released, done := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() {
		done <- node.Store.Write(func(*store.Tx) error {
			close(held)
			<-released
			return nil
		})
	}()
	<-held
	return func() {
		close(released)
		require.NoError(t, <-done)
	}
}

// letOthersRun gives lines that were sent earlier, on other connections, time to get as far as they can.
func letOthersRun(node *testkit.Node) {
	p := node.JSON()
	for range 20 {
		p.Do("top classic")
	}
}

func TestStudentsWhoSignInAsARoundStartsAreInIt(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	cards := classWithCards(teacher, 30)
	teacher.Do("contest new --class")
	students := make([]*testkit.Peer, len(cards))
	for i, card := range cards {
		earlier := node.JSON()
		require.True(t, earlier.Do("login %s", card).Has("joined"))
		earlier.Do("logout")
		students[i] = node.JSON()
		students[i].Do("watch me")
	}

	release := holdWrites(t, node)
	teacher.Send("start easy")
	for i, student := range students {
		if i == len(students)/3 {
			letOthersRun(node)
		}
		student.Send("login Student " + cards[i]) // as a page does that connects again
	}
	letOthersRun(node)
	release()
	teacher.Reply()

	for _, student := range students {
		welcome, _ := student.Reply()
		assert.NotContains(t, welcome.Line, `"type":"left"`)
		assert.Equal(t, 1, student.Do("wait").Int("round"))
	}
	teacher.Do("end")
	teacher.Do("start easy")
	for _, student := range students {
		student.Await(func(o testkit.Object) bool {
			assert.NotEqual(t, "left", o.Type)
			return o.Type == "game" && o.Int("round") == 2
		})
	}
}

func TestNoSessionOutlivesTheCodeThatItSignedInWith(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	card := classWithCards(teacher, 1)[0]
	thieves := make([]*testkit.Peer, 20)
	for i := range thieves {
		thieves[i] = node.JSON()
	}

	release := holdWrites(t, node)
	for _, thief := range thieves {
		thief.Send("login " + card)
	}
	letOthersRun(node)
	teacher.Send("class card 1")
	letOthersRun(node)
	release()
	teacher.Reply()

	for _, thief := range thieves {
		thief.Reply()
		thief.Refused("name-needed", "play")
	}
}

func TestAReplacedCodeCanNeitherLeaveAKeyNorMakeANewCode(t *testing.T) {
	t.Parallel()
	node, key := testkit.Start(t), testkit.NewKey(t)
	ada := node.Player("Ada")
	withKey, withoutKey := testkit.SSH(t, node.SSH, key).Shell(), node.Return(ada)
	withKey.Say("login Ada "+ada.Code, "Welcome back")

	release := holdWrites(t, node)
	ada.Send("newcode")
	letOthersRun(node)
	withKey.Send("remember")
	withoutKey.Send("newcode")
	letOthersRun(node)
	release()

	var codes []string
	for _, p := range []testkit.Player{ada, withoutKey} {
		if reply, _ := p.Reply(); reply.Type == "code" {
			codes = append(codes, reply.Str("code"))
		}
	}
	require.Len(t, codes, 1)
	node.JSON().Do("login Ada %s", codes[0])
	withKey.Expect("Your name")
	testkit.SSH(t, node.SSH, key).Shell().Expect("Your name")
}
