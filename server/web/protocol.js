// Generated from internal/protocol by: go test ./internal/view -run PageTypes -update

/**
 * @typedef {{guess: number, verdict: string}} Answer
 * @typedef {{code: string, title: string, asks: string}} Ask
 * @typedef {{label: string, count: number, par: boolean}} Bin
 * @typedef {{level: string, today: boolean, bots: boolean, min: number, max: number, title: string, par: number, players: number, rows: BoardRow[], you?: BoardRow}} Board
 * @typedef {{level: string, today: boolean, bots: boolean}} BoardName
 * @typedef {{rank: number, name: string, guesses: number, games: number, date: string, lucky: boolean, own?: boolean}} BoardRow
 * @typedef {{boards: Board[]}} Boards
 * @typedef {{code: string, contest?: string}} Bye
 * @typedef {{name: string, summary: string, par?: number, command: string, range?: Range, digits?: number, unfinished?: number, unfinished_adversary?: number}} Choice
 * @typedef {{code: string, title: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, join?: Join, next?: string, stage?: string, next_round?: RoundKind}} Contest
 * @typedef {{code: string, title: string}} ContestName
 * @typedef {{code: string, title: string, date: string, finished: boolean}} ContestRow
 * @typedef {{rows: ContestRow[]}} Contests
 * @typedef {{case: string, contest?: string, next?: string, stage?: string, next_round?: RoundKind}} Done
 * @typedef {{status: string, guesses: number, par: number, adversary: boolean, secret?: number, round_open?: boolean, record?: NewBest}} Ending
 * @typedef {{code: string, contest?: string}} Error
 * @typedef {{code: string, csv: string}} Export
 * @typedef {{code: string, title: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, join?: Join, next?: string, stage?: string, next_round?: RoundKind, place?: Place}} Finished
 * @typedef {{id: string, level: string, min: number, max: number, par: number, guesses: number, adversary: boolean, history: Answer[], possible?: Range, contest?: string, round?: number, practice?: boolean, seconds_left?: number, ending?: Ending}} Game
 * @typedef {{guesses: number, secret?: number, ending: Ending}} GaveUp
 * @typedef {{topic: string, groups?: HelpGroup[], command?: HelpEntry}} Help
 * @typedef {{name: string, options: string, about: string, example: string}} HelpEntry
 * @typedef {{name: string, title: string, commands: HelpEntry[]}} HelpGroup
 * @typedef {{possible: Range}} Hint
 * @typedef {{code: string, title: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, join?: Join, next?: string, stage?: string, next_round?: RoundKind}} Hosted
 * @typedef {{ssh?: string, telnet?: string, url?: string, projector?: string, qr?: string[]}} Join
 * @typedef {{code: string, title: string, name: string, alias?: string, asks?: string, done_with?: number, waiting?: boolean}} Joined
 * @typedef {{choices: Choice[]}} Menu
 * @typedef {{contest: string, round: number, seconds_left: number}} MoreTime
 * @typedef {{level: string, today: boolean, bots: boolean, rank: number, players: number}} NewBest
 * @typedef {{code: string}} NewCode
 * @typedef {{next?: string, stage?: string, next_round?: RoundKind}} NextStep
 * @typedef {{}} Nothing
 * @typedef {{case: string, contest?: string}} Notice
 * @typedef {{code: string, contest?: string}} Objection
 * @typedef {{code: string, title: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, join?: Join, next?: string, stage?: string, next_round?: RoundKind, place?: Place, old?: boolean}} Over
 * @typedef {{rank: number, of: number, tied: number, practice: boolean}} Place
 * @typedef {{code: string, title: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, join?: Join, next?: string, stage?: string, next_round?: RoundKind}} Projected
 * @typedef {{min: number, max: number}} Range
 * @typedef {{name: string}} Renamed
 * @typedef {{do?: string, args?: string[], say?: string, prompt?: string, game?: string, guesses?: number, contest?: string, round?: number, token?: string}} Request
 * @typedef {{code: string, title: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, join?: Join, next?: string, stage?: string, next_round?: RoundKind}} Results
 * @typedef {{moment: string, says: string, frames: SceneRun[][][], secret?: number, greater_than?: string, answered: number}} Reverse
 * @typedef {{title: string, summary: string, level: string, adversary: boolean, status: string, guesses: number, par: number, best_mean: number, waste: number, luck: number, steps: ReviewStep[], sum?: Sum}} Review
 * @typedef {{guess: number, verdict: string, possible: Range, best: Range, waste: number, window: Range}} ReviewStep
 * @typedef {{number: number, level: string, adversary: boolean, practice: boolean, void: boolean, name: string, par: number, open: boolean, seconds_left: number, done: number, solved: number, seats: number, histogram: Bin[], rows?: Standing[], you?: Standing, scorers?: number, winners?: number}} Round
 * @typedef {{code: string, title: string, locked: boolean, finished: boolean, players: number, status: string, tie?: string, names?: string[], round?: Round, rounds: RoundKind[], rows: Standing[], you?: Standing, scorers: number, winners: number, join?: Join, next?: string, stage?: string, next_round?: RoundKind}} RoundClosed
 * @typedef {{number: number, level: string, adversary: boolean, practice: boolean, void: boolean}} RoundKind
 * @typedef {{contest: string, round: number, void: boolean, solved: boolean, guesses: number, par: number, place?: Place}} RoundOver
 * @typedef {{ink?: string, text: string}} SceneRun
 * @typedef {{seat: number, name: string, alias?: string, state: string, guesses: number, status?: string, quiet?: number, answer?: string, note: string}} SeatRow
 * @typedef {{rank: number, name: string, solved: number, guesses: number, own?: boolean}} Standing
 * @typedef {{rows: StatsRow[]}} Stats
 * @typedef {{level: string, adversary: boolean, games: number, won: number, best?: number, mean?: number, summary: string, histogram: Bin[]}} StatsRow
 * @typedef {{guess: number, verdict: string, possible: Range, best: Range, waste: number}} Step
 * @typedef {{perfect: number, wasted: number, luck: number}} Sum
 * @typedef {{rows: Standing[], you?: Standing, scorers: number, winners: number}} Table
 * @typedef {{min: number, max: number, fewest: number, most: number, par: number, best_mean: number, halves: number[], covered: number}} Theory
 * @typedef {{guess: number, verdict: string, guesses: number, possible?: Range, missed?: Answer[], known?: string, reread?: boolean, seconds_left?: number, ending?: Ending}} Verdict
 * @typedef {{name: string, code?: string, joined?: string, hosting?: string, choices: Choice[]}} Welcome
 * @typedef {{summary: string, rows: SeatRow[], asks?: string, asking?: string[], round?: number, seconds_left?: number}} Who
 */

/**
 * @typedef {{text: string, prompt?: string, question?: string, push?: boolean, message?: string, also?: Reply[]} & (
 *   | {type: "ask"} & Ask
 *   | {type: "board"} & Board
 *   | {type: "boards"} & Boards
 *   | {type: "bye"} & Bye
 *   | {type: "contests"} & Contests
 *   | {type: "ok"} & Done
 *   | {type: "error"} & Error
 *   | {type: "export"} & Export
 *   | {type: "standings"} & Finished
 *   | {type: "game"} & Game
 *   | {type: "gave-up"} & GaveUp
 *   | {type: "help"} & Help
 *   | {type: "ok"} & Hint
 *   | {type: "contest"} & Hosted
 *   | {type: "joined"} & Joined
 *   | {type: "menu"} & Menu
 *   | {type: "more-time"} & MoreTime
 *   | {type: "code"} & NewCode
 *   | {type: "ok"} & Nothing
 *   | {type: "deleted" | "kicked" | "left" | "notice" | "ok" | "signed-out"} & Notice
 *   | {type: "error"} & Objection
 *   | {type: "over"} & Over
 *   | {type: "contest"} & Projected
 *   | {type: "renamed"} & Renamed
 *   | {type: "standings"} & Results
 *   | {type: "reverse"} & Reverse
 *   | {type: "review"} & Review
 *   | {type: "round-closed"} & RoundClosed
 *   | {type: "round-over"} & RoundOver
 *   | {type: "stats"} & Stats
 *   | {type: "theory"} & Theory
 *   | {type: "verdict"} & Verdict
 *   | {type: "welcome"} & Welcome
 *   | {type: "who"} & Who
 * )} Reply
 */

export const lowSeconds = 30;
