"""When a player must take a card."""

from trainer.engine import house as rules
from trainer.engine.moves import why_not_stand
from trainer.houses.declarations import OTHER_SETTINGS, EditorPage, Section, Topic, flag
from trainer.houses.examples import hand, verdict
from trainer.i18n.messages import Message, tr


def _must_draw_example(house: rules.House) -> str:
    return verdict(
        house, tr("A player with 6 5 asks to stand."), why_not_stand(house, hand("6S 5H"), 1)
    )


SECTION = Section(
    name="play",
    build=rules.PlayRules,
    page=EditorPage.MOVES,
    settings=(
        flag(
            "play.must_draw",
            Message("Standing on 11 or less"),
            yes=Message("A player must take a card on 11 or less."),
            no=Message("A player may stand on any total."),
            example=_must_draw_example,
            default=False,
        ),
    ),
    rule_sheet={Topic.HANDS: (OTHER_SETTINGS,)},
    queries=(),
)
