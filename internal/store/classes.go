package store

import (
	"highlow/game"
	"highlow/internal/rude"
)

// Class reads a class, or returns nil.
func (tx *Tx) Class(code string) *game.Class { return tx.classes(`AND c.code = $1`, code)[code] }

// Classes reads every class, by code.
func (tx *Tx) Classes() map[string]*game.Class { return tx.classes(``) }

func (tx *Tx) classes(which string, args ...any) map[string]*game.Class {
	classes := map[string]*game.Class{}
	var row game.Class
	var teacher, usedAt int64
	tx.query(`SELECT c.code, c.title, COALESCE(c.maker, 0), c.aliases, c.created_at, COALESCE(t.player, 0),
		COALESCE(t.used_at, 0)
		FROM classes c LEFT JOIN teachers t ON t.class = c.code WHERE NOT c.deleted `+which, args...).
		each(func() {
			if classes[row.Code] == nil {
				row.TitleFlagged = rude.Flagged(row.Title)
				classes[row.Code] = new(row)
			}
			c := classes[row.Code]
			if teacher != 0 {
				c.Teachers = append(c.Teachers, teacher)
			}
			if teacher != 0 && usedAt == 0 {
				c.Invited = append(c.Invited, teacher)
			}
		}, &row.Code, &row.Title, &row.Maker, &row.Aliases, (*instant)(&row.CreatedAt), &teacher, &usedAt)
	return classes
}

// CodeTaken reports whether a class or a contest has this code.
func (tx *Tx) CodeTaken(code string) bool {
	return tx.query(`SELECT 1 FROM classes WHERE code = $1
		UNION ALL SELECT 1 FROM contests WHERE code = $1`, code).exists()
}

// AddClass stores a new class, with its maker as its teacher.
func (tx *Tx) AddClass(c game.Class) {
	tx.exec(`INSERT INTO classes (code, title, maker, aliases, headings, created_at) VALUES ($1, $2, $3, $4, '[]', $5)`,
		c.Code, c.Title, c.Maker, c.Aliases, tx.Now().UnixMicro())
	tx.AddTeacher(c.Code, c.Maker)
	tx.SelectClass(c.Code, c.Maker)
}

// CountClasses counts the classes that a player has made.
func (tx *Tx) CountClasses(maker int64) int {
	return tx.query(`SELECT COUNT(*) FROM classes WHERE maker = $1`, maker).count()
}

// CountStudents counts those of all the classes that a player has made.
func (tx *Tx) CountStudents(maker int64) int {
	return tx.query(`SELECT COUNT(*) FROM students s JOIN classes c ON c.code = s.class
		WHERE c.maker = $1`, maker).count()
}

// ClassesOf lists a teacher's classes, the one selected most recently first.
func (tx *Tx) ClassesOf(teacher int64) []Listing {
	return tx.listings(listClasses+`JOIN teachers t ON t.class = c.code WHERE t.player = $1
		ORDER BY t.used_at DESC, c.created_at DESC`, teacher)
}

// LastTaught is the code of the first class of ClassesOf, if any.
func (tx *Tx) LastTaught(teacher int64) string {
	return value[string](tx.query(`SELECT t.class FROM teachers t JOIN classes c ON c.code = t.class WHERE t.player = $1
		ORDER BY t.used_at DESC, c.created_at DESC LIMIT 1`, teacher))
}

// SelectClass makes a class the current one of a teacher.
func (tx *Tx) SelectClass(code string, teacher int64) {
	invited := tx.query(`SELECT 1 FROM teachers WHERE class = $1 AND player = $2 AND used_at = 0`, code, teacher)
	if invited.exists() {
		tx.announce(Change{Topic: ClassChanged, Subject: code})
	}
	tx.exec(`UPDATE teachers SET used_at = $1 WHERE class = $2 AND player = $3`, tx.Now().UnixMicro(), code, teacher)
}

// Teachers lists a class's teachers.
func (tx *Tx) Teachers(code string) []Player {
	return tx.players(`p.id IN (SELECT player FROM teachers WHERE class = $1) ORDER BY p.id`, code)
}

// AddTeacher lets a player teach a class. It does not displace the class that they have selected.
func (tx *Tx) AddTeacher(code string, player int64) {
	tx.exec(`INSERT INTO teachers (class, player, used_at, hosted, hosted_at) VALUES ($1, $2, 0, '', 0)
		ON CONFLICT DO NOTHING`, code, player)
	tx.announceTeacher(code, player)
}

// RemoveTeacher undoes AddTeacher. The contests that they made for the class go to its maker.
func (tx *Tx) RemoveTeacher(code string, player int64) {
	tx.exec(`DELETE FROM teachers WHERE class = $1 AND player = $2`, code, player)
	tx.exec(`UPDATE contests SET host = (SELECT maker FROM classes WHERE code = $1), hosted_at = 0
		WHERE host = $2 AND class = $1`, code, player)
	tx.announceTeacher(code, player)
}

func (tx *Tx) announceTeacher(code string, player int64) {
	tx.announce(Change{Topic: ClassChanged, Subject: code})
	tx.announceAll(ContestChanged, `SELECT code AS subject, 0 AS player FROM contests WHERE class = $1`, code)
	tx.AnnouncePlayer(player)
}

// ContestsOfClass lists the codes of a class's contests, the oldest first.
func (tx *Tx) ContestsOfClass(code string) []string {
	return values[string](tx.query(`SELECT code FROM contests WHERE class = $1 ORDER BY created_at, code`, code))
}

// CallStudents makes a class contest the one that invites the class's students.
func (tx *Tx) CallStudents(c *game.Contest) {
	tx.exec(`UPDATE contests SET class = $2, called_at = $3 WHERE code = $1`, c.Code, c.Class, tx.Now().UnixMicro())
	tx.AnnounceCall(c.Class)
}

// AnnounceCall has a class's students look again at which contest invites them.
func (tx *Tx) AnnounceCall(class string) { tx.announce(Change{Topic: StudentsCalled, Subject: class}) }

const contestCalling = `SELECT k.code FROM contests k WHERE k.class = $1
	ORDER BY EXISTS (SELECT 1 FROM rounds r WHERE r.contest = k.code AND r.open) DESC, k.called_at DESC LIMIT 1`

// ContestCalling is the class's contest with an open round, or else the one that called it last.
func (tx *Tx) ContestCalling(class string) string {
	return value[string](tx.query(contestCalling, class))
}

// ContestInviting is ContestCalling, if that goes on and the student has no seat in it or were marked absent.
// A round also calls one who has gone to another contest, such as a race.
// A bot is invited only back to a seat that it took.
func (tx *Tx) ContestInviting(student Player) (code string, lockedOut bool) {
	tx.query(`SELECT c.code, c.locked AND s.status IS NULL FROM contests c
		LEFT JOIN seats s ON s.contest = c.code AND s.player = $2
		WHERE c.code = (`+contestCalling+`)
		AND NOT c.finished AND (s.status IS NULL AND NOT $3 OR s.status = 'absent'
		OR s.status = 'seated' AND c.code <> $4 AND EXISTS (SELECT 1 FROM rounds WHERE contest = c.code AND open))`,
		student.Class, student.ID, student.Bot, student.Joined).one(&code, &lockedOut)
	return code, lockedOut
}

// ContestLeft is ContestCalling, if that goes on and the student has given up their seat in it.
func (tx *Tx) ContestLeft(student Player) string {
	return value[string](tx.query(`SELECT c.code FROM contests c JOIN seats s ON s.contest = c.code AND s.player = $2
		WHERE c.code = (`+contestCalling+`) AND NOT c.finished AND s.status = 'left'`,
		student.Class, student.ID))
}

// RenameClass stores a class's new title.
func (tx *Tx) RenameClass(code, title string) {
	tx.exec(`UPDATE classes SET title = $2 WHERE code = $1`, code, title)
	tx.announce(Change{Topic: ClassChanged, Subject: code})
	tx.announceAll(ContestChanged, `SELECT code AS subject, 0 AS player FROM contests WHERE class = $1`, code)
}
