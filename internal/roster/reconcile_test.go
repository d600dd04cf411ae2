package roster_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/roster"
)

// applied is the class after a plan, with its rows numbered.
func applied(plan roster.Plan) game.Roster {
	class := plan.After
	for i := range class.Students {
		class.Students[i].Number = i + 1
	}
	return class
}

func planFor(t require.TestingT, class game.Roster, text string, answers roster.Answers) roster.Plan {
	list, err := readFor(class, text, roster.Choice{})
	require.NoError(t, err)
	return reconcile(t, class, list.Roster, answers)
}

func reconcile(t require.TestingT, class, list game.Roster, answers roster.Answers) roster.Plan {
	plan, err := roster.Reconcile(class, list, answers)
	require.NoError(t, err)
	return plan
}

// classOf adds lists to a new class.
func classOf(t require.TestingT, lists ...string) (class game.Roster) {
	for _, list := range lists {
		class = applied(planFor(t, class, list, roster.Answers{roster.Rest: roster.New}))
	}
	return class
}

// told is a plan in a line: what becomes of each on the list, and who is missing.
func told(plan roster.Plan) string {
	var parts []string
	for _, entry := range plan.Entries {
		part := string(entry.Outcome)
		if entry.OldName != "" {
			part += " renamed"
		}
		if entry.GainsID {
			part += " +" + entry.ID
		}
		if entry.Unanswered {
			part += "?"
		}
		if entry.Unanswered && entry.Maybe != 0 {
			part += fmt.Sprint(entry.Maybe)
		}
		parts = append(parts, part)
	}
	for _, student := range plan.Missing {
		parts = append(parts, "no "+student.Name)
	}
	return strings.Join(parts, ", ")
}

func table(class game.Roster) string {
	headings, rows := roster.Table(class)
	text := strings.Join(headings, ";")
	for _, row := range rows {
		text += "|" + strings.Join(row, ";")
	}
	return text
}

func TestAListIsReconciledWithTheClass(t *testing.T) {
	t.Parallel()
	const (
		withIDs = "Name,Student ID\nKim Wu,0031\nAl Ng,0032"
		sis     = "Student,ID,SIS User ID,Section\n\"Wu, Kim\",71,0031,B\n\"Ng, Al\",72,0032,B"
	)
	for kind, c := range map[string]struct{ class, list, told, after string }{
		"the same list": {withIDs, withIDs, "known, known", "Kim Wu=0031|Al Ng=0032"},
		"by name":       {"Sam\nAl", "AL\nBo\nsam", "known, new, known", "Sam|Al|Bo"},
		"surname first": {"Lee Park", "Park, Lee", "known", "Lee Park"},
		"IDs come later": {
			"Kim Wu\nAl Ng", sis, "known +0031, known +0032", "Kim Wu=0031|Al Ng=0032",
		},
		"IDs are left out": {withIDs, "Kim Wu\nBo", "known, new, no Al Ng", "Kim Wu=0031|Al Ng=0032|Bo"},
		"zeros are lost": {
			withIDs, "Name,ID\nKim Wu,31\nAl Ng,32\nBo,33", "known, known, new", "Kim Wu=0031|Al Ng=0032|Bo=33",
		},
		"zeros come back": {"Name,ID\nAl,32", "Name,ID\nAl,0032", "known +0032", "Al=0032"},
		"zeros tell two apart": {
			"Name,ID\nAl,7\nAl,07", "Name,ID\nAl,07\nAl,7", "known, known", "Al=7|Al=07",
		},
		"a new name, and one has left": {
			withIDs, "Name,Student ID\nKim Berg,0031\nBo,0033", "known renamed, new, no Al Ng",
			"Kim Berg=0031|Al Ng=0032|Bo=0033",
		},
		"a newcomer has no SIS ID": {
			sis, sis + "\n\"Roy, Bo\",73,,B", "known, known, new", "Wu, Kim=0031|Ng, Al=0032|Roy, Bo",
		},
		"the IDs have another heading": {withIDs, sis, "known, known", "Kim Wu=0031|Al Ng=0032"},
		"the heading has other IDs":    {"Name,ID\nKim Wu,0031", sis, "known, new", "Kim Wu=0031|Ng, Al=0032"},
		"IDs of another kind": {
			withIDs, "Name,Username\nKim Wu,kwu\nAl Ng,ang", "known +kwu, known +ang", "Kim Wu=0031|Al Ng=0032",
		},
		"an address":              {"Al\t7", "Al\ta@b.org", "known +a@b.org", "Al=7"},
		"two with one name":       {"Name,ID\nSam,1", "Name,ID\nSam,2\nSam,1", "new, known", "Sam=1|Sam=2"},
		"the other order":         {"Lee Park", "PARK Lee", "known", "Lee Park"},
		"both orders":             {"Lee Park\nPark Lee", "Park Lee\nLee Park", "known, known", "Lee Park|Park Lee"},
		"an accent":               {"Zoe Ames-Roy", "Zoë Ames Roy", "known renamed", "Zoë Ames Roy"},
		"other vowel signs":       {"रीना", "राना", "new, no रीना", "रीना|राना"},
		"a nickname, by ID":       {"Name,ID\nPeggy,1", "Name,ID\nMargaret,1", "known renamed", "Margaret=1"},
		"no words are guessed at": {"Kim Wu", "Wu, Kim J.", "new, no Kim Wu", "Kim Wu|Wu, Kim J."},

		"doubt: IDs come, and a name differs": {
			"Bob Roy\nAl Ng", "Name,ID\nAl Ng,1\nRobert Roy,2\nCy,", "known +1, left-out?, left-out?, no Bob Roy",
			"Bob Roy|Al Ng=1",
		},
		"doubt: IDs of another kind come": {
			withIDs, "Kimberly Wu <kw@example.org>", "left-out?, no Kim Wu, no Al Ng", "Kim Wu=0031|Al Ng=0032",
		},
		"doubt: a namesake, or a new ID": {"Name,ID\nSam,1", "Sam\t2", "left-out?1, no Sam", "Sam=1"},
		"doubt: all IDs are different": {
			withIDs, "Name,Student ID\nKim Wu,71\nAl Ng,72", "left-out?1, left-out?2, no Kim Wu, no Al Ng",
			"Kim Wu=0031|Al Ng=0032",
		},
		"doubt: which namesake": {"Sam", "Name,ID\nSam,1\nSam,2", "left-out?1, left-out?1, no Sam", "Sam"},
		"doubt: the list is numbered anew": {
			"Name,ID\nAl,1\nCy,2", "Name,ID\nAl,1\nBo,2\nCy,3", "known, left-out?2, left-out?2, no Cy", "Al=1|Cy=2",
		},
	} {
		plan := planFor(t, classOf(t, c.class), c.list, nil)
		assert.Equal(t, c.told, told(plan), kind)
		assert.Equal(t, c.after, brief(plan.After.Students), kind)
	}
}

func TestTheTeacherSettlesDoubtsAndLeavesRowsOut(t *testing.T) {
	t.Parallel()
	class := classOf(t, "Sam\nKim Wu")
	const list = "Name,ID\nSam,1\nSam,2\nKim J. Wu,3\nBo,4"
	plan := planFor(t, class, list, roster.Answers{1: roster.New, 2: 1, 3: 2, 4: roster.LeaveOut})
	assert.Equal(t, "new, known +2, known renamed +3, left-out", told(plan))
	assert.Equal(t, "Sam=2|Kim J. Wu=3|Sam=1", brief(plan.After.Students))
	assert.Equal(t, "known, known, known, new", told(planFor(t, applied(plan), list, nil)), "it is asked only once")

	plan = planFor(t, class, list, roster.Answers{2: 1, 4: roster.LeaveOut, roster.Rest: roster.New})
	assert.Equal(t, "new, known +2, new, left-out, no Kim Wu", told(plan))
}

func TestAnyNewRowCanBePairedWithAnyUnmatchedStudent(t *testing.T) {
	t.Parallel()
	class := classOf(t, "Bob Roy\nPeggy\nAl Ng")
	for list, want := range map[string]string{
		"Al Ng\nMargaret Li\nRobert Roy\nCy":                 "Robert Roy|Margaret Li|Al Ng|Cy",
		"Al Ng\t4a\nMargaret Li\t5a\nRobert Roy\t6a\nCy\t7a": "Robert Roy=6a|Margaret Li=5a|Al Ng=4a|Cy=7a",
	} {
		answers := roster.Answers{2: 2, 3: 1}
		plan := planFor(t, class, list, answers)
		assert.Equal(t, want, brief(plan.After.Students))
		assert.False(t, planFor(t, applied(plan), list, answers).Changes(), "the same answers again")
	}
}

func TestAnAnswerOutranksAMatchThatIsNotExact(t *testing.T) {
	t.Parallel()
	const list = "Name,ID\nBo,1"
	plan := planFor(t, classOf(t, "Name,ID\nSam,1"), list, roster.Answers{1: roster.New})
	assert.Equal(t, "new, no Sam", told(plan))
	assert.Equal(t, "known, no Sam", told(planFor(t, applied(plan), list, roster.Answers{1: roster.New})))
}

func TestAnAnswerThatCannotBeFollowedIsRefused(t *testing.T) {
	t.Parallel()
	class, list := classOf(t, "Al\nBo"), mustRead(t, "Al\nCy\nDi").Roster
	for _, answers := range []roster.Answers{{1: 2}, {2: 1}, {2: 3}, {2: 2, 3: 2}} {
		_, err := roster.Reconcile(class, list, answers)
		assert.ErrorIs(t, err, protocol.ErrCannotPair, answers)
	}
	_, err := roster.Reconcile(class, list, roster.Answers{4: roster.New})
	assert.ErrorIs(t, err, protocol.ErrNoSuchPlace)
}

func TestANameThatTheTeacherCorrectedStays(t *testing.T) {
	t.Parallel()
	for _, list := range []string{"Samuel", "Name\nSamuel", "Name,ID\nSamuel,1"} {
		class := classOf(t, list)
		class.Students[0].Name = "Junior"
		plan := planFor(t, class, list+"\nBo", nil)
		assert.Equal(t, "known, new", told(plan))
		assert.Equal(t, "known, known", told(planFor(t, applied(plan), list+"\nBo", nil)))
		assert.Equal(t, "Junior", plan.After.Students[0].Name)
	}
}

func TestAPlanDoesNoMoreThanItShowed(t *testing.T) {
	t.Parallel()
	shown := planFor(t, classOf(t, "Al"), "Al\nBo\nCy", nil)
	now, err := shown.Again(classOf(t, "Al\nBo"))
	require.NoError(t, err)
	assert.Equal(t, "Cy", brief(now.Fresh()), "Bo was added meanwhile")
	_, err = shown.Again(classOf(t, "Di"))
	assert.ErrorIs(t, err, protocol.ErrClassChanged, "Al was dropped meanwhile")
}

func TestTheListsOwnColumnsComeBack(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "Name", table(classOf(t)))
	assert.Equal(t, "Name;ID|Noor;|Al;T4", table(classOf(t, "Noor", "Al\tT4")))
	assert.Equal(t, "OrgDefinedId;Name|#0031;Al", table(classOf(t, "OrgDefinedId,Name\n#0031,Al", "Al\t31")))
	assert.Equal(t, "Student;ID;SIS User ID;SIS Login ID;Section|"+
		"Okafor, Chloé;;000318;;|Wu, Kim;;12E3;;|Wu, Kim;;000320;;|Al;;T4;;", table(classOf(t, canvas, "Al\tT4")))
	assert.Equal(t, "SURNAME;FORENAME;STUDENT ID;Email address|Wu;Kim;;|Köhler;Léa;0008;|Reed;Max;0009;|"+
		"de la Cruz;Juan Pablo;;jp@example.org|D’Arcy;Çağla;;cd@example.org",
		table(classOf(t, "Wu, Kim", excel, moodle)))

	renamed := classOf(t, moodle)
	renamed.Students[0].Name, renamed.Students[1].Name = "Juan de la Cruz", "Çağla Su Kaya"
	assert.Equal(t, "First name;Last name;Email address|Juan;de la Cruz;jp@example.org|Çağla Su;Kaya;cd@example.org",
		table(renamed))
}

func TestAClassTakesCanvasColumnsWhenItGetsThem(t *testing.T) {
	t.Parallel()
	class := classOf(t, canvasReport+"\nAl Ng,73,0032,an@example.org,B")
	assert.True(t, roster.FromCanvasReport(class))
	plan := planFor(t, class, "Student,ID,SIS User ID,Section\n\"Wu, Kim\",72,31,B", nil)
	assert.True(t, plan.Changes())
	assert.Equal(t, "Student;ID;SIS User ID;Section|Wu, Kim;;0031;|Al Ng;;0032;", table(plan.After))
	assert.False(t, roster.FromCanvasReport(plan.After))
}

func TestAClassOfTheLastReleaseIsReconciledToo(t *testing.T) {
	t.Parallel()
	class := game.Roster{Students: []game.Student{
		{Number: 1, Name: "Junior", ID: "0031", Cells: []string{"Kim Wu"}},
		{Number: 2, Name: "Al Ng", Cells: []string{"Al Ng"}},
	}}
	plan := planFor(t, class, "Surname,Forename,Student ID\nWu,Kim,31\nNg,Al,32", nil)
	assert.Equal(t, "known, known +32", told(plan))
	assert.Equal(t, "Name;ID|Junior;0031|Al Ng;32", table(plan.After))
}

func TestAGapDoesNotSwitchAClassesSecondKindOfID(t *testing.T) {
	t.Parallel()
	const list = "Name,ID number,Email\nAl,1,al@example.org\nBo,2,bo@example.org"
	class := classOf(t, "Name,Username\nAl,al\nBo,bo", list)
	assert.Equal(t, "known, known, new", told(planFor(t, class, list+"\nCy,,cy@example.org", nil)))
}

func TestStudentsWithoutAnIDAreNamed(t *testing.T) {
	t.Parallel()
	assert.Empty(t, roster.WithoutID(classOf(t, "Al\nBo")))
	assert.Equal(t, []string{"Bo"}, roster.WithoutID(classOf(t, "Name,ID\nAl,1\nBo,")))
	assert.Equal(t, []string{"Cy"}, roster.WithoutID(classOf(t, "Name,ID\nAl,1\nBo,2", "Cy <cy@example.org>")))
}

// Each list is some of one school's students, in one of its systems' layouts.
func TestNobodyIsDoubledOrLostByAnySeriesOfLists(t *testing.T) {
	t.Parallel()
	school := [][2]string{{"Kim", "Wu"}, {"Al", "Ng"}, {"Léa", "Köhler"}, {"Juan Pablo", "de la Cruz"}, {"Bo", "Roy"}}
	layouts := [][2]string{
		{"", "{first} {last}"},
		{"", "{last}, {first}"},
		{"", "{first} {last}\t00{n}"},
		{"", "{first} {last} <s{n}@example.org>"},
		{"Name,Student ID\n", "{first} {last},{n}"},
		{"Vorname,Nachname,ID-Nummer,E-Mail-Adresse\n", "{first},{last},00{n},s{n}@example.org"},
		{"Last Name\tFirst Name\tUsername\n", "{last}\t{first}\tuser{n}"},
		{"Student,ID,SIS User ID,Section\n", `"{last}, {first}",7{n},00{n},B`},
		{"LastName,FirstName,ID,Section\n", "{last},{first},7{n},B"},
	}
	rapid.Check(t, func(t *rapid.T) {
		var class game.Roster
		var enrolled []int
		for range 4 {
			layout := rapid.SampledFrom(layouts).Draw(t, "layout")
			text := layout[0]
			listed := rapid.SliceOfNDistinct(rapid.IntRange(0, len(school)-1), 1, -1, rapid.ID).Draw(t, "students")
			for _, i := range listed {
				fill := strings.NewReplacer("{first}", school[i][0], "{last}", school[i][1], "{n}", fmt.Sprint(31+i))
				text += fill.Replace(layout[1]) + "\n"
				if !slices.Contains(enrolled, i) {
					enrolled = append(enrolled, i)
				}
			}
			answers := roster.Answers{roster.Rest: roster.New}
			for place, i := range listed { // a teacher who knows the class
				if row := slices.Index(enrolled, i) + 1; row <= len(class.Students) {
					answers[place+1] = roster.Answer(row)
				}
			}
			class = applied(planFor(t, class, text, answers))
			require.Len(t, class.Students, len(enrolled))
			again := planFor(t, class, text, nil)
			require.False(t, again.Changes(), told(again))
			require.NotContains(t, told(again), "?")
		}
	})
}

// Ten times the students should take ten times as long, also when all have the same words.
func BenchmarkReconcile(b *testing.B) {
	for _, students := range []int{100, 1000} {
		for kind, name := range map[string]string{"strangers": "Kid Other %s", "namesakes": "Kid%.0s"} {
			var class, list game.Roster
			for i := range students {
				name := fmt.Sprintf(name, fmt.Sprint(i))
				member := game.Student{Number: i + 1, Name: "Kid", ID: fmt.Sprint("a", i)}
				class.Students = append(class.Students, member)
				list.Students = append(list.Students, game.Student{Name: name, ID: fmt.Sprint("b", i)})
			}
			b.Run(fmt.Sprint(students, " ", kind), func(b *testing.B) {
				for b.Loop() {
					reconcile(b, class, list, roster.Answers{roster.Rest: roster.LeaveOut})
				}
			})
		}
	}
}
