package protocol

// Refusals about classes.
const (
	ErrNoSuchClass      Reason = "no-such-class"
	ErrNotTeaching      Reason = "not-teacher"
	ErrNotTheTeacher    Reason = "not-teacher/of"
	ErrNotTheMaker      Reason = "not-teacher/maker"
	ErrStudentTeaches   Reason = "not-teacher/student"
	ErrNotAStudent      Reason = "not-in-class"
	ErrNotInThisClass   Reason = "not-in-class/contest"
	ErrIsCardHolder     Reason = "card-holder"
	ErrIsMaker          Reason = "is-maker"
	ErrNoSuchTeacher    Reason = "no-such-teacher"
	ErrClassCode        Reason = "class-code"
	ErrNoSuchStudent    Reason = "no-such-student"
	ErrStudentGone      Reason = "no-such-student/gone"
	ErrAmbiguousStudent Reason = "ambiguous/student"
	ErrDueInPast        Reason = "bad-time/past"
	ErrNoSuchHomework   Reason = "no-such-homework"
	ErrDidNotPlay       Reason = "no-game/round"
	ErrTooManyCards     Reason = "limit/cards"
	ErrClassFull        Reason = "limit/class"
	ErrTooManyClasses   Reason = "limit/classes"
	ErrTooManyTeachers  Reason = "limit/teachers"
	ErrTooMuchHomework  Reason = "limit/homework"
)
