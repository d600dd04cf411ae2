package store

import (
	"strconv"
	"time"

	"highlow/game"
	"highlow/internal/identity"
)

// Card is a student with their player code, which is stored only as hashes.
type Card struct {
	game.Student
	Code string
}

// cardTagLength is how much of a card's hash tells it from the student's other cards, and is no help in guessing it.
const cardTagLength = 6

// Tag is the CardTag that the student has while this card works.
func (c Card) Tag() string { return codeKey(c.Code)[:cardTagLength] }

// PlayerWithCard finds the student whom a code was made for. Check it against their CodeHash.
func (tx *Tx) PlayerWithCard(code string) (Player, bool) {
	return tx.player(`p.id = (SELECT player FROM students WHERE card_hash = $1)`, codeKey(code))
}

// NoteSignIn notes that a student has used their card.
func (tx *Tx) NoteSignIn(player int64) {
	tx.exec(`UPDATE students SET signed_in = TRUE WHERE player = $1 AND NOT signed_in`, player)
}

// Roster reads a class's list, without LastPlayed.
func (tx *Tx) Roster(class string) (roster game.Roster) {
	tx.query(`SELECT headings FROM classes WHERE code = $1`, class).one(fromJSON[[]game.Column]{&roster.Columns})
	roster.Students = tx.students(`ORDER BY s.number`, class)
	return roster
}

// Student finds a player in a class's list.
func (tx *Tx) Student(class string, player int64) (game.Student, bool) {
	return first(tx.students(`AND s.player = $2`, class, player))
}

func (tx *Tx) students(ending string, args ...any) (students []game.Student) {
	var s game.Student
	tx.query(`SELECT s.player, s.number, s.name, s.school_id, s.cells, p.name, s.signed_in, s.extra_time,
		s.added_at, SUBSTR(s.card_hash, 1, `+strconv.Itoa(cardTagLength)+`)
		FROM students s JOIN players p ON p.id = s.player WHERE s.class = $1 `+ending, args...).
		each(func() { students = append(students, s) },
			&s.Player, &s.Number, &s.Name, &s.ID, fromJSON[[]string]{&s.Cells}, &s.Alias, &s.SignedIn,
			(*int)(&s.ExtraTime), (*instant)(&s.AddedAt), &s.CardTag)
	return students
}

// LastPlayed gives when each of some students last ended a solo game or moved in a round, if they have.
func (tx *Tx) LastPlayed(students []int64) map[int64]time.Time {
	played := map[int64]time.Time{}
	var player, solo, round int64
	tx.query(`SELECT p.id, COALESCE((SELECT ended_at FROM last_games WHERE player = p.id), 0),
		COALESCE((SELECT MAX(moved_at) FROM entries WHERE player = p.id), 0)
		FROM players p WHERE p.id IN `+listed, idList(students)).
		each(func() {
			if last := max(solo, round); last > 0 {
				played[player] = time.UnixMicro(last)
			}
		}, &player, &solo, &round)
	return played
}

// ClassSize counts a class's students.
func (tx *Tx) ClassSize(class string) int {
	return tx.query(`SELECT COUNT(*) FROM students WHERE class = $1`, class).count()
}

// PlayersOfClass lists a class's players: the students and their bots.
func (tx *Tx) PlayersOfClass(class string) []int64 {
	return values[int64](tx.query(studentsAndBots, class))
}

// NextRow is a row number that the class has never used, and neither has it any after that.
func (tx *Tx) NextRow(class string) int {
	return tx.query(`SELECT last_row FROM classes WHERE code = $1`, class).count() + 1
}

// AddStudents makes a player of each card, under its alias.
// There is at least one card, and they are numbered in order from NextRow.
func (tx *Tx) AddStudents(class string, cards []Card) {
	tx.exec(`UPDATE classes SET last_row = $1 WHERE code = $2`, cards[len(cards)-1].Number, class)
	tx.exec(`INSERT INTO players (id, name, name_key, code_hash, created_at)
		SELECT CAST(value ->> 0 AS BIGINT), value ->> 1, value ->> 2, value ->> 3, CAST($1 AS BIGINT)
		FROM json_each($2)`,
		tx.Now().UnixMicro(), rowList(cards, func(c Card) []any {
			return []any{c.Player, c.Alias, identity.NameKey(c.Alias), identity.HashCode(c.Player, c.Code)}
		}))
	tx.exec(`INSERT INTO students (player, class, number, name, school_id, cells, card_hash, added_at)
		SELECT CAST(value ->> 0 AS BIGINT), CAST($1 AS TEXT), CAST(value ->> 1 AS BIGINT), value ->> 2, value ->> 3,
		value ->> 4, value ->> 5, CAST($2 AS BIGINT) FROM json_each($3)`,
		class, tx.Now().UnixMicro(), rowList(cards, func(c Card) []any {
			return []any{c.Player, c.Number, c.Name, c.ID, toJSON(c.Cells), codeKey(c.Code)}
		}))
}

// ReplaceUnusedCards gives new codes to students who have never signed in, and so have
// no session to tell and no key to forget.
func (tx *Tx) ReplaceUnusedCards(cards []Card) {
	const hashes = `(SELECT CAST(value ->> 0 AS BIGINT) AS holder, value ->> 1 AS salted, value ->> 2 AS plain
		FROM json_each($1)) AS card`
	list := rowList(cards, func(c Card) []any {
		return []any{c.Player, identity.HashCode(c.Player, c.Code), codeKey(c.Code)}
	})
	tx.exec(`UPDATE players SET code_hash = card.salted FROM `+hashes+` WHERE players.id = card.holder`, list)
	tx.exec(`UPDATE students SET card_hash = card.plain FROM `+hashes+` WHERE students.player = card.holder`, list)
}

// RenameStudent stores a student's new name. Their cells stay as they were listed.
func (tx *Tx) RenameStudent(class string, s game.Student) {
	tx.exec(`UPDATE students SET name = $1 WHERE player = $2`, s.Name, s.Player)
	renamed := tx.withBots(s.Player)
	tx.exec(`UPDATE seats SET name = NULL WHERE player IN `+listed+`
		AND contest IN (SELECT code FROM contests WHERE class = $2)`, idList(renamed), class)
	tx.noteUntold(game.UntoldName, renamed...)
	tx.announceEverywhere(renamed...)
}

// SetExtraTime stores a student's extra time. It holds at once, in a round that is running too.
func (tx *Tx) SetExtraTime(player int64, extra game.ExtraTime) {
	tx.exec(`UPDATE students SET extra_time = $2 WHERE player = $1`, player, int(extra))
	tx.announceHomeworkOf(player)
	tx.announceEverywhere(player)
}

// extraTime is 0 unless the contest is of the player's class.
func (tx *Tx) extraTime(contest string, player int64) game.ExtraTime {
	return game.ExtraTime(tx.query(`SELECT s.extra_time FROM students s JOIN contests c ON c.class = s.class
		WHERE s.player = $1 AND c.code = $2`, player, contest).count())
}

// SetListed stores a roster's columns, and the IDs and cells of some of its students.
func (tx *Tx) SetListed(class string, columns []game.Column, students []game.Student) {
	tx.exec(`UPDATE classes SET headings = $1 WHERE code = $2`, toJSON(columns), class)
	tx.exec(`UPDATE students SET school_id = listed.school_id, cells = listed.cells
		FROM (SELECT CAST(value ->> 0 AS BIGINT) AS player, value ->> 1 AS school_id, value ->> 2 AS cells
			FROM json_each($1)) AS listed
		WHERE students.player = listed.player`,
		rowList(students, func(s game.Student) []any { return []any{s.Player, s.ID, toJSON(s.Cells)} }))
}
