package session_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"highlow/internal/testkit"
)

// offer sends a list in JSON, and gives the reply to its end.
func offer(teacher *testkit.Peer, command, list string) testkit.Object {
	teacher.Do("%s", command)
	for line := range strings.SplitSeq(list, "\n") {
		teacher.Ask("%s", line)
	}
	return teacher.Ask(".")
}

// teacherWithKey has a class, and a key that signs them in.
func teacherWithKey(t *testing.T, node *testkit.Node) (teacher testkit.Player, ssh func() testkit.SSHClient) {
	teacher, key := node.Player("Teacher"), testkit.NewKey(t)
	ssh = func() testkit.SSHClient { return testkit.SSH(t, node.SSH, key) }
	ssh().Shell().Say("login Teacher "+teacher.Code+"\nremember", "now signs you in")
	teacher.Do("class new Mine")
	return teacher, ssh
}

func TestAMatchedStudentKeepsTheirCardAndMarks(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		node := testkit.Start(t, database)
		teacher := node.Player("Teacher")
		class := teacher.Do("class new Mine").Str("code")
		card := teacher.AddList("Kim Wu\nAl Ng\n").Str("rows.0.code")
		teacher.Do("class assign easy 3d")
		kim := node.JSON()
		kim.Do("%s", card)
		kim.Solve(kim.Do("homework 1"), 0)

		const canvas = "Student,ID,SIS User ID,Section\n\"Wu, Kim\",7,0031,B\n\"Ng, Al\",8,0032,B"
		preview := offer(teacher.Peer, "class add", canvas)
		assert.Contains(t, preview.Text, "Wu, Kim gains the ID 0031.")
		assert.Empty(t, teacher.Do("yes").List("rows"))

		preview = offer(teacher.Peer, "class add", "Name,Student ID\nKim Berg,31\nBo Roy,")
		assert.Contains(t, preview.Text, "Kim Berg (0031) has a new name (was Kim Wu).")
		assert.Contains(t, preview.Text, "still in the class, by row:\n  2 Al Ng (0032)")
		assert.Equal(t, []string{"Bo Roy"}, preview.Strings("without_id"))
		assert.Equal(t, []string{"Bo Roy"}, teacher.Do("yes").RowNames())

		assert.Equal(t, "Kim Berg", node.JSON().Do("%s", card).Str("name"))
		export := teacher.Do("export %s", class)
		assert.Contains(t, export.Str("csv"), "\r\nKim Berg,,0031,,100,\r\n\"Ng, Al\",,0032,,,\r\nBo Roy,,,,,\r\n")
		assert.Equal(t, []string{"Bo Roy"}, export.Strings("without_id"))
		assert.Equal(t, export.Str("csv"), export.Text)
	})
}

func TestAConfirmedListDoesOnlyWhatItsPreviewShowed(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher, otherTab := node.Player("Teacher"), node.JSON()
	teacher.Do("class new Mine")
	otherTab.Do("login Teacher %s", teacher.Code)

	offer(teacher.Peer, "class add", "Kim Wu\nAl Ng")
	otherTab.AddList("Wu, Kim\n")
	assert.Equal(t, []string{"Al Ng"}, teacher.Do("yes").RowNames())

	offer(teacher.Peer, "class add", "Al Ng\nBo Roy")
	otherTab.Do("class drop Al Ng --yes")
	teacher.Refused("stale", "yes")
	assert.Equal(t, []string{"Wu, Kim"}, teacher.Do("class roster").RowNames())
}

func TestAPersonIsAskedWhatAProgramSaysWithFlags(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher, ssh := teacherWithKey(t, node)
	teacher.AddList("Kim Wu\nAl Ng\n")
	const list = "Nro;Etu;Suku\n7;Kim J.;Wu\n8;Al B.;Ng\n9;Bo;Roy"

	refused := offer(teacher.Peer, "class add", list)
	assert.Equal(t, "ambiguous", refused.Str("code"))
	assert.Equal(t, []string{"Etu", "Kim J.", "Al B."}, refused.Strings("columns.1.examples"))
	_, told, status := ssh().Run("class add --name 2,3 --id 1 --skip 3 --yes", list)
	assert.Zero(t, status)
	assert.Regexp(t, `Left out\s+1 +Kim J. Wu +7\s+2 +Al B. Ng +8\s`, told)
	assert.Contains(t, told, "--same")
	assert.Len(t, teacher.Do("class roster").List("rows"), 2)
	teacher.Refused("usage", "class add --same 1")
	assert.Equal(t, "usage", offer(teacher.Peer, "class add --skip 2", "Di").Str("code"))
	assert.Contains(t, offer(teacher.Peer, "class add --same 1=9", "Di").Text, "Di cannot be paired with row 9")
	preview := offer(teacher.Peer, "class add --name 2,3 --id 1 --same 1=1 --new rest --skip 3", list)
	assert.Equal(t, []string{"known", "new", "left-out"}, preview.Table("entries", "outcome"))
	teacher.Do("no")

	term := ssh().Terminal(80, 40, "")
	for _, step := range [][2]string{
		{"class add\r" + strings.ReplaceAll(list, "\n", "\r") + "\r.", "Which column has the names?"},
		{"4", "Type a number from 1 to 3."},
		{"2,3", "Which column has the IDs?"},
		{"1", "Who is Kim J. Wu (7)"},
		{"1", "Who is Al B. Ng (8)"},
		{"1", "Type their row"},
		{"skip", "Who is Bo Roy (9)"},
		{"new rest", "1 new student"},
		{"y", "Cards are shown"},
	} {
		term.Type(step[0] + "\r")
		term.Expect(step[1])
	}
	assert.Equal(t, []string{"Kim J. Wu 7", "Al Ng ", "Bo Roy 9"},
		teacher.Do("class roster").Table("rows", "name", "id"))
}

func TestATerminalPairsANewRowAtThePreview(t *testing.T) {
	t.Parallel()
	teacher, ssh := teacherWithKey(t, testkit.Start(t))
	teacher.AddList("Bob Roy\nPeggy\n")
	term := ssh().Terminal(80, 40, "")
	for _, step := range [][2]string{
		{"class add\rMargaret Li\rRobert Roy\rCy\r.", "3 new students"},
		{"maybe", "Type yes or no, or"},
		{"1=7", "Margaret Li cannot be paired with row 7"},
		{"2=1", "2 new students"},
		{"1=2", "Margaret Li has a new name (was Peggy)."},
		{"y", "Cards are shown"},
	} {
		term.Type(step[0] + "\r")
		term.Expect(step[1])
	}
	assert.Equal(t, []string{"Robert Roy", "Margaret Li", "Cy"}, teacher.Do("class roster").RowNames())
}

func TestAnExportsWarningsStayOutOfItsFile(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher, ssh := teacherWithKey(t, node)
	class := teacher.AddList("Student Name,Student SIS ID\nKim Wu,0031\nAl Ng,\n").Str("class.code")
	file, warnings, status := ssh().Run("export "+class, "")
	assert.Zero(t, status)
	assert.Equal(t, "\uFEFFStudent Name,Student SIS ID\r\nKim Wu,0031\r\nAl Ng,\r\n", file)
	warnings = strings.Join(strings.Fields(warnings), " ")
	assert.Contains(t, warnings, "that most have (Al Ng).")
	assert.Contains(t, warnings, "Canvas imports only its own gradebook layout")
}

func TestOnlyATeacherCanSendAWorkbook(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	class := teacher.Do("class new Mine").Str("code")
	upload := request(t, "do", "class add", "args", values("--xlsx"), "class", class)
	node.JSON().Refused("name-needed", "%s", upload)
	node.Player("Stranger").Refused("not-teacher", "%s", upload)

	file := excelize.NewFile()
	require.NoError(t, file.SetSheetRow("Sheet1", "A1", &[]string{"Kim Wu", "0031"}))
	data, err := file.WriteToBuffer()
	require.NoError(t, err)
	sheet := offer(teacher.Peer, upload, base64.StdEncoding.EncodeToString(data.Bytes()))
	assert.Equal(t, "Kim Wu\t0031\n", sheet.Str("list"))
	assert.Equal(t, "bad-list", offer(teacher.Peer, upload, "logout!\nlogout").Str("code"))
}
