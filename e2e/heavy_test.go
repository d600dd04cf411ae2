package e2e_test

import (
	"os"
	"path/filepath"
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

func TestARankedGameBegunBeforeThereWereRunsCountsForOne(t *testing.T) {
	t.Parallel()
	p := newProcess(t)
	require.NoError(t, os.CopyFS(p.data, os.DirFS(filepath.Join("testdata", "format1"))))
	ada := p.start().Return(testkit.Player{Name: "Ada", Code: "94ZY-N23F-5ZC5"})
	resumed := ada.Do("play hard adversary")
	require.Len(t, resumed.History(), 2)
	ada.Solve(resumed, 0)
	assert.Equal(t, []string{"Ada"}, ada.Do("top hard skill").RowNames())
}
