package view

import p "highlow/internal/protocol"

func init() {
	wordReasons(map[p.Reason]string{
		p.ErrListEmpty:      "That list has no students in it.",
		p.ErrListNotUTF8:    `Line %d is not UTF-8 text. Save the list as "CSV UTF-8", or copy its cells and paste them.`,
		p.ErrListQuote:      `Line %d has a quotation mark (") that is not closed where its cell ends. Close it, or take it out.`,
		p.ErrListExtraCells: `Line %d has more cells than there are headings. Put quotation marks around a name like "Li, Sam".`,
		p.ErrListNoName:     "Line %d has no name. Fill it in, or take the line out.",
		p.ErrListNoID: "Line %d has no ID. Fill it in, or take the line out if it is no student." +
			tip + "To go by names alone, add --id none.",
		p.ErrListNoSuchColumn: "The list has no column %s. Give a heading, or a number such as 1 for the first column.",
		p.ErrListNoNameColumn: "I found no column of names on line %d. Give it the heading Name." +
			tip + "Or say which it is, by heading or by number, as in --name 2.",
		p.ErrListWhichNames: "Line %d has more than one column that could be names. Put headings above them, such as First name and Last name." +
			tip + "Or say which to use, as in --name 1 or --name 1,2.",
		p.ErrListIDTwice: "Lines %d and %d have the same ID, %s. Correct one, or take it out." +
			tip + "To use another column, add --id COLUMN or --id none.",
		p.ErrListNameTwice:   "Lines %d and %d have the same name, %s. Give every student an ID, or add an initial to one name.",
		p.ErrListLineTooLong: "Line %d is too long: %d KiB at most. Leave out the columns that are not names or IDs.",
		p.ErrListCellTooLong: "Line %d has a name or an ID that is too long: %d characters at most. Shorten it.",
		p.ErrListTooBig:      "That list is too big: %d lines and %d MiB at most. Leave out all but the names and IDs.",
		p.ErrTooManyStudents: "A class holds %d students at most. Split the list between classes.",
	})
}
