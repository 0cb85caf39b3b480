"""Where the records live."""

import os
from pathlib import Path

DATA_VARIABLE = "DEALER_TRAINER_DATA"


def data_folder(chosen: str | os.PathLike[str] | None = None) -> Path:
    if named := chosen or os.environ.get(DATA_VARIABLE):
        return Path(named).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("dealer-trainer", appauthor=False)
