package protocol

// Refusals of a line.
const (
	ErrUnknownCommand Reason = "unknown-command"
	ErrUnknownOption  Reason = "usage/unknown-option"
	ErrUnknownLevel   Reason = "usage/unknown-level"
	ErrTakesNothing   Reason = "usage/takes-nothing"
	ErrWhichAction    Reason = "usage/which-action"
	ErrWhichName      Reason = "usage/which-name"
	ErrWhichRange     Reason = "usage/which-range"
	ErrRowCount       Reason = "usage/row-count"
	ErrBadRequest     Reason = "usage/bad-request"
	ErrNoSuchLanguage Reason = "no-such-language"
	ErrStale          Reason = "stale"
	ErrLineTooLong    Reason = "line-too-long"
	ErrEndlessLine    Reason = "line-too-long/endless"
	ErrNotUTF8        Reason = "not-utf-8"
	ErrStackedMarks   Reason = "too-long/marks"
	ErrYesOrNo        Reason = "yes-or-no"
	ErrUnanswered     Reason = "unanswered"
)

// Refusals of a guess, which then costs nothing.
const (
	ErrNotANumber     Reason = "not-a-number"
	ErrNotWhole       Reason = "not-whole"
	ErrSeveralNumbers Reason = "one-number-at-a-time"
	ErrOutOfRange     Reason = "out-of-range"
	ErrNoGame         Reason = "no-game"
	ErrNoSuchChoice   Reason = "no-game/no-such-choice"
	ErrNoReview       Reason = "no-game/no-review"
	ErrReviewGone     Reason = "no-game/review-gone"
	ErrGameOver       Reason = "game-over"
	ErrOtherGame      Reason = "other-game"
	ErrTooLate        Reason = "too-late"
	ErrAfterFinish    Reason = "too-late/finished"
	ErrRoundDone      Reason = "round-done"
	ErrNoHints        Reason = "no-hints"
	ErrReviewWaits    Reason = "round-running/review"
)

// Refusals of a range, for theory and the dinosaur.
const (
	ErrTooBig        Reason = "out-of-range/too-big"
	ErrNotPositive   Reason = "out-of-range/not-positive"
	ErrBelowMinimum  Reason = "out-of-range/below-minimum"
	ErrNoDinosaur    Reason = "no-game/no-dinosaur"
	ErrNothingToUndo Reason = "nothing-to-undo"
)

// Refusals about players.
const (
	ErrNameNeeded      Reason = "name-needed"
	ErrCardNeeded      Reason = "name-needed/card"
	ErrNameHasNoLetter Reason = "bad-name/no-letter"
	ErrNameTooLong     Reason = "bad-name/too-long"
	ErrNameCharacters  Reason = "bad-name/characters"
	ErrNameMarks       Reason = "bad-name/marks"
	ErrNameMixed       Reason = "bad-name/mixed"
	ErrNameIsCode      Reason = "bad-name/code"
	ErrCodeLength      Reason = "bad-name/code-length"
	ErrCodeMisread     Reason = "bad-name/code-misread"
	ErrNoSuchCard      Reason = "bad-name/no-such-card"
	ErrNameIsCommand   Reason = "bad-name/command"
	ErrNameTaken       Reason = "name-taken"
	ErrWrongCode       Reason = "wrong-code"
	ErrCodeAlone       Reason = "wrong-code/alone"
	ErrCodeReplaced    Reason = "wrong-code/replaced"
	ErrTooManyCodes    Reason = "wrong-code/too-many"
	ErrBotsName        Reason = "wrong-kind/bot"
	ErrPersonsName     Reason = "wrong-kind/person"
	ErrBotsHomework    Reason = "wrong-kind/homework"
	ErrNotBotsHomework Reason = "no-such-homework/bot"
	ErrNoSuchPlayer    Reason = "no-such-player"
	ErrPlayerDeleted   Reason = "no-such-player/deleted"
	ErrNoKey           Reason = "no-key"
	ErrTooManyPlayers  Reason = "limit/players"
)

// Refusals about taking part in a contest.
const (
	ErrWhichContest     Reason = "usage/which-contest"
	ErrNoQuestion       Reason = "usage/no-question"
	ErrNoSuchContest    Reason = "no-such-contest"
	ErrNotAContestCode  Reason = "no-such-contest/shape"
	ErrPlayerCodeGiven  Reason = "no-such-contest/player-code"
	ErrNotInContest     Reason = "not-in-contest"
	ErrSeatGone         Reason = "not-in-contest/seat-gone"
	ErrLocked           Reason = "locked"
	ErrKicked           Reason = "kicked"
	ErrFinishedToJoin   Reason = "finished/join"
	ErrNoBots           Reason = "no-bots"
	ErrBeforeFirstRound Reason = "no-round/first"
	ErrAnswerNeeded     Reason = "answer-needed"
	ErrAnswerTooLong    Reason = "too-long/answer"
)

// Refusals about hosting.
const (
	ErrNotHosting        Reason = "not-host"
	ErrNotTheHost        Reason = "not-host/of"
	ErrTitleTooLong      Reason = "too-long/title"
	ErrQuestionTooLong   Reason = "too-long/question"
	ErrWhichOfYours      Reason = "usage/which-of-yours"
	ErrWhichQuestion     Reason = "usage/which-question"
	ErrWhichLevel        Reason = "usage/which-level"
	ErrWhichRound        Reason = "usage/which-round"
	ErrWhichSeat         Reason = "usage/which-seat"
	ErrHowFarBack        Reason = "usage/how-far-back"
	ErrAllIdle           Reason = "no-round/all-idle"
	ErrHowLong           Reason = "usage/how-long"
	ErrFinishOrEnd       Reason = "usage/finish-or-end"
	ErrSameSeat          Reason = "usage/same-seat"
	ErrBadTime           Reason = "bad-time"
	ErrTooMuchTime       Reason = "bad-time/left"
	ErrNoRound           Reason = "no-round"
	ErrRoundRunning      Reason = "round-running"
	ErrFinished          Reason = "finished"
	ErrNoSuchRound       Reason = "no-such-round"
	ErrNoSuchSeat        Reason = "no-such-seat"
	ErrSeatVacated       Reason = "no-such-seat/vacated"
	ErrAmbiguousSeat     Reason = "ambiguous"
	ErrSeatNameTaken     Reason = "name-taken/seat"
	ErrNotKicked         Reason = "not-kicked"
	ErrNoSuchHeir        Reason = "no-such-player/heir"
	ErrBothPlayed        Reason = "two-players/rounds"
	ErrDifferentAnswers  Reason = "two-players/answers"
	ErrTooManyRounds     Reason = "limit/rounds"
	ErrTooManyContests   Reason = "limit/contests"
	ErrOutOfContestCodes Reason = "limit/codes"
)

// What a fault of the database becomes, for the player.
const (
	ErrUnavailable     Reason = "unavailable"
	ErrCodeUnconfirmed Reason = "unavailable/new-code"
	ErrNotSaved        Reason = "not-saved"
)

// Why a session ends, or a transport turns a connection away.
const (
	ByeQuit           Reason = "quit"
	ByeIdle           Reason = "idle"
	ByeFault          Reason = "fault"
	ByeShutdown       Reason = "shutdown"
	ByeStopped        Reason = "shutdown/local"
	ByeFull           Reason = "full"
	ByeNetworkFull    Reason = "full/network"
	ErrServerFull     Reason = "full/rejected"
	ErrNetworkFull    Reason = "full/network-rejected"
	ErrEndlessOptions Reason = "protocol"
)
