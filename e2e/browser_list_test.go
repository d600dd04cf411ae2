package e2e_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"highlow/internal/testkit"
)

// choose picks an option of a labelled list, by its value.
func (p page) choose(label, value string) {
	p.t.Helper()
	p.until(`(list => (list.dispatchEvent(new Event("focus")), list.value = ` + literal(value) + `,
		list.dispatchEvent(new Event("change"))))
		(control(` + literal(label) + `).control)`)
}

// workbookScript is a script whose value is a workbook with some rows, the last of which is hidden.
func workbookScript(t *testing.T, rows ...[]any) string {
	file := excelize.NewFile()
	require.NoError(t, file.SetRowVisible("Sheet1", len(rows), false))
	for i, row := range rows {
		cell, err := excelize.CoordinatesToCellName(1, i+1)
		require.NoError(t, err)
		require.NoError(t, file.SetSheetRow("Sheet1", cell, &row))
	}
	data, err := file.WriteToBuffer()
	require.NoError(t, err)
	encoded := base64.StdEncoding.EncodeToString(data.Bytes())
	return `Uint8Array.from(atob("` + encoded + `"), letter => letter.charCodeAt(0))`
}

func TestAWorkbookUpdatesAClassThroughThePage(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	class := teacher.Do("class new Mine").Str("code")
	teacher.AddList("Kim Wu\nAl Ng\nDi Moss\n")
	site := "http://" + otherHost + ":" + port(node.Web)
	p := browser(chromium).signedIn(t, site, "/class/"+class+"#add", laptop, teacher)
	p.shows("Add students")
	p.upload("list.xlsx", workbookScript(t, []any{"Leerling", "Nummer"},
		[]any{"Wu, Kim", "0031"}, []any{"Ng, Al B.", "0032"}, []any{"Roy, Bo", "0033"}, []any{"Gone, Cy", "0034"},
		[]any{"Late, Eve"}, []any{"Filtered, Flo", "0036"}))
	p.shows("which column has the names")
	p.until(`control("Names are in").control.selectedOptions[0].text === "Choose…"`)
	p.audit("a list's unknown columns")
	p.choose("Names are in", "1")
	p.shows("4 new students")
	p.shows("1 row that the sheet hides is left out.")
	p.choose("IDs are in", "2")
	p.shows("Wu, Kim 0031 Gains this ID.")
	p.shows("Not on this list, and still in the class: Al Ng; Di Moss.")
	assert.NotContains(t, p.text(), "Update the class")
	p.audit("a list with a doubt")
	p.choose("Who is Ng, Al B.", "2")
	p.shows("New name. It was Al Ng.")
	p.press("The rest are new")
	p.shows("3 new students")
	p.press("Gone, Cy")
	p.shows("Gone, Cy 0034 Left out")
	p.shows("that most have (Di Moss; Late, Eve).")
	p.sized(phone).audit("a reconciled list on a phone")
	p.sized(laptop)

	teacher.AddList("Bo Roy\n")
	p.press("Update the class")
	p.shows("The class has changed meanwhile")
	p.doubleTap("Update the class", `one(".sheet")`)
	p.cardCodes(1)
	assert.Equal(t, []string{"Kim Wu 0031", "Ng, Al B. 0032", "Di Moss ", "Bo Roy 0033", "Late, Eve "},
		teacher.Do("class roster").Table("rows", "name", "id"))

	p.press("Done")
	p.press("Gradebook")
	p.shows("Chrome may block the xlsx")
	assert.NotContains(t, p.saved("Download CSV"), "No ID")
	p.shows("that most have (Di Moss; Late, Eve).")
	p.audit("an export's warnings")
}

func TestAPreviewPutsWhatChangesFirstAndKeepsItsRowsInPlace(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Name,ID\nAda Okoye,41\nBo Roy,42\nSam Li,43")
	p := s.teacherAt(t, "/class/"+s.code+"#add")
	p.paste("Name,ID\nAda Okoye,41\nBo Roy,42\nSam Li,99\nZoe Ames,44")
	const inOrder = `all(".preview .check").map(text).join() === "Sam Li 99,Zoe Ames 44,Ada Okoye 41,Bo Roy 42"`
	p.until(inOrder)
	p.shows("1 new student")
	p.shows("1 on this list may be in the class already")
	p.audit("a list that is added again")
	p.press("Bo Roy")
	p.shows("Bo Roy 42 Left out")
	p.until(inOrder)
}

func TestAStudentWhoWasTypedUnderAnotherNameIsPairedOnThePage(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	class := teacher.Do("class new Mine").Str("code")
	teacher.AddList("Bob Roy\nPeggy\n")
	p := browser(chromium).signedIn(t, "http://"+node.Web, "/class/"+class+"#add", laptop, teacher)
	p.paste("Margaret Li\nRobert Roy")
	p.shows("Add 2 students")
	p.choose("Who is Margaret Li", "2")
	p.shows("1 new student")
	teacher.Do("class drop Peggy --yes")
	p.press("Update the class")
	p.shows("The class has changed meanwhile")
	p.choose("Who is Robert Roy", "1")
	p.shows("It was Bob Roy.")
	p.doubleTap("Update the class", `one(".sheet")`)
	assert.Equal(t, []string{"Robert Roy", "Margaret Li"}, teacher.Do("class roster").RowNames())
}

func TestCardsThatNoLongerWorkAreNotOfferedForPrinting(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	address := "/class/" + teacher.Do("class new Mine").Str("code")
	p := browser(chromium).signedIn(t, "http://"+node.Web, address, laptop, teacher)
	p.paste("Al Ng\nBo Roy\nKim Wu\nDi Moss")
	p.press("Add 4 students")
	codes := p.cardCodes(4)

	teacher.Do("class use Mine")
	teacher.Do("class card Al Ng --yes")
	teacher.Do("class drop Bo Roy --yes")
	p.press("Print")
	p.shows("2 cards no longer work")
	assert.Equal(t, codes[2:], p.cardCodes(2))

	teacher.Do("class cards --yes")
	p.goTo("http://" + node.Web + "/class").goTo("http://" + node.Web + address).shows("2 cards no longer work")
	p.shows("Add students")
	assert.NotContains(t, p.text(), codes[2])
}

func TestEachClassKeepsItsUnprintedCardsAndTheyFitThePaper(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	first, second := teacher.Do("class new First").Str("code"), teacher.Do("class new Second").Str("code")
	site := "http://" + node.Web
	p := browser(chromium).signedIn(t, site, "/class/"+first, laptop, teacher)
	longest := strings.Repeat("Maximiliane ", 6) + "Wolfsegg," + strings.Repeat("m", 68) + "@example.org"
	p.paste("Name,Email\nAl Ng,an@example.org\n" + longest)
	p.press("Add 2 students")
	codes := p.cardCodes(2)

	p.goTo(site + "/class/" + second).paste("Kim Wu")
	p.press("Add 1 student")
	p.cardCodes(1)
	p.press("Done")
	assert.Equal(t, codes, p.goTo(site+"/class/"+first).cardCodes(2))

	const printedWidthOfA4, cardHeight = 703, 189 // in CSS pixels
	p.sized(screen{printedWidthOfA4, 800})
	_, err := chromedp.Call(p.window.(chromiumWindow).ctx, emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{Media: "print"})
	require.NoError(t, err)
	assert.Equal(t, []int{cardHeight, cardHeight},
		evaluate[[]int](p, `all(".sheet li").map(card => card.offsetHeight)`))
	assert.True(t, evaluate[bool](p, `all(".sheet li").every(card =>
		card.scrollWidth <= card.clientWidth && card.scrollHeight <= card.clientHeight)`))
}
