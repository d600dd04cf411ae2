package judge

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// This file is all that the judge knows of human languages. Words never decide what a hint means.
// They show that hints are reversed, or they hold back an accusation that might be unfair.

func anyOf(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)` + strings.Join(patterns, "|"))
}

var (
	stackTrace = regexp.MustCompile(`Traceback \(most recent|Exception in thread "|Unhandled exception|` +
		`(?m)^panic: |panicked at|^\w*Error: `)
	// needsMore is a crash for want of a library, a file, a window or another system.
	needsMore = anyOf(`ModuleNotFound|ImportError|NoClassDefFound|UnsupportedClassVersion|Cannot find module`,
		`FileNotFound|NoSuchFile|No such file|Cannot run program|Permission|Headless|TclError|curses|windll`,
		`AttributeError: module '(os|ctypes|time)'|OutOfMemory|MemoryError|temporarily unavailable|No space left`)

	pressEnter = anyOf(`\b(press|hit|tap|push|presion[ae]|pulsa|pulse|pressione|appuyez|drücke\w*)\b.{0,10}` +
		`\b(enter|return|intro|entrée|(any|a) key|tecla|touche|taste)\b`)
	wantsAnAnswer = anyOf(`play again|another|restart|\b(or|o|ou|oder|type|write|input|choose|select|after)\b`,
		`enter (a|an|your|the|\d)\b|your (guess|name|answer|choice)|(make|take) a guess|^\W*guess|\by/n\b`)

	guessWords = anyOf(`guess|number|adivin|n[uú]mer|palpite|devine|nombre entre|zahl|tebak|angka|угад|числ|猜`)
	setupWords = anyOf(`name|level|difficult|mode\b|how many|\bm(in|ax)|bound|limit|range|option|choice|menu|select`,
		`ready|y/n|\byes\b|seed|\bage\b|\bbet\b|nivel|dificul|opci|niveau|nom\b`)
	menuLine   = regexp.MustCompile(`(?m)^\W*2\s*[-.):\]]\s*\pL`)
	refusal    = anyOf(`invalid|not valid|not a |out of (range|bounds)|error|already|must be|inv[aá]lid`)
	closeness  = anyOf(`close|warm|\bhot|near|almost|cold|\bfar\b|cerca|casi`)
	againWords = anyOf(`again|another|replay|one more|new game|continue|keep playing|restart`,
		`otra|de nuevo|novamente|rejouer|nochmal`)

	// lossWords leave no doubt that a game is lost. Any of maybeLossWords keeps a reply from counting as a win.
	lossWords = anyOf(`\byou('ve| have)? (lose|lost|loose|failed)\b`,
		`out of (tries|guess|attempt|chance|lives|turns)`)
	maybeLossWords = anyOf(lossWords.String(), `no more|better luck|r[au]n out|used (up )?all|sorry`,
		`perd[iíue]|verloren`)

	countNoun = `(guess(es)?|tr(y|ys|ies|ials?)|att?emp\w*|turns?|times|goes|moves|steps|` +
		`intentos?|tentativ\w+|essais?|coups?|versuch\w*)`
	countWords = anyOf(`\x00\S* (\w+ )?`+countNoun+`\b`,
		`\b(guesses|tries|att?emp\w*|try|count|intentos|tentativas|essais|versuche)\b[a-z ]{0,16}[:=#]? *\x00`)
	// otherTally is said of numbers that are rightly not the count of this game's guesses.
	otherTally = anyOf(`wrong|incorrect|miss|fail|unsuccess|mistake|error|extra|before|more|fewer|less|under|within`,
		`left|remain|spare|best|record|score|point|average|\bmax|\bpar\b|optimal|played|round`,
		`games|\bwins?\b.*times|\bwon\b.*times|(correct|right|high|low) guesses|previous|last`,
		`fall|err|restan|qued|falsch`)
	// thisRound names the game in hand, and so is no sign of otherTally.
	thisRound = anyOf(`\b(this|that) round\b`)
	// sumWords may speak of all games so far.
	sumWords = anyOf(`total|overall|so far|in all|altogether|gesamt`)

	newGameWords = anyOf(`play (it )?again|(another|one more|new) (game|round)\b|replay|restart`)
	greaterThan  = anyOf(`\b(greater|higher|bigger|larger|more) than \x00|\b(above|over) \x00`)
	equalWords   = anyOf(`equal|correct|exact|\bless|lower|smaller|=`)
)

const (
	upWord   = `(higher|greater|bigger|larger)`
	downWord = `(lower|smaller|less)`
	// thanTheGuess ends a sentence in a way that cannot turn its meaning round.
	thanTheGuess = `( (number|one|value))?( than (that|this|your guess|[\d,]+))?` +
		`( next time| please)?(\W+try again)?\W*$`
	interjection = `^\W*((no|nope|wrong|sorry|incorrect)\W+)?`
)

var (
	saysUp   = hintWords(`(low|small)`, upWord, downWord)
	saysDown = hintWords(`(high|big|large)`, downWord, upWord)
	// castsDoubt turns a hint round, or makes it a question of who is speaking.
	castsDoubt = anyOf(`\bnot (too|high|low|big|small|go)|n't (too|go|guess)|\bif\b`,
		`(my|secret|hidden|random)( number)? is too`)
)

func hintWords(tooMuch, towards, away string) *regexp.Regexp {
	return anyOf(
		`\btoo `+tooMuch+`\b`,
		interjection+towards+`(( number)?\W+please)?(\W+try again)?\W*$`,
		`(\b(go|try|aim|think|pick|choose|enter)|(^|[,:]|please)\W*guess)( a)?( (little|bit))* `+towards+thanTheGuess,
		`\b(my number|secret( number)?) is `+towards+thanTheGuess,
		`\bnumber is `+towards+` than your guess`,
		`\byour guess (is|was) `+away+`( than (my|the)( \w+)? (number|secret|answer))?\W*$`,
	)
}

// plainMeaning is the direction that English words give, where they leave no doubt.
func plainMeaning(text string) direction {
	var up, down bool
	for _, sentence := range strings.FieldsFunc(text, endsSentence) {
		up = up || saysUp.MatchString(sentence)
		down = down || saysDown.MatchString(sentence)
	}
	switch {
	case up == down || castsDoubt.MatchString(text):
		return none
	case up:
		return goUp
	}
	return goDown
}

func isPause(line string) bool {
	return pressEnter.MatchString(line) && !wantsAnAnswer.MatchString(line)
}

// asksForSetup reports whether a screen wants a name, a level or the like.
func asksForSetup(text string) bool {
	return setupWords.MatchString(lastLine(text)) || menuLine.MatchString(text)
}

func asksForAGuess(text string) bool { return guessWords.MatchString(text) && !asksForSetup(text) }

// mentions reports whether a prompt offers an answer, letter for letter.
func mentions(prompt, answer string) bool {
	words := strings.FieldsFunc(prompt, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.Contains(words, answer)
}

// againQuestion is the end of a text from where it asks to play again, or else its last line.
func againQuestion(text string) string {
	found := againWords.FindAllStringIndex(text, -1)
	if found == nil {
		return lastLine(text)
	}
	start := strings.LastIndexAny(text[:found[len(found)-1][0]], "\n!.") + 1
	return text[start:]
}
