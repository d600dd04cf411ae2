// The shapes of the server's JSON objects. docs/protocol.md describes them.

/**
 * @typedef {{min: number, max: number}} Span
 * @typedef {{guess: number, verdict: string}} Guess
 * @typedef {{label: string, count: number, par: boolean}} Bin
 * @typedef {{name: string, summary: string, par?: number, command: string}} Choice
 * @typedef {{rank: number, name: string, solved: number, guesses: number}} Standing
 * @typedef {{rank: number, name: string, guesses: number, games: number, date: string, lucky: boolean}} Score
 * @typedef {{title: string, rows: Score[], you?: Score}} Board
 * @typedef {{ssh?: string, telnet?: string, url?: string, qr?: string[]}} Invite
 * @typedef {{ink?: string, text: string}[][]} Frame
 */

/**
 * @typedef {object} Round
 * @property {string} name
 * @property {number} par
 * @property {boolean} practice
 * @property {boolean} open
 * @property {number} seconds_left
 * @property {number} done
 * @property {number} seats
 * @property {Bin[]} histogram
 * @property {Standing[]} [rows]
 * @property {Standing} [you]
 */

/**
 * @typedef {object} Contest
 * @property {string} code
 * @property {string} title
 * @property {string} status
 * @property {boolean} locked
 * @property {boolean} finished
 * @property {Standing[]} rows
 * @property {string[]} [names]
 * @property {Round} [round]
 * @property {string} [tie]
 * @property {Standing} [you]
 * @property {Invite} [join]
 * @property {string} [next]
 */

/**
 * @typedef {{level: string, par: number, adversary: boolean, history: Guess[], possible?: Span,
 *   contest?: string, round?: number, practice?: boolean, seconds_left?: number} & Span} Game
 * @typedef {Guess & {possible: Span, best: Span, window: Span, waste: number}} Step
 * @typedef {{title: string, summary: string, adversary: boolean, steps: Step[]}} Review
 * @typedef {{level: string, adversary: boolean, games: number, won: number, summary: string, histogram: Bin[]}} Stats
 * @typedef {{seat: number, name: string, alias?: string, state: string, note: string}} Seat
 * @typedef {{code: string, title: string, date: string}} Listed
 */

/**
 * @typedef {{text: string, prompt: string, question?: string, push?: boolean} & (
 *   | {type: "ok" | "notice" | "joined" | "ask" | "left" | "kicked" | "gave-up" | "signed-out" | "deleted"}
 *   | {type: "help" | "theory"}
 *   | {type: "error" | "bye" | "code", code: string}
 *   | {type: "welcome", name: string, code?: string, joined?: string, hosting?: string, choices: Choice[]}
 *   | {type: "renamed", name: string}
 *   | {type: "menu", choices: Choice[]}
 *   | {type: "game"} & Game
 *   | {type: "verdict", guesses: number, possible?: Span} & Guess
 *   | {type: "round-over", contest: string}
 *   | {type: "more-time", seconds_left: number}
 *   | {type: "review"} & Review
 *   | {type: "stats", rows: Stats[]}
 *   | {type: "reverse", says: string, frames: Frame[]}
 *   | {type: "board"} & Board
 *   | {type: "boards", boards: Board[]}
 *   | {type: "contest" | "standings" | "round-closed" | "over"} & Contest
 *   | {type: "contests", rows: Listed[]}
 *   | {type: "who", summary: string, rows: Seat[]}
 *   | {type: "export", code: string, csv: string}
 * )} Reply
 */

export {};
