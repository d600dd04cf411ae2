package roster_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/roster"
	"highlow/internal/testkit"
	"highlow/internal/view"
)

const (
	canvas = `Student,ID,SIS User ID,SIS Login ID,Section,Essay (12),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,20.00,(read only)
"Okafor, Chloé",71,000318,cokafor,Block B,18.00,90.00
"Wu, Kim",72,12E3,kwu,Block B,,
"Wu, Kim",73,000320,kwu2,Block B,11.00,55.00
"Student, Test",80,,77ab01,Block B,,
`
	canvasSplit  = "LastName,FirstName,ID,Section\nPoints Possible,,,\nWu,Kim,72,B\nStudent,Test,80,B"
	canvasReport = "Student Name,Student ID,Student SIS ID,Email,Section Name\nKim Wu,72,0031,kw@example.org,B"
	moodle       = "\uFEFF\"First name\",\"Last name\",\"ID number\",\"Email address\",Groups\r\n" +
		"Juan Pablo,\"de la Cruz\",41,jp@example.org,A\r\nÇağla,D’Arcy,,cd@example.org,\r\n"
	classroom = "Last Name,First Name,Email Address,Essay\nDate,,,4-Jan-2027\nPoints,,,20\n" +
		"Wu,Kim,kw@example.org,18\nDate,Ken,kd@example.org,"
	classroomSpanish = "Apellidos,Nombre,Dirección de correo electrónico,Ensayo\nFecha,,,4 ene 2027\nPuntos,,,20\n" +
		"Wu,Kim,kw@example.org,18"
	excel = "\uFEFFClass 9C;;\r\n;;\r\nSURNAME;FORENAME;STUDENT ID\r\nKöhler;Léa;0008\r\n;;\r\nReed ; Max;0009\r\n"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func read(text string, choice roster.Choice) (roster.List, error) {
	return readFor(game.Roster{}, text, choice)
}

func readFor(class game.Roster, text string, choice roster.Choice) (roster.List, error) {
	var reader roster.Reader
	for line := range strings.SplitSeq(text, "\n") {
		_ = reader.Add(line) // List repeats it
	}
	return reader.List(choice, class)
}

func mustRead(t testing.TB, text string) roster.List {
	t.Helper()
	list, err := read(text, roster.Choice{})
	require.NoError(t, err)
	return list
}

// brief is "name=ID|name=ID".
func brief(students []game.Student) string {
	var rows []string
	for _, student := range students {
		rows = append(rows, strings.TrimSuffix(student.Name+"="+student.ID, "="))
	}
	return strings.Join(rows, "|")
}

func TestKindsOfList(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ kind, text, name, id, want string }{
		{"Canvas", canvas, "", "", "Okafor, Chloé=000318|Wu, Kim=12E3|Wu, Kim=000320"},
		{"Canvas, names apart", canvasSplit, "", "", "Kim Wu=72"},
		{"Canvas, rearranged", "Section,ID,Student\n,,Points Possible\nB,72,\"Wu, Kim\"", "", "", "Wu, Kim=72"},
		{"Google Classroom", classroom, "", "", "Kim Wu=kw@example.org|Ken Date=kd@example.org"},
		{"Google Classroom in Spanish", classroomSpanish, "", "", "Kim Wu=kw@example.org"},
		{"Google Classroom, no work set", "Last,First,Email\nDate\nPoints,,\nWu,Kim,k@b", "", "", "Kim Wu=k@b"},
		{"Google Classroom, rearranged", "Test,Email,First,Last\n20,,,Points\n18,k@b,Kim,Wu", "", "", "Kim Wu=k@b"},
		{"half a name, and no IDs", "Last,First,ID,Room\nCher,,,4\nWu,Kim,,4", "", "", "Cher|Kim Wu"},
		{"half a name", "Last,First,ID,Room\nSuharto,,7,4\nWu,Kim,8,4\nCher,,,4", "", "", "Suharto=7|Kim Wu=8|Cher"},
		{"IDs that gained decimals", "Name;ID\nAl;5031.0\nBo;5032,00\nCy;7.5", "", "", "Al=5031|Bo=5032|Cy=7.5"},
		{"a rule and a total", "Name,ID,Mark\n-----\nAl,1,5\nTotal,,5", "", "", "Al=1"},
		{"pasted, titled", "My class\t\n\t\nAl\tT4", "", "", "Al=T4"},
		{"Moodle", moodle, "", "", "Juan Pablo de la Cruz=jp@example.org|Çağla D’Arcy=cd@example.org"},
		{"Excel", excel, "", "", "Léa Köhler=0008|Max Reed=0009"},
		{"pasted", "Núria Sol·là\tT4\n王芳\tT5", "", "", "Núria Sol·là=T4|王芳=T5"},
		{"pasted, ID first", "Year 8\n\tT4\tAl\t8B\n\tT5\tBo\t8B", "", "", "Al=T4|Bo=T5"},
		{"pasted, numbered", "1\tAl\n2\tBo", "", "", "Al|Bo"},
		{"digits in names", "Kid 1,K1\nKid 2,K2", "", "", "Kid 1=K1|Kid 2=K2"},
		{"typed with IDs", "Al Ng, 17\n\"Wu, Kim\", 18", "", "", "Al Ng=17|Wu, Kim=18"},
		{"plain", "Noor\n\nWu, Kim\nquit\nRob \"Bo\" Lee\n=1+1", "", "", `Noor|Wu, Kim|quit|Rob "Bo" Lee|=1+1`},
		{"plain, all with commas", "Wu, Kim\nNg, Al\n\"Reed, Max\"", "", "", "Wu, Kim|Ng, Al|Reed, Max"},
		{"plain, headed", "Block B\nName\nWu, Kim\nNoor", "", "", "Wu, Kim|Noor"},
		{"plain, titled", "My class:\nNoor", "", "", "Noor"},
		{"surnames that are headings", "Last, An\nStudent, Eva\nNoor", "", "", "Last, An|Student, Eva|Noor"},
		{"old Mac line ends", "Name,ID\rAl,1\rBo,2", "", "", "Al=1|Bo=2"},
		{"a note of two lines", "Name,Note,ID\nAl,\"one\ntwo\",1\nBo,,2", "", "", "Al=1|Bo=2"},
		{"two lists in one", "Name,ID\nAl,1\nName,ID\nBo,2", "", "", "Al=1|Bo=2"},
		{"the order of IDs", "E-mail,ID,ID number,student_id,Name\na@b,1,2,3,Al", "", "", "Al=3"},
		{"control characters", "Al\x1b[2J\u202e", "", "", "Al[2J"},
		{"chosen by heading", "Liste\nEtu;Suku;Nro\nAino;Aho;7", "suku, ETU", "Nro", "Aho Aino=7"},
		{"chosen by number", "Al\tNg\t7\nBo\tWu\t8", "1,2", "", "Al Ng=7|Bo Wu=8"},
		{"chosen under unknown headings", "Etu;Nro\nAino;7", "1", "2", "Aino=7"},
		{"chosen under a title", "Ope:;Aho\nEtu;Nro\nAino;7\nEero;", "1", "2", "Aino=7|Eero"},
		{"a gap in the IDs", "Name,ID\nSam,1\nSam,2\nAl,", "", "", "Sam=1|Sam=2|Al"},
		{"a gap in pasted IDs", "Al\t1a\nBo\t\nCy\t3a", "", "", "Al=1a|Bo|Cy=3a"},
		{"a gap in the chosen IDs", moodle, "", "ID number", "Juan Pablo de la Cruz=41|Çağla D’Arcy"},
		{"a chosen heading with a comma", "\"Ln, Fn\",Room\n\"Ng, Al\",4", "Ln, Fn", "", "Ng, Al"},
		{"another ID", canvas, "", "id", "Okafor, Chloé=71|Wu, Kim=72|Wu, Kim=73"},
		{"no ID", "Al\t8B\nBo\t8B", "", "none", "Al|Bo"},
	} {
		list, err := read(c.text, roster.Choice{Name: c.name, ID: c.id})
		assert.NoError(t, err, c.kind)
		assert.Equal(t, c.want, brief(list.Students), c.kind)
	}
}

func TestEachSchoolSystemsListKeepsItsNamesAndIDs(t *testing.T) {
	t.Parallel()
	const email = "kw@example.org"
	for list, want := range map[string]string{
		"Vorname,Nachname,ID-Nummer,E-Mail-Adresse\nKim,Wu,0031," + email:                         "Kim Wu=0031",
		"Name;Vorname;Matrikelnummer\nWu;Kim;0031":                                                "Kim Wu=0031",
		"Prénom,Nom de famille,Numéro d’identification,Adresse de courriel\nKim,Wu,0031," + email: "Kim Wu=0031",
		"NOM;PRENOM;Numero d'identification\nWu;Kim;0031":                                         "Kim Wu=0031",
		"Nombre,Apellido(s),Número de ID,Dirección de correo\nKim,Wu,0031," + email:               "Kim Wu=0031",
		"Primer apellido;Segundo apellido;Nombre;Matrícula\nWu;Sanz;Kim;0031":                     "Kim Wu Sanz=0031",
		"Nombre,Correo\nKim Wu," + email:                                                          "Kim Wu=" + email,
		"Last Name\tFirst Name\tUsername\tTest [Total Pts: 5] |90\nWu\tKim\tkwu\t4":               "Kim Wu=kwu",
		"First Name,Last Name,Unique User ID,Username,Test\nKim,Wu,0031,kwu,4":                    "Kim Wu=0031",
		"OrgDefinedId,Username,Last Name,First Name,Email\n#0031,#kwu,Wu,Kim," + email:            "Kim Wu=#0031",
		"identifier,github_username,github_id,name\nKim Wu,kw1,5,kimmy\nAl Ng,,,":                 "Kim Wu|Al Ng",
		"A:\nB:\nC:\nD:\nE:,F\nStudent Name,Score\nKim Wu,":                                       "Kim Wu",
		canvasReport: "Kim Wu=0031",
		"Teacher Name:,Ms Roy,\nSection:,B,\nAssignment Name:,Test,\nDue Date:,2027-01-15,\nScore Type:,POINTS,\n" +
			"Student Num,Student Name,Score\n0031,\"Wu, Kim\",": "Wu, Kim=0031",
		"Block B:\nKim Wu <" + email + ">\nNg, Al <an@b.org>;\nNoor": "Kim Wu=" + email + "|Ng, Al=an@b.org|Noor",
		`"Wu, Kim" <` + email + `>, Al <an@b.org>; Bo<bo@b.org>`:     "Wu, Kim=" + email + "|Al=an@b.org|Bo=bo@b.org",
	} {
		assert.Equal(t, want, brief(mustRead(t, list).Students), list)
	}
}

func TestUnknownHeadingsAreShownToChooseFrom(t *testing.T) {
	t.Parallel()
	list, err := read("First name,Cognome,Matricola\nKim,Wu,31\nAl,Ng,", roster.Choice{})
	require.ErrorIs(t, err, protocol.ErrListNoNameColumn)
	assert.Equal(t, []protocol.ListColumn{
		{Number: 1, Heading: "First name", Examples: []string{"Kim", "Al"}},
		{Number: 2, Heading: "Cognome", Examples: []string{"Wu", "Ng"}},
		{Number: 3, Heading: "Matricola", Examples: []string{"31"}},
	}, list.Found)

	assert.Equal(t, []protocol.ListColumn{
		{Number: 1, Heading: "Name", Examples: []string{"Kim"}, NamePart: 1},
		{Number: 2, Heading: "Matricola", Examples: []string{"31"}},
	}, mustRead(t, "Name,Matricola\nKim,31").Found, "a column that is not used is still shown")
}

func TestWhatWasUnderstood(t *testing.T) {
	t.Parallel()
	list := mustRead(t, canvas)
	assert.Equal(t, []protocol.ListLine{
		{Line: 2, Text: "Manual Posting"}, {Line: 3, Text: "Points Possible"}, {Line: 7, Text: "Student, Test"},
	}, list.Skipped)
	assert.NotContains(t, fmt.Sprint(list.Students), "Block B", "only names and IDs are kept")
	assert.NotContains(t, fmt.Sprint(list.Students), "kwu")

	assert.Equal(t, []protocol.ListColumn{
		{Number: 1, Heading: "SURNAME", Examples: []string{"Köhler", "Reed"}, NamePart: 2},
		{Number: 2, Heading: "FORENAME", Examples: []string{"Léa", "Max"}, NamePart: 1},
		{Number: 3, Heading: "STUDENT ID", Examples: []string{"0008", "0009"}, ID: true},
	}, mustRead(t, excel).Found)
}

func TestHowAListIsSavedMakesNoDifference(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(t, "") }
		separator, end := pick(",", ";", "\t", "|"), pick("\n", "\r\n", "\r")
		quote, pad := pick("", `"`), pick("", " ")
		if separator == "\t" && quote != "" {
			pad = "" // a quote after a tab and a space is part of the cell
		}
		text := pick("", "\uFEFF") + pick("", "Block B"+end, "Names, by ID"+end+end, "sep="+separator+end)
		for _, row := range [][]string{
			{
				pick("Last name", "SURNAME", "last_name"), pick("First Name", "forename"),
				"Room", pick("Student ID", "e-mail address"),
			},
			{"Köhler", "Léa", "", "0008"}, {"de la Cruz", "Juan Pablo", "4", "12E3"},
		} {
			text += quote + strings.Join(row, quote+separator+pad+quote) + quote + pick("", separator) + end
			text += pick("", end, strings.Repeat(separator, 3)+end)
		}
		list, err := read(text, roster.Choice{})
		require.NoError(t, err)
		require.Equal(t, "Léa Köhler=0008|Juan Pablo de la Cruz=12E3", brief(list.Students))
	})
}

func TestRefusalsNameTheLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		text, id string
		reason   protocol.Reason
		says     string
	}{
		{"\n;;\n", "", protocol.ErrListEmpty, "no students"},
		{"Name,ID\n", "", protocol.ErrListEmpty, "no students"},
		{"Al\nL\xe9a", "", protocol.ErrListNotUTF8, "Line 2 is not UTF-8 text. Choose the .xlsx workbook itself"},
		{"A\x00l\x00", "", protocol.ErrListNotUTF8, "Line 1 "},
		{"Name,Note\nAl,\"oops\nBo,\nCy,", "", protocol.ErrListQuote, "Line 2 "},
		{"Al\n\"Bo\nCy", "", protocol.ErrListQuote, "Line 2 "},
		{"Name,ID\nWu, Kim,7", "", protocol.ErrListExtraCells, "Line 2 "},
		{"Name,ID\nAl,1\n,2", "", protocol.ErrListNoName, "Line 3 "},
		{"Al\t1a\nBo\nCy\t3a", "", protocol.ErrListNoID, "Line 2 "},
		{"Name,ID\nAl,3.01412E+11\nBo,3.01412E+11", "", protocol.ErrListRoundedID, `Line 2 has the ID "3.01412E+11"`},
		{"Name;ID\nAl;7\nBo;3,01E+11", "", protocol.ErrListRoundedID, "Choose the .xlsx workbook itself"},
		{"Lee Park\nPark, Lee\nNoor", "", protocol.ErrListNameTwice, "Lines 1 and 2 "},
		{moodle, "Badge", protocol.ErrListNoSuchColumn, `"Badge"`},
		{"Title\nWho,ID\nAl,1", "", protocol.ErrListNoNameColumn, "line 2 "},
		{"Etu;Nro\nAino;7\nEero;8", "", protocol.ErrListNoNameColumn, "line 1 "},
		{"17,4\n18,5", "", protocol.ErrListNoNameColumn, "line 1 "},
		{"Al\tNg\nBo\tWu", "", protocol.ErrListWhichNames, "Line 1 "},
		{"Name,ID\nAl,x7\n\nBo,X7", "", protocol.ErrListIDTwice, `Lines 2 and 4 have the same ID, "X7"`},
		{"Sam\nAl\nSAM", "", protocol.ErrListNameTwice, `Lines 1 and 3 have the same name, "SAM"`},
		{"Al\n" + strings.Repeat("é", 81), "", protocol.ErrListCellTooLong, "too long: 80"},
		{"Al\n" + strings.Repeat(",", 16385), "", protocol.ErrListLineTooLong, "Line 2 is too long: 16 KiB"},
		{numbered(2001), "", protocol.ErrTooManyStudents, "2,000"},
		{strings.Repeat("\n", 10_001), "", protocol.ErrListTooBig, "10,000 lines and 8 MiB"},
	} {
		_, err := read(c.text, roster.Choice{ID: c.id})
		if assert.ErrorIs(t, err, c.reason, "%.40q", c.text) {
			assert.Contains(t, view.Explain(err), c.says)
			assert.NotContains(t, view.Explain(err), "%!")
		}
	}
}

func numbered(students int) string {
	var text strings.Builder
	text.WriteString("Name,ID\n")
	for i := range students {
		fmt.Fprintf(&text, "Kid %d,%06d\n", i, i)
	}
	return text.String()
}

func TestAListMayReachTheLimits(t *testing.T) {
	t.Parallel()
	assert.Len(t, mustRead(t, numbered(2000)).Students, 2000)
	name := strings.Repeat("é", 80)
	line := name + "," + strings.Repeat("x", 16384-161)
	assert.Equal(t, name+"|Al", brief(mustRead(t, "Name,Note\n"+line+"\nAl,").Students))
}

func TestAnEndlessListIsRefusedOnTheWay(t *testing.T) {
	t.Parallel()
	for line, most := range map[string]int{"Al": 2021, "": 10_001, strings.Repeat(",", 16384): 513} {
		var reader roster.Reader
		lines := 1
		for lines <= most && reader.Add(line) == nil {
			lines++
		}
		assert.LessOrEqual(t, lines, most)
	}
}

func TestAnyTextGivesStudentsOrARefusal(t *testing.T) {
	t.Parallel()
	pieces := rapid.SampledFrom([]string{
		"Name", "ID", "First", "Last", "Al", "Bo", "1", "2", "0", "<a@b>",
		",", ", ", ";", "\t", `"`, "\n", "\n", "\r", " ", ":",
	})
	rapid.Check(t, func(t *rapid.T) {
		choice := roster.Choice{Name: rapid.SampledFrom([]string{"", "", "1", "2,1", "Al"}).Draw(t, "name")}
		list, err := read(strings.Join(rapid.SliceOf(pieces).Draw(t, "text"), ""), choice)
		require.False(t, protocol.IsFault(err))
		require.Equal(t, err == nil, len(list.Students) > 0)
		_, rows := roster.Table(list.Roster)
		require.Len(t, rows, len(list.Students))
		class := applied(reconcile(t, game.Roster{}, list.Roster, nil))
		require.False(t, reconcile(t, class, list.Roster, nil).Changes())
	})
}

func BenchmarkList(b *testing.B) {
	for _, marks := range []int{0, 600} {
		text := strings.ReplaceAll(numbered(2000), "\n", strings.Repeat(",10.00", marks)+"\n")
		b.Run(fmt.Sprint(marks, " marks"), func(b *testing.B) {
			for b.Loop() {
				mustRead(b, text)
			}
		})
	}
}
