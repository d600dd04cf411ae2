package e2e_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/catalog"
	"highlow/internal/testkit"
)

var (
	spanish, _   = catalog.Find("es")
	ukrainian, _ = catalog.Find("uk")
)

// speaks waits for the page to be drawn in a language.
func (p page) speaks(tag string) {
	p.t.Helper()
	p.until(`document.documentElement.lang === ` + literal(tag) + ` && one("#bar .language")`)
}

func keptLanguage(node *testkit.Node, name string) string {
	profile, _ := node.Arena.Named(name)
	return profile.Language
}

func TestSwitchingLanguageLosesNothingAndIsNotInherited(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	p := browse(t, "http://"+node.Web, phone)
	p.signUp("Ana")
	p.press("Easy")
	p.enter("500")
	p.until(`one(".answer.higher, .answer.lower, .answer.correct")`)
	p.types("12")
	p.press("Language")
	p.shows("Українська")
	p.audit("languages")
	p.press("Español")
	p.speaks("es")
	p.until(`one(".game input")?.value === "12"`)
	p.shows("500")
	p.audit("game in Spanish")
	testkit.Eventually(t, "the choice is kept", func() bool { return keptLanguage(node, "Ana") == "es" })

	p.press(spanish.Text("page.menu.back"))
	p.press(spanish.Text("page.account.noted"))
	p.press("Ana")
	p.press(spanish.Text("page.account.sign_out"))
	p.speaks("en")
	p.signUp("Ben")
	assert.Empty(t, keptLanguage(node, "Ben"))
}

func TestThePageKeepsOnlyALanguageThatWasChosen(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	site := "http://" + node.Web
	linked := browse(t, site+"/?language=es", phone)
	linked.fill(spanish.Text("page.sign_in.name"), "Ana\r")
	linked.until(`one(".tile")`)
	assert.Empty(t, keptLanguage(node, "Ana"))

	picked := browse(t, site, phone)
	picked.press("Language")
	picked.press("Українська")
	picked.speaks("uk")
	picked.fill(ukrainian.Text("page.sign_in.name"), "Ben\r")
	testkit.Eventually(t, "the choice is kept", func() bool { return keptLanguage(node, "Ben") == "uk" })

	cleo := node.Player("Cleo")
	cleo.Do("language es")
	returning := browse(t, site, phone)
	returning.press("I have a player code")
	returning.fill("Your name", "Cleo")
	returning.fill("Your player code", cleo.Code+"\r")
	returning.speaks("es")
	returning.until(`one(".tile")`)
}

func TestCardsArePrintedInAnotherLanguageThanTheTeachers(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	code := teacher.Do("class new Primero").Str("code")
	p := browser(chromium).signedIn(t, "http://"+node.Web, "/class/"+code, laptop, teacher)
	p.paste("Ana Ruiz\nBen Ito")
	p.press(catalog.English().Text("page.list.confirm", "count", 2))
	p.choose("Language of the cards", "es")
	p.shows(spanish.Text("page.cards.secret"))
	p.shows("2 cards are ready")
	p.audit("cards in Spanish")
	assert.Empty(t, keptLanguage(node, "Teacher"))
}
