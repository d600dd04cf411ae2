-- One schema for SQLite and PostgreSQL. Times are microseconds since 1970 UTC.
-- On SQLite, every table is made WITHOUT ROWID.
-- A list of guesses is decimal numbers with spaces between them.

CREATE TABLE players (
    id         BIGINT PRIMARY KEY,
    name       TEXT NOT NULL,
    name_key   TEXT NOT NULL UNIQUE,
    bot        BOOLEAN NOT NULL,
    hidden     BOOLEAN NOT NULL,
    code_hash  TEXT NOT NULL,
    joined     TEXT NOT NULL, -- the contest that the player chose to be in, or ''
    expires_at BIGINT -- NULL once the player has played, hosted or joined
);
CREATE INDEX players_expiring ON players (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE ssh_keys (
    fingerprint TEXT PRIMARY KEY,
    player      BIGINT NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX ssh_keys_of_player ON ssh_keys (player);

-- A new solo game takes the row of the one before it, so old games need no pruning.
CREATE TABLE games (
    player    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    level     TEXT NOT NULL,
    adversary BOOLEAN NOT NULL,
    serial    BIGINT NOT NULL, -- games started in this row
    secret    BIGINT NOT NULL,
    guesses   TEXT NOT NULL,
    moves     BIGINT NOT NULL, -- the length of guesses
    status    TEXT NOT NULL,
    PRIMARY KEY (player, level, adversary)
);

CREATE TABLE last_games (
    player    BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    level     TEXT NOT NULL,
    adversary BOOLEAN NOT NULL,
    secret    BIGINT NOT NULL,
    guesses   TEXT NOT NULL,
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

-- A player's best of all time, and (daily) of the last day on which they won.
CREATE TABLE records (
    player      BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    level       TEXT NOT NULL,
    daily       BOOLEAN NOT NULL,
    guesses     BIGINT NOT NULL,
    games       BIGINT NOT NULL,
    achieved_at BIGINT NOT NULL,
    PRIMARY KEY (player, level, daily)
);

CREATE TABLE contests (
    code       TEXT PRIMARY KEY,
    title      TEXT NOT NULL,
    host       BIGINT REFERENCES players ON DELETE SET NULL,
    question   TEXT NOT NULL,
    aliases    BOOLEAN NOT NULL,
    bots       BOOLEAN NOT NULL,
    locked     BOOLEAN NOT NULL,
    finished   BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    hosted_at  BIGINT NOT NULL -- when its host last took it up
);
CREATE INDEX contests_of_host ON contests (host);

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
    PRIMARY KEY (contest, number)
);

CREATE TABLE seats (
    contest   TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    player    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    number    BIGINT NOT NULL,
    name      TEXT, -- given by the host; NULL for the player's own
    alias     TEXT NOT NULL,
    answer    TEXT NOT NULL,
    status    TEXT NOT NULL,
    PRIMARY KEY (contest, player),
    UNIQUE (contest, number),
    UNIQUE (contest, alias)
);
CREATE INDEX seats_of_player ON seats (player);

-- A seat's game in a round. The row appears with its first move.
CREATE TABLE entries (
    contest  TEXT NOT NULL,
    player   BIGINT NOT NULL,
    round    BIGINT NOT NULL,
    secret   BIGINT NOT NULL,
    guesses  TEXT NOT NULL,
    moves    BIGINT NOT NULL,
    status   TEXT NOT NULL,
    moved_at BIGINT NOT NULL,
    PRIMARY KEY (player, contest, round),
    FOREIGN KEY (contest, player) REFERENCES seats ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX entries_of_contest ON entries (contest, round);

-- Which seats are connected to which node.
CREATE TABLE attendance (
    contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    node    TEXT NOT NULL,
    players TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (contest, node)
);

-- What every process must read again. Revisions have no gaps.
CREATE TABLE changes (
    revision BIGINT PRIMARY KEY,
    topic    TEXT NOT NULL,
    subject  TEXT NOT NULL,
    player   BIGINT NOT NULL
);
INSERT INTO changes VALUES (1, 'nothing', '', 0);
