package bench_test

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"highlow/internal/identity"
	"highlow/internal/store"
	"highlow/internal/testkit"
)

func execute(b *testing.B, data, statements string) {
	db, err := sql.Open("sqlite", filepath.Join(data, "highlow.db")+"?_pragma=cache_size(-200000)")
	require.NoError(b, err)
	_, err = db.Exec(statements)
	require.NoError(b, errors.Join(err, db.Close()))
}

// migrate gives a data folder this version's format, and leaves a server nothing to do at its start.
func migrate(b *testing.B, data string) {
	db, err := store.Open(store.Options{Path: filepath.Join(data, "highlow.db")})
	require.NoError(b, err)
	require.NoError(b, db.Close())
	execute(b, data, `DELETE FROM unscrubbed`)
}

// numbers begins a statement with a table n, whose column i counts from 1.
func numbers(last int) string {
	return fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) `, last)
}

const (
	yearClass   = "KKKKKKKKKK"
	teacherCode = "4GCF-NG38-A38Z"
)

// schoolYear makes a class whose students have played five solo games, and four rounds in every
// contest. It returns a data folder for this version's binary, and one for the last release's.
func schoolYear(b *testing.B, students, contests int) (dataOf map[string]string) {
	release, old, current := testkit.LastRelease(b), b.TempDir(), b.TempDir()
	startVersion(b, release, old).stop()
	const teacher = 1_000_000
	const halving = `7, '499 249 124 61 30 14 6 10 8 7'`
	hash := identity.HashCode(teacher, identity.PlainCode(teacherCode))
	execute(b, old, fmt.Sprintf(`
		INSERT INTO players (id, name, name_key, bot, hidden, code_hash, joined)
			VALUES (%[1]d, 'Teacher', 'teacher', FALSE, FALSE, '%[2]s', '');
		INSERT INTO names_indexed (only_row, up_to) VALUES (1, %[1]d);
		INSERT INTO classes (code, title, maker, aliases, headings, created_at)
			VALUES ('%[3]s', 'Maths', %[1]d, FALSE, '[{"heading":"Name"}]', 1);
		INSERT INTO teachers (class, player, used_at, hosted, hosted_at) VALUES ('%[3]s', %[1]d, 1, '', 0);
		%[4]s INSERT INTO players (id, name, name_key, bot, hidden, code_hash, joined)
			SELECT i, 'Otter ' || i, 'otter ' || i, FALSE, FALSE, '', '' FROM n;
		%[4]s INSERT INTO students (player, class, number, name, school_id, cells, card_hash, signed_in)
			SELECT i, '%[3]s', i, 'Student ' || i, '', json_array('Student ' || i), i, TRUE FROM n;
		%[5]s INSERT INTO contests (code, title, host, question, aliases, bots, locked, finished, created_at, hosted_at)
			SELECT 'C' || i, 'Lesson ' || i, %[1]d, '', FALSE, FALSE, FALSE, TRUE, i, i FROM n;
		INSERT INTO class_contests (contest, class, called_at) SELECT code, '%[3]s', created_at FROM contests;
		%[6]s INSERT INTO rounds (contest, number, level, adversary, practice, hints, void, open, started_at, deadline)
			SELECT code, i, 'easy', TRUE, FALSE, FALSE, FALSE, FALSE, 10 * created_at + i, 10 * created_at + i + 1
			FROM contests, n;
		INSERT INTO seats (contest, player, number, alias, answer, status)
			SELECT code, player, number, 'Otter ' || player, '', 'seated' FROM contests, students;
		INSERT INTO entries (contest, player, round, secret, guesses, moves, status, moved_at)
			SELECT r.contest, s.player, r.number, %[8]s, 10, 'solved', r.deadline FROM students s CROSS JOIN rounds r;
		%[7]s INSERT INTO student_games (player, level, adversary, slot, secret, guesses, status, ended_at)
			SELECT player, 'easy', TRUE, i, %[8]s, 'solved', i FROM students, n`,
		teacher, hash, yearClass, numbers(students), numbers(contests), numbers(4), numbers(5), halving))
	require.NoError(b, os.CopyFS(current, os.DirFS(old)))
	require.NoError(b, os.Chmod(filepath.Join(current, "ssh_host_ed25519_key"), 0o600))
	migrate(b, current)
	return map[string]string{release: old, built(b, "highlow"): current}
}
