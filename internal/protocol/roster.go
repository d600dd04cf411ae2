package protocol

// Refusals of a class list, which then changes nothing.
const (
	ErrListEmpty        Reason = "bad-list/empty"
	ErrListNotUTF8      Reason = "not-utf-8/list"
	ErrListQuote        Reason = "bad-list/quote"
	ErrListExtraCells   Reason = "bad-list/extra-cells"
	ErrListNoName       Reason = "bad-list/no-name"
	ErrListNoID         Reason = "bad-list/no-id"
	ErrListNoSuchColumn Reason = "bad-list/no-such-column"
	ErrListNoNameColumn Reason = "ambiguous/no-name-column"
	ErrListWhichNames   Reason = "ambiguous/name-columns"
	ErrListIDTwice      Reason = "ambiguous/id-twice"
	ErrListNameTwice    Reason = "ambiguous/name-twice"
	ErrListLineTooLong  Reason = "line-too-long/list"
	ErrListCellTooLong  Reason = "too-long/list-cell"
	ErrListTooBig       Reason = "limit/list"
	ErrTooManyStudents  Reason = "limit/students"
	ErrNotAWorkbook     Reason = "bad-list/workbook"
	ErrWorkbookTooBig   Reason = "limit/workbook"
	ErrClassChanged     Reason = "stale/class"
)

// Refusals of what a teacher says about a list.
const (
	ErrWhichPlaces       Reason = "usage/which-places"
	ErrNoSuchPlace       Reason = "usage/no-such-place"
	ErrWhichChoice       Reason = "usage/which-choice"
	ErrWorkbookNeedsPage Reason = "usage/workbook"
)

// NoteWhichIDs follows WhichNames.
const NoteWhichIDs Note = "ok/which-ids"

// Preview is what was understood of a list, and what it would do to the class.
type Preview struct {
	Class ClassName `json:"class"`
	// Entries is every student on the list. Rows repeats the new ones, and Known counts those who are matched.
	Entries []ListEntry `json:"entries"`
	Rows    []Student   `json:"rows"`
	Known   int         `json:"known"`
	// Missing is the class's students who are not on the list. They stay.
	Missing []Student `json:"missing,omitempty"`
	// NewColumns is set if the export would have other columns, and Changes if there is anything at all to do.
	NewColumns bool `json:"new_columns,omitempty"`
	Changes    bool `json:"changes"`
	// WithoutID is as in the Export that would follow.
	WithoutID []string `json:"without_id,omitempty"`

	Columns []ListColumn `json:"columns"`
	// NameColumns and IDColumn are the list's own headings, or numbers.
	NameColumns []string `json:"name_columns"`
	IDColumn    string   `json:"id_column"`
	// Gap is the first Line on which the column of IDs, of that Text, is empty.
	Gap     *ListLine  `json:"gap,omitempty"`
	Skipped []ListLine `json:"skipped,omitempty"`
}

// ListLine points into a list.
type ListLine struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// ListColumn is a column of a list, for the teacher to choose.
type ListColumn struct {
	Number  int    `json:"number"`
	Heading string `json:"heading"`
	// Examples is its first few cells.
	Examples []string `json:"examples"`
	// NamePart is which part of the name it is used for, from 1, and ID is set if it is used for the ID.
	NamePart int  `json:"name_part,omitempty"`
	ID       bool `json:"id,omitempty"`
}

// ListOutcome is what becomes of a student on a list.
type ListOutcome string

// The outcomes.
const (
	ListedNew     ListOutcome = "new"
	ListedKnown   ListOutcome = "known"
	ListedLeftOut ListOutcome = "left-out"
)

// ListEntry is a student on a list.
type ListEntry struct {
	// Place counts the list's students from 1.
	Place   int         `json:"place"`
	Name    string      `json:"name"`
	ID      string      `json:"id"`
	Outcome ListOutcome `json:"outcome"`
	// Row is where one who is known stands in the class.
	Row int `json:"row,omitempty"`
	// OldName is set if their name changes. OldID is set if the ID that they gain takes the place of one.
	OldName string `json:"old_name,omitempty"`
	GainsID bool   `json:"gains_id,omitempty"`
	OldID   string `json:"old_id,omitempty"`
	// Maybe is the class's students whom this may be. Unanswered is set until the teacher has said.
	Maybe      []Student `json:"maybe,omitempty"`
	Unanswered bool      `json:"unanswered,omitempty"`
}

// Changes reports whether the entry adds a student or changes one.
func (e ListEntry) Changes() bool { return e.Outcome == ListedNew || e.OldName != "" || e.GainsID }

// Sheet is one sheet of a workbook, as a list with tabs between its cells.
type Sheet struct {
	Name string `json:"name"`
	// Sheets is how many the workbook has.
	Sheets int    `json:"sheets"`
	List   string `json:"list"`
}

// WhichNames asks a person at a terminal which of a list's columns hold the names.
type WhichNames struct {
	Columns []ListColumn `json:"columns"`
}

// WhoIs asks them about a student who is in doubt.
type WhoIs struct{ ListEntry }

func (Preview) Type() Type    { return "preview" }
func (Sheet) Type() Type      { return "sheet" }
func (WhichNames) Type() Type { return "which-names" }
func (WhoIs) Type() Type      { return "who-is" }
