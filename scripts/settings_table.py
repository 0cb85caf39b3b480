"""Prints the table of settings in docs/reference/rules.md. A test keeps the two alike."""

from trainer.houses.settings import SETTINGS


def settings_table() -> str:
    rows = [f"| `{each.key}` | {each.title} | {each.value_type.takes} |" for each in SETTINGS]
    return "\n".join(["| Setting | What it sets | Values |", "| --- | --- | --- |", *rows])


if __name__ == "__main__":
    print(settings_table())
