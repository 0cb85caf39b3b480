"""The schema. A released step never changes: add another."""

from sqlite_utils import Database, Migrations

MIGRATIONS = Migrations("dealer-trainer")

_FACT = """
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    at TEXT NOT NULL,
    utc_offset INTEGER NOT NULL"""


def is_from_newer_version(db: Database) -> bool:
    """`Migrations` accepts a file that has steps it has never heard of, so ask first."""
    with Database(memory=True, execute_plugins=False) as empty:
        known = {step.name for step in MIGRATIONS.pending(empty)}
    return any(step.name not in known for step in MIGRATIONS.applied(db))


@MIGRATIONS()
def practice(db: Database) -> None:
    db.executescript(f"""
        CREATE TABLE trainees ({_FACT}) STRICT;

        CREATE TABLE trainee_details ({_FACT},
            trainee TEXT NOT NULL REFERENCES trainees (id),
            revision INTEGER NOT NULL,
            name TEXT NOT NULL,
            staff_id TEXT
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
            money_settled INTEGER NOT NULL
        ) STRICT;
        CREATE INDEX answers_by_trainee ON answers (trainee, at);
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
    """)
