package session_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
	"highlow/session"
)

func TestANewCodeIsOnScreenWhateverCommandWaitedForTheName(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	for i, step := range [][2]string{
		{"play reverse", "(minimum):"}, {"play 5", "(minimum):"}, {"play easy", "guess:"},
	} {
		term := testkit.SSH(t, node.SSH, nil).Terminal(80, 24, "")
		term.Type(fmt.Sprintf("%s\rP%d\r", step[0], i))
		assert.Contains(t, term.EndsWith(step[1]), "Your player code is")
	}
}

func TestAProjectorShowsNothingPersonal(t *testing.T) {
	t.Parallel()
	node, key := testkit.Start(t), testkit.NewKey(t)
	class := node.Class("", "Ada")
	class.Host.Do("join %s", class.Code)
	client := testkit.SSH(t, node.SSH, key)
	client.Shell().Say(fmt.Sprintf("login Teacher %s\nremember", class.Host.Code), "now signs you in")
	oneShot := testkit.SSH(t, node.SSH, key).Terminal(80, 24, "watch "+class.Code)
	typed := testkit.SSH(t, node.SSH, key).Terminal(80, 24, "")
	typed.Send("watch " + class.Code)
	typed.Shows("stop watching")
	oneShot.Shows("stop watching")
	class.Host.Do("start easy")
	class.Host.Do("rename Teacher Boss")
	class.Students[0].Solve(class.Students[0].Do("wait"), 0)
	for _, projector := range []*testkit.Terminal{oneShot, typed} {
		projector.Shows("1 of 2 done")
		assert.NotContains(t, projector.Transcript(), "Enter a guess")
	}
	typed.Send("")
	typed.EndsWith("Enter a guess:")
}

func TestNothingOutlivesWhatItBelongsTo(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Untold")
	p := node.Text()
	p.SignUp("Ada")
	p.Say("join "+class.Code, "lobby> ")
	class.Host.Do("contest delete %s --yes", class.Code)
	p.Expect("deleted the contest")
	assert.NotContains(t, p.Expect("> "), "lobby")
	p.Say("1", "Guess my number")
	assert.Equal(t, "game", class.Students[0].Do("1").Type, "also for a program that takes no news")

	p.Say("login Untold", "another name: ")
	assert.Regexp(t, `^(\x1b\[\w+)*> $`, p.Say("", "> "), "she is still signed in")

	p.Say("hints on", "Hints are on")
	p.Say("play hard", "Still possible")
	p.Send("logout")
	p.SignUp("Bob")
	assert.Contains(t, p.Say("play", "Enter a guess"), "1 to 100...\r\nEnter", "neither her hints nor her level")
}

func TestNoTwoSeatsShareAName(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Ada", "Bob", "Cy")
	class.Host.Do("rename Ada Vic")
	class.Host.Do("rename Bob Wes")
	assert.Equal(t, "vic 2", node.Player("vic").Do("join %s", class.Code).Str("name"))
	class.Host.Refused("name-taken", "rename Cy VIC 2")
	wes := node.Player("Wes")
	class.Host.Refused("name-taken", "rename Cy Wes")
	class.Host.Do("rename Wes Tmp")
	class.Host.Do("reseat Cy Wes --yes")
	class.Host.Refused("name-taken", "rename Tmp Wes")
	wes.Do("join %s", class.Code)
	assert.ElementsMatch(t, []string{"Vic", "Tmp", "Wes", "vic 2"}, class.Host.Do("who").RowNames())
}

func TestAClosedRoundsFiguresAreFinal(t *testing.T) {
	t.Parallel()
	inClass(t, func(t *testing.T, node *testkit.Node, class testkit.Class, ada, bob testkit.Player) {
		class.Host.Do("start classic")
		ada.Solve(ada.Do("wait"), 0)
		class.Host.Do("end")
		late := node.Player("Late")
		late.Do("join %s", class.Code)
		assert.Equal(t, "1 of 2 solved", late.Do("results").Str("status"))
		late.Do("leave")
		class.Host.Do("finish")
		ada.Do("leave")
		bob.Do("leave")
		results := node.Restart().Return(class.Host).Do("results")
		assert.Equal(t, "1 of 2 solved", results.Str("status"))
		assert.Equal(t, []string{"Ada", "Bob"}, results.RowNames())
	})
}

func TestAChoiceFromTheMenuIsACommandOfItsOwn(t *testing.T) {
	t.Parallel()
	client := testkit.SSH(t, testkit.Start(t).SSH, nil)
	for i, command := range []string{"easy", "2", "easy adversary", "adversary easy"} {
		out, _, _ := client.Run(command, fmt.Sprintf("P%d\n", i))
		assert.Contains(t, out, "from 0 to 999...", command)
	}
}

func TestAHostWhoPlaysSeesOnePodium(t *testing.T) {
	t.Parallel()
	host := testkit.Start(t).Text()
	host.SignUp("Teacher")
	host.Send("contest new")
	host.Send("join " + host.Match(`code to join is (\w+)`)[1])
	host.Send("start classic")
	host.Halve()
	host.Expect("Next: ")
	host.Send("finish")
	host.Expect("You are #1 of 1 overall")
	host.Say("finish undo", "goes on after all")
	assert.Equal(t, 1, strings.Count(host.Transcript(), "The contest is finished!"))
}

func TestHelpFitsOneScreenAndExplainsEveryCommand(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	p, program := node.Text(), node.JSON()
	p.Expect("Your name: ")
	for _, topic := range session.HelpTopics() {
		text := p.Say("help "+topic, "Your name: ")
		assert.LessOrEqual(t, strings.Count(text, "\n"), 23, topic)
		assertFits(t, 80, text)
		for _, group := range program.Do("help %s", topic).List("groups") {
			assert.NotEmpty(t, group.Str("title"))
			for _, listed := range group.List("commands") {
				name := listed.Str("name")
				explained := program.Do("/help %s ", name)
				if explained.Has("command") { // or else it is a topic too
					assert.True(t, strings.HasSuffix(explained.Str("command.about"), "."), name)
				}
				require.True(t, strings.HasPrefix(listed.Str("example"), name), name)
			}
		}
	}
}

func TestAHintComesOnlyForANearMiss(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t).Player("Ada")
	for slip, meant := range map[string]string{
		"hlep":   "help",
		"tpo":    "top",
		"ply":    "play",
		"rewiev": "review",
		"eazy":   "play easy",
		"reslts": "results",
	} {
		assert.Contains(t, p.Refused("unknown-command", "%s", slip).Text, "Did you mean "+meant+"?")
	}
	for _, word := range []string{"xyzzy", "bob", "too", "hi", "hello", "and", "rock", "coin", "lol", "pizza"} {
		assert.NotContains(t, p.Refused("unknown-command", "%s", word).Text, "mean", word)
	}
}

func TestPlainTextHasNoArtBarsOrRedrawing(t *testing.T) {
	t.Parallel()
	client := testkit.SSH(t, testkit.Start(t).SSH, nil)
	dumb := client.Session()
	require.NoError(t, dumb.RequestPty("dumb", 24, 80, nil))
	chosen := client.Terminal(80, 24, "")
	chosen.Send("plain")
	for i, p := range []*testkit.Peer{client.Start(dumb, ""), chosen.Peer} {
		p.Type(fmt.Sprintf("P%d\rreverse\r1\r2\ry\rhints\rplay classic\r", i))
		p.Halve()
		p.Type("review\rstats\rwatch\r")
		p.Expect("stop watching")
		assert.NotRegexp(t, `[#_]{2}|\|#|█|\x1b\[\?1049h`, p.Transcript())
		assert.Contains(t, p.Transcript(), "It is 2.")
	}
}

func TestBytesThatAreNotUTF8AreNamedAndNeverSaved(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("--ask ID?")
	node.JSON().Refused("not-utf-8", "login Zo\xeb")
	class.Host.Refused("not-utf-8", "contest new Caf\xe9")
	ada := node.Player("Ada")
	ada.Do("join %s", class.Code)
	assert.Equal(t, "answer", ada.Refused("not-utf-8", "M\xfcller").Prompt)
	_, complaint, _ := testkit.SSH(t, node.SSH, nil).Run("login Zo\xeb", "")
	assert.Contains(t, complaint, "not UTF-8")
}

func TestWrongContestCodesCloseOnlyThatConnection(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("")
	tries := []string{
		"results %s", "watch %s", "watch contest %s", "%s", "jion %s", "join %s", "host %s", "export %s",
		"contest delete %s",
	}
	testkit.Together(t, len(tries), func(i int) {
		p := node.JSON()
		if i > 4 {
			p.Do("login P%d", i)
		}
		for n := range 4 {
			if p.Ask(tries[i], "XXXXX"+"3479"[n:n+1]).Type == "welcome" {
				p.Do("logout")
			}
		}
		assert.Contains(t, p.Refused("wrong-code", tries[i], "XXXXXX").Text, "Too many", tries[i])
		p.Rest()
	})
	node.Player("Ada").Do("join %s", class.Code)
}

func TestAHostWhoseContestFailsToLoadIsStillItsHost(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "highlow.db")
	node := testkit.Start(t, func(setup *testkit.Setup) { setup.Store.Path = path })
	class := node.Class("", "Ada")
	node = node.Restart()
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(5000)")
	require.NoError(t, err)
	defer func() { require.NoError(t, db.Close()) }()
	_, err = db.Exec("ALTER TABLE entries RENAME TO away")
	require.NoError(t, err)
	host := node.Return(class.Host)
	host.Refused("unavailable", "who")
	_, err = db.Exec("ALTER TABLE away RENAME TO entries")
	require.NoError(t, err)
	assert.Equal(t, []string{"Ada"}, host.Do("who").RowNames())
}
