package session_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"highlow/internal/arena"
	"highlow/internal/testkit"
	"highlow/session"
)

func TestEveryKindOfListArrivesByEveryWay(t *testing.T) {
	t.Parallel()
	node, key := testkit.Start(t), testkit.NewKey(t)
	teacher := node.Player("Teacher")
	testkit.SSH(t, node.SSH, key).Shell().Say("login Teacher "+teacher.Code+"\nremember", "now signs you in")
	const (
		canvas = "Student,ID,SIS User ID,Section\n    Points Possible,,,\n" +
			"\"Roy, Ana\",7,0042,A\n\"Roy, Ana\",8,0043,A\n"
		moodle = "\ufeffFirst name,Last name,ID number,Email address\r\nIşık,O’Day,,i@example.org\r\n"
		titled = "Year 9;;\r\n;;\r\nSURNAME;FORENAME;STUDENT ID\r\nWeiß;Jo;007\r\n"
	)
	lists := map[string][]string{
		canvas:                     {"Roy, Ana 0042", "Roy, Ana 0043"},
		moodle:                     {"Işık O’Day i@example.org"},
		titled:                     {"Jo Weiß 007"},
		"Pau Sol·la\tS1\n王芳\tS2\n": {"Pau Sol·la S1", "王芳 S2"},
		"Quit\n\nhelp\n/logout\n":  {"Quit ", "help ", "/logout "},
	}
	ways := map[string]func(list string){
		"JSON": func(list string) { teacher.AddList(list) },
		"a file": func(list string) {
			cards, complaint, status := testkit.SSH(t, node.SSH, key).Run("class add --yes", strings.TrimSpace(list))
			assert.Zero(t, status, complaint)
			assert.True(t, strings.HasPrefix(cards, "Code"), "only the cards are the result")
		},
		"a terminal": func(list string) {
			term := testkit.SSH(t, node.SSH, key).Terminal(80, 24, "")
			term.Type("class add\r" + strings.NewReplacer("\r\n", "\r", "\n", "\r").Replace(list) + ".\ry\r")
			term.Expect("Cards are shown")
		},
		"telnet": func(list string) {
			node.Text().Say("login Teacher "+teacher.Code+"\nclass add\n"+list+".\ny", "Cards are shown")
		},
	}
	for way, send := range ways {
		for list, want := range lists {
			teacher.Do("class new Any")
			send(list)
			assert.Equal(t, want, teacher.Do("class roster").Table("rows", "name", "id"), way)
		}
	}
}

func TestAListThatIsRefusedRunsNoCommandAndMakesNoName(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, func(setup *testkit.Setup) { setup.Sessions.RateLimit = 100 })
	teacher := node.Player("Teacher")
	teacher.Do("class new Big")
	students := func(n int) (list string) {
		for i := range n {
			list += fmt.Sprintf("Student %d\tS%d\n", i, i)
		}
		return list
	}
	for list, cause := range map[string]string{
		"Ren\xe9e\n":                      "not UTF-8",
		students(2100):                    "2,000",
		strings.Repeat("x", 17000) + "\n": "16",
		"Ann\t7\nBen\t7\n":                "Lines 1 and 2",
	} {
		p := node.Text()
		lines := "login Teacher " + teacher.Code + "\nclass add\n" + list + "logout\t9\n.\nclass roster"
		said := p.Say(lines, "has no students")
		assert.Contains(t, said, cause)
	}
	_, complaint, status := testkit.SSH(t, node.SSH, nil).Run("class add --yes", "Mia Child\nBen\n")
	assert.Equal(t, 1, status, complaint)
	node.Player("Mia Child")

	node.Text().Say("login Teacher "+teacher.Code+"\nclass add --yes\n"+students(2000)+".", "Cards are shown")
	assert.Len(t, teacher.Do("class roster").List("rows"), 2000)
}

func TestEachClassCommandIsRefusedForAStudentAStrangerAndAnotherTeacher(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher, other := node.Player("Teacher"), node.Player("Other")
	class := teacher.Do("class new Mine").Str("code")
	student := node.JSON()
	student.Do("%s", teacher.AddList("Mia Secret\n").Str("rows.0.code"))
	contest := teacher.Do("contest new --class %s", class).Str("code")
	other.Do("class new Theirs")
	commands := append(session.CommandsThatNeed(arena.TeacherOfClass, arena.DeleterOfClass), "export", "report")
	require.Len(t, commands, 19)
	for _, p := range []*testkit.Peer{student, node.Player("Stranger").Peer, other.Peer} {
		for _, command := range commands {
			p.Refused("not-teacher", "%s", request(t, "do", command, "class", class))
		}
		for _, command := range []string{"class use", "class delete", "export", "report", "contest new --class"} {
			p.Refused("not-teacher", "%s %s", command, class)
		}
		p.Refused("not-host", "report %s", contest)
		p.Refused("not-host", "%s", request(t, "do", "review", "args", values("1", "1"), "contest", contest))
	}
	other.Refused("no-such-student", "class card Mia Secret")
	other.Refused("not-in-class", "join %s", contest)
	assert.Equal(t, []string{"Mia Secret"}, teacher.Do("class roster").RowNames())
}

func TestARosterNameStaysInItsClass(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher, boss := node.Player("Teacher"), appoint(node, "Boss")
	class := teacher.Do("class new Mine").Str("code")
	mia, elsewhere := node.JSON(), boss.Do("contest new").Str("code")
	alias := mia.Do("login %s", teacher.AddList("Mia Secret\n").Str("rows.0.code")).Str("alias")
	mia.Solve(mia.Do("play ranked hard"), 0)
	mia.Do("join %s", elsewhere)
	boss.Do("start classic")
	mia.Solve(mia.Do("wait"), 0)
	boss.Do("mod hide %s", alias)
	boss.Do("mod show %s", alias)
	for _, view := range []string{"top", "who", "results", "report", "export", "mod log", "review 1 1"} {
		seen := boss.Do("%s", view).Line
		assert.Contains(t, seen, alias, view)
		assert.NotContains(t, seen, "Secret", view)
	}
	assert.NotContains(t, boss.Do("mod names").Line, "Secret")
	assert.Equal(t, []string{alias}, node.JSON().Do("top hard skill %s", class).RowNames(), "the code is not enough")
	for _, insider := range []*testkit.Peer{mia, teacher.Peer} {
		assert.Equal(t, []string{"Mia Secret"}, insider.Do("top hard skill %s", class).RowNames())
	}
}

func TestHomeworkFromTheMenuToTheWorkbook(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	class := teacher.Do("class new Mine").Str("code")
	cards := teacher.AddList("Name,Student ID\nEarly,004217\nLate,004218\nNever,004219\n").List("rows")
	teacher.Refused("bad-time", "class assign easy 01/02/2027")
	teacher.Do("class assign easy 3d")
	early, late := node.JSON(), node.JSON()
	assert.Equal(t, 1, early.Do("%s", cards[0].Str("code")).Int("homework"))
	late.Do("%s", cards[1].Str("code"))
	node.Advance(72*time.Hour - time.Minute)
	early.Solve(early.Do("homework 1"), 2)
	node.Advance(2 * time.Minute)
	early.Solve(early.Do("homework 1"), 0)
	late.Solve(late.Do("homework 1"), 1)
	assert.Equal(t, []string{"12 83 false"}, early.Do("homework").Table("rows", "guesses", "points", "late"))
	assert.Equal(t, []string{"[]", "[]", "[1]"}, teacher.Do("class report").Table("rows", "missing"))

	file, _, status := testkit.SSH(t, node.SSH, nil).Run("export "+class+" xlsx", "Teacher\n"+teacher.Code+"\n")
	require.Zero(t, status)
	book, err := excelize.OpenReader(bytes.NewReader([]byte(file)))
	require.NoError(t, err)
	rows, err := book.GetRows(book.GetSheetName(0))
	require.NoError(t, err)
	want := [][]string{{"Early", "004217", "83"}, {"Late", "004218", "91", "late"}, {"Never", "004219"}}
	assert.Equal(t, want, rows[1:])
}

func TestWrongCardsAndClassCodesCloseTheConnection(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	tries := []string{
		"2345-6789-ABCD", "login 2345-6789-ABCD", "login Nobody 2345-6789-ABCD", "top easy XXXXXXXXXX",
		"watch XXXXXXXXXX", "XXXXXXXXXX",
	}
	testkit.Together(t, len(tries), func(i int) {
		p := node.JSON()
		for range 4 {
			assert.Equal(t, "error", p.Ask("%s", tries[i]).Type)
		}
		assert.Contains(t, p.Refused("wrong-code", "%s", tries[i]).Text, "Too many")
		p.Rest()
	})
}

func TestALowRankIsNeitherAnnouncedNorPraised(t *testing.T) {
	t.Parallel()
	var names []string
	for i := range 12 {
		names = append(names, fmt.Sprint("P", i))
	}
	class := testkit.Start(t).Class("", names...)
	class.Host.Do("start classic")
	for waste, student := range class.Students {
		round := student.Do("wait")
		assert.NotRegexp(t, "(?i)halv|middle", round.Text)
		student.Solve(round, waste)
	}
	class.Host.Do("finish")
	assert.Contains(t, class.Students[4].Do("wait").Text, "You are #5 of 12 overall. Well played!")
	assert.NotRegexp(t, "#12|Well played", class.Students[11].Do("wait").Text)
	assert.Equal(t, 12, class.Students[11].Do("results").Int("you.rank"), "unless they ask")
}

func TestAStudentHasOneNumberAndIsFoundByTheirNameInEitherOrder(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		node := testkit.Start(t, database)
		teacher := node.Player("Teacher")
		class := teacher.Do("class new Mine").Str("code")
		cards := teacher.AddList("Name,ID\n\"Khan, Ana\",A1\n\"Li, Sam\",A2\n\"Roy, Jo\",A3\n").List("rows")
		contest := teacher.Do("contest new --class %s", class).Str("code")
		jo, ana := node.JSON(), node.JSON()
		jo.Do("%s", cards[2].Str("code"))
		ana.Do("%s", cards[0].Str("code"))
		assert.ElementsMatch(t, []string{"1 Khan, Ana", "3 Roy, Jo"}, teacher.Do("who").Table("rows", "seat", "name"))
		teacher.Do("kick jo roy")
		assert.Equal(t, []string{"Khan, Ana"}, teacher.Do("results %s", contest).Strings("names"))
		assert.Equal(t, []string{"Li, Sam"}, teacher.Do("class card Sam Li").RowNames())
	})
}

func TestARenamedSeatCanHaveItsRosterNameBack(t *testing.T) {
	t.Parallel()
	const name = "Fernández de la Cruz Villanueva, Oleksandr Volodymyr"
	s := newSection(t, "Name\tID\n"+name+"\t42\n"+name+"\t43\nAda\t44")
	s.lesson("Lesson 1")
	s.teacher.Do("rename 2 Sasha")
	s.teacher.Do("rename 2 %s", name)
	assert.Equal(t, []string{name, name, "Ada"}, s.teacher.Do("who").Table("rows", "name"))
	assert.Equal(t, "error", s.teacher.Ask("rename 3 %s", name).Type, "it is not her name")
}
