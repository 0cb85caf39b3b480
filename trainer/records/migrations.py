"""The schema. A released step never changes: add another."""

from sqlite_utils import Database, Migrations

MIGRATIONS = Migrations("dealer-trainer")

_FACT = """
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    at TEXT NOT NULL,
    utc_offset INTEGER NOT NULL"""
_ERASABLE_FACT = _FACT.replace("PRIMARY KEY", "PRIMARY KEY AUTOINCREMENT")
"""A sync finds what is new by `seq`, so that of a deleted row must never be used again."""


def is_from_newer_version(db: Database) -> bool:
    """`Migrations` accepts a file that has steps it has never heard of, so ask first."""
    with Database(memory=True, execute_plugins=False) as empty:
        known = {step.name for step in MIGRATIONS.pending(empty)}
    return any(step.name not in known for step in MIGRATIONS.applied(db))


@MIGRATIONS()
def first(db: Database) -> None:
    db.executescript(f"""
        CREATE TABLE trainees ({_FACT}) STRICT;

        CREATE TABLE trainee_details ({_ERASABLE_FACT},
            trainee TEXT NOT NULL REFERENCES trainees (id),
            revision INTEGER NOT NULL,
            name TEXT NOT NULL,
            staff_id TEXT,
            class_group TEXT,
            archived INTEGER NOT NULL,
            erased INTEGER NOT NULL
        ) STRICT;
        CREATE INDEX trainee_details_by_trainee ON trainee_details (trainee, revision, id);

        CREATE TABLE house_versions (
            seq INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            name TEXT NOT NULL,
            currency TEXT NOT NULL,
            settings TEXT NOT NULL
        ) STRICT;

        CREATE TABLE runs ({_FACT},
            trainee TEXT NOT NULL REFERENCES trainees (id),
            mode TEXT NOT NULL,
            house_version TEXT NOT NULL REFERENCES house_versions (id),
            drill TEXT NOT NULL,
            seed TEXT,
            planned INTEGER NOT NULL
        ) STRICT;

        CREATE TABLE answers ({_FACT},
            day TEXT NOT NULL,
            trainee TEXT NOT NULL REFERENCES trainees (id),
            run TEXT NOT NULL REFERENCES runs (id),
            position INTEGER NOT NULL,
            mode TEXT NOT NULL,
            house_version TEXT NOT NULL REFERENCES house_versions (id),
            drill TEXT NOT NULL,
            skill TEXT NOT NULL,
            difficulty INTEGER NOT NULL,
            aided INTEGER NOT NULL,
            interrupted INTEGER NOT NULL,
            correct INTEGER NOT NULL,
            taken_ms INTEGER NOT NULL,
            spent_ms INTEGER NOT NULL,
            mistake TEXT,
            money_error INTEGER NOT NULL,
            money_settled INTEGER NOT NULL,
            replaces TEXT REFERENCES answers (id)
        ) STRICT;
        CREATE INDEX answers_replaced ON answers (replaces) WHERE replaces IS NOT NULL;
        CREATE VIEW standing_answers AS SELECT * FROM answers
            WHERE id NOT IN (SELECT replaces FROM answers WHERE replaces IS NOT NULL);
        CREATE INDEX answers_by_trainee ON answers (trainee, day);
        CREATE INDEX answers_by_run ON answers (run, position);

        CREATE TABLE answer_details (
            seq INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE REFERENCES answers (id),
            situation TEXT NOT NULL,
            key TEXT NOT NULL,
            entry TEXT NOT NULL
        ) STRICT;

        CREATE TABLE preferences (
            owner TEXT NOT NULL,
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (owner, name)
        ) STRICT;

        CREATE TABLE actions ({_FACT},
            kind TEXT NOT NULL,
            subject TEXT NOT NULL,
            trainee TEXT REFERENCES trainees (id),
            revision INTEGER NOT NULL,
            body TEXT NOT NULL,
            words_digest TEXT,
            previous TEXT,
            key TEXT NOT NULL,
            signature TEXT NOT NULL
        ) STRICT;
        CREATE INDEX actions_by_kind ON actions (kind, trainee);
        CREATE INDEX actions_by_subject ON actions (subject);
        CREATE INDEX actions_in_order ON actions (revision, id);

        CREATE TABLE words (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            trainee TEXT REFERENCES trainees (id),
            words TEXT NOT NULL
        ) STRICT;

        CREATE TABLE wrong_tries (
            owner TEXT PRIMARY KEY,
            count INTEGER NOT NULL,
            last REAL NOT NULL
        ) STRICT;

        CREATE TABLE sittings (
            seq INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE REFERENCES runs (id),
            blueprint TEXT NOT NULL,
            sections TEXT NOT NULL
        ) STRICT;

        CREATE TABLE sitting_questions (
            seq INTEGER PRIMARY KEY,
            sitting TEXT NOT NULL REFERENCES sittings (id),
            position INTEGER NOT NULL,
            drill TEXT NOT NULL,
            skill TEXT NOT NULL,
            difficulty INTEGER NOT NULL,
            situation TEXT NOT NULL,
            key TEXT NOT NULL,
            UNIQUE (sitting, position)
        ) STRICT;

        CREATE TABLE sitting_links ({_FACT},
            sitting TEXT NOT NULL REFERENCES sittings (id),
            number INTEGER NOT NULL,
            kind TEXT NOT NULL,
            used_ms INTEGER NOT NULL,
            body TEXT NOT NULL,
            key TEXT,
            signature TEXT
        ) STRICT;
        CREATE INDEX sitting_links_in_order ON sitting_links (sitting, number);
        CREATE INDEX sitting_links_by_kind ON sitting_links (kind, sitting);

        CREATE TABLE disputes ({_FACT},
            sitting TEXT NOT NULL REFERENCES sittings (id),
            position INTEGER NOT NULL
        ) STRICT;

        CREATE TABLE pins ({_ERASABLE_FACT},
            trainee TEXT NOT NULL REFERENCES trainees (id),
            revision INTEGER NOT NULL,
            wrapped TEXT
        ) STRICT;
        CREATE INDEX pins_by_trainee ON pins (trainee);

        CREATE TABLE conflicts (
            kind TEXT NOT NULL,
            id TEXT NOT NULL,
            theirs TEXT NOT NULL,
            PRIMARY KEY (kind, id, theirs)
        ) STRICT;

        CREATE TABLE places (id TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;

        CREATE TABLE leavers (trainee TEXT PRIMARY KEY) STRICT;

        CREATE TABLE people (
            trainee TEXT PRIMARY KEY REFERENCES trainees (id),
            person TEXT NOT NULL REFERENCES trainees (id)
        ) STRICT;
        CREATE INDEX people_by_person ON people (person);

        CREATE TABLE day_totals (
            trainee TEXT NOT NULL,
            day TEXT NOT NULL,
            house_version TEXT NOT NULL,
            overpaid INTEGER NOT NULL,
            underpaid INTEGER NOT NULL,
            settled INTEGER NOT NULL,
            counts BLOB NOT NULL,
            PRIMARY KEY (trainee, day, house_version)
        ) STRICT;

        CREATE TABLE totals_state (through_seq INTEGER NOT NULL, slots TEXT NOT NULL) STRICT;
        INSERT INTO totals_state VALUES (0, '[]');
    """)


@MIGRATIONS()
def signed_edits(db: Database) -> None:
    """Names and PINs stored so far stay in force, and wait for a supervisor's signature."""
    db.executescript("""
        CREATE TABLE standing_edits (
            kind TEXT NOT NULL,
            trainee TEXT NOT NULL,
            seq INTEGER NOT NULL,
            PRIMARY KEY (kind, trainee)
        ) STRICT;
        REPLACE INTO standing_edits SELECT 'trainee_details', trainee, seq
            FROM trainee_details ORDER BY erased DESC, revision, id;
        REPLACE INTO standing_edits SELECT 'pins', trainee, seq FROM pins ORDER BY revision, id;

        CREATE TABLE unsigned_edits (
            kind TEXT NOT NULL,
            seq INTEGER NOT NULL,
            inherited INTEGER NOT NULL,
            PRIMARY KEY (kind, seq)
        ) STRICT;
        INSERT INTO unsigned_edits SELECT 'trainee_details', seq, 0 FROM trainee_details;
        INSERT INTO unsigned_edits SELECT 'pins', seq, 0 FROM pins;
    """)


@MIGRATIONS()
def summaries(db: Database) -> None:
    db.executescript("""
        CREATE TABLE summaries (
            person TEXT PRIMARY KEY,
            basis TEXT NOT NULL,
            counts BLOB NOT NULL,
            figures TEXT NOT NULL
        ) STRICT;
    """)
