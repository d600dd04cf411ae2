package session_test

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

func readCSV(t *testing.T, text string) [][]string {
	t.Helper()
	text, marked := strings.CutPrefix(text, "\ufeff")
	require.True(t, marked, "Excel needs the byte-order mark")
	require.Equal(t, strings.Count(text, "\n"), strings.Count(text, "\r\n"))
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	require.NoError(t, err)
	return rows
}

func TestTheWholeLessonWith300Students(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		const size = 300
		node, labKey := testkit.Start(t, database), testkit.NewKey(t)
		teacher := testkit.SSH(t, node.SSH, nil).Shell()
		teachersCode := teacher.SignUp("Teacher")
		teacher.Send(`contest new Year 8 --ask "Student ID?"`)
		code := teacher.Match(`The code to join is (\w{6})`)[1]
		teacher.Expect("start classic random practice")
		projector := testkit.SSH(t, node.SSH, nil).Terminal(80, 24, "watch "+code)
		projector.Shows("join " + code)

		students := make([]*testkit.Peer, size)
		testkit.Together(t, size, func(i int) {
			if i%2 == 0 {
				students[i] = testkit.SSH(t, node.SSH, labKey).Shell()
			} else {
				students[i] = node.Text()
			}
			lines := fmt.Sprintf("login Kid %d\njoin %s\nprivate-%d", i, strings.ToLower(code), i)
			students[i].Say(lines, "lobby> ")
		})
		projector.Shows("Kid ")
		teacher.Say("who", "300 players: 300 here.")

		teacher.Say("start classic random practice", "Next: who")
		testkit.Together(t, size, func(i int) {
			students[i].Halve()
			students[i].Expect("Round 1 is over.")
			students[i].Say("review", "perfect play")
		})
		teacher.Expect("then start easy practice")
		assert.Regexp(t, `par +7 \|█`, projector.Shows("300 of 300 solved"))

		// Kid i throws away i%3 guesses a round. Kid 299 gives up the last.
		for n, round := range []struct{ level, next string }{
			{"easy", "start medium"}, {"easy", "finish"}, {"medium", "finish"},
		} {
			teacher.Send("start " + round.level)
			testkit.Together(t, size-8, func(i int) { playRound(students[i], n+2, i%3) })
			projector.Shows("292 of 300 done")
			teacher.Say("who", "292 done")
			testkit.Together(t, 8, func(i int) {
				i += size - 8
				if i == size-1 && n == 2 {
					students[i].Expect("Round 4: ")
					students[i].Say("giveup", "unsolved")
				} else {
					playRound(students[i], n+2, i%3)
				}
			})
			teacher.Expect("Next: " + round.next)
		}
		teacher.Say("finish", "export "+code+" > class.csv")
		projector.Shows("100 players share first place.")
		assert.Contains(t, students[1].Expect("Well played"), "You are #101 of 300 overall, tied with 99 others.")
		assert.NotRegexp(t, "private-|"+teachersCode, projector.Transcript())

		export, _, status := testkit.SSH(t, node.SSH, labKey).Run("export "+code, "Teacher\n"+teachersCode+"\n")
		require.Zero(t, status)
		rows := readCSV(t, export)
		require.Len(t, rows, size+1)
		for _, row := range rows[1:size] {
			i, _ := strconv.Atoi(strings.TrimPrefix(row[1], "Kid "))
			easy, medium := strconv.Itoa(10+i%3), strconv.Itoa(20+i%3)
			require.Equal(t, []string{strconv.Itoa(1 + 100*(i%3)), fmt.Sprint("private-", i)}, []string{row[0], row[3]})
			guesses, points := strconv.Itoa(40+3*(i%3)), []string{"100", "92", "86"}[i%3]
			want := []string{easy, "10", "solved", easy, "10", "solved", medium, "20", "solved", "3", guesses, points}
			require.Equal(t, want, row[7:])
		}
		last := rows[size]
		assert.Equal(t, []string{"300", "Kid 299", "gave up"}, []string{last[0], last[1], last[15]})
	})
}

// playRound halves in text against the adversary, repeating its first guess to
// waste so many.
func playRound(p *testkit.Peer, number, waste int) {
	p.Expect(fmt.Sprintf("Round %d: ", number))
	high, _ := strconv.Atoi(p.Match(`from 0 to (\d+)\.\.\.`)[1])
	for low := 0; ; waste-- {
		guess := (low + high) / 2
		p.Send(strconv.Itoa(guess))
		switch answer := p.Match(`(Too low|Too high|Congratulations)`)[1]; {
		case answer == "Congratulations":
			return
		case waste > 0:
		case answer == "Too low":
			low = guess + 1
		default:
			high = guess - 1
		}
	}
}

func TestTheExportIsSafeInASpreadsheet(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class(`--ask "ID?"`)
	answers := [][2]string{
		{"=1+1", "'=1+1"}, {"+49 30", "'+49 30"}, {"-5", "'-5"}, {"@SUM(A1)", "'@SUM(A1)"}, {"a;=1+1", "a;'=1+1"},
		{"\t=1", "'=1"},
		{`"Zoë", she said`, `"Zoë", she said`}, {"End of row 3", "End of row 3"}, {"a\u202eb\x07", "ab"},
	}
	names := []string{"-Minus", "Zoë O'Neill", "C", "D", "E", "F", "G", "H", "I"}
	var first testkit.Player
	for i, answer := range answers {
		student := node.Player(names[i])
		require.Equal(t, "answer", student.Do("join %s", class.Code).Prompt)
		student.Do("%s", answer[0])
		if i == 0 {
			first = student
		}
	}
	class.Host.Do("start classic")
	first.Solve(first.Do("wait"), 1)
	class.Host.Do("end")

	rows := readCSV(t, class.Host.Do("export").Str("csv"))
	assert.Equal(t, []string{
		"rank", "name", "alias", "answer", "round 1 guesses", "round 1 par", "round 1 status",
		"solved", "guesses", "points",
	}, rows[0])
	assert.Equal(t, []string{"1", "'-Minus", rows[1][2], "'=1+1", "8", "7", "solved", "1", "8", "88"}, rows[1])
	absent := []string{"2", "Zoë O'Neill", rows[2][2], "'+49 30", "", "", "", "0", "0", ""}
	assert.Equal(t, absent, rows[2], "a missed round is blank")
	for i, answer := range answers {
		assert.Equal(t, answer[1], rows[i+1][3])
	}
}

func TestTheProjectorStartsOnACleanScreenAndFitsAnyOther(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	term := testkit.SSH(t, node.SSH, nil).Terminal(80, 24, "")
	term.Type("Teacher\rcontest new\r")
	term.Shows("Your player code")
	term.Shows("Next")
	teacher, _ := node.Arena.Named("Teacher")
	term.Send("watch " + teacher.Hosted)
	assert.NotContains(t, term.Shows("stop watching"), "player code")

	host, student := node.Arena.Host(teacher.Player, teacher.Hosted, nil), node.Player("Ada")
	student.Do("join %s", teacher.Hosted)
	term.Shows("Ada")
	term.Send("start easy")
	assert.NotContains(t, term.Shows("It has started"), "player code", "nor when it ends")
	student.Solve(student.Do("wait"), 0)
	for _, heading := range []string{"Round 1", "1 solved, 10 guesses|Ada"} {
		for _, size := range [][2]int{{20, 6}, {40, 12}, {80, 24}, {200, 50}, {500, 200}} {
			projector := testkit.SSH(t, node.SSH, nil).Terminal(size[0], size[1], "watch "+teacher.Hosted)
			projector.Shows("watching.")
			if size[0] >= 40 {
				assert.Regexp(t, heading, projector.Shows(""), "the top has not scrolled away at %v", size)
			}
		}
		require.NoError(t, host.Finish())
	}
}

func TestTheLessonPointsToNoReviewUntilItCountsAndReportsTheFirstRoundBesideTheLast(t *testing.T) {
	t.Parallel()
	class := testkit.Start(t).Class("", "Ada")
	ada := class.Students[0]
	ada.Do("watch me")
	for n, round := range []string{"classic random practice", "easy practice", "easy", "medium"} {
		class.Host.Do("start %s", round)
		ada.Solve(ada.AwaitType("game"), 0)
		over := ada.AwaitType("round-over")
		assert.Equal(t, n < 2, over.Has("unaided"), round)
		assert.Equal(t, n >= 2, strings.Contains(over.Text, "review"), round)
	}
	assert.Regexp(t, `Round 1 +Round 3 +Round 4\n`, class.Host.Do("report").Text)
}
