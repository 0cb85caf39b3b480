"""Comparing JSON with the release's. Keys may be added and sentences reworded."""

SENTENCES = {"why", "error", "warning", "title", "before", "after", "prompt"}
LATER_HOUSES = {"harbour-lights", "red-canyon"}


def released_part(now, then):
    """`now` without what was added after the release."""
    if isinstance(now, dict) and isinstance(then, dict):
        if "entries" in then:
            # `check` counts the log, to which an upgrade may add.
            now = now | {"entries": min(now["entries"], then["entries"])}
        return {key: released_part(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list):
        if then and isinstance(then[0], dict) and "before" in then[0]:
            # `house compare` may list a difference that the release missed.
            now = [each for each in now if each["key"] in {old["key"] for old in then}]
        if then and isinstance(then[0], dict) and {"house", "rules"} <= set(then[0]):
            now = [each for each in now if each["house"] not in LATER_HOUSES]
        return [*map(released_part, now, then), *now[len(then) :]]
    return now


def without_wording(value, key=None):
    """Every other value is paired with its type, since Python holds that 1 == 1.0 == True."""
    if isinstance(value, dict):
        return {key: without_wording(each, key) for key, each in value.items()}
    if isinstance(value, list):
        return [without_wording(each) for each in value]
    if key in SENTENCES and isinstance(value, str) and value:
        return "a sentence"
    return type(value), value


def assert_matches(now, then, where=""):
    assert without_wording(released_part(now, then)) == without_wording(then), where
