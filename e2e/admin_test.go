package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

func onBothEngines(t *testing.T, test func(t *testing.T, p *process)) {
	t.Run("SQLite", func(t *testing.T) { test(t, serve(t)) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, serve(t, "--database", testkit.PostgresURL(t))) })
}

func TestARunningServerShowsWhatTheAdminDoesInEveryView(t *testing.T) {
	t.Parallel()
	onBothEngines(t, func(t *testing.T, p *process) {
		class := p.Class("", "Rude Name")
		student := class.Students[0]
		student.Solve(student.Do("play easy"), 0)
		class.Host.Do("start classic")
		student.Solve(student.Do("wait"), 0)
		student.Do("watch me")
		board, projector := p.JSON(), p.JSON()
		board.Do("watch easy")
		projector.Do("watch %s", class.Code)
		shows := func(view *testkit.Peer, names ...string) {
			view.Await(func(o testkit.Object) bool { return slices.Equal(o.RowNames(), names) })
		}
		alias := strings.Split(strings.Split(p.admin("", "export", strings.ToLower(class.Code)), "\r\n")[1], ",")[2]
		assert.Equal(t, class.Host.Do("export").Str("csv"), p.admin("", "export", class.Code))

		p.admin("", "hide", "rude", "name")
		shows(board)
		shows(projector, alias)
		p.admin("", "rename", "Rude Name", "Ada")
		assert.Equal(t, "Ada", student.AwaitType("renamed").Str("name"))
		p.admin("", "show", "Ada")
		shows(board, "Ada")
		shows(projector, "Ada")

		printed := p.admin("", "newcode", "Ada")
		student.Name, student.Code = "Ada", regexp.MustCompile(`\w{4}-\w{4}-\w{4}`).FindString(printed)
		student.AwaitType("signed-out")
		student = p.Return(student)

		_, _, status := run(t, "\n", append([]string{"admin", "--data", p.data, "reset", "easy"}, p.flags...)...)
		assert.Equal(t, 1, status)
		assert.Len(t, student.Do("top easy").List("rows"), 1)
		p.admin("y\n", "reset", "easy")
		shows(board)
		student.Solve(student.Do("play easy"), 0)
		shows(board, "Ada")

		student.Do("watch me")
		p.admin("", "delete", "--yes", "Ada")
		shows(board)
		shows(projector)
		student.AwaitType("signed-out")
		assert.Empty(t, p.Player("Ada").Do("stats").List("rows"), "the name is free, and has no past")
		p.admin("", "delete", "--yes", "Teacher")
		assert.Contains(t, p.admin("", "export", class.Code), "round 1 guesses", "the contest stays")
	})
}

func TestTheOperatorExportsWithZeros(t *testing.T) {
	t.Parallel()
	p := serve(t)
	teacher := p.Player("Teacher")
	class := teacher.Do("class new Period 3").Str("code")
	teacher.AddList("Ada Byron\n")
	lesson := teacher.Do("contest new Lesson 1 --class Period 3").Str("code")
	teacher.Do("start classic")
	teacher.Do("end")
	for _, code := range []string{class, lesson} {
		assert.NotContains(t, p.admin("", "export", code), ",0\r\n")
		assert.Regexp(t, `Ada Byron.*,0\r`, p.admin("", "export", code, "zeros"))
	}
	_, stderr, status := run(t, "", "admin", "--data", p.data, "export", class, "zeroes")
	assert.Contains(t, stderr, "zeros")
	assert.NotZero(t, status)
}

func TestADeletedPlayersRowsAreOverwrittenEvenBeforeTheFileIsWrittenAnew(t *testing.T) {
	t.Parallel()
	p := serve(t)
	class := p.Class("--ask ID")
	student := p.Player("Zebediah")
	student.Do("join %s", class.Code)
	student.Do("private-4711")
	student.Solve(student.Do("play easy"), 0)
	stored := func() (all string) {
		for _, file := range []string{"highlow.db", "highlow.db-wal"} {
			content, err := os.ReadFile(filepath.Join(p.data, file))
			require.True(t, err == nil || os.IsNotExist(err), err)
			all += strings.ToLower(string(content))
		}
		return all
	}
	traces := regexp.MustCompile("zebediah|private-4711")
	require.Subset(t, traces.FindAllString(stored(), -1), []string{"zebediah", "private-4711"})
	p.admin("", "delete", "--yes", "Zebediah")
	require.NoError(t, p.command.Process.Signal(os.Interrupt))
	require.NoError(t, p.ended())
	assert.Empty(t, traces.FindAllString(stored(), -1))
}

func TestNoVariableAnswersTheAdminToolsQuestion(t *testing.T) {
	t.Parallel()
	command := exec.Command(binary, "admin", "--data", serve(t).data, "reset", "eggs")
	command.Env = []string{"HIGHLOW_YES=true"}
	_, stderr, status := runProgram(t, command, "")
	assert.Contains(t, stderr, "Nothing was changed")
	assert.Equal(t, 1, status)
}

func TestCtrlCEndsTheAdminToolAtItsQuestion(t *testing.T) {
	t.Parallel()
	command := exec.Command(binary, "admin", "--data", serve(t).data, "reset", "easy")
	asking := testkit.Program(t, command)
	asking.Expect("(y/N)")
	require.NoError(t, command.Process.Signal(os.Interrupt))
	assert.NotContains(t, asking.Rest(), "Nothing was changed")
}

func TestTheAdminToolMakesNoPostgreSQLDatabase(t *testing.T) {
	t.Parallel()
	url := testkit.PostgresURL(t)
	for range 2 {
		_, stderr, status := run(t, "", "admin", "--database", url, "backup", filepath.Join(t.TempDir(), "backup.db"))
		assert.Contains(t, stderr, "holds no HighLow data")
		assert.Equal(t, 1, status)
	}
}

func TestTheAdminToolNamesWhatIsWrong(t *testing.T) {
	t.Parallel()
	p := serve(t)
	p.Player("Ada")
	p.Player("Bob")
	for cause, args := range map[string][]string{
		`No player is called "Cy"`: {"hide", "Cy"},
		"Bob is taken":             {"rename", "Ada", "BOB"},
		"is a command":             {"rename", "Ada", "top"},
		"hard, eggs, liar":         {"reset", "extreme"},
		"no contest":               {"export", "ZZZZZZ"},
		"already exists":           {"backup", filepath.Join(p.data, "highlow.db")},
		"no database in":           {"hide", "Ada", "--data", filepath.Join(p.data, "typo")},
	} {
		stdout, stderr, status := run(t, "", append([]string{"admin", "--data", p.data}, args...)...)
		assert.Contains(t, stderr, cause)
		assert.Empty(t, stdout)
		assert.Equal(t, 1, status)
	}
}

func TestABackupTakenWhileServingRestoresWhole(t *testing.T) {
	t.Parallel()
	onBothEngines(t, func(t *testing.T, p *process) {
		players := witnesses(p.Site, 10)
		restored := newProcess(t)
		require.NoError(t, os.Mkdir(restored.data, 0o700))
		// Half of them rest during the backup, so that what it must hold is known.
		testkit.Together(t, len(players), func(i int) {
			for range 50 + 100*(i%2) {
				require.Empty(t, players[i].play())
			}
		})
		done := make(chan struct{})
		testkit.Together(t, 6, func(i int) {
			if i == 5 {
				defer close(done)
				p.admin("", "backup", filepath.Join(restored.data, "highlow.db"))
				return
			}
			for {
				select {
				case <-done:
					return
				default:
					require.Empty(t, players[i].play())
				}
			}
		})
		restored.start()
		for _, w := range players[5:] {
			w.comeBack(restored.Site)
		}
		for _, w := range players[:5] {
			stats := restored.Return(w.Player).Do("stats").List("rows")[0]
			assert.Contains(t, []int{stats.Int("won"), stats.Int("won") + 1}, stats.Int("games"), "from one moment")
		}
	})
}

func TestTheOperatorMakesAModerator(t *testing.T) {
	t.Parallel()
	p := serve(t)
	code := regexp.MustCompile(`\w{4}-\w{4}-\w{4}`).FindString(p.admin("", "moderator", "Ms", "Rivera"))
	moderator := p.Return(testkit.Player{Name: "Ms Rivera", Code: code})
	assert.Contains(t, moderator.Do("mod log").Text, "Ms Rivera")
	p.admin("", "moderator", "Ms Rivera", "--remove")
	_, question, status := run(t, "", "admin", "--data", p.data, "moderator", "ms rivera")
	assert.Contains(t, question, "The name Ms Rivera was taken on")
	assert.Equal(t, 1, status)
	p.Return(moderator).Refused("not-moderator", "mod log") // anew, since a session hears of it a moment later
	p.admin("y\n", "moderator", "ms rivera")
	p.Return(moderator).Do("mod log")
}

func TestTheOperatorIsToldWhoseTeacherTheyWouldDelete(t *testing.T) {
	t.Parallel()
	p := serve(t)
	teacher := p.Player("Teacher")
	teacher.Do("class new Chess")
	teacher.Do("class new Maths")
	stdout, question, status := run(t, "", "admin", "--data", p.data, "delete", "Teacher")
	assert.Empty(t, stdout)
	assert.Regexp(t, `(?s)2 classes.*Chess.*--yes`, question)
	assert.Equal(t, 1, status)
	assert.Len(t, teacher.Do("class list").List("rows"), 2)
	p.admin("y\n", "delete", "Teacher")
	p.output.Expect(`command="admin delete"`)
}

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	t.Parallel()
	readOnly, err := os.Open(os.DevNull)
	require.NoError(t, err)
	defer func() { _ = readOnly.Close() }()
	var complaint strings.Builder
	command := exec.CommandContext(t.Context(), binary, "play", "--data", t.TempDir(), "top")
	command.Stdout, command.Stderr = readOnly, &complaint
	require.Error(t, command.Run())
	assert.Contains(t, complaint.String(), "the output is incomplete")
}
