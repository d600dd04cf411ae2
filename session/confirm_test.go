package session_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/protocol"
	"highlow/internal/testkit"
)

func asJSON(t *testing.T, request protocol.Request) string {
	line, err := json.Marshal(request)
	require.NoError(t, err)
	return string(line)
}

// askFirst sends a command as the page does, and returns the question and the line that agrees to it.
func askFirst(t *testing.T, p testkit.Player, command string, args ...string) (question testkit.Object, yes string) {
	t.Helper()
	question = p.Do("%s", asJSON(t, protocol.Request{Do: command, Args: args, Ask: true}))
	require.Equal(t, "confirm", question.Type, question.Text)
	return question, asJSON(t, protocol.Request{Agree: question.Str("offer")})
}

func TestATerminalIsAskedBeforeAnythingIsLost(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	host := appoint(node, "Teacher")
	contest, ada := host.Do("contest new Finals").Str("code"), node.Player("Ada")
	for _, student := range []testkit.Player{ada, node.Player("Bob"), node.Player("Cy")} {
		student.Do("join %s", contest)
	}
	class := host.Do("class new Year 8").Str("code")
	host.AddList("Dee Roy\nEd Roy\n")
	host.Do("class assign easy 1w")
	node.Advance(time.Hour)
	node.Player("Junk")
	host.Do("mod sweep 10m")
	host.Do("yes")
	host.Do("start classic 1h")
	ada.Solve(ada.Do("wait"), 0)

	term := testkit.SSH(t, node.SSH, nil).Terminal(200, 24, "")
	term.Say("login Teacher "+host.Code, "Welcome back")
	for line, loss := range map[string]string{
		"contest delete " + contest: "the scores and answers of 3",
		"end":                       "2 players have not finished",
		"finish":                    "closes round 1",
		"void 1":                    "closes round 1",
		"kick 2-3":                  "Nobody else is still playing",
		"kick 1-2":                  "takes 2 players out of the contest",
		"reseat Bob Junk":           "the scores of Bob to Junk",
		"class drop Dee Roy":        "erases Dee Roy from Year 8",
		"class card Dee Roy":        "new card for Dee Roy",
		"class cards":               "new cards for 2 students",
		"class unassign 1":          "erases homework 1 of Year 8",
		"class delete " + class:     "erases Year 8",
		"mod delete Ada":            "erases Ada",
		"mod newcode Ada":           "gives Ada a new player code",
		"mod sweep undo":            "Junk",
		"newcode":                   "gives you a new player code",
	} {
		assert.Contains(t, term.Say(line, "(y/N)"), loss, line)
		term.Say("", "Nothing was")
	}
	assert.Equal(t, 1, host.Do("who").Int("round"), "the round still runs")
	assert.Len(t, host.Do("class roster").List("rows"), 2)

	term.Say("class drop Dee Roy", "(y/N)")
	term.Say("y", "Dee Roy is erased")
}

func TestEverybodyIsAskedBeforeAnErasure(t *testing.T) {
	t.Parallel()
	node, key := testkit.Start(t), testkit.NewKey(t)
	host := node.Player("Teacher")
	testkit.SSH(t, node.SSH, key).Shell().Say("login Teacher "+host.Code+"\nremember", "now signs you in")
	deletion := "contest delete " + host.Do("contest new").Str("code")

	assert.Equal(t, "confirm", host.Do("%s", deletion).Prompt)
	host.Do("no")
	node.Text().Say("login Teacher "+host.Code+"\n"+deletion+"\ncontests", "Nothing was changed")
	testkit.SSH(t, node.SSH, key).Shell().Say(deletion, "(y/N)")
	testkit.SSH(t, node.SSH, key).Terminal(80, 24, deletion).Expect("(y/N)")
	for _, input := range []string{"", "\n", "no\n", "stats\n"} {
		stdout, stderr, status := testkit.SSH(t, node.SSH, key).Run(deletion, input)
		assert.Empty(t, stdout, "%q", input)
		assert.Regexp(t, `(?s)This erases.*--yes`, stderr, "%q", input)
		assert.Equal(t, 1, status, "%q", input)
	}
	require.Len(t, host.Do("contests").List("rows"), 1)

	for suffix, input := range map[string]string{"": "y\n", " --yes": ""} {
		deletion := "contest delete " + host.Do("contest new").Str("code") + suffix
		stdout, _, status := testkit.SSH(t, node.SSH, key).Run(deletion, input)
		assert.Contains(t, stdout, "is erased")
		assert.Zero(t, status)
	}
	offer := host.Do("%s", deletion).Str("offer")
	assert.Equal(t, "menu", host.Do(`{"agree":%q}`, offer).Prompt)
	assert.Empty(t, host.Do("contests").List("rows"))
}

func TestEndingARoundAsksNoProgram(t *testing.T) {
	t.Parallel()
	node, key := testkit.Start(t), testkit.NewKey(t)
	host := node.Class("", "Ada").Host
	login := "login Teacher " + host.Code
	testkit.SSH(t, node.SSH, key).Shell().Say(login+"\nremember", "now signs you in")
	for _, end := range []func(){
		func() { host.Do("end") },
		func() { node.Text().Say(login+"\nend\nlogout", "signed out") },
		func() { testkit.SSH(t, node.SSH, key).Run("end", "") },
		func() { testkit.SSH(t, node.SSH, key).Terminal(80, 24, "").Say("end --yes\rlogout", "signed out") },
	} {
		host.Do("start easy 1h")
		end()
		host.Refused("no-round", "end")
	}
}

// logLines is a server's log, which a test reads while sessions write it.
type logLines struct {
	mu    sync.Mutex
	lines []string
}

func (l *logLines) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = append(l.lines, string(line))
	return len(line), nil
}

func (l *logLines) take() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	taken := strings.Join(l.lines, "")
	l.lines = nil
	return taken
}

func TestEachErasureOrGiftOfPowerIsAskedAndLoggedOnce(t *testing.T) {
	t.Parallel()
	var log logLines
	node := testkit.Start(t, func(s *testkit.Setup) { s.Sessions.Log = slog.New(slog.NewTextHandler(&log, nil)) })
	boss := appoint(node, "Boss")
	contest := boss.Do("contest new").Str("code")
	node.Player("Pupil One").Do("join %s", contest)
	node.Player("Pupil Two")
	node.Player("Pupil Three").Do("class new Chess")
	class := boss.Do("class new Year 8").Str("code")
	boss.AddList("Pupil Four\nPupil Five\n")
	boss.Do("class assign easy 1w")
	for _, act := range [][2]string{
		{"reseat Pupil One Pupil Two", "the scores of Pupil One"},
		{"contest delete " + contest, "the scores and answers"},
		{"class teacher Pupil Two", "was taken on"},
		{"class cards", "new cards for 2"},
		{"class drop Pupil Four", "erases Pupil Four"},
		{"class unassign 1", "erases homework 1"},
		{"class delete " + class, "erases Year 8"},
		{"mod delete Pupil Three", "1 class: Chess"},
		{"mod reset easy", "every record"},
		{"mod sweep 1h", "hides them all"},
	} {
		log.take()
		question := boss.Do("%s", act[0])
		require.Equal(t, "confirm", question.Type, act[0])
		assert.Contains(t, question.Str("message"), act[1])
		boss.Do("no")
		assert.Empty(t, log.take(), act[0])

		assert.NotEqual(t, "confirm", boss.Do("%s --yes", act[0]).Type)
		logged := log.take()
		assert.Regexp(t, `^.* command="?`+strings.Fields(act[0])[0]+`.* by=Boss .*\n$`, logged)
		assert.NotContains(t, logged, "Pupil")
	}
}

func TestAYesGivesAClassToNobodyWhoTookTheNameSince(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	boss := appoint(node, "Boss")
	boss.Do("class new Year 8")
	node.Player("Mr Chen")
	_, yes := askFirst(t, boss, "class teacher", "Mr Chen")
	boss.Do("mod rename Mr Chen Li")
	impostor := node.Player("Mr Chen")
	boss.Refused("stale", "%s", yes)
	assert.Empty(t, impostor.Do("class list").List("rows"))
}

func TestAYesCoversWhatWasShownAndCountsOnce(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	boss := appoint(node, "Boss")
	node.Player("Junk 1")
	question, yes := askFirst(t, boss, "mod sweep", "10m")
	assert.Equal(t, 1, question.Int("count"))
	node.Player("Innocent")
	boss.Do("mod log") // a page refreshes while it asks
	assert.Equal(t, 1, boss.Do("%s", yes).Int("count"))
	boss.Refused("stale", "%s", yes)

	boss.Do("mod sweep 10m")
	boss.Do("yes")
	question, yes = askFirst(t, boss, "mod sweep", "undo")
	assert.Contains(t, question.Text, "Innocent")
	node.Return(boss).Do("mod sweep undo")
	boss.Refused("stale", "%s", yes)
	assert.True(t, boss.Do("mod names Junk 1").Bool("rows.0.hidden"), "the older sweep stands")

	_, yes = askFirst(t, boss, "mod delete", "Innocent")
	boss.Do("mod rename Innocent Ada")
	node.Player("Innocent")
	boss.Refused("stale", "%s", yes)

	chen := node.Player("Mr Chen")
	_, yes = askFirst(t, boss, "mod delete", "Mr Chen")
	chen.Do("class new Chess")
	boss.Refused("stale", "%s", yes)

	code := boss.Do("contest new").Str("code")
	_, yes = askFirst(t, boss, "contest delete", code)
	node.Player("Late").Do("join %s", code)
	boss.Refused("stale", "%s", yes)
}

func TestAYesErasesNoMarkThatCameSinceTheQuestion(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada\nBob")
	s.teacher.Do("class assign easy 1d")
	_, yes := askFirst(t, s.teacher, "class unassign", "1")
	ada := s.students[0]
	ada.Solve(ada.Do("homework 1"), 0)
	s.teacher.Refused("stale", "%s", yes)

	question, yes := askFirst(t, s.teacher, "class unassign", "1")
	assert.Contains(t, question.Text, "the mark of 1 student")
	s.teacher.Do("%s", yes)
	assert.Empty(t, ada.Do("homework").List("rows"))
}

func TestAQuestionSaysWhichOfTwoNamesakesItMeans(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Name,ID\nSam Li,42\nSam Li,43")
	for _, command := range []string{"class drop", "class card"} {
		question, _ := askFirst(t, s.teacher, command, "#2")
		assert.Contains(t, question.Text, "#2 Sam Li (43)")
	}
	assert.Contains(t, s.teacher.Ask("class drop Sam Li").Text, "#1 Sam Li (42); #2 Sam Li (43)")
}

func TestAYesSparesWhoeverCameSinceTheQuestion(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	contest := node.Class("", "Ada", "Bob")
	host, ada := contest.Host, contest.Students[0]
	host.Do("start classic")
	_, yes := askFirst(t, host, "kick", "idle")
	ada.Do("wait")
	ada.Do("50")
	node.Player("Late").Do("join %s", contest.Code)
	assert.Equal(t, 1, host.Do("%s", yes).Int("count"), "Bob alone")

	_, yes = askFirst(t, host, "end")
	host.Do("end")
	host.Do("start classic")
	host.Refused("stale", "%s", yes)

	class := host.Do("class new Year 8").Str("code")
	host.AddList("Dee Roy\nEd Roy\n")
	_, yes = askFirst(t, host, "class drop", "#2")
	otherTab := node.Return(host)
	otherTab.Do("class drop Ed Roy --yes")
	otherTab.AddList("Flo Roy\n")
	host.Refused("no-such-student", "%s", yes)

	_, yes = askFirst(t, host, "class cards")
	otherTab.AddList("Gus Roy\n")
	assert.Equal(t, []string{"Dee Roy", "Flo Roy"}, host.Do("%s", yes).RowNames())

	_, yes = askFirst(t, host, "class delete", class)
	otherTab.AddList("Hal Roy\n")
	host.Refused("stale", "%s", yes)
}

func TestASlipInATimeStartsAndExtendsNothing(t *testing.T) {
	t.Parallel()
	host := testkit.Start(t).Class("", "Ada").Host
	host.Refused("usage", "start easy hard")
	for _, minutes := range []string{"hard", "practice", "5 10s"} {
		host.Refused("bad-time", `{"do":"start","args":["easy","--time=%s"]}`, minutes)
	}
	assert.Contains(t, host.Do(`{"do":"start","args":["easy","--time=1,5","--practice"]}`).Text, "1:30")
	host.Refused("usage", "extend 5 10s")
}

func TestWhoNamesTheAbsentAndGivesALateJoinerTime(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	host := node.Player("Teacher")
	host.Do("class new Year 8")
	cards := host.AddList("Ada Roy\nBob Roy\nCy Roy\nDee Roy\n").Table("rows", "code")
	signIn := func(card string) *testkit.Peer {
		p := node.JSON()
		p.Do("login %s", card)
		return p
	}
	host.Do("contest new --class")
	signIn(cards[0])
	signIn(cards[1]).Do("logout")
	host.Do("start classic 1h")
	node.Advance(time.Minute)
	signIn(cards[2])

	who := host.Do("who")
	assert.Equal(t, []string{"Ada Roy stuck", "Cy Roy playing", "Bob Roy absent"}, who.Table("rows", "name", "state"))
	assert.Equal(t, []string{"Dee Roy"}, who.Strings("absent"))
	assert.Contains(t, who.Text, "Not in this contest yet: Dee Roy")
}

func TestAModeratorFindsAHiddenNameByItsAlias(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		node := testkit.Start(t, database)
		contest := node.Class("", "Rude")
		boss := appoint(node, "Boss")
		boss.Do("mod hide Rude")
		onBoards := boss.Do("mod names rude").Str("rows.0.alias")
		inContest := contest.Host.Do("who").Str("rows.0.alias")
		for _, alias := range []string{onBoards, inContest} {
			assert.Equal(t, []string{"Rude"}, boss.Do("mod names %s", alias).RowNames())
		}
		boss.Refused("no-such-player", "mod names Nobody")

		assert.Contains(t, boss.Do("mod rename Rude Ruth").Text, "still hidden")
		assert.Contains(t, boss.Do("mod log").Text, "rename Ruth (was Rude)")
		boss.Do("mod delete Ruth --yes")
		assert.NotContains(t, boss.Do("mod log").Text, "Rude")

		for i := range 52 {
			node.Player(fmt.Sprint("Player ", i)).Hang()
		}
		assert.Contains(t, boss.Do("mod names").Text, "There are 4 more names.")
	})
}

func TestOnlyARecordSetWhileWatchingIsNew(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	boss, ada, bob := appoint(node, "Boss"), node.Player("Ada"), node.Player("Bob")
	ada.Solve(ada.Do("play classic"), 0)
	boss.Do("mod hide Ada")
	screen := node.JSON()
	screen.Do("watch classic")
	boss.Do("mod show Ada")
	assert.False(t, screen.AwaitType("board").Has("rows.0.set_at"))
	bob.Solve(bob.Do("play classic"), 0)
	for _, row := range screen.AwaitType("board").List("rows") {
		assert.Equal(t, row.Str("name") == "Bob", row.Has("set_at"))
	}
}
