package session_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/catalog"
	"highlow/internal/testkit"
)

var (
	english      = catalog.English()
	spanish, _   = catalog.Find("es")
	ukrainian, _ = catalog.Find("uk")
)

func TestAChoiceBeforeSigningInIsKeptAndNotInherited(t *testing.T) {
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		node := testkit.Start(t, database)
		ana, ben := node.Player("Ana"), node.Player("Ben")
		shared := node.Text()
		shared.Say("language Español", spanish.Text("prompt.name"))
		shared.Send("login Ana " + ana.Code)
		shared.Say("play easy", spanish.Text("prompt.guess"))
		shared.Say("logout", english.Text("prompt.name"))
		shared.Send("login Ben " + ben.Code)
		shared.Say("play easy", english.Text("prompt.guess"))

		shared.Send("login Ana " + ana.Code)
		shared.Say("play easy", spanish.Text("prompt.guess"))
		shared.Say("language uk", ukrainian.Text("prompt.guess"))
		shared.Send("login Ben " + ben.Code)
		shared.Say("play easy", english.Text("prompt.guess"))

		later := node.Restart().Text()
		later.Send("login Ana " + ana.Code)
		later.Say("play easy", ukrainian.Text("prompt.guess"))
	})
}

func TestAProgramGetsNoLanguageThatItDidNotChoose(t *testing.T) {
	node := testkit.Start(t)
	ana := node.Player("Ana")
	open := node.Return(ana)
	ana.Do("language es")
	assert.Contains(t, ana.Do("play easy").Str("text"), spanish.Text("prompt.guess"))
	assert.Contains(t, open.Do("play easy").Str("text"), english.Text("prompt.guess"))

	program := node.JSON()
	assert.Equal(t, "es", program.Do("login Ana %s", ana.Code).Str("language"))
	assert.Contains(t, program.Do("play easy").Str("text"), english.Text("prompt.guess"))
	refusal := program.Refused("no-such-language", "language klingon")
	assert.Contains(t, refusal.Str("text"), "es (Español)")
}

func TestTheServersLanguageIsADefaultThatIsNotKept(t *testing.T) {
	node := testkit.Start(t, func(setup *testkit.Setup) { setup.Sessions.Language = spanish })
	ana := node.Player("Ana")
	assert.False(t, node.JSON().Do("login Ana %s", ana.Code).Has("language"))

	terminal := node.Text()
	terminal.Expect(spanish.Text("prompt.name"))
	terminal.Say("language", "uk (Українська)")
	terminal.Say("language en", english.Text("prompt.name"))
}

func TestWhatIsTypedIsReadInTheChosenLanguage(t *testing.T) {
	ana := testkit.Start(t).Player("Ana")
	ana.Do("language es")
	ana.Do("reverse")
	ana.Do("1")
	ana.Do("100")
	assert.Contains(t, ana.Do("sí").Str("question"), "75")
	assert.Contains(t, ana.Do("si").Str("question"), "88")

	ana.Do("play hard adversary")
	assert.False(t, ana.Do("1.234").Has("reread"))
	assert.True(t, ana.Do("2,345").Has("reread"))

	ana.Do("class new Primero")
	ana.Do("class assign easy el viernes a mediodía")
}

func TestLanguageIsACommandAtAHostsQuestion(t *testing.T) {
	node := testkit.Start(t)
	code := node.Player("Teacher").Do("contest new --ask Which subject?").Str("code")
	ana := node.Player("Ana")
	ana.Do("join %s", code)
	assert.Equal(t, "answer", ana.Do("language es").Str("prompt"))
	assert.Equal(t, "joined", ana.Do("Language Arts").Str("type"))
}
