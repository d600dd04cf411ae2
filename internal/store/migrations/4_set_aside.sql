-- Makes room for schema.sql, by moving aside what has the same name there.

DROP TABLE attendance;
DROP TABLE changes;
DROP TABLE unscrubbed;
DROP INDEX teachers_by_player;
DROP INDEX changed_marks_by_teacher;
ALTER TABLE players RENAME TO old_players;
ALTER TABLE ssh_keys RENAME TO old_ssh_keys;
ALTER TABLE moderation_log RENAME TO old_moderation_log;
ALTER TABLE games RENAME TO old_games;
ALTER TABLE last_games RENAME TO old_last_games;
ALTER TABLE wins RENAME TO old_wins;
ALTER TABLE bests RENAME TO old_bests;
ALTER TABLE classes RENAME TO old_classes;
ALTER TABLE teachers RENAME TO old_teachers;
ALTER TABLE students RENAME TO old_students;
ALTER TABLE student_games RENAME TO old_student_games;
ALTER TABLE homework RENAME TO old_homework;
ALTER TABLE tries RENAME TO old_tries;
ALTER TABLE own_due_dates RENAME TO old_own_due_dates;
ALTER TABLE contests RENAME TO old_contests;
ALTER TABLE rounds RENAME TO old_rounds;
ALTER TABLE seats RENAME TO old_seats;
ALTER TABLE entries RENAME TO old_entries;
ALTER TABLE changed_marks RENAME TO old_changed_marks;
