package e2e_test

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// newClass makes a class through the page, which then asks for its list.
func newClass(t *testing.T, site string, teacher testkit.Player) page {
	p := browser(chromium).signedIn(t, site, "/class", laptop, teacher)
	p.fill("Title", `Year 8 "B" & co`+"\r")
	p.shows("Add students")
	return p
}

func (p page) paste(list string) {
	p.t.Helper()
	p.until(`(box => {
		box.value = ` + literal(list) + `;
		return box.dispatchEvent(new Event("input", {bubbles: true}));
	})(one("textarea"))`)
	p.press("Check the list")
}

// upload chooses a file, whose content is a script's value.
func (p page) upload(name, content string) {
	p.t.Helper()
	p.until(`!one("[data-settling]") && (field => {
		const chosen = new DataTransfer();
		chosen.items.add(new File([` + content + `], ` + literal(name) + `));
		field.files = chosen.files;
		return field.dispatchEvent(new Event("change"));
	})(one("[type=file]"))`)
}

// saved presses a button, and gives the file that it saves.
func (p page) saved(label string) string {
	p.t.Helper()
	p.run(`window.file = undefined;
		URL.createObjectURL = file => (window.file = file, "#");
		HTMLAnchorElement.prototype.click = () => {};`)
	p.press(label)
	p.until("window.file")
	return evaluate[string](p, "file.text()")
}

func (p page) cardCodes(n int) []string {
	p.t.Helper()
	p.until(fmt.Sprintf(`all(".sheet .code").length === %d`, n))
	return evaluate[[]string](p, `all(".sheet .code").map(e => e.textContent)`)
}

func records(t *testing.T, file string) [][]string {
	rows, err := csv.NewReader(strings.NewReader(file)).ReadAll()
	require.NoError(t, err)
	return rows
}

// searchers are ways to search: halving, near the middle, stepping, at random, and ignoring the answers.
var searchers = map[rune]func(s *testkit.Search, random *rand.Rand) int{
	'h': func(s *testkit.Search, _ *rand.Rand) int { return (s.Low + s.High) / 2 },
	'n': func(s *testkit.Search, _ *rand.Rand) int { return s.Low + (s.High-s.Low)*35/100 },
	's': func(s *testkit.Search, _ *rand.Rand) int {
		step := 1
		for step*10 <= s.High-s.Low {
			step *= 10
		}
		return s.Low + step - 1
	},
	'r': func(s *testkit.Search, random *rand.Rand) int { return s.Low + random.IntN(s.High-s.Low+1) },
	'i': func(s *testkit.Search, random *rand.Rand) int {
		if s.Low > 9 && random.IntN(2) == 0 {
			return s.Low - 1 - random.IntN(s.Low/2)
		}
		return (s.Low + s.High + 1) / 2
	},
}

func searchAs(kind rune, student *testkit.Peer, game testkit.Object, seed uint64) {
	search, random := testkit.Resume(game), rand.New(rand.NewPCG(seed, 1))
	for {
		guess := searchers[kind](search, random)
		reply := student.Do("%d", guess)
		if reply.Has("ending") {
			return
		}
		search.Learn(guess, reply.Str("verdict"))
	}
}

func TestATermThroughThePage(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	site := "http://" + node.Web
	p := newClass(t, site, node.Player("Teacher"))
	p.paste("Name\tStudent ID\nAda Okoye\t0041\nSam Li\t0042\nSam Li\t0043\n=Zoë <b>Ames</b>\t0044\n")
	p.until(`control("IDs are in").control.selectedOptions[0].text.includes("Student ID")`)
	p.audit("a list's preview")
	p.doubleTap("Add 4 students", `one(".sheet")`)
	codes := p.cardCodes(4)
	p.reload()
	assert.Equal(t, codes, p.cardCodes(4))
	p.audit("cards")
	cards := records(t, p.saved("Save as CSV"))
	assert.Equal(t, []string{"'=Zoë <b>Ames</b>", "0044", codes[3], `Year 8 "B" & co`}, cards[4][:4])
	p.press("Done")
	p.shows("4 cards not used yet")
	assert.NotContains(t, evaluate[string](p, "JSON.stringify(sessionStorage)"), codes[0])

	ada := browse(t, site, phone)
	ada.fill("Your name", codes[0]+"\r")
	ada.shows("Pick a game")
	sam := node.JSON()
	sam.Do("login %s", codes[1])

	p.press("Contests")
	p.fill("Title", "Lesson 1\r")
	p.shows("Open the projector")
	evaluate[string](p, `(control("Level").control.value = "easy", control("Against").control.value = "adversary")`)
	evaluate[bool](p, `control("Practice").control.checked = false`)
	p.press("Start round 1")
	searchAs('s', sam, sam.Do("wait"), 1)
	ada.solve(&testkit.Search{High: 999})
	p.press("Report")
	p.reload()
	p.shows("Walk over to Sam Li Stepping")
	p.audit("a contest's report")
	p.press("Sam Li: Stepping, Round 1")
	p.until(`text(one(".trail li")).startsWith("99")`)
	p.audit("a student's search")
	p.press("Close")
	p.press("Console")
	p.press("Finish")
	p.press("Show the podium")
	p.press("The class")
	p.until(`text(one(".visit")).includes("Sam Li")`)

	p.press("Homework")
	evaluate[string](p, `(control("Level").control.value = "easy", control("Due").control.value = "2099-01-16T18:00")`)
	p.doubleTap("Set it", `text().includes("best game by then")`)
	p.shows("against the adversary, due Fri, Jan 16, 2099, 6:00 PM")
	p.shows("Still to do it (4)")
	ada.press("Play on your own")
	ada.shows("Homework 1: Easy")
	ada.audit("a student's homework")
	evaluate[bool](ada, `(one(".homework button").ariaLabel = "Homework", true)`)
	ada.press("Homework")
	ada.solve(&testkit.Search{High: 999})
	p.reload()
	p.shows("1 of 4 done")
	assert.NotContains(t, p.text(), "Homework 2")
	p.audit("homework")
	p.press("Report")
	p.press("Ada Okoye: Halving, Lately")
	p.shows("Homework 1 (easy): 100 = 10 guesses for par 10")
	p.press("Close")
	p.sized(phone).audit("the term on a phone")
	p.sized(laptop)

	p.press("Gradebook")
	gradebook := records(t, p.saved("Download CSV"))
	assert.Equal(t, []string{"Ada Okoye", "0041", "100", "100", ""}, gradebook[1])
	assert.True(t, strings.HasPrefix(p.saved("Download xlsx"), "PK\x03\x04"))
	p.press("Homework")
	p.press("Take back")
	p.press("Take it back")
	p.shows("No homework is set")
}

// pressInRow presses a control of the roster's row that has some text.
func (p page) pressInRow(row, label string) {
	p.t.Helper()
	name := strconv.Quote(row + label)
	p.until(`[...all(".roster li").find(e => text(e).includes(` + literal(row) + `)).querySelectorAll("button")]
		.find(e => text(e) === ` + literal(label) + `).ariaLabel = ` + name)
	p.press(row + label)
}

func TestAClassSurvivesBadFilesLostRepliesAndItsOwnEnd(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	wifi := newWiFi(t, node.Web)
	p := newClass(t, wifi.URL, node.Player("Teacher"))
	p.upload("list.xlsx", `"PK"`)
	p.shows("cannot be read as an .xlsx workbook")
	p.upload("list.csv", "new Uint8Array([90, 111, 235, 10])")
	p.shows("That file is not UTF-8")
	p.shows("Choose the .xlsx workbook itself")
	p.paste(strings.Repeat("A name that is long enough for several messages\n", 2100) + ".\nlogout\n")
	p.shows("2,000 students at most")
	p.upload("list.csv", literal("\ufeffLi;Sam;7\r\n\r\n.\r\nLi;Sam;8\r\nAmes;Zoë;9"))
	p.shows("more than one column that could be names")
	p.choose("Names are in", "2")
	p.shows("Zoë 9 New")
	p.choose("The rest of the name", "1")
	p.shows("Zoë Ames 9 New")
	p.sized(phone).audit("a list on a phone")

	// The server adds the students, and the cards never come.
	evaluate[bool](p, `(send => { WebSocket.prototype.send = function (line) {
		send.call(this, line);
		if (line.includes('"say":"yes"')) this.onmessage = () => dispatchEvent(new Event("offline"));
	}; return true; })(WebSocket.prototype.send)`)
	p.press("Add 3 students")
	p.shows("lost before the cards came")
	p.reload()
	p.press("Check the list")
	p.choose("Names are in", "2")
	p.shows("Zoë 9 New name")
	p.choose("The rest of the name", "1")
	p.hides("New name")
	p.shows("3 in the class already")
	p.press("New cards for all unused")
	p.press("Make new cards")
	old := p.cardCodes(3)
	p.press("Done")
	p.press("Leave the cards")

	p.pressInRow("Sam Li 7", "Drop")
	p.shows("Drop Sam Li (7)?")
	p.press("Drop and erase")
	p.shows("Students (2)")
	p.pressInRow("Sam Li 8", "Rename")
	p.fill("Name", `Sam "Junior" Li`+"\r")
	p.shows(`2 Sam "Junior" Li 8`)
	p.audit("the roster on a phone")
	p.pressInRow("Ames 9", "New card")
	p.aim("Make a new card")
	wifi.loseReply(func() { p.press("Make a new card") })
	p.until(`text().includes("make new ones again") && !one("#connection").firstChild`)
	p.pressInRow("Ames 9", "New card")
	p.press("Make a new card")
	node.JSON().Do("login %s", p.cardCodes(1)[0])
	assert.Equal(t, "error", node.JSON().Ask("login %s", old[2]).Str("type"))
	p.press("Done")

	substitute := node.Player("Mr Vale")
	p.press("Settings")
	p.fill("A colleague", "Mr Vale\r")
	p.shows("The name Mr Vale was taken")
	p.press("Add")
	p.shows("Mr Vale Remove")
	p.audit("a class's settings")
	other := browser(chromium).signedIn(t, wifi.URL, "/class", laptop, substitute)
	other.shows("2 students")
	other.audit("a teacher's classes")
	other.press("Year 8")
	other.press("Settings")
	other.shows("made the class")
	assert.NotContains(t, other.text(), "Delete the class")

	p.press("Delete the class")
	p.shows("with 2 students")
	p.press("Delete it")
	p.shows("My classes None yet.")
	other.press("Students")
	other.shows("no class with that code")
}
