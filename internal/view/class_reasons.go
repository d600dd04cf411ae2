package view

import p "highlow/internal/protocol"

func init() {
	wordReasons(map[p.Reason]string{
		p.ErrNoSuchClass:      "There is no class with that code.",
		p.ErrNotTeaching:      "Only a class's teacher can do that." + tip + "To make your own class, type class new.",
		p.ErrNotTheTeacher:    "Only a teacher of that class can do that.",
		p.ErrNotTheMaker:      "Only the teacher who made the class can delete it.",
		p.ErrStudentTeaches:   "You signed in with a student's card, so you cannot have a class of your own.",
		p.ErrNotAStudent:      "You are not in a class. Students sign in with the code on their card.",
		p.ErrNotInThisClass:   "That contest is only for the students of one class. They sign in with the code on their card.",
		p.ErrIsCardHolder:     "%s signs in with a student's card, so cannot teach or moderate. Use a name of their own.",
		p.ErrIsMaker:          "%s made this class, and stays its teacher.",
		p.ErrNoSuchTeacher:    "%s does not teach this class." + tip + "Type class use and its code to see who does.",
		p.ErrClassCode:        "That is a class's code, which only shows its boards. Its students sign in with their cards." + tip + "Type watch %s to see them.",
		p.ErrNoSuchStudent:    "No student here has %s as name, ID or row number." + tip + "Type class roster to see them.",
		p.ErrStudentGone:      "That student is not in this class.",
		p.ErrAmbiguousStudent: "More than one student fits %s." + tip + "Give the row: #%s or #%s.",
		p.ErrDueInPast:        "That time has passed already.",
		p.ErrNoSuchHomework:   "There is no homework %d.",
		p.ErrDidNotPlay:       "There is no game to review: round %d was not played.",
		p.ErrTooManyCards:     "One teacher's classes hold %d students at most. Nobody was added." + tip + "Type class delete and the code of an old one.",
		p.ErrClassFull:        "A class holds %d students at most. This one has %d, and the list would add %d. Nobody was added.",
		p.ErrTooManyClasses:   "One teacher can make %d classes at most." + tip + "Type class delete and the code of an old one.",
		p.ErrTooManyTeachers:  "A class can have %d teachers at most.",
		p.ErrTooMuchHomework:  "A class can have %d pieces of homework at most.",
	})
}
