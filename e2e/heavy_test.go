package e2e_test

import (
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

func TestAFullDiskLetsATeacherReadHerClass(t *testing.T) {
	t.Parallel()
	p := serve(t)
	teacher := p.Player("Teacher")
	class := teacher.Do("class new Maths").Str("code")
	teacher.AddList("Ada Lovelace\nSam Li")
	contest := teacher.Do("contest new Lesson").Str("code")
	want := teacher.Do("export %s", class).Str("csv")

	p.limit("--fsize=1:")
	p.JSON().Refused("unavailable", "login Newcomer")
	require.False(t, p.healthy())
	teacher = p.Return(teacher)
	for _, command := range []string{
		"class use " + class, "class roster", "class report", "class report Sam Li", "class gradebook",
		"host " + contest, "report", "who", "export", "export " + class + " xlsx",
	} {
		teacher.Do("%s", command)
	}
	assert.Equal(t, want, teacher.Do("export %s", class).Str("csv"))
}

func TestAnUpgradeRefusesNothingOnABusyNodeOfTheLastRelease(t *testing.T) {
	t.Parallel()
	beside := func(t *testing.T, flags ...string) {
		flags = append(flags, "--rate-limit", "0")
		old, current := newProcess(t, flags...), newProcess(t, flags...)
		old.program, current.data = []string{testkit.LastRelease(t)}, old.data
		class := old.start().Class("")
		const students = 8
		var turns atomic.Int64
		var over atomic.Bool
		testkit.Together(t, students+1, func(i int) {
			defer over.Store(true)
			if i == students {
				testkit.Eventually(t, "play before the upgrade", func() bool { return turns.Load() > students })
				current.start()
				upgraded := turns.Load()
				testkit.Eventually(t, "play after it", func() bool { return turns.Load() > upgraded+2*students })
				return
			}
			student := old.Player(fmt.Sprint("Student ", i))
			for !over.Load() {
				student.Do("join %s", class.Code)
				student.Do("stats")
				student.Do("leave")
				student.Solve(student.Do("play classic"), 0)
				turns.Add(1)
			}
		})
		assert.NotContains(t, old.output.Transcript(), "level=ERROR")
		assert.Len(t, current.JSON().Do("top classic").RowNames(), students)
	}
	t.Run("SQLite", func(t *testing.T) { beside(t) })
	t.Run("PostgreSQL", func(t *testing.T) { beside(t, "--database", testkit.PostgresURL(t)) })
}

func TestARankedGameBegunBeforeThereWereRunsSpeaksOfNone(t *testing.T) {
	t.Parallel()
	p := newProcess(t)
	require.NoError(t, os.CopyFS(p.data, os.DirFS(filepath.Join("testdata", "format1"))))
	ada := p.start().Return(testkit.Player{Name: "Ada", Code: "94ZY-N23F-5ZC5"})
	resumed := ada.Do("play hard adversary")
	require.Len(t, resumed.History(), 2)
	assert.False(t, resumed.Has("run"))
	assert.NotContains(t, ada.Solve(resumed, 0).Text, "run")
	assert.True(t, ada.Do("play hard adversary").Has("run"))
}
