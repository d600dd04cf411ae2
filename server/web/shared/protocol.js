// Generated from internal/protocol by: go test ./internal/view -run PageTypes -update

/**
 * @typedef {{homework?: HomeworkRow[], for_homework?: boolean, not_homework?: HomeworkRow}} AboutHomework
 * @typedef {{guess: number, verdict: string}} Answer
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, asks: string}} Ask
 * @typedef {{number: number, level: string, par: number, bot?: boolean, due: string, overdue: boolean, opens?: string, own_due?: boolean, class: ClassName, overlaps?: Assignment[], others?: Assigned[]}} Assigned
 * @typedef {{number: number, level: string, par: number, bot?: boolean, due: string, overdue: boolean, opens?: string, own_due?: boolean}} Assignment
 * @typedef {{label: string, count: number, par: boolean}} Bin
 * @typedef {{level: string, today: boolean, week: boolean, bots: boolean, skill: boolean, min: number, max: number, puzzle?: string, eggs?: number, lies?: number, date?: string, title: string, par: number, players: number, rows: BoardRow[], you?: BoardRow, length?: number, run_game?: number, class?: ClassName, outsider?: boolean, join?: Join}} Board
 * @typedef {{level: string, today: boolean, week: boolean, bots: boolean, skill: boolean}} BoardName
 * @typedef {{rank: number, name: string, guesses: number, games: number, date: string, lucky: boolean, seconds?: number, set_at?: number, own?: boolean, low?: boolean}} BoardRow
 * @typedef {{boards: Board[], skill: Board[], puzzles: Board[], class?: ClassName, outsider?: boolean, join?: Join}} Boards
 * @typedef {{code: string, contest?: string, columns?: ListColumn[]}} Bye
 * @typedef {{class: ClassName, rows: Student[], join: Join, updated?: boolean}} Cards
 * @typedef {{name: string, summary: string, par?: number, command: string, range?: Range, puzzle?: string, eggs?: number, lies?: number, date?: string, digits?: number, daily?: DailyChoice, unfinished?: number, unfinished_adversary?: number}} Choice
 * @typedef {{code: string, title: string, aliases: boolean, students: number, teachers: string[], maker: boolean, join: Join}} Class
 * @typedef {{code: string, title: string}} ClassName
 * @typedef {{class: ClassName, old_title: string}} ClassRenamed
 * @typedef {{class: ClassName, rows: Progress[], styles: StyleCount[], homework: HomeworkCount[], contests: ContestRow[]}} ClassReport
 * @typedef {{rows: Listing[]}} Classes
 * @typedef {{key: string, title?: string, label: string, made_at?: string, running?: boolean, homework?: Assignment}} Column
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, outsider?: boolean, join?: Join, race?: Race, next?: string, stage?: string, next_round?: RoundKind}} Contest
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string}} ContestName
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, finished: boolean, made_at: string}} ContestRow
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, date: string, rounds: number, solved: number, guesses: number, state: string, points?: number}} ContestStats
 * @typedef {{rows: ContestRow[]}} Contests
 * @typedef {{id: string, min: number, max: number, puzzle?: string, eggs?: number, lies?: number, date?: string, status: string, guesses: number, par: number, streak: number, share: string}} Daily
 * @typedef {{date: string, players: number, streak: number, status?: string, guesses?: number}} DailyChoice
 * @typedef {{games: number, won: number, at_par: number, streak: number, summary: string}} DailyStats
 * @typedef {{case: string, contest?: string, name?: string, offer?: string, count?: number, next?: string, stage?: string, next_round?: RoundKind}} Done
 * @typedef {{number: number, level: string, par: number, bot?: boolean, due: string, overdue: boolean, opens?: string, own_due?: boolean, class: ClassName, student?: Student, was: string, class_due?: string, keep_later?: number}} DueMoved
 * @typedef {{status: string, guesses: number, par: number, adversary: boolean, secret?: number, lie?: number, why?: string, daily?: Daily, round_open?: boolean, in_race?: boolean, run?: Run, record?: NewBest, homework?: HomeworkRow[], for_homework?: boolean, not_homework?: HomeworkRow}} Ending
 * @typedef {{code: string, contest?: string, columns?: ListColumn[]}} Error
 * @typedef {{key: string, title?: string, label: string, made_at?: string, running?: boolean, homework?: Assignment, state: string, points?: number, computed?: number, changed_by?: string, changed_at?: string, why: string, rounds?: RoundPoints[], kicked?: boolean, tries?: number, guesses?: number, late?: boolean, games?: number[], counted?: number[]}} ExplainedMark
 * @typedef {{code: string, csv?: string, xlsx?: string, without_id?: string[], not_for_canvas?: boolean}} Export
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, outsider?: boolean, join?: Join, race?: Race, next?: string, stage?: string, next_round?: RoundKind, place?: Place}} Finished
 * @typedef {{id: string, level: string, min: number, max: number, puzzle?: string, eggs?: number, lies?: number, date?: string, rule?: string[], eggs_left?: number, par: number, guesses: number, adversary: boolean, history: Answer[], possible?: Range, fits?: Range[], need_lie?: Range[], contest?: string, round?: number, practice?: boolean, in_race?: boolean, seconds_left?: number, time_factor?: number, homework?: HomeworkRow[], for_homework?: boolean, not_homework?: HomeworkRow, run?: Run, ending?: Ending}} Game
 * @typedef {{guesses: number, secret?: number, ending: Ending}} GaveUp
 * @typedef {{class: ClassName, columns: Column[], rows: GradebookRow[]}} Gradebook
 * @typedef {{row?: number, name: string, id: string, code?: string, alias?: string, card_tag?: string, signed_in?: boolean, last_played_at?: string, time_factor?: number, marks: Mark[]}} GradebookRow
 * @typedef {{topic: string, groups?: HelpGroup[], command?: HelpEntry}} Help
 * @typedef {{name: string, options: string, about: string, example: string}} HelpEntry
 * @typedef {{name: string, title: string, commands: HelpEntry[]}} HelpGroup
 * @typedef {{possible: Range, fits?: Range[], need_lie?: Range[]}} Hint
 * @typedef {{class: ClassName, rows: HomeworkRow[], marks: ExplainedMark[], time_factor?: number, starters?: Starter[]}} Homework
 * @typedef {{number: number, level: string, par: number, bot?: boolean, due: string, overdue: boolean, opens?: string, own_due?: boolean, done: number, late: number, excused: number, own_dates?: OwnDate[]}} HomeworkCount
 * @typedef {{number: number, level: string, par: number, bot?: boolean, due: string, overdue: boolean, opens?: string, own_due?: boolean, guesses: number, points?: number, late: boolean, command: string, state: string, to_do: boolean, can_improve: boolean}} HomeworkRow
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, outsider?: boolean, join?: Join, race?: Race, next?: string, stage?: string, next_round?: RoundKind}} Hosted
 * @typedef {{cards: boolean, url?: string, ssh?: string, warning?: boolean}} Insecure
 * @typedef {{name: string, code: string}} IssuedCode
 * @typedef {{ssh?: string, telnet?: string, url?: string, projector?: string, qr?: string[]}} Join
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, name: string, alias?: string, asks?: string, done_with?: number, waiting?: boolean, race?: Race}} Joined
 * @typedef {{possible: Range, fits?: Range[], need_lie?: Range[]}} Known
 * @typedef {{contest: string, round: number, seconds_left: number}} LessTime
 * @typedef {{number: number, heading: string, examples: string[], name_part?: number, id?: boolean}} ListColumn
 * @typedef {{place: number, name: string, id: string, outcome: string, row?: number, old_name?: string, gains_id?: boolean, old_id?: string, unanswered?: boolean, maybe?: number}} ListEntry
 * @typedef {{line: number, text: string}} ListLine
 * @typedef {{code: string, title: string, host: string, is_class: boolean, players: number, flagged: boolean, finished: boolean, made_at: string}} Listing
 * @typedef {{rows: LogRow[]}} Log
 * @typedef {{by: string, operator: boolean, action: string, name?: string, detail?: string, former_name?: string, at: string}} LogRow
 * @typedef {{state: string, points?: number, computed?: number, changed_by?: string, changed_at?: string}} Mark
 * @typedef {{class: ClassName, student: Student, mark: ExplainedMark}} MarkSet
 * @typedef {{choices: Choice[], homework?: number, waiting?: Waiting[]}} Menu
 * @typedef {{contest: string, round: number, seconds_left: number}} MoreTime
 * @typedef {{name: string, flagged: boolean, hidden: boolean, bot: boolean, moderator: boolean, alias?: string, made_at: string}} NameRow
 * @typedef {{rows: NameRow[], more?: number}} Names
 * @typedef {{level: string, today: boolean, week: boolean, bots: boolean, skill: boolean, rank: number, players: number}} NewBest
 * @typedef {{code: string}} NewCode
 * @typedef {{next?: string, stage?: string, next_round?: RoundKind}} NextStep
 * @typedef {{}} Nothing
 * @typedef {{case: string, contest?: string, name?: string, offer?: string, count?: number}} Notice
 * @typedef {{number: number, guess: number, verdict: string, possible: Range, fits?: Range[], need_lie?: Range[], best: Range, waste: number, lost?: boolean}} NumberedStep
 * @typedef {{code: string, contest?: string, columns?: ListColumn[]}} Objection
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, outsider?: boolean, join?: Join, race?: Race, next?: string, stage?: string, next_round?: RoundKind, place?: Place, old?: boolean}} Over
 * @typedef {{rows: Listing[], more?: number}} Overview
 * @typedef {{row: number, due: string}} OwnDate
 * @typedef {{playing_time?: number, too_fast?: boolean}} Pace
 * @typedef {{rank: number, of: number, tied: number, low?: boolean, solved: number, practice: boolean}} Place
 * @typedef {{contest?: string, title: string, summary: string, round?: number, name?: string, style?: string, level: string, puzzle?: string, eggs?: number, lies?: number, date?: string, adversary: boolean, status: string, guesses: number, par: number, best_mean?: number, waste: number, luck: number, steps: ReviewStep[], lie?: number, playing_time?: number, too_fast?: boolean, sum?: Sum, at: string, contest_title?: string, practice?: boolean, void?: boolean}} PlayedGame
 * @typedef {{class: ClassName, entries: ListEntry[], rows: Student[], missing?: Student[], new_columns?: boolean, changes: boolean, without_id?: string[], columns: ListColumn[], skipped?: ListLine[]}} Preview
 * @typedef {{row?: number, name: string, id: string, code?: string, alias?: string, card_tag?: string, signed_in?: boolean, last_played_at?: string, time_factor?: number, first: string, style: string, games: number, improved: boolean, needs_help: boolean, not_solving?: boolean, missing: number[], overdue: number[], unsolved: number[], late: number[]}} Progress
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, outsider?: boolean, join?: Join, race?: Race, next?: string, stage?: string, next_round?: RoundKind}} Projected
 * @typedef {{round: number, at_par: number, over_par: number, lost: number, unfinished: number}} PuzzleRound
 * @typedef {{level: string, min: number, max: number, puzzle?: string, eggs?: number, lies?: number, date?: string, par: number, covered: number, ladder?: number[], paragraphs: string[]}} PuzzleTheory
 * @typedef {{level: string, par: number, stage: string, starts_in?: number, racers: Racer[]}} Race
 * @typedef {{name: string, own?: boolean, status: string, guesses: number, rank?: number, time?: number}} Racer
 * @typedef {{min: number, max: number}} Range
 * @typedef {{cards_only?: boolean, insecure?: Insecure}} Ready
 * @typedef {{name: string}} Renamed
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, rounds: RoundKind[], rows: ReportRow[], visit: number, styles: StyleCount[], puzzles?: PuzzleRound[]}} Report
 * @typedef {{round: number, style: string, status: string, guesses: number, par: number, playing_time?: number, too_fast?: boolean, puzzle?: string, waste?: number, first_waste?: NumberedStep}} ReportGame
 * @typedef {{seat: number, name: string, style: string, games: ReportGame[], advice?: string}} ReportRow
 * @typedef {{do?: string, args?: string[], say?: string, prompt?: string, game?: string, guesses?: number, contest?: string, round?: number, class?: string, ask?: boolean, agree?: string, token?: string}} Request
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, outsider?: boolean, join?: Join, race?: Race, next?: string, stage?: string, next_round?: RoundKind}} Results
 * @typedef {{moment: string, says: string, frames: SceneRun[][][], secret?: number, greater_than?: string, answered: number}} Reverse
 * @typedef {{title: string, summary: string, round?: number, name?: string, style?: string, level: string, puzzle?: string, eggs?: number, lies?: number, date?: string, adversary: boolean, status: string, guesses: number, par: number, best_mean?: number, waste: number, luck: number, steps: ReviewStep[], lie?: number, playing_time?: number, too_fast?: boolean, sum?: Sum}} Review
 * @typedef {{guess: number, verdict: string, possible: Range, fits?: Range[], need_lie?: Range[], best: Range, waste: number, lost?: boolean, window: Range}} ReviewStep
 * @typedef {{class: ClassName, rows: Student[]}} Roster
 * @typedef {{number: number, level: string, adversary: boolean, practice: boolean, void: boolean, name: string, par: number, open: boolean, seconds_left: number, finishing?: boolean, sealed?: boolean, done: number, solved: number, on_par: number, seats: number, histogram: Bin[], rows?: Standing[], you?: Standing, scorers?: number, winners?: number}} Round
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, outsider?: boolean, join?: Join, race?: Race, next?: string, stage?: string, next_round?: RoundKind}} RoundClosed
 * @typedef {{number: number, level: string, adversary: boolean, practice: boolean, void: boolean}} RoundKind
 * @typedef {{contest: string, round: number, void: boolean, solved: boolean, guesses: number, par: number, place?: Place, status: string, unaided?: boolean}} RoundOver
 * @typedef {{round: number, status: string, guesses: number, par: number, points: number}} RoundPoints
 * @typedef {{puzzle?: string, eggs?: number, lies?: number, date?: string}} Rule
 * @typedef {{level: string, length: number, par: number, games: number[], guesses: number, seconds: number, game_seconds?: number, best?: BoardRow, to_beat?: BoardRow, players: number}} Run
 * @typedef {{ink?: string, text: string}} SceneRun
 * @typedef {{code: string, title: string, host?: string, moderator?: boolean, cards?: boolean, class?: string, class_title?: string, name?: string, alias?: string, asks?: string, kicked?: boolean, finished?: boolean, playing?: number, done_with?: number, time_up_in?: number, result?: RoundOver, place?: Place, standings?: Contest, race?: Race, may_learn?: boolean, review?: number, homework_changes?: number, why_unnamed?: string}} Seat
 * @typedef {{seat: number, name: string, alias?: string, state: string, guesses: number, status?: string, quiet?: number, answer?: string, time_factor?: number, seconds_left?: number, note: string}} SeatRow
 * @typedef {{class?: ClassName, outsider?: boolean, join?: Join}} Setting
 * @typedef {{name: string, sheets: number, list: string, hidden?: number}} Sheet
 * @typedef {{rank: number, name: string, solved: number, guesses: number, own?: boolean}} Standing
 * @typedef {{}} StandingsChanged
 * @typedef {{file: string, url?: string, command: string}} Starter
 * @typedef {{rows: StatsRow[], daily?: DailyStats, contests: ContestStats[]}} Stats
 * @typedef {{level: string, adversary: boolean, games: number, won: number, best?: number, mean?: number, summary: string, histogram: Bin[]}} StatsRow
 * @typedef {{guess: number, verdict: string, possible: Range, fits?: Range[], need_lie?: Range[], best: Range, waste: number, lost?: boolean}} Step
 * @typedef {{row?: number, name: string, id: string, code?: string, alias?: string, card_tag?: string, signed_in?: boolean, last_played_at?: string, time_factor?: number}} Student
 * @typedef {{row?: number, name: string, id: string, code?: string, alias?: string, card_tag?: string, signed_in?: boolean, last_played_at?: string, time_factor?: number, games: PlayedGame[], homework: HomeworkRow[], class: ClassName, marks: ExplainedMark[], bot_games?: PlayedGame[]}} StudentReport
 * @typedef {{style: string, counts: number[], means: string, ask: string}} StyleCount
 * @typedef {{perfect: number, wasted: number, luck: number}} Sum
 * @typedef {{rows: Standing[], you?: Standing, scorers: number, winners: number}} Table
 * @typedef {{min: number, max: number, fewest: number, most: number, par: number, best_mean: number, halves: number[], covered: number}} Theory
 * @typedef {{class: ClassName, student: Student}} TimeSet
 * @typedef {{contest: string, round: number}} TimeUp
 * @typedef {{guess: number, verdict: string, guesses: number, possible?: Range, fits?: Range[], need_lie?: Range[], eggs?: number, cracked?: boolean, missed?: Answer[], known?: string, reread?: boolean, seconds_left?: number, ending?: Ending}} Verdict
 * @typedef {{level: string, names: string[]}} Waiting
 * @typedef {{name: string, code?: string, joined?: string, hosting?: string, class?: ClassName, alias?: string, teaches?: string, moderator?: boolean, language?: string, may_host: boolean, choices: Choice[], homework?: number, waiting?: Waiting[]}} Welcome
 * @typedef {{columns: ListColumn[]}} WhichNames
 * @typedef {{summary: string, rows: SeatRow[], asks?: string, asking?: string[], absent?: string[], finishing?: boolean, round?: number, seconds_left?: number}} Who
 * @typedef {{place: number, name: string, id: string, outcome: string, row?: number, old_name?: string, gains_id?: boolean, old_id?: string, unanswered?: boolean, maybe?: number, missing: Student[]}} WhoIs
 */

/**
 * @typedef {{text: string, prompt?: string, question?: string, push?: boolean, message?: string, also?: Reply[]} & (
 *   | {type: "ask"} & Ask
 *   | {type: "assigned"} & Assigned
 *   | {type: "board"} & Board
 *   | {type: "boards"} & Boards
 *   | {type: "bye"} & Bye
 *   | {type: "cards"} & Cards
 *   | {type: "class"} & Class
 *   | {type: "class-renamed"} & ClassRenamed
 *   | {type: "class-report"} & ClassReport
 *   | {type: "classes"} & Classes
 *   | {type: "contests"} & Contests
 *   | {type: "daily"} & Daily
 *   | {type: "ok"} & Done
 *   | {type: "due-moved"} & DueMoved
 *   | {type: "error"} & Error
 *   | {type: "export"} & Export
 *   | {type: "standings"} & Finished
 *   | {type: "game"} & Game
 *   | {type: "gave-up"} & GaveUp
 *   | {type: "gradebook"} & Gradebook
 *   | {type: "help"} & Help
 *   | {type: "ok"} & Hint
 *   | {type: "homework"} & Homework
 *   | {type: "contest"} & Hosted
 *   | {type: "issued-code"} & IssuedCode
 *   | {type: "joined"} & Joined
 *   | {type: "less-time"} & LessTime
 *   | {type: "log"} & Log
 *   | {type: "mark-set"} & MarkSet
 *   | {type: "menu"} & Menu
 *   | {type: "more-time"} & MoreTime
 *   | {type: "names"} & Names
 *   | {type: "code"} & NewCode
 *   | {type: "ok"} & Nothing
 *   | {type: "confirm" | "deleted" | "kicked" | "left" | "notice" | "ok" | "signed-out"} & Notice
 *   | {type: "error"} & Objection
 *   | {type: "over"} & Over
 *   | {type: "overview"} & Overview
 *   | {type: "preview"} & Preview
 *   | {type: "contest"} & Projected
 *   | {type: "theory"} & PuzzleTheory
 *   | {type: "race"} & Race
 *   | {type: "ok"} & Ready
 *   | {type: "renamed"} & Renamed
 *   | {type: "report"} & Report
 *   | {type: "standings"} & Results
 *   | {type: "reverse"} & Reverse
 *   | {type: "review"} & Review
 *   | {type: "roster"} & Roster
 *   | {type: "round-closed"} & RoundClosed
 *   | {type: "round-over"} & RoundOver
 *   | {type: "seat"} & Seat
 *   | {type: "sheet"} & Sheet
 *   | {type: "ok"} & StandingsChanged
 *   | {type: "stats"} & Stats
 *   | {type: "student-report"} & StudentReport
 *   | {type: "theory"} & Theory
 *   | {type: "time-set"} & TimeSet
 *   | {type: "time-up"} & TimeUp
 *   | {type: "verdict"} & Verdict
 *   | {type: "welcome"} & Welcome
 *   | {type: "which-names"} & WhichNames
 *   | {type: "who"} & Who
 *   | {type: "who-is"} & WhoIs
 * )} Reply
 */

export const lowSeconds = 30;
export const ping = "{\"ping\":true}";
