-- A node of format 1 runs beside these tables, and writes none of them. A missing
-- row must therefore mean what format 1 meant.

-- Which of the rounds that had closed at a seat's last change of status waited for
-- it: a 1 or a 0 for each. Later rounds go by the seat's present status.
CREATE TABLE seat_rounds (
    contest TEXT NOT NULL,
    player  BIGINT NOT NULL,
    awaited TEXT NOT NULL,
    PRIMARY KEY (contest, player),
    FOREIGN KEY (contest, player) REFERENCES seats ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX seats_renamed ON seats (contest) WHERE name IS NOT NULL;
CREATE INDEX contests_by_use ON contests (host, hosted_at);
CREATE INDEX contests_by_age ON contests (created_at);

-- The names of players up to this id have been entered in name_keys and flagged_names.
CREATE TABLE names_indexed (
    only_row BIGINT PRIMARY KEY,
    up_to    BIGINT NOT NULL
);

-- The key by which a name is compared, where that differs from players.name_key.
-- Names of format 1 can share one.
CREATE TABLE name_keys (
    player   BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    name_key TEXT NOT NULL
);
CREATE INDEX name_keys_by_key ON name_keys (name_key);

-- Names that seem rude, and that no moderator has shown.
CREATE TABLE flagged_names (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE
);

CREATE TABLE moderators (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE
);

-- The names that each sweep hid, so that it can be undone.
CREATE TABLE swept (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    sweep  BIGINT NOT NULL
);
CREATE INDEX swept_by_sweep ON swept (sweep);

-- Players are named by id alone, so that deleting one takes their name out of the log.
CREATE TABLE moderation_log (
    number    BIGINT PRIMARY KEY,
    done_at   BIGINT NOT NULL,
    moderator BIGINT NOT NULL, -- 0 for the operator
    action    TEXT NOT NULL,
    player    BIGINT NOT NULL, -- 0 for none
    detail    TEXT NOT NULL
);

-- A player's wins in a row against the adversary. A gap in serial, or a game that
-- was begun and not won, ends them.
CREATE TABLE runs (
    player   BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    level    TEXT NOT NULL,
    serial   BIGINT NOT NULL, -- of the game that was begun last
    begun_at BIGINT, -- its first guess; NULL once it is won
    wins     TEXT NOT NULL, -- guesses and microseconds of each
    PRIMARY KEY (player, level)
);

-- What records has no place for: a player's best runs (skill), and their best game
-- of the last week in which they won.
CREATE TABLE bests (
    player       BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    level        TEXT NOT NULL,
    skill        BOOLEAN NOT NULL,
    period       TEXT NOT NULL, -- 'today', 'week', or '' for all time
    guesses      BIGINT NOT NULL,
    games        BIGINT NOT NULL,
    playing_time BIGINT NOT NULL,
    achieved_at  BIGINT NOT NULL,
    PRIMARY KEY (player, level, skill, period)
);

CREATE TABLE classes (
    code       TEXT PRIMARY KEY,
    title      TEXT NOT NULL,
    maker      BIGINT REFERENCES players ON DELETE SET NULL,
    aliases    BOOLEAN NOT NULL,
    headings   TEXT NOT NULL, -- the roster's columns, as JSON
    created_at BIGINT NOT NULL
);
CREATE INDEX classes_of_maker ON classes (maker);

CREATE TABLE teachers (
    class     TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    player    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    used_at   BIGINT NOT NULL, -- when they last took the class up
    hosted    TEXT NOT NULL, -- another teacher's contest that they took up last, or ''
    hosted_at BIGINT NOT NULL,
    PRIMARY KEY (class, player)
);
CREATE INDEX teachers_by_player ON teachers (player);

-- The only place where a roster's names and IDs are kept. players.name holds an alias.
CREATE TABLE students (
    player      BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    class       TEXT NOT NULL REFERENCES classes,
    number      BIGINT NOT NULL,
    name        TEXT NOT NULL,
    school_id   TEXT NOT NULL,
    cells       TEXT NOT NULL, -- the list's own name and ID cells, as JSON
    card_hash   TEXT NOT NULL UNIQUE, -- of the player code with no salt, so that the code alone finds them
    signed_in   BOOLEAN NOT NULL,
    UNIQUE (class, number)
);

CREATE TABLE class_contests (
    contest   TEXT PRIMARY KEY REFERENCES contests ON DELETE CASCADE,
    class     TEXT NOT NULL REFERENCES classes,
    called_at BIGINT NOT NULL -- when it was made, or last began a round
);
CREATE INDEX class_contests_of_class ON class_contests (class, called_at);

-- A student's first solo game of each level and kind (slot 0), and their latest ones.
CREATE TABLE student_games (
    player    BIGINT NOT NULL REFERENCES students ON DELETE CASCADE,
    level     TEXT NOT NULL,
    adversary BOOLEAN NOT NULL,
    slot      BIGINT NOT NULL,
    secret    BIGINT NOT NULL,
    guesses   TEXT NOT NULL,
    status    TEXT NOT NULL,
    ended_at  BIGINT NOT NULL,
    PRIMARY KEY (player, level, adversary, slot)
);

CREATE TABLE homework (
    class  TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    number BIGINT NOT NULL,
    level  TEXT NOT NULL,
    set_at BIGINT NOT NULL,
    due    BIGINT NOT NULL,
    PRIMARY KEY (class, number)
);

-- A student's tries at one homework, summed up: those by its due date, and those since.
CREATE TABLE tries (
    player   BIGINT NOT NULL REFERENCES students ON DELETE CASCADE,
    class    TEXT NOT NULL,
    homework BIGINT NOT NULL,
    late     BOOLEAN NOT NULL,
    times    BIGINT NOT NULL,
    best     BIGINT NOT NULL, -- the fewest guesses; 0 while none is solved
    PRIMARY KEY (player, homework, late),
    FOREIGN KEY (class, homework) REFERENCES homework ON DELETE CASCADE
);
CREATE INDEX tries_of_homework ON tries (class, homework);
