package e2e_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/catalog"
	"highlow/internal/testkit"
)

// The pseudo-language has an accent on every letter, and the users in these tests write in Greek.
// So a word in plain ASCII letters has bypassed the catalogue.
var (
	pseudo, _   = catalog.Find(catalog.PseudoTag)
	asciiWord   = regexp.MustCompile(`[A-Za-z][a-z]+`)
	madeUpAlias = regexp.MustCompile(`[A-Z][a-z]+ [A-Z][a-z]+ \d+`)
	wordsOfIntl = strings.Fields("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec Mon Tue Wed Thu Fri Sat Sun and")
)

const inPseudo = "?language=" + catalog.PseudoTag

// speakPseudo is for the sentences that the server words, and the page shows as they come.
func speakPseudo(setup *testkit.Setup) { setup.Sessions.Language = pseudo }

// notWords selects commands, addresses, drawings, and the names that languages give themselves.
const notWords = "code, .address, .scene, option[lang]"

// pageWords is a script that gives all that the page says, to the eye or to a screen reader.
const pageWords = `[document.title, ...all("body *:not(noscript)")
	.filter(element => !element.closest("` + notWords + `"))
	.flatMap(element => [
		...[...element.childNodes].filter(node => node instanceof Text).map(node => node.data),
		...["aria-label", "placeholder", "title", "alt"].map(name => element.getAttribute(name) ?? ""),
		...["::before", "::after"].map(part => getComputedStyle(element, part).content.match(/^"(.*)"$/)?.[1] ?? ""),
	])]`

// pseudoPage is a page in the pseudo-language, whose controls are found by the keys of their messages.
type pseudoPage struct {
	page
	// allowed has the ASCII words that are the same in every language.
	allowed []string
}

func openInPseudo(t *testing.T, node *testkit.Node, path string, player testkit.Player) pseudoPage {
	window := browser(chromium).signedIn(t, "http://"+node.Web, path+inPseudo, laptop, player)
	return pseudoPage{page: window, allowed: wordsOfIntl}
}

func (p pseudoPage) choose(key string, values ...any) {
	p.t.Helper()
	p.press(pseudo.Text(key, values...))
}

// check waits for a selector to match, and fails for each word on the page that is not from the catalogue.
func (p pseudoPage) check(selector string) {
	p.t.Helper()
	p.until("one(" + literal(selector) + ")")
	for _, text := range evaluate[[]string](p.page, pageWords) {
		words := asciiWord.FindAllString(madeUpAlias.ReplaceAllString(text, ""), -1)
		bypassed := slices.DeleteFunc(words, func(word string) bool { return slices.Contains(p.allowed, word) })
		assert.Empty(p.t, bypassed, "%q, on the screen with %s", text, selector)
	}
}

func TestAPlayersScreensTakeEveryWordFromTheCatalogue(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, speakPseudo)
	site := "http://" + node.Web
	p := pseudoPage{page: browse(t, site+inPseudo, phone), allowed: wordsOfIntl}
	p.check(".hero")
	p.fill(pseudo.Text("page.sign_in.name"), "Ζωή\r")
	p.check(".tile")
	p.choose("page.ranked.title")
	p.check("[data-screen=ranked]")
	p.choose("page.level.classic")
	p.check(".game")
	p.solve(&testkit.Search{Low: 1, High: 100})
	p.check(".answer.correct")
	p.choose("page.review.button")
	p.check(".steps")
	p.choose("page.menu.back")
	p.choose("page.stats.title")
	p.check(".figures")
	p.choose("page.menu.back")
	p.choose("page.theory.button")
	p.check(".halves")
	p.choose("page.menu.back")
	p.choose("page.menu.reverse")
	p.check(".scene")
	rival := node.Player("Νίκος")
	rival.Solve(rival.Do("play classic"), 0)
	p.goTo(site + "/top")
	p.check(".rule")
}

func TestAContestsScreensTakeEveryWordFromTheCatalogue(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, speakPseudo)
	site := "http://" + node.Web
	teacher, player := node.Player("Ελένη"), node.Player("Νίκος")
	code := teacher.Do("contest new").Str("code")
	player.Do("join %s", code)
	student := openInPseudo(t, node, "/join/"+code, node.Player("Ζωή"))
	student.check(".bobbing")
	wall := pseudoPage{page: browse(t, site+"/c/"+code+inPseudo, fullHD), allowed: wordsOfIntl}
	wall.check(".names li")
	host := openInPseudo(t, node, "/host", teacher)
	host.check(".contests li")
	host.goTo(site + "/host/" + code)
	host.check(".seats li")

	teacher.Do("start classic adversary")
	searchAs('s', player.Peer, player.Do("wait"), 1)
	student.check(".game")
	wall.check(".histogram")
	teacher.Do("end")
	student.check("[data-screen=result] table")
	host.check(".histogram")
	host.choose("page.report.title")
	host.check(".picture")
	teacher.Do("finish")
	student.check(".podium")
	wall.check(".podium")
}

func TestAClassesScreensTakeEveryWordFromTheCatalogue(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, speakPseudo)
	p := openInPseudo(t, node, "/class", node.Player("Ελένη"))
	p.check("[data-screen=classes]")
	p.fill(pseudo.Text("heading.title"), "Τάξη\r")
	p.check("textarea")
	evaluate[string](p.page, `one("textarea").value = "Όνομα\nΖωή\nΝίκος"`)
	p.choose("page.list.check")
	p.check(".preview")
	p.choose("page.list.confirm", "count", 3)
	p.allowed = append(slices.Clone(p.allowed), "ssh") // the cards give the command
	p.check(".sheet")
	p.choose("page.cards.done")
	p.check("dialog")
	p.choose("page.cards.leaving.yes")
	p.check(".roster li")
	p.choose("report.homework_heading")
	p.choose("page.homework.assign")
	p.check(".chips")
	p.choose("stats.contests")
	p.check(".pair")
	p.choose("page.classes.tabs.settings")
	p.check(".lines li")
	p.choose("page.gradebook.title")
	p.check("table")
}

func TestTheModeratorsScreensTakeEveryWordFromTheCatalogue(t *testing.T) {
	t.Parallel()
	server := serve(t)
	moderator := server.Player("Ελένη")
	moderator.Do("contest new")
	server.Player("Ζωή")
	server.admin("", "moderator", "--yes", moderator.Name)
	window := browser(chromium).signedIn(t, "http://"+server.Web, "/mod"+inPseudo, laptop, moderator)
	p := pseudoPage{page: window, allowed: append(slices.Clone(wordsOfIntl), "moderator")} // the log names the command
	p.check(".log li")
	p.choose("page.seats.edit_name", "name", "Ζωή")
	p.check("dialog")
}
