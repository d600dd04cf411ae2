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
)
