// Every word of the page, but for the class pages' in class-words.js. A translation touches only these two.

/** @import {Bin, Board, BoardRow, ContestStats, Ending, Listing, LogRow, NewBest, Place, Range} from "./shared/protocol.js" */
/** @import {Review, Round, RoundKind, RoundOver, Run, SeatRow, Standing, Theory} from "./shared/protocol.js" */

export const locale = "en";

/** @param {number | bigint} n */
export const grouped = (n) => n.toLocaleString(locale);
/** @param {number} n */
export const decimal = (n, signed = false) =>
  n.toLocaleString(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: signed ? "always" : "auto" });
/** @param {number} seconds */
export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
/** @param {string} date as 2027-01-15 */
export const day = (date) => new Date(date).toLocaleDateString(locale, { month: "short", day: "numeric", timeZone: "UTC" });
/** @param {number} n @param {string} one */
export const count = (n, one, many = `${one}s`) => `${grouped(n)} ${n === 1 ? one : many}`;
/** A user's text inside a sentence, whose direction it must not change. @param {string} text */
export const named = (text) => `\u2068${text}\u2069`;
/** @param {string} level */
export const levelName = (level) => ({ classic: "Classic", easy: "Easy", medium: "Medium", hard: "Hard" })[level] ?? level;

/** @param {number} n */
const guesses = (n) => count(n, "guess", "guesses");
/** @param {Range} range */
const span = ({ min, max }) => (min === max ? grouped(min) : `${grouped(min)} to ${grouped(max)}`);
/** @param {{level: string, adversary: boolean}} game */
const against = ({ level, adversary }) => `${levelName(level)}${adversary ? " against the adversary" : ", random number"}`;
/** @param {Place} place */
const standing = ({ rank, of, practice, tied }) =>
  `You are #${grouped(rank)} of ${grouped(of)} ${practice ? "in this practice" : "overall"}${tied ? `, tied with ${count(tied, "other")}` : ""}.`;
/** @param {{today: boolean, week: boolean}} board */
const period = ({ today, week }) => (today ? " today" : week ? " this week" : "");
/** @param {BoardRow} row */
const runScore = (row) => `${grouped(row.guesses)} in ${minutes(row.seconds ?? 0)}`;
/** @param {number} length */
const winsInARow = (length) => (length === 1 ? "One win" : `${length} wins in a row`);
/** @param {...(string | false | undefined)} all */
const sentences = (...all) => all.filter(Boolean).join(" ");

/** @template T @typedef {(value: T) => string} Phrase */
/** @typedef {{title: string, text: string, yes: string}} Question */

export const words = {
  product: "HighLow",
  pageTitle: /** @type {Phrase<string>} */ (title) => `${title} - HighLow`,
  back: "Back", cancel: "Cancel", close: "Close", save: "Save", you: "you", level: "Level", andOthers: "and more",
  andMore: /** @type {Phrase<number>} */ (n) => `and ${grouped(n)} more`,
  par: /** @type {Phrase<number>} */ (n) => `Par ${n}`,
  rank: /** @type {Phrase<number>} */ (n) => `#${grouped(n)}`,
  guesses, span, against,
  bar: { play: "Play", top: "Leaderboard", host: "Host", classes: "Classes", mod: "Moderate" },
  columns: { rank: "#", name: "Name", solved: "Solved", guesses: "Guesses", time: "Time", par: "par" },
  opponent: { label: "Against", names: { random: "Random number", adversary: "Adversary" } },

  connection: {
    lost: "The connection is lost. Trying again…",
    closed: "The connection is closed.",
    again: "Connect again",
    unanswered: "The connection was lost, so there is no answer. Check whether it worked before you try again.",
    blocked: "The server is there, but the live connection is not getting through: this network blocks WebSockets, or the server is full. Still trying…",
    otherWays: "You can play in a terminal instead:",
  },

  news: {
    started: /** @type {Phrase<number>} */ (round) => `Round ${round} has started!`,
    play: "Play it", see: "See how you did",
  },

  account: {
    yourCode: "Your player code",
    advice: /** @type {Phrase<string>} */ (name) => `Write it down and keep it secret. It is the only way to be ${named(name)} again: a browser can forget you.`,
    alias: /** @type {Phrase<string>} */ (alias) => `Outside your class, the boards call you ${alias}.`,
    noted: "I have noted it", showCode: "Show my player code", signOut: "Sign out",
    signOutUnnoted: /** @type {(name: string) => Question} */ (name) => ({
      title: `Sign ${named(name)} out?`, text: "Write down your player code first. Without it, your name and scores are lost.", yes: "Sign out anyway",
    }),
  },

  signIn: {
    tagline: "Find my number in as few guesses as you can.",
    joinTitle: "Join a contest", contestCode: "Code on the big screen", join: "Join",
    soloTitle: "Or play on your own", name: "Your name", nameOrCard: "Your name, or a card’s code", card: "The code on your card", go: "Go",
    joining: "You are joining", otherContest: "Use another contest code",
    locked: "This contest is locked. Ask the host to unlock it.", finished: "This contest is finished.",
    toHost: "Host a contest", toTeach: "Your classes", hostAdvice: "Pick a name first. Your contests and classes are kept under it.",
    haveCode: "I have a player code", returning: "Welcome back", signIn: "Sign in", otherName: "Pick another name",
    taken: /** @type {Phrase<string>} */ (name) => `The name ${named(name)} is taken`,
    takenAdvice: "If it is yours, give your player code.",
  },

  menu: {
    title: "Pick a game", back: "Menu",
    aboutRandom: "I pick a number. You might get lucky!",
    aboutAdversary: "I dodge for as long as I can. No luck, only skill.",
    unfinished: /** @type {Phrase<number>} */ (n) => `Unfinished: ${guesses(n)}`,
    others: /** @type {Record<string, [title: string, about: string]>} */ ({
      reverse: ["Reverse", "You think of a number, and the dinosaur finds it"],
      ranked: ["Ranked", "Make a run against the adversary, and climb the skill board"],
    }),
    learn: "Get better", aboutLearn: "See what was skill, and what was luck.",
    typing: "Type a command", command: "Command", run: "Run",
  },

  game: {
    roundTitle: /** @type {(round: number, practice: boolean) => string} */ (round, practice) => `${practice ? "Practice round" : "Round"} ${round}`,
    field: "Your guess", guess: "Guess", checking: "Checking…", giveUp: "Give up", again: "Play again", moreTime: "The host has given you more time!",
    first: "Guess my number", randomRule: "I will say higher or lower.", adversaryRule: "I dodge, but I never lie.",
    possible: "still possible", zoomed: "zoomed in",
    verdicts: /** @type {Record<string, string>} */ ({ higher: "Higher", lower: "Lower", correct: "Correct" }),
    than: /** @type {Phrase<number>} */ (guess) => `than ${grouped(guess)}`,
    reread: /** @type {Phrase<number>} */ (guess) => `I read that as ${grouped(guess)}.`,
    known: /** @type {Record<string, Phrase<number>>} */ ({
      tried: (guess) => `You had already tried ${grouped(guess)}. It still counts.`,
      "ruled-out": (guess) => `You had already ruled out ${grouped(guess)}. It still counts.`,
    }),
    won: /** @type {Phrase<number>} */ (n) => `Solved in ${guesses(n)}!`,
    unsolved: /** @type {Record<string, string>} */ ({ "gave up": "You gave up", "out of guesses": "Out of guesses", "out of time": "Out of time" }),
    /** @param {Ending} ending */
    ending({ status, guesses: made, par, adversary, secret, round_open }) {
      const score = made === par ? (adversary ? "That is par: nobody can do better." : "Right on par.") : `That is ${Math.abs(made - par)} ${made < par ? "under" : "over"} par.`;
      const number = secret !== undefined && `My number ${adversary && status !== "solved" ? "could have been" : "was"} ${grouped(secret)}.`;
      return sentences(number, status === "solved" && score, round_open && "Wait here for the others.");
    },
    record: /** @type {Phrase<NewBest>} */ (best) => sentences(
      `${best.today || best.week ? "Your best" : "A new best"}${best.skill ? " run" : ""}${period(best)}!`,
      best.rank > 0 && `You are #${grouped(best.rank)} of ${grouped(best.players)}${period(best)}.`),
    giveUpRound: /** @type {(round: number) => Question} */ (round) => ({
      title: `Give up round ${round}?`, text: "It will stay unsolved, and you cannot try it again.", yes: "Give it up",
    }),
    giveUpAlone: /** @type {(level: string, made: number, inRun: boolean) => Question} */ (level, made, inRun) => ({
      title: `Give up this ${levelName(level)} game?`, yes: "Give it up",
      text: `It ends after ${guesses(made)}${inRun ? ", and breaks your run" : ""}. To keep it for later, go to the menu instead.`,
    }),
  },

  lobby: {
    back: "Back to the contest", playAlone: "Play on your own", changeAnswer: "Change my answer", leave: "Leave the contest",
    youAreIn: "You are in!", waitForRound: "The next round will appear right here.", waitForOthers: "Wait here for the others.",
    hostAsks: "The host asks", onlyHostSees: "Only the host sees your answer.", answerSaved: "Your answer is saved.",
    takeSeat: "Take my seat", retry: "Try again", place: standing,
    solved: /** @type {Phrase<number>} */ (rounds) => (rounds ? `You solved ${count(rounds, "round")}.` : "Thanks for playing!"),
    cannotJoin: /** @type {Phrase<string>} */ (code) => `You cannot join ${code} now`,
    alias: /** @type {Phrase<string>} */ (alias) => `The big screen calls you ${alias}.`,
    renamed: /** @type {Phrase<string>} */ (name) => `In this contest you are now ${named(name)}.`,
    doneWith: /** @type {Phrase<number>} */ (round) => `You are done with round ${round}`,
    roundOver: /** @type {Phrase<number>} */ (round) => `Round ${round} is over`,
    result: /** @type {Phrase<RoundOver>} */ (result) => (result.void ? "The host has struck it from the standings."
      : result.solved ? `You solved it in ${guesses(result.guesses)}. Par is ${result.par}.` : "You did not solve it."),
    longOver: /** @type {(title: string, place?: Place) => string} */ (title, place) =>
      sentences(`Your last contest, ${named(title)}, is finished.`, place && !place.low && standing(place)),
    leaving: /** @type {(title: string) => Question} */ (title) => ({
      title: `Leave ${named(title)}?`, text: "You will miss its rounds. Your scores are kept, and its code brings you back.", yes: "Leave it",
    }),
  },

  dinosaur: {
    minimum: "The least that your number could be", maximum: "The most that your number could be",
    next: "Next", yes: "Yes", no: "No", undo: "Undo",
    greater: /** @type {Phrase<bigint>} */ (n) => `Is it greater than ${grouped(n)}?`,
    found: /** @type {(secret: number, asked: number) => string} */ (secret, asked) =>
      `I know your secret! It is ${grouped(secret)}.\n${asked ? `That took ${count(asked, "question")}: each answer ruled out half.` : "One suspect, no questions."}`,
    standing: "A dinosaur in costume, beside a volcano", dancing: "A dinosaur in a crown, dancing among confetti",
  },

  review: {
    button: "Review", steps: "Guess by guess", free: "Good guess",
    perfect: "Perfect play, on average", wasted: "Wasted", goodLuck: "Good luck", badLuck: "Bad luck", yours: "Your guesses", par: "Par",
    title: /** @type {Phrase<Review>} */ (review) => `${words.against(review)}${review.status === "solved" ? "" : ", unsolved"}`,
    legend: { possible: "Still possible", best: "Best guesses", mark: "Your guess" },
    cost: /** @type {(waste: number, whole: boolean) => string} */ (waste, whole) => `Wasted ${whole ? grouped(waste) : waste < 0.005 ? "a little" : decimal(waste)}`,
    possible: /** @type {(range: Range, zoomed: boolean) => string} */ (range, zoomed) => `Possible: ${span(range)}${zoomed ? " (zoomed in)" : ""}`,
    best: /** @type {Phrase<Range>} */ (range) => `Best: ${span(range)}`,
    /** @param {Review} review */
    advice({ steps, adversary, status }) {
      const first = steps.findIndex((step) => step.waste > 0);
      if (steps.length === 0) return "With no guesses, there is nothing to judge.";
      if (first < 0 && status !== "solved") return "You did not get to the end, but you wasted nothing on the way.";
      if (first < 0) return adversary ? "You wasted nothing. There was no luck in this game: that was all skill." : "You wasted nothing. That is perfect play: the rest was luck.";
      return adversary ? `You lost par at guess ${first + 1}. The adversary keeps the harder side, so make both sides equal: guess the middle.`
        : "Guess the middle of what is left, and you waste nothing.";
    },
  },

  theory: {
    button: "Theory", title: "How many guesses does it take?", halving: "Halving", aboutHalving: "The most numbers that can be left before each guess.",
    size: /** @type {Phrase<Theory>} */ (theory) => `From ${span(theory)}, that is ${count(theory.most, "number")}.`,
    points: /** @type {(theory: Theory) => [label: string, value: string, why: string][]} */ ({ fewest, most, par, covered, best_mean }) => [
      ["with best play, at most", grouped(par), `This is par. No plan can promise fewer: ${guesses(par - 1)} can cover only ${count(covered, "number")}.`],
      ["with best play, on average", decimal(best_mean), "Halving finds 1 number on the first guess, 2 on the second, 4 on the third, and so on."],
      ["with the best of luck", grouped(fewest), "Your first guess can be right."],
      ["one by one, at most", grouped(most), "Try each number in turn, and mine can be the last."],
    ],
  },

  stats: {
    title: "My stats", none: "No games yet.", games: "Games", won: "Won", best: "Best", mean: "Average",
    contests: "Contests", contest: "Contest", points: "Points",
    solved: /** @type {Phrase<ContestStats>} */ ({ solved, rounds }) => `${solved} of ${rounds}`,
  },

  ranked: {
    title: "Ranked", about: "Beat the adversary, game after game. The fewest guesses rank first, and luck cannot help.",
    noRun: "No run yet", next: "Next game",
    goal: /** @type {(length: number, par: number) => string} */ (length, par) => `${winsInARow(length)}, par ${par}`,
    best: /** @type {(row: BoardRow, players: number) => string} */ (row, players) =>
      `Your best: ${runScore(row)}${row.rank ? `, #${grouped(row.rank)} of ${grouped(players)}` : ""}`,
    leader: /** @type {Phrase<BoardRow>} */ (row) => `First: ${named(row.name)}, ${runScore(row)}`,
    toBeat: /** @type {Phrase<BoardRow>} */ (row) => `To beat: ${named(row.name)}, ${runScore(row)}`,
    total: /** @type {(made: number, par: number) => string} */ (made, par) => `Total ${grouped(made)} · par ${par}`,
    during: /** @type {Phrase<Run>} */ ({ games, length }) => `Run: game ${games.length + 1} of ${length}`,
    after: /** @type {Phrase<Run>} */ ({ games, length }) =>
      (games.length === length ? "A whole run!" : games.length ? `${count(length - games.length, "game")} to go` : "The next win starts a run"),
    replaces: /** @type {Phrase<number>} */ (made) => `One more win replaces that ${made}.`,
  },

  contest: {
    untitled: "HighLow contest", finished: "The contest is finished!", roundOver: "Round over", locked: "Locked",
    standings: "Standings", practiceResults: "Practice results", histogram: "Guesses this round",
    noScores: "No scores yet.", noneSolved: "Nobody has solved it yet.", noWinner: "Thanks for playing!", practiceOnly: "From the practice round",
    hostedBy: /** @type {Phrase<{host?: string, moderator?: boolean}>} */ ({ host, moderator }) =>
      (host ? `Hosted by ${named(host)}${moderator ? ", a moderator" : ""}` : ""),
    joined: /** @type {Phrase<number>} */ (n) => (n ? `${count(n, "player")} joined` : "Waiting for players…"),
    roundName: /** @type {Phrase<RoundKind>} */ (round) => `Round ${round.number}${round.void ? " (struck)" : round.practice ? " (practice)" : ""}: ${against(round)}`,
    progress: /** @type {Phrase<Round>} */ ({ open, done, solved, seats }) => `${grouped(open ? done : solved)} of ${grouped(seats)} ${open ? "done" : "solved"}`,
    score: /** @type {Phrase<Standing>} */ (row) => `${row.solved} solved, ${guesses(row.guesses)}`,
    bin: /** @type {Phrase<Bin>} */ (bin) => `${bin.label} guesses${bin.par ? " (par)" : ""}: ${bin.count}`,
  },

  invite: { code: "Contest code", card: "Type the code on your card", browser: "In a browser", terminal: "In a terminal", qr: "QR code of the address to join" },

  host: {
    mine: "My contests", none: "None yet.", open: "Open", finished: "Finished",
    newTitle: "Host a new contest", title: "Title", titleExample: "Year 8: binary search", create: "Create the contest",
    question: "A private question (optional)", questionExample: "Your student ID?", aboutQuestion: "Each player answers it on joining. Only you see the answers.",
    aliases: "Show aliases on the projector, in place of names", bots: "Let bots join",
    projector: "Open the projector", lock: "Locked: nobody new can join",
    gathering: "No round yet", progress: "Progress of the round", extend: "One more minute", end: "End the round",
    nextRound: "Next round", minutes: "Minutes", usualTime: "usual", practice: "Practice: no score", hints: "Show hints",
    wrapUp: "Results", finish: "Finish", reopen: "Reopen", download: "Download CSV", downloadExcel: "Download for Excel",
    erase: "Erase the contest", strike: "Strike", putBack: "Put back",
    start: /** @type {Phrase<number>} */ (round) => `Start round ${round}`,
    erased: /** @type {Phrase<string>} */ (code) => `Contest ${code} is erased`,
    ending: /** @type {(round: Round) => Question} */ ({ number, seats, done }) => ({
      title: `End round ${number} now?`, text: `${count(seats - done, "player")} will not get to finish it.`, yes: "End it",
    }),
    finishing: /** @type {(title: string) => Question} */ (title) => ({
      title: `Finish ${named(title)}?`, text: "Everybody sees the podium. You can reopen it afterwards.", yes: "Show the podium",
    }),
    erasing: /** @type {(title: string, players: number) => Question} */ (title, players) => ({
      title: `Erase ${named(title)}?`, text: `The scores and answers of its ${count(players, "player")} will be gone for good.`, yes: "Erase it",
    }),
  },

  seats: {
    none: "Nobody has joined yet.", find: "Find a player", showAnswers: "Show private answers", manage: "Edit",
    name: "Name in this contest", rename: "Rename", readmit: "Readmit", kick: "Kick out",
    aboutReseat: "Lost their code? Have them take a new name, and hand this seat to it.", heir: "Their new name", reseat: "Reseat",
    kickMany: "Kick many at once", numbers: "Seat numbers", numbersExample: "5 7 31-90", kickThese: "Kick these", kickIdle: "Kick all who never guessed",
    kicking: /** @type {(seats: string[]) => Question} */ (seats) => ({
      title: `Kick seats ${seats.join(", ")}?`, text: "They go off every screen. You can readmit them one by one.", yes: "Kick them",
    }),
    kickingIdle: { title: "Kick all who never guessed?", text: "That is everybody with no guess in any round.", yes: "Kick them" },
    states: /** @type {Record<string, string>} */ ({ stuck: "stuck", away: "away", playing: "playing", here: "here", done: "done", left: "left", kicked: "kicked" }),
    title: /** @type {Phrase<number>} */ (n) => `Players (${grouped(n)})`,
    manageSeat: /** @type {Phrase<string>} */ (name) => `Edit ${name}`,
    seat: /** @type {(seat: number, name: string) => string} */ (seat, name) => `Seat ${seat}: ${named(name)}`,
    asking: /** @type {Phrase<string[]>} */ (names) => `Still at your question: ${names.map(named).join(", ")}`,
    /** @param {SeatRow} seat */
    note({ status, guesses: made, quiet }) {
      if (quiet) return `${guesses(made)}, quiet for ${minutes(quiet)}`;
      return status === "open" || status === "solved" ? guesses(made) : status ?? "";
    },
    reseating: /** @type {(name: string, heir: string) => Question} */ (name, heir) => ({
      title: `Give the seat of ${named(name)} to ${named(heir)}?`, text: `${named(heir)} gets its scores, and ${named(name)} is out. This cannot be undone.`, yes: "Reseat",
    }),
  },

  top: {
    filters: { level: "Level", period: "Period", players: "Players" }, allLevels: "All", ownClass: "My class",
    periods: { "": "All time", week: "This week", today: "Today" }, players: { "": "Everybody", bots: "Bots" },
    skill: "Skill", fewest: "Fewest guesses", luck: "Luck", lucky: "lucky", none: "No scores yet. Be the first!",
    rule: /** @type {Phrase<Board>} */ (board) =>
      `${board.skill ? `${winsInARow(board.length ?? 1)} against the adversary` : `One game, ${span(board)}`}. Par ${board.par}.`,
    news: /** @type {(board: Board, row: BoardRow) => string} */ (board, row) =>
      `New: ${named(row.name)} is #${row.rank} on ${levelName(board.level)}${board.skill ? " skill" : ""}, with ${guesses(row.guesses)}`,
  },

  mod: {
    notYou: "This page is for the server’s moderators.", refresh: "Refresh", sure: "Are you sure?", goAhead: "Go ahead",
    names: "Newest names", anyName: "Any name", newName: "New name", hide: "Hide the name", show: "Show it", newCode: "New code", delete: "Delete",
    marks: { flagged: "flagged", hidden: "hidden", bot: "bot", moderator: "moderator" },
    sweep: "Sweep", aboutSweep: "Hides a flood of new names at once. You see the count first.", madeIn: "Names made in the last",
    times: { "10m": "10 minutes", "2m": "2 minutes", "30m": "30 minutes", "1h": "hour", "24h": "day" }, sweepThem: "Sweep", undoSweep: "Undo the last sweep",
    reset: "Empty a level’s boards", resetIt: "Empty them", contests: "Contests and classes", erase: "Erase", log: "Log",
    newCodeOf: /** @type {Phrase<string>} */ (name) => `The new code of ${named(name)}`,
    listing: /** @type {(listing: Listing, date: string) => string} */ ({ is_class, code, host, players }, date) =>
      `${is_class ? "Class" : "Contest"} ${code} by ${named(host)} · ${count(players, "player")} · ${date}`,
    entry: /** @type {Phrase<LogRow>} */ ({ operator, by, action, name, detail }) =>
      sentences(`${operator ? "The admin tool" : named(by || "Somebody deleted")}:`, action, name && named(name), detail && `(${named(detail)})`),
    deleting: /** @type {(name: string) => Question} */ (name) => ({
      title: `Delete ${named(name)}?`, text: "Their games, records, seats and answers will be gone for good.", yes: "Delete them",
    }),
    replacing: /** @type {(name: string) => Question} */ (name) => ({
      title: `Give ${named(name)} a new code?`, text: "Their old code and remembered keys will stop working.", yes: "Make a new code",
    }),
    erasingClass: /** @type {(title: string, students: number) => Question} */ (title, students) => ({
      title: `Erase ${named(title)}?`, text: `Its ${count(students, "student")} and its contests will be gone for good.`, yes: "Erase it",
    }),
  },
};
