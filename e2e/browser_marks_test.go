package e2e_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// section is a class with its teacher.
type section struct {
	node     *testkit.Node
	code     string
	teacher  testkit.Player
	students []testkit.Player
}

func newSection(t *testing.T, list string) section {
	s := section{node: testkit.Start(t)}
	s.teacher = s.node.Player("Teacher")
	s.code = s.teacher.Do("class new Period 3").Str("code")
	for _, card := range s.teacher.AddList(list).List("rows") {
		s.students = append(s.students, testkit.Player{Name: card.Str("name"), Code: card.Str("code")})
	}
	return s
}

const threeStudents = "Name,ID\nAda Okoye,41\nSam Li,42\nSam Li,43"

func (s section) connect(student int) *testkit.Peer {
	peer := s.node.JSON()
	peer.Do("login %s", s.students[student].Code)
	return peer
}

func (s section) teacherAt(t *testing.T, path string) page {
	return browser(chromium).signedIn(t, "http://"+s.node.Web, path, laptop, s.teacher)
}

func (s section) studentOnPhone(t *testing.T, student int) page {
	p := browse(t, "http://"+s.node.Web, phone)
	p.fill("Your name", s.students[student].Code+"\r")
	return p
}

// pressCell counts the gradebook's rows and columns from 1. Column 0 has the names.
func (p page) pressCell(row, column int) {
	p.t.Helper()
	label := fmt.Sprintf("Cell %d, %d.", row, column)
	p.until(fmt.Sprintf(`one(".gradebook tbody").rows[%d].cells[%d].firstChild.ariaLabel = %q`, row-1, column, label))
	p.press(label)
	p.run(`one(".gradebook tbody [aria-label]")?.removeAttribute("aria-label")`)
}

func (p page) gridIs(rows ...string) {
	p.t.Helper()
	p.until(`all(".gradebook tbody tr").map(row => [...row.cells].map(text).join("|")).join("\n") === ` +
		literal(strings.Join(rows, "\n")))
}

func (p page) setTime(label, value string) {
	p.t.Helper()
	p.until(`(field => {
		field.value = ` + literal(value) + `;
		return field.dispatchEvent(new Event("input"));
	})(control(` + literal(label) + `).control)`)
}

func (p page) inZone(zone string) page {
	_, err := chromedp.Call(p.window.(chromiumWindow).ctx, emulation.SetTimezoneOverride,
		emulation.SetTimezoneOverrideParams{TimezoneID: zone})
	require.NoError(p.t, err)
	p.reload()
	return p
}

func TestATeacherExplainsChangesAndExcusesMarksInTheGradebook(t *testing.T) {
	t.Parallel()
	s := newSection(t, threeStudents)
	ada, sam := s.connect(0), s.connect(1)
	s.teacher.Do("contest new Lesson 1 --class")
	s.teacher.Do("start easy adversary")
	ada.Solve(ada.Do("wait"), 0)
	sam.Do("wait")
	sam.Do("5")
	s.teacher.Do("end")
	s.teacher.Do("finish")
	s.teacher.Do("class assign easy 1d")
	student := s.studentOnPhone(t, 1)
	student.until(`one(".podium") && text(one("#screen")).includes("You have homework to do.")`)
	student.audit("homework after a lesson")
	student.press("Homework")
	student.shows("Homework 1: Easy to do")
	s.node.Advance(72 * time.Hour)
	ada.Solve(ada.Do("homework 1"), 0)

	wifi := newWiFi(t, s.node.Web)
	p := browser(chromium).signedIn(t, wifi.URL, "/class/"+s.code+"#gradebook", laptop, s.teacher)
	p.gridIs("Ada Okoye 41|100|100 late", "Sam Li 42|0|missing", "Sam Li 43|missing|missing")
	p.pressCell(1, 1)
	p.shows("Ada Okoye (41) Close Period 3 100 Lesson 1: 100 = round 1 (100)")
	p.shows("faster than anybody types")
	p.until(`one(".behind details").open = true`)
	p.until(`all(".trail li").length === 10`)
	p.audit("a mark and its games")
	p.press("Close")

	p.pressCell(2, 1)
	p.fill("Points", "70\r")
	p.shows("Lesson 1: 70, changed by Teacher. From the games: 0 = round 1 not solved (0)")
	p.sized(phone).audit("a changed mark on a phone")
	p.sized(laptop).press("Close")
	p.pressCell(3, 1)
	p.doubleTap("Excuse", `text().includes("excused by Teacher")`)
	p.press("Close")
	p.pressCell(3, 0)
	p.choose("Time in live rounds", "1.5")
	p.press("Save")
	p.shows("now has 1.5x the time")
	p.audit("all of a student's marks")
	p.press("Close")
	p.gridIs("Ada Okoye 41|100|100 late", "Sam Li 42|70 changed|missing", "Sam Li 43 1.5x time|excused|missing")
	p.audit("the gradebook")
	assert.Equal(t, []string{"Sam Li", "43", "", ""}, records(t, p.saved("Download CSV"))[3][:4])
	p.press("Write 0")
	assert.Equal(t, []string{"Sam Li", "43", "", "0"}, records(t, p.saved("Download CSV"))[3][:4])

	student.reload()
	student.shows("a new game counts as late")
	student.press("My marks")
	student.shows("Lesson 1: 70, changed by Teacher")
	student.audit("a student's own marks")

	p.pressCell(2, 1)
	p.aim("Use the games' mark")
	wifi.block(true) // so that the warning stays until it has been seen
	wifi.loseReply(func() { p.press("Use the games' mark") })
	p.until(`one("dialog .outcome.bad")`)
	wifi.block(false)
	p.shows("Lesson 1: 0 = round 1 not solved (0)")
	p.until(`!one("#connection").firstChild`)
	p.press("Close")
	p.pressCell(1, 2)
	p.press("Move the due date")
	p.setTime("New due date", "2099-01-16T18:00")
	p.press("Move it")
	p.shows("Own due date: Fri, Jan 16, 2099")
	p.press("Close")
	p.gridIs("Ada Okoye 41|100|100", "Sam Li 42|0|missing", "Sam Li 43 1.5x time|excused|missing")
	p.press("Report")
	p.shows("Sam Li (43) did not play 0 overdue: 1")
	p.audit("a class's report with namesakes")
}

func TestAnOpenMarkFollowsWhatOthersChange(t *testing.T) {
	t.Parallel()
	s := newSection(t, threeStudents)
	s.teacher.Do("class assign easy 1d")
	wifi := newWiFi(t, s.node.Web)
	p := browser(chromium).signedIn(t, wifi.URL, "/class/"+s.code+"#gradebook", laptop, s.teacher)
	p.gridIs("Ada Okoye 41|no mark", "Sam Li 42|no mark", "Sam Li 43|no mark")
	points := func() string { return evaluate[string](p, `control("Points").control.value`) }

	p.pressCell(1, 1)
	p.shows("No games")
	ada := s.connect(0)
	wifi.away(p, func() { ada.Solve(ada.Do("homework 1"), 0) }) // coming back refreshes at once
	p.until(`all("dialog .behind details").length === 1`)
	assert.Equal(t, "100", points())
	p.until(`text(one("dialog .behind .pill")) === "counted"`)

	p.fill("Points", "85")
	wifi.away(p, func() { s.teacher.Do("class mark Ada h1 60") })
	p.shows("60, changed by Teacher")
	assert.Equal(t, "85", points(), "what she was typing")
	p.press("Excuse")
	p.shows("Saved for Ada Okoye")
	assert.Empty(t, points())
	p.audit("a mark that has been excused")

	wifi.away(p, func() { s.teacher.Do("class unassign 1 --yes") })
	p.until(`one("dialog .caution") && !one("dialog input")`)
	p.press("Close")
	p.pressCell(1, 0)
	p.shows("Time in live rounds")
	wifi.away(p, func() { s.teacher.Do("class time Ada 2x") })
	p.until(`control("Time in live rounds").control.value === "2"`)
	wifi.away(p, func() { s.teacher.Do("class drop #1 --yes") })
	p.shows("That student is not in this class.")
}

func TestTheRosterFollowsExtraTimeAndTellsOfALostReplyToADrop(t *testing.T) {
	t.Parallel()
	s := newSection(t, threeStudents)
	wifi := newWiFi(t, s.node.Web)
	p := browser(chromium).signedIn(t, wifi.URL, "/class/"+s.code+"#students", laptop, s.teacher)
	p.pressInRow("Ada Okoye 41", "Extra time")
	p.shows("Time in live rounds")
	wifi.away(p, func() { s.teacher.Do("class time Ada 2x") })
	p.until(`control("Time in live rounds").control.value === "2"`)
	p.press("Close")

	p.pressInRow("Sam Li 43", "Drop")
	p.aim("Drop and erase")
	wifi.loseReply(func() { p.press("Drop and erase") })
	p.until(`text(one("#news")).includes("Check whether it worked")`)
	p.shows("Students (2)")
}

func TestHomeworkIsSetAndMovedInTheReadersTimeZone(t *testing.T) {
	t.Parallel()
	s := newSection(t, threeStudents)
	s.teacher.Do("class new Period 5")
	p := s.teacherAt(t, "/class/"+s.code+"#settings").inZone("America/New_York")
	p.fill("Title", `--all "4" & co`+"\r")
	p.until(`text(one(".heading h2")) === '--all "4" & co'`)
	p.fill("Title", "Period 4\r")
	p.shows("is now called Period 4")

	p.press("Homework")
	p.shows("America/New York")
	for _, refused := range []string{"9999-12-31T23:59", "2020-01-01T10:00", "2099-03-08T02:30"} {
		p.setTime("Due", refused)
		assert.False(t, evaluate[bool](p, `control("Due").control.validity.valid`), refused)
	}
	p.setTime("Due", "2099-01-16T18:00")
	p.press("Set it")
	p.shows("due Fri, Jan 16, 2099, 6:00 PM EST")
	p.press("Set it")
	p.shows("Period 4 has the same homework already, as number 1.")
	p.audit("homework that overlaps")

	p.setTime("Opens at", "2099-02-01T08:00")
	p.press("Set it")
	p.shows("before it opens Sun, Feb 1, 2099, 8:00 AM EST")
	p.setTime("Due", "2099-07-01T18:00")
	p.press("In all my classes")
	p.press("Set it")
	p.shows("In Period 5 it is homework 1.")
	p.hides("the same homework")

	p.press("Move the date")
	p.choose("For", "3")
	p.setTime("New due date", "2099-07-02T09:00")
	p.press("Move it")
	p.shows("For Sam Li in Period 4, homework 3 is now due Thu, Jul 2, 2099, 9:00 AM EDT")
	p.sized(phone).audit("moving a due date on a phone")
	for _, had := range [][2]string{{"2", "2099-07-01T18:00"}, {"3", "2099-07-02T09:00"}} {
		p.choose("For", had[0])
		p.until(`control("New due date").control.value === "` + had[1] + `"`)
	}
	p.shows("Own due date: Thu, Jul 2, 2099")
	for student, want := range map[int]string{1: "2099-07-01T22:00:00Z", 2: "2099-07-02T13:00:00Z"} {
		due, err := time.Parse(time.RFC3339, s.connect(student).Do("homework").List("rows")[2].Str("due"))
		require.NoError(t, err)
		assert.Equal(t, want, due.UTC().Format(time.RFC3339))
	}
}

func TestHomeworkAppearsAndChangesOnAStudentsPage(t *testing.T) {
	t.Parallel()
	s := newSection(t, threeStudents)
	p := s.studentOnPhone(t, 0)
	p.shows("Easy")
	s.teacher.Do("class assign easy 3d")
	p.shows("Homework 1: Easy")
	s.teacher.Do("class mark Ada h1 excused")
	p.shows("excused")
	s.teacher.Do("class unassign 1 --yes")
	p.hides("Homework 1: Easy")

	s.teacher.Do("contest new Lesson 1 --class Period 3")
	p.shows("Lesson 1")
	s.teacher.Do("class assign hard 3d")
	p.shows("You have homework to do.")
}

func TestAHomeworkGameSaysWhereTheHomeworkStands(t *testing.T) {
	t.Parallel()
	s := newSection(t, threeStudents)
	s.teacher.Do("class assign easy 3d")
	p := s.studentOnPhone(t, 0)
	p.shows("Homework 1: Easy")
	p.press("Easy")
	p.shows("it is not homework")
	p.audit("a game that is not homework")
	p.press("Do homework 1")
	p.shows("This game counts for homework 1.")
	p.reload()
	p.shows("This game counts for homework 1.")
	assert.False(t, evaluate[bool](p, `Boolean(one(".run"))`), "the ranked run")
	p.solve(&testkit.Search{High: 999})
	p.shows("Homework 1 is done: 100 points.")
	assert.NotRegexp(t, `(?i)try again|to go|\brun\b`, p.text())
	p.audit("homework that is done")
}

func TestARoundWithExtraTimeIsFinishingInPublicAndAReportCallsNobody(t *testing.T) {
	t.Parallel()
	s := newSection(t, threeStudents)
	s.teacher.Do("class time Ada 3x")
	earlier := s.teacher.Do("contest new Lesson 1 --class").Str("code")
	today := s.teacher.Do("contest new Lesson 2 --class").Str("code")
	ada := s.studentOnPhone(t, 0)
	ada.shows("Lesson 2 for Period 3")
	p := s.teacherAt(t, "/class/"+s.code+"#contests")
	p.shows("Lesson 1 for Period 3")
	p.audit("a class's contests")
	p.press("Report: Lesson 1")
	p.until(`location.pathname.endsWith("` + earlier + `") && text().includes("Nothing to report")`)
	assert.Equal(t, today, s.node.JSON().Do("login %s", s.students[1].Code).Str("joined"))

	s.teacher.Do("start easy 5m")
	ada.shows("3x time")
	ada.until(`/^1[45]:/.test(text(one(".clock")))`)
	ada.audit("a round with extra time")
	s.node.Advance(6 * time.Minute)
	p.goTo("http://" + s.node.Web + "/host/" + today)
	p.shows("Finishing")
	p.shows("Ada Okoye 3x time, 8:")
	p.audit("the console while a round is finishing")
	p.goTo("http://" + s.node.Web + "/c/" + today)
	p.shows("Lesson 2 for Period 3")
	p.shows("Finishing")
	assert.NotContains(t, p.text(), "3x")
	p.audit("the projector while a round is finishing")
}

func TestAContestsReportTellsNamesakesApart(t *testing.T) {
	t.Parallel()
	s := newSection(t, threeStudents)
	students := []*testkit.Peer{s.connect(0), s.connect(1), s.connect(2)}
	code := s.teacher.Do("contest new Lesson 1 --class").Str("code")
	s.teacher.Do("start easy adversary")
	for _, student := range students {
		student.Solve(student.Do("wait"), 0)
	}
	p := s.teacherAt(t, "/host/"+code+"#report")
	p.until(`all(".everybody tbody tr").map(row => text(row.cells[0])).join("|") ===
		"Ada Okoye|Sam Li (seat 2)|Sam Li (seat 3)"`)
}

func TestATieOfLongNamesLeavesThePodiumOnAPhonesScreen(t *testing.T) {
	t.Parallel()
	var list string
	for i := range 9 {
		list += fmt.Sprintf("María Guadalupe Fernández de la Cruz Villanueva %c\n", 'A'+i)
	}
	s := newSection(t, list)
	var students []*testkit.Peer
	for i := range s.students {
		students = append(students, s.connect(i))
	}
	s.teacher.Do("contest new --class")
	s.teacher.Do("start classic adversary")
	for i, student := range students {
		student.Solve(student.Do("wait"), min(i, 1))
	}
	p := s.studentOnPhone(t, 1)
	s.teacher.Do("finish")
	p.until(`inView(one(".podium .rank-1 .winners"))`)
	p.audit("a podium with long names on a phone")
}

func TestAWideGradebookKeepsItsNamesInViewAndFindsAnyStudent(t *testing.T) {
	t.Parallel()
	list := "Name,ID"
	for i := range 200 {
		list += fmt.Sprintf("\nMaximiliana Featherstonehaugh-Wojciechowska %d,S%04d", i, i)
	}
	s := newSection(t, list)
	for i := range 20 {
		s.teacher.Do("class assign easy %dd", i+1)
		s.teacher.Do("contest new Lesson %d on halving what is left --class", i+1)
	}
	s.node.Advance(10 * 24 * time.Hour)
	p := s.teacherAt(t, "/class/"+s.code+"#gradebook")
	p.press("and 140 more")
	p.shows("and 80 more")
	p.until(`one("[type=search]").focus() ?? true`)
	p.types("S019")
	p.until(`all(".gradebook tbody tr").length === 10`)
	p.sized(phone).run(`one(".gradebook").scrollIntoView(); one(".gradebook").scrollLeft = 1500;`)
	heading := evaluate[string](p, `text(document.elementFromPoint(40, innerHeight / 2).closest("th"))`)
	assert.Contains(t, heading, "S019")
	p.audit("a wide gradebook on a phone")

	p.run(`one(".gradebook tbody button").focus();
		for (const key of ["ArrowDown", "ArrowRight"]) {
			document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
		}`)
	p.until(`!one("[data-settling]") && all(".gradebook [tabindex='0']").length === 1`)
	p.enterAlone()
	p.shows("(S0191) Close Period 3 no mark Lesson 1 on halving")
}
