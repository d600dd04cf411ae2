-- Carries the rows of format 3 into the tables of schema.sql. A column that is not named
-- here gets its default. In place of "answers" in braces, upgrade4.go works them out from the secret.

INSERT INTO players (id, name, name_key, namesake, code_hash, created_at, expires_at, bot, student,
    moderator, renamed, flagged, hidden, sweep, joined, language)
SELECT id, name, COALESCE(k.name_key, p.name_key),
    ROW_NUMBER() OVER (PARTITION BY COALESCE(k.name_key, p.name_key) ORDER BY id) - 1,
    code_hash, COALESCE(created_at, id), expires_at, bot, student,
    m.player IS NOT NULL, r.player IS NOT NULL, f.player IS NOT NULL, hidden, s.sweep, joined, language
FROM old_players p LEFT JOIN name_keys k ON k.player = id LEFT JOIN moderators m ON m.player = id
    LEFT JOIN flagged_names f ON f.player = id LEFT JOIN swept s ON s.player = id
    LEFT JOIN (SELECT DISTINCT player FROM old_moderation_log WHERE action = 'rename') AS r ON r.player = id
ORDER BY id;

INSERT INTO ssh_keys (fingerprint, player) SELECT fingerprint, player FROM old_ssh_keys;

INSERT INTO moderation_log (number, done_at, moderator, action, player, detail)
SELECT number, done_at, moderator, action, player, detail FROM old_moderation_log;

-- A run lasts if the newest game is its last win, or is open and follows on that win. An open
-- game that was begun before there were runs is timed from when its player took their name.
INSERT INTO games (player, level, adversary, serial, secret, guesses, answers, status, begun_at, run)
SELECT g.player, g.level, adversary, g.serial, secret, guesses, {answers}, status,
    CASE WHEN moves = 0 THEN NULL
        WHEN r.serial = g.serial AND r.begun_at IS NOT NULL THEN r.begun_at
        WHEN adversary AND status = 'open' THEN (SELECT created_at FROM players WHERE id = g.player)
        ELSE g.begun_at END,
    CASE WHEN g.serial = r.serial AND (r.begun_at IS NULL OR status = 'open')
        OR g.serial = r.serial + 1 AND r.begun_at IS NULL AND status = 'open' AND moves = 0 THEN r.wins ELSE '' END
FROM old_games g LEFT JOIN runs r ON r.player = g.player AND r.level = g.level AND adversary;

INSERT INTO last_games (player, level, adversary, secret, guesses, answers, status, ended_at)
SELECT player, level, adversary, secret, guesses, {answers}, status, ended_at FROM old_last_games;

INSERT INTO wins (player, level, adversary, guesses, times)
SELECT player, level, adversary, guesses, times FROM old_wins;

INSERT INTO bests (player, level, skill, period, guesses, games, playing_time, achieved_at)
SELECT player, level, FALSE, CASE WHEN daily THEN 'today' ELSE '' END, guesses, games, 0, achieved_at FROM records
UNION ALL SELECT player, level, skill, period, guesses, games, playing_time, achieved_at FROM old_bests;

INSERT INTO classes (code, title, maker, aliases, headings, created_at, deleted, last_row, last_homework)
SELECT code, title, maker, aliases, headings, created_at, deleted,
    COALESCE((SELECT MAX(number) FROM old_students WHERE class = code AND number > last_row), last_row),
    COALESCE((SELECT MAX(number) FROM old_homework WHERE class = code AND number > last_homework), last_homework)
FROM old_classes;

INSERT INTO teachers (class, player, used_at, hosted, hosted_at)
SELECT class, player, used_at, hosted, hosted_at FROM old_teachers;

-- A card holder's player is made when they are added.
INSERT INTO students (player, class, number, name, school_id, cells, card_hash, added_at, signed_in, extra_time)
SELECT player, class, number, s.name, school_id, cells, card_hash, p.created_at, signed_in, extra_time
FROM old_students s JOIN players p ON p.id = player;

INSERT INTO student_games (player, level, adversary, slot, secret, guesses, answers, status, begun_at, ended_at)
SELECT player, level, adversary, slot, secret, guesses, {answers}, status, begun_at, ended_at FROM old_student_games;

-- Format 2 let in due dates after the start of the year 9999, which JSON cannot always write.
INSERT INTO homework (class, number, level, set_at, due, bot)
SELECT class, number, level, set_at, CASE WHEN due > 253370764800000000 THEN 253370764800000000 ELSE due END, bot
FROM old_homework;

INSERT INTO tries (player, class, homework, late, times, best, secret, guesses, answers, begun_at, ended_at)
SELECT player, class, homework, late, times, best, secret, guesses, {answers}, begun_at, ended_at FROM old_tries;

-- Format 2 improved best without storing the game.
UPDATE tries SET secret = NULL, guesses = NULL, answers = NULL, begun_at = NULL, ended_at = NULL
WHERE guesses IS NULL OR LENGTH(answers) <> best;

INSERT INTO own_due_dates (player, class, homework, due) SELECT player, class, homework, due FROM old_own_due_dates;

INSERT INTO contests (code, title, host, class, question, aliases, bots, locked, finished, created_at, hosted_at,
    called_at, deleted)
SELECT code, title, host, k.class, question, aliases, bots, locked, finished, created_at, hosted_at,
    COALESCE(k.called_at, 0), deleted
FROM old_contests LEFT JOIN class_contests k ON k.contest = code;

INSERT INTO rounds (contest, number, level, adversary, practice, hints, void, open, started_at, deadline, pauses)
SELECT contest, number, level, adversary, practice, hints, void, open, started_at, deadline, pauses FROM old_rounds;

INSERT INTO seats (contest, player, number, name, alias, answer, status, status_at, awaited)
SELECT contest, player, number, name, alias, answer, status, status_at, COALESCE(awaited, '')
FROM old_seats LEFT JOIN seat_rounds USING (contest, player);

INSERT INTO entries (contest, player, round, secret, guesses, answers, status, begun_at, moved_at)
SELECT contest, player, round, secret, guesses, {answers}, status, begun_at, moved_at FROM old_entries;

INSERT INTO changed_marks (player, work, class, homework, contest, points, teacher, changed_at)
SELECT player, work, class, homework, contest, points, teacher, changed_at FROM old_changed_marks;
