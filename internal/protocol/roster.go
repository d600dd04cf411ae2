package protocol

// Refusals of a class list, which then changes nothing.
const (
	ErrListEmpty        Reason = "bad-list/empty"
	ErrListNotUTF8      Reason = "not-utf-8/list"
	ErrListQuote        Reason = "bad-list/quote"
	ErrListExtraCells   Reason = "bad-list/extra-cells"
	ErrListNoName       Reason = "bad-list/no-name"
	ErrListNoID         Reason = "bad-list/no-id"
	ErrListRoundedID    Reason = "bad-list/rounded-id"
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
	ErrOneWorkbook      Reason = "limit/one-workbook"
	ErrClassChanged     Reason = "stale/class"
)

// Refusals of what a teacher says about a list.
const (
	ErrWhichPlaces       Reason = "usage/which-places"
	ErrNoSuchPlace       Reason = "usage/no-such-place"
	ErrCannotPair        Reason = "usage/cannot-pair"
	ErrWhichPair         Reason = "usage/which-pair"
	ErrWhichRow          Reason = "usage/which-row"
	ErrWhichChoice       Reason = "usage/which-choice"
	ErrWorkbookNeedsPage Reason = "usage/workbook"
)

// NoteWhichIDs follows WhichNames.
const NoteWhichIDs Note = "ok/which-ids"

// Preview is what was understood of a list, and what it would do to the class.
type Preview struct {
	Class ClassName `json:"class"`
	// Entries is every student on the list. Rows has the new ones.
	Entries []ListEntry `json:"entries"`
	Rows    []Student   `json:"rows"`
	// Missing is the class's students who match nobody on the list. They stay.
	Missing []Student `json:"missing,omitempty"`
	// NewColumns is set if the export would have other columns, and Changes if there is anything at all to do.
	NewColumns bool `json:"new_columns,omitempty"`
	Changes    bool `json:"changes"`
	// TakesPairs is set if a person can answer that a new student is one of the Missing.
	TakesPairs bool `json:"-"`
	// WithoutID is as in the Export that would follow.
	WithoutID []string `json:"without_id,omitempty"`

	Columns []ListColumn `json:"columns"`
	Skipped []ListLine   `json:"skipped,omitempty"`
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
	// Unanswered is set for one who is left out until the teacher says whether they are among the Missing.
	Unanswered bool `json:"unanswered,omitempty"`
	// Maybe is the row of one of those who has the same name or the same ID.
	Maybe int `json:"maybe,omitempty"`
}

// Changes reports whether the entry adds a student or changes one.
func (e ListEntry) Changes() bool { return e.Outcome == ListedNew || e.OldName != "" || e.GainsID }

// Sheet is one sheet of a workbook, as a list with tabs between its cells.
type Sheet struct {
	Name string `json:"name"`
	// Sheets is how many the workbook has.
	Sheets int    `json:"sheets"`
	List   string `json:"list"`
	// Hidden counts the rows that the sheet does not show, which List leaves out.
	Hidden int `json:"hidden,omitempty"`
}

// WhichNames asks a person at a terminal which of a list's columns hold the names.
type WhichNames struct {
	Columns []ListColumn `json:"columns"`
}

// WhoIs asks them whether a student on a list is one of the class's who match nobody.
type WhoIs struct {
	ListEntry
	Missing []Student `json:"missing"`
}

func (Preview) Type() Type    { return "preview" }
func (Sheet) Type() Type      { return "sheet" }
func (WhichNames) Type() Type { return "which-names" }
func (WhoIs) Type() Type      { return "who-is" }
