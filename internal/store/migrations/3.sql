-- A node of format 2 runs beside this schema. Its INSERTs name their columns, so
-- each new column's default must mean what format 2 meant.

-- The highest numbers that were ever given out, so that none is used again.
ALTER TABLE classes ADD COLUMN last_row BIGINT NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN last_homework BIGINT NOT NULL DEFAULT 0;
UPDATE classes SET
    last_row = COALESCE((SELECT MAX(number) FROM students WHERE class = classes.code), 0),
    last_homework = COALESCE((SELECT MAX(number) FROM homework WHERE class = classes.code), 0);

-- In percent: 50 makes each round one and a half times as long.
ALTER TABLE students ADD COLUMN extra_time BIGINT NOT NULL DEFAULT 0;

-- A game's first guess. It is NULL where that was not recorded.
ALTER TABLE games ADD COLUMN begun_at BIGINT;
ALTER TABLE entries ADD COLUMN begun_at BIGINT;
ALTER TABLE student_games ADD COLUMN begun_at BIGINT;

-- Homework that only a student's program can do.
ALTER TABLE homework ADD COLUMN bot BOOLEAN NOT NULL DEFAULT FALSE;

-- The student whose bot a player is. The check is deferred so that a copy may bring rows in any order.
ALTER TABLE players ADD COLUMN student BIGINT REFERENCES players ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED;
CREATE UNIQUE INDEX bots_of_students ON players (student) WHERE student IS NOT NULL;

-- The best of the tries, which student_games may not keep. Format 2 improves best
-- without these, so they hold only while guesses has that length.
ALTER TABLE tries ADD COLUMN secret BIGINT;
ALTER TABLE tries ADD COLUMN guesses TEXT;
ALTER TABLE tries ADD COLUMN begun_at BIGINT;
ALTER TABLE tries ADD COLUMN ended_at BIGINT;

-- Due dates that were moved for one student.
CREATE TABLE own_due_dates (
    player   BIGINT NOT NULL REFERENCES students ON DELETE CASCADE,
    class    TEXT NOT NULL,
    homework BIGINT NOT NULL,
    due      BIGINT NOT NULL,
    PRIMARY KEY (player, homework),
    FOREIGN KEY (class, homework) REFERENCES homework ON DELETE CASCADE
);
CREATE INDEX own_due_dates_of_homework ON own_due_dates (class, homework);

-- Marks that a teacher has set by hand. Each is for homework or for a contest.
CREATE TABLE changed_marks (
    player     BIGINT NOT NULL REFERENCES students ON DELETE CASCADE,
    work       TEXT NOT NULL, -- the homework's number, or the contest's code
    class      TEXT NOT NULL,
    homework   BIGINT,
    contest    TEXT REFERENCES contests ON DELETE CASCADE,
    points     BIGINT, -- NULL for excused
    teacher    BIGINT REFERENCES players ON DELETE SET NULL,
    changed_at BIGINT NOT NULL,
    PRIMARY KEY (player, work),
    FOREIGN KEY (class, homework) REFERENCES homework ON DELETE CASCADE
);
CREATE INDEX changed_marks_of_homework ON changed_marks (class, homework);
CREATE INDEX changed_marks_of_contest ON changed_marks (contest);
CREATE INDEX changed_marks_by_teacher ON changed_marks (teacher);

-- When the name was taken, or NULL if that is the id. Ids only grow, so they
-- run ahead of a clock that has been put back.
ALTER TABLE players ADD COLUMN created_at BIGINT;

-- Deleted for everybody, and waiting to be erased in steps.
ALTER TABLE contests ADD COLUMN deleted BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE classes ADD COLUMN deleted BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX contests_deleted ON contests (code) WHERE deleted;
CREATE INDEX classes_deleted ON classes (code) WHERE deleted;

-- Has a row while SQLite's files may hold traces of erased rows, as those of format 2 may.
CREATE TABLE unscrubbed (
    only_row BIGINT PRIMARY KEY,
    erasures BIGINT NOT NULL
);
INSERT INTO unscrubbed (only_row, erasures) SELECT 1, 1 WHERE EXISTS (SELECT 1 FROM players);

-- What a renamed player was called, for an entry of the moderators' log. It goes with the player.
CREATE TABLE logged_names (
    entry  BIGINT PRIMARY KEY REFERENCES moderation_log ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    name   TEXT NOT NULL
);
CREATE INDEX logged_names_of_player ON logged_names (player);

-- When a seat's status was last set. It is 0 where that was not recorded.
ALTER TABLE seats ADD COLUMN status_at BIGINT NOT NULL DEFAULT 0;

-- The tag of the language that the player chose, if they have.
ALTER TABLE players ADD COLUMN language TEXT NOT NULL DEFAULT '';

-- The start and end of each time that the round was finishing before an extension, the latest first.
ALTER TABLE rounds ADD COLUMN pauses TEXT NOT NULL DEFAULT '';
