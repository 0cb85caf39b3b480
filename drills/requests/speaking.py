"""The points in a staged round at which a player speaks."""

from drills.requests.asks import Request, write_ask
from drills.staging.script import Play, Script
from drills.staging.stage import Rehearsal, Stage
from trainer.engine.cards import Cards
from trainer.engine.money import Cents
from trainer.engine.round import Round, Step
from trainer.questions.model import Miss, Situation

_UNSCRIPTED = Script()
_AS_DEALT = Play()


def before_deal(stage: Stage, script: Script = _UNSCRIPTED) -> Rehearsal:
    return stage.run(script)


def in_play(
    stage: Stage, play: Play = _AS_DEALT, *, dealer: Cards = (), is_follower: bool = False
) -> Rehearsal:
    """The marked box's turn, once it has its scripted cards."""
    rehearsal = stage.run(Script(dealer, play, is_follower=is_follower))

    def has_come(round_: Round) -> bool:
        if play.moves:
            return sum(len(hand.cards) for hand in rehearsal.box.hands) == len(play.cards)
        return round_.step is Step.MOVE and round_.box_number == rehearsal.number

    if rehearsal.until(has_come).box.hand(1).is_bust:
        raise Miss
    return rehearsal


def asking(
    stage: Stage,
    rehearsal: Rehearsal,
    request: Request,
    position: int | None = None,
    amount: Cents = 0,
    **more: object,
) -> Situation:
    """The marked bettor speaks, unless another position on that box is given."""
    speaker = position or rehearsal.position
    ask = write_ask(request, rehearsal.number, speaker, stage.chance, amount, **more)
    return rehearsal.situation(ask)
