-- The whole schema, for SQLite and PostgreSQL. On SQLite every table is made WITHOUT ROWID.
-- A table comes after those that it refers to. Times are microseconds since 1970 UTC.
--
-- A game is stored as:
--   secret    a number that fits the answers
--   guesses   decimal numbers with spaces between them
--   answers   a letter for each guess: h (higher), l (lower) or c (correct)
--   begun_at  the time of its first guess, or NULL if that is not known

-- The highest version_id is the database's format.
CREATE TABLE IF NOT EXISTS highlow_version (
    version_id BIGINT PRIMARY KEY,
    is_applied BOOLEAN NOT NULL
);

CREATE TABLE players (
    id         BIGINT PRIMARY KEY,
    name       TEXT NOT NULL,
    name_key   TEXT NOT NULL,
    namesake   BIGINT NOT NULL DEFAULT 0, -- tells apart names that had different keys when they were taken
    code_hash  TEXT NOT NULL, -- salted with the id
    code_key   TEXT, -- the hash with no salt, if it is known, by which a renamed player is found
    created_at BIGINT NOT NULL,
    expires_at BIGINT, -- NULL once the player has played, hosted or joined
    bot        BOOLEAN NOT NULL DEFAULT FALSE,
    -- The student whose bot this is. The check is deferred so that a copy may bring rows in any order.
    student    BIGINT REFERENCES players ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    moderator  BOOLEAN NOT NULL DEFAULT FALSE,
    renamed    BOOLEAN NOT NULL DEFAULT FALSE,
    flagged    BOOLEAN NOT NULL DEFAULT FALSE, -- the name seems rude, and no moderator has shown it
    hidden     BOOLEAN NOT NULL DEFAULT FALSE,
    sweep      BIGINT, -- the sweep that hid the name, so that it can be undone
    joined     TEXT NOT NULL DEFAULT '', -- the contest that the player chose to be in
    language   TEXT NOT NULL DEFAULT '', -- the tag of the one that the player chose
    untold     BIGINT NOT NULL DEFAULT 0, -- the bits of game.Untold
    UNIQUE (name_key, namesake)
);
CREATE INDEX players_by_expiry ON players (expires_at) WHERE expires_at IS NOT NULL;
CREATE UNIQUE INDEX players_by_student ON players (student) WHERE student IS NOT NULL;
CREATE INDEX players_by_sweep ON players (sweep) WHERE sweep IS NOT NULL;
CREATE INDEX renamed_players ON players (code_key) WHERE renamed;
CREATE INDEX flagged_players ON players (id) WHERE flagged;
CREATE INDEX moderating_players ON players (id) WHERE moderator;

CREATE TABLE ssh_keys (
    fingerprint TEXT PRIMARY KEY,
    player      BIGINT NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX ssh_keys_by_player ON ssh_keys (player);

-- Players are named by id alone, so that deleting one takes their name out of the log.
CREATE TABLE moderation_log (
    number    BIGINT PRIMARY KEY,
    done_at   BIGINT NOT NULL,
    moderator BIGINT NOT NULL, -- 0 for the operator
    action    TEXT NOT NULL,
    player    BIGINT NOT NULL, -- 0 for none
    detail    TEXT NOT NULL
);

-- What a player was called before the rename of an entry in the log.
CREATE TABLE former_names (
    entry    BIGINT PRIMARY KEY REFERENCES moderation_log ON DELETE CASCADE,
    player   BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL
);
CREATE INDEX former_names_by_player ON former_names (player);
CREATE INDEX former_names_by_key ON former_names (name_key);

-- Solo games. A new one takes the row of the one before it, so old games need no pruning.
CREATE TABLE games (
    player    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    level     TEXT NOT NULL,
    adversary BOOLEAN NOT NULL,
    serial    BIGINT NOT NULL, -- games started in this row
    secret    BIGINT NOT NULL,
    guesses   TEXT NOT NULL,
    answers   TEXT NOT NULL,
    status    TEXT NOT NULL,
    begun_at  BIGINT,
    run       TEXT NOT NULL DEFAULT '', -- guesses and microseconds of each of the latest wins in a row
    PRIMARY KEY (player, level, adversary)
);
-- Each day's puzzle is a level of its own, such as daily-2027-01-05, so its one try is never replaced.
CREATE INDEX daily_games ON games (level) WHERE level LIKE 'daily-%';

-- The solo game that each player ended last.
CREATE TABLE last_games (
    player    BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    level     TEXT NOT NULL,
    adversary BOOLEAN NOT NULL,
    secret    BIGINT NOT NULL,
    guesses   TEXT NOT NULL,
    answers   TEXT NOT NULL,
    status    TEXT NOT NULL,
    ended_at  BIGINT NOT NULL
);

CREATE TABLE wins (
    player    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    level     TEXT NOT NULL,
    adversary BOOLEAN NOT NULL,
    guesses   BIGINT NOT NULL,
    times     BIGINT NOT NULL,
    PRIMARY KEY (player, level, adversary, guesses)
);

-- A player's best game, and best run (skill): of all time, and of the last day and week in which they had one.
CREATE TABLE bests (
    player       BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    level        TEXT NOT NULL,
    skill        BOOLEAN NOT NULL,
    period       TEXT NOT NULL, -- 'today', 'week', or '' for all time
    guesses      BIGINT NOT NULL,
    games        BIGINT NOT NULL, -- this and playing_time break ties, and are 0 where a board does not use them
    playing_time BIGINT NOT NULL,
    achieved_at  BIGINT NOT NULL,
    PRIMARY KEY (player, level, skill, period)
);

CREATE TABLE classes (
    code          TEXT PRIMARY KEY,
    title         TEXT NOT NULL,
    maker         BIGINT REFERENCES players ON DELETE SET NULL,
    aliases       BOOLEAN NOT NULL,
    headings      TEXT NOT NULL, -- the roster's columns, as JSON
    created_at    BIGINT NOT NULL,
    last_row      BIGINT NOT NULL DEFAULT 0, -- the highest numbers given out, so that none is used again
    last_homework BIGINT NOT NULL DEFAULT 0,
    deleted       BOOLEAN NOT NULL DEFAULT FALSE -- for everybody, and waiting to be erased in steps
);
CREATE INDEX classes_by_maker ON classes (maker);
CREATE INDEX deleted_classes ON classes (code) WHERE deleted;

CREATE TABLE teachers (
    class     TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    player    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    used_at   BIGINT NOT NULL, -- when they last selected the class, or 0 if they never have
    hosted    TEXT NOT NULL, -- another teacher's contest that they selected last, or ''
    hosted_at BIGINT NOT NULL,
    PRIMARY KEY (class, player)
);
CREATE INDEX teachers_by_player ON teachers (player);

-- The only place where a roster's names and IDs are kept. players.name holds an alias.
CREATE TABLE students (
    player     BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    class      TEXT NOT NULL REFERENCES classes,
    number     BIGINT NOT NULL,
    name       TEXT NOT NULL,
    school_id  TEXT NOT NULL,
    cells      TEXT NOT NULL, -- the list's own name and ID cells, as JSON
    card_hash  TEXT NOT NULL UNIQUE, -- of the player code with no salt, so that the code alone finds them
    added_at   BIGINT NOT NULL,
    signed_in  BOOLEAN NOT NULL DEFAULT FALSE,
    extra_time BIGINT NOT NULL DEFAULT 0, -- in percent: 50 makes each round one and a half times as long
    UNIQUE (class, number)
);

-- A student's first solo game of each level and kind (slot 0), and their latest ones.
CREATE TABLE student_games (
    player    BIGINT NOT NULL REFERENCES students ON DELETE CASCADE,
    level     TEXT NOT NULL,
    adversary BOOLEAN NOT NULL,
    slot      BIGINT NOT NULL,
    secret    BIGINT NOT NULL,
    guesses   TEXT NOT NULL,
    answers   TEXT NOT NULL,
    status    TEXT NOT NULL,
    begun_at  BIGINT,
    ended_at  BIGINT NOT NULL,
    PRIMARY KEY (player, level, adversary, slot)
);

CREATE TABLE homework (
    class  TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    number BIGINT NOT NULL,
    level  TEXT NOT NULL,
    set_at BIGINT NOT NULL,
    due    BIGINT NOT NULL,
    bot    BOOLEAN NOT NULL DEFAULT FALSE, -- only a student's program can do it
    PRIMARY KEY (class, number)
);

-- A student's tries at one homework, summed up: those by its due date, and those since.
CREATE TABLE tries (
    player   BIGINT NOT NULL REFERENCES students ON DELETE CASCADE,
    class    TEXT NOT NULL,
    homework BIGINT NOT NULL,
    late     BOOLEAN NOT NULL,
    times    BIGINT NOT NULL,
    best     BIGINT NOT NULL, -- the fewest guesses, or 0 while none is solved
    secret   BIGINT, -- from here on, the best game, if it is known
    guesses  TEXT,
    answers  TEXT,
    begun_at BIGINT,
    ended_at BIGINT,
    PRIMARY KEY (player, homework, late),
    FOREIGN KEY (class, homework) REFERENCES homework ON DELETE CASCADE
);
CREATE INDEX tries_by_homework ON tries (class, homework);

-- Due dates that were moved for one student.
CREATE TABLE own_due_dates (
    player   BIGINT NOT NULL REFERENCES students ON DELETE CASCADE,
    class    TEXT NOT NULL,
    homework BIGINT NOT NULL,
    due      BIGINT NOT NULL,
    PRIMARY KEY (player, homework),
    FOREIGN KEY (class, homework) REFERENCES homework ON DELETE CASCADE
);
CREATE INDEX own_due_dates_by_homework ON own_due_dates (class, homework);

CREATE TABLE contests (
    code       TEXT PRIMARY KEY,
    title      TEXT NOT NULL,
    host       BIGINT REFERENCES players ON DELETE SET NULL,
    class      TEXT REFERENCES classes, -- the class whose lesson it is
    race       TEXT, -- the level, if it is a race
    question   TEXT NOT NULL,
    aliases    BOOLEAN NOT NULL,
    bots       BOOLEAN NOT NULL,
    locked     BOOLEAN NOT NULL,
    finished   BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    hosted_at  BIGINT NOT NULL, -- when its host last selected it
    called_at  BIGINT NOT NULL DEFAULT 0, -- when it last invited its class
    deleted    BOOLEAN NOT NULL DEFAULT FALSE -- for everybody, and waiting to be erased in steps
);
CREATE INDEX contests_by_host ON contests (host, hosted_at);
CREATE INDEX contests_by_class ON contests (class, called_at) WHERE class IS NOT NULL;
CREATE INDEX contests_by_creation ON contests (created_at);
CREATE INDEX races ON contests (finished, created_at) WHERE race IS NOT NULL;
CREATE INDEX deleted_contests ON contests (code) WHERE deleted;

CREATE TABLE rounds (
    contest    TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    number     BIGINT NOT NULL,
    level      TEXT NOT NULL,
    adversary  BOOLEAN NOT NULL,
    practice   BOOLEAN NOT NULL,
    hints      BOOLEAN NOT NULL,
    void       BOOLEAN NOT NULL,
    open       BOOLEAN NOT NULL,
    started_at BIGINT NOT NULL,
    deadline   BIGINT NOT NULL,
    -- The start and end of each time that the round was finishing before an extension, the latest first.
    pauses     TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (contest, number)
);

CREATE TABLE seats (
    contest   TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    player    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    number    BIGINT NOT NULL,
    name      TEXT, -- given by the host, or NULL for the player's own
    alias     TEXT NOT NULL,
    answer    TEXT NOT NULL, -- to the contest's question
    status    TEXT NOT NULL,
    status_at BIGINT NOT NULL DEFAULT 0, -- when the status was last set, or 0 if that is not known
    -- A 1 or a 0 for each round that had closed by then: whether it waited for the seat.
    awaited   TEXT NOT NULL DEFAULT '',
    untold    BIGINT NOT NULL DEFAULT 0, -- the bits of game.Untold
    PRIMARY KEY (contest, player),
    UNIQUE (contest, number),
    UNIQUE (contest, alias)
);
CREATE INDEX seats_by_player ON seats (player);
CREATE INDEX renamed_seats ON seats (contest) WHERE name IS NOT NULL;

-- A seat's game in a round. The row appears with its first move.
CREATE TABLE entries (
    contest  TEXT NOT NULL,
    player   BIGINT NOT NULL,
    round    BIGINT NOT NULL,
    secret   BIGINT NOT NULL,
    guesses  TEXT NOT NULL,
    answers  TEXT NOT NULL,
    status   TEXT NOT NULL,
    begun_at BIGINT,
    moved_at BIGINT NOT NULL,
    PRIMARY KEY (player, contest, round),
    FOREIGN KEY (contest, player) REFERENCES seats ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX entries_by_round ON entries (contest, round);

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
CREATE INDEX changed_marks_by_homework ON changed_marks (class, homework);
CREATE INDEX changed_marks_by_contest ON changed_marks (contest);
CREATE INDEX changed_marks_by_teacher ON changed_marks (teacher);

-- The tables from here on serve running processes, and are not copied.

-- The players who are connected to a node: in a seat, or still at the contest's question.
CREATE TABLE attendance (
    contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    node    TEXT NOT NULL,
    seated  TEXT NOT NULL,
    asking  TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (contest, node)
);

-- What every process must read again. Revisions have no gaps.
CREATE TABLE announcements (
    revision BIGINT PRIMARY KEY,
    topic    TEXT NOT NULL,
    subject  TEXT NOT NULL,
    player   BIGINT NOT NULL
);
INSERT INTO announcements VALUES (1, 'nothing', '', 0);

-- Has a row while SQLite's files may hold traces of erased rows.
CREATE TABLE unscrubbed (
    only_row BIGINT PRIMARY KEY,
    erasures BIGINT NOT NULL
);
