package session_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// request makes a JSON line from keys and values.
func request(t testing.TB, pairs ...any) string {
	fields := map[string]any{}
	for i := 0; i < len(pairs); i += 2 {
		fields[pairs[i].(string)] = pairs[i+1]
	}
	line, err := json.Marshal(fields)
	require.NoError(t, err)
	return string(line)
}

func values(values ...string) []string { return values }

func TestAGuessThatIsSentAgainCountsOnce(t *testing.T) {
	t.Parallel()
	inClass(t, func(t *testing.T, node *testkit.Node, class testkit.Class, ada, _ testkit.Player) {
		for _, inRound := range []bool{false, true} {
			if inRound {
				class.Host.Do("start classic")
			}
			id, slow := ada.Do("play classic adversary").Str("id"), node.Return(ada)
			slow.Do("%s", request(t, "do", "play", "game", id))
			for known, guess := range []string{"36", "68", "84", "92", "96", "98", "99", "100"} {
				line := request(t, "say", guess, "game", id, "guesses", known)
				for _, p := range []testkit.Player{ada, ada, slow, node.Return(ada)} {
					assert.Equal(t, known+1, p.Do("%s", line).Int("guesses"))
				}
			}
			again := node.Return(ada).Do("%s", request(t, "do", "play", "game", id))
			assert.Equal(t, "solved", again.Str("ending.status"), "the win is shown, and no new game begins")
		}
	})
}

func TestARequestActsOnWhatItWasMeantForOrOnNothing(t *testing.T) {
	t.Parallel()
	class := testkit.Start(t).Class("", "Ada")
	ada, host := class.Students[0], class.Host
	old := ada.Do("play easy").Str("id")
	ada.Do("giveup")
	ada.Do("play easy")
	ada.Refused("game-over", "%s", request(t, "do", "giveup", "game", old))
	ada.Refused("stale", "%s", request(t, "do", "leave", "contest", "PC7CDD"))
	ada.Refused("usage", `{"do":"giveup","game":7}`)

	for _, line := range []string{"reverse", "1", "100"} {
		ada.Do("%s", line)
	}
	yes := request(t, "say", "yes", "prompt", "greater", "guesses", 0)
	assert.Equal(t, "75", ada.Do("%s", yes).Str("greater_than"))
	ada.Refused("stale", "%s", yes)

	start := request(t, "do", "start", "args", values("easy", "1,5"), "contest", class.Code, "round", 0)
	host.Do("contest new Another")
	assert.Contains(t, host.Do("%s", start).Text, "1:30")
	first := ada.Do("wait").Str("id")
	host.Do("%s", request(t, "do", "end", "contest", class.Code, "round", 1))
	host.Refused("stale", "%s", start)
	host.Do("start easy")
	host.Refused("stale", "%s", request(t, "do", "end", "contest", class.Code, "round", 1))
	ada.Do("wait")
	ada.Refused("too-late", "%s", request(t, "do", "giveup", "game", first))
	assert.Equal(t, "game", ada.Do("wait").Type)
}

func TestARequestsValuesArriveWhole(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	const title, question = `--The "Year 8" girls' final`, `Your parents' "family" ID? --bots`
	host := node.Player("Teacher")
	made := host.Do("%s", request(t, "do", "contest new", "args", values(title, "--ask="+question)))
	assert.Equal(t, title, made.Str("title"))
	for _, name := range []string{"Sam", "Sam Lee"} {
		p := node.Player(name)
		assert.Equal(t, question, p.Do("join %s", made.Str("code")).Str("asks"))
		assert.Equal(t, []string{name}, host.Do("who").Strings("asking"))
		p.Do("%s", request(t, "say", "help"))
	}
	host.Do("%s", request(t, "do", "rename", "args", values("Sam", "Lee Park")))
	assert.Equal(t, []string{"Lee Park help", "Sam Lee help"}, host.Do("who answers").Table("rows", "name", "answer"))

	assert.Equal(t, "--bots", host.Do("%s", request(t, "do", "contest new", "args", values("--bots"))).Str("title"))
	node.JSON().Do("%s", request(t, "do", "login", "args", values("--yes")))
	boss := appoint(node, "Boss")
	assert.Contains(t, boss.Do("%s", request(t, "do", "mod delete", "args", values("--yes"))).Text, "This erases --yes")
	assert.Equal(t, "ok", boss.Do("%s", request(t, "do", "mod delete", "args", values("--yes", "--yes"))).Type)
	node.JSON().Refused("bad-name", "%s", request(t, "do", "login", "args", values("Teacher "+host.Code)))
}

func TestAClaimThatIsSentAgainGetsTheSameCode(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	claim := func(name, token string) string {
		return request(t, "do", "login", "args", values(name), "token", token)
	}
	code := node.JSON().Do("%s", claim("Ada", "the first token")).Str("code")
	assert.Equal(t, code, node.JSON().Do("%s", claim("Ada", "the first token")).Str("code"))
	node.JSON().Refused("name-taken", "%s", claim("Ada", "another token"))
	contest := node.Class("").Code
	for _, name := range []string{contest, "join " + contest} {
		assert.Equal(t, contest, node.JSON().Refused("name-needed", "%s", claim(name, "a token")).Str("contest"))
	}
}

func TestReseatRefusesDifferentAnswersAlsoBeforeAnyRound(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("--ask ID?")
	for _, name := range []string{"Ada", "Bob"} {
		p := node.Player(name)
		p.Do("join %s", class.Code)
		p.Do("id of %s", name)
	}
	class.Host.Refused("two-players", "reseat Ada Bob --yes")
}

func TestARefusedRequestLeavesAPromptThatWorks(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada := node.Player("Ada")
	id := ada.Do("play easy").Str("id")
	ada.Do("giveup")
	back := node.Return(ada)
	assert.Equal(t, "again", back.Refused("game-over", "%s", request(t, "say", "50", "game", id, "guesses", 0)).Prompt)
	assert.Equal(t, "easy", back.Do("yes").Str("level"))
}

func TestAReviewIsOfTheGameThatItNames(t *testing.T) {
	t.Parallel()
	inClass(t, func(t *testing.T, _ *testkit.Node, class testkit.Class, ada, _ testkit.Player) {
		first := ada.Do("play classic adversary")
		review := request(t, "do", "review", "game", first.Str("id"))
		ada.Refused("no-game", "%s", review)
		ada.Solve(first, 1)
		ada.Solve(ada.Do("play easy adversary"), 0)
		assert.Equal(t, 8, ada.Do("%s", review).Int("guesses"))
		ada.Do("play classic adversary")
		assert.Contains(t, ada.Refused("no-game", "%s", review).Str("message"), "newer game")

		class.Host.Do("start classic")
		round := ada.Do("wait")
		ada.Solve(round, 0)
		ada.Refused("no-game", "%s", request(t, "do", "review", "game", round.Str("id")))
	})
}
