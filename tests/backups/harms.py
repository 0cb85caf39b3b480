"""Ways to damage closed records."""

from tests.school import PASSWORD
from tests.support import raw_database
from trainer.site.access import require_supervisor

PAGE = 4096
SAM = {"DEALER_TRAINER_SUPERVISOR": "Sam", "DEALER_TRAINER_PASSWORD": PASSWORD}


def as_sam(records):
    return require_supervisor(records, "Sam", PASSWORD)


def set_high_bit(folder, table, column, seq):
    with raw_database(folder) as db:
        [(text,)] = db.execute(f"SELECT {column} FROM {table} WHERE seq = ?", [seq])
        data = bytearray(text.encode())
        data[2] |= 0x80
        db.execute(f"UPDATE {table} SET {column} = CAST(? AS TEXT) WHERE seq = ?", [data, seq])


def root_page(folder, name):
    with raw_database(folder) as db:
        return db.execute("SELECT rootpage FROM sqlite_schema WHERE name = ?", [name]).fetchone()[0]


def zero_page(folder, number):
    with (folder / "records.sqlite").open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))
