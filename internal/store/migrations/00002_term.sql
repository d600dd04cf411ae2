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
