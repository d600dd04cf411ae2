package store

import (
	"database/sql"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"highlow/game"
)

// The types here let a query scan straight into the fields of the game's types.

// instant scans microseconds, and NULL as the zero time.
type instant time.Time

func (t *instant) Scan(value any) error {
	switch micros := value.(type) {
	case nil:
		*t = instant{}
	case int64:
		*t = instant(time.UnixMicro(micros))
	default:
		return fmt.Errorf("a stored time is %T", value)
	}
	return nil
}

// microsOrNil is what instant scans.
func microsOrNil(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UnixMicro()
}

type levelName game.Level

func (l *levelName) Scan(value any) error {
	name, _ := value.(string)
	level, ok := game.LevelWithKey(name)
	if !ok {
		return fmt.Errorf("a stored level is %q", name)
	}
	*l = levelName(level)
	return nil
}

type numberList []int64

func (l *numberList) Scan(value any) error {
	var text sql.NullString
	if err := text.Scan(value); err != nil {
		return err
	}
	*l = nil
	for field := range strings.FieldsSeq(text.String) {
		n, err := strconv.ParseInt(field, 10, 64)
		if err != nil {
			return err
		}
		*l = append(*l, n)
	}
	return nil
}

func joinNumbers(numbers []int64) string {
	text := make([]byte, 0, 32)
	for i, n := range numbers {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, n, 10)
	}
	return string(text)
}

// verdicts are stored by their first letters.
var verdicts = map[rune]game.Verdict{'h': game.Higher, 'l': game.Lower, 'c': game.Correct}

type answerList []game.Verdict

func (l *answerList) Scan(value any) error {
	letters, _ := value.(string)
	*l = slices.Grow(answerList(nil), len(letters))
	for _, letter := range letters {
		verdict, ok := verdicts[letter]
		if !ok {
			return fmt.Errorf("a stored answer is %q", letter)
		}
		*l = append(*l, verdict)
	}
	return nil
}

func joinAnswers(answers []game.Verdict) string {
	letters := make([]byte, len(answers))
	for i, verdict := range answers {
		letters[i] = verdict[0]
	}
	return string(letters)
}

// gameColumns scans "level, adversary, secret, guesses, answers, status", and then more.
func gameColumns(g *game.Game, more ...any) []any {
	return append([]any{
		(*levelName)(&g.Level), &g.Adversary, &g.Secret, (*numberList)(&g.Guesses), (*answerList)(&g.Answers),
		&g.Status,
	}, more...)
}

// pauseList scans what joinPauses writes.
type pauseList struct{ last **game.Pause }

func (l pauseList) Scan(value any) error {
	var micros numberList
	err := micros.Scan(value)
	*l.last = nil
	for i := len(micros) - 2; i >= 0; i -= 2 {
		*l.last = &game.Pause{From: time.UnixMicro(micros[i]), To: time.UnixMicro(micros[i+1]), Earlier: *l.last}
	}
	return err
}

func joinPauses(last *game.Pause) string {
	var micros []int64
	for pause := last; pause != nil; pause = pause.Earlier {
		micros = append(micros, pause.From.UnixMicro(), pause.To.UnixMicro())
	}
	return joinNumbers(micros)
}

const roundFields = `r.number, r.level, r.adversary, r.practice, r.hints, r.void, r.open, r.started_at, r.deadline,
	r.pauses`

// roundColumns scans roundFields, and then more.
func roundColumns(r *game.Round, more ...any) []any {
	return append([]any{
		&r.Number, (*levelName)(&r.Level), &r.Adversary, &r.Practice, &r.Hints, &r.Void, &r.Open,
		(*instant)(&r.StartedAt), (*instant)(&r.Deadline), pauseList{&r.LastPause},
	}, more...)
}
