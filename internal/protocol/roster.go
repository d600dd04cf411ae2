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

func (Sheet) Type() Type { return "sheet" }
