"""The situations of the payout drill."""

from collections.abc import Callable
from functools import lru_cache, partial

from drills.common.conditions import (
    blackjack_may_wait,
    can_double,
    can_insure,
    can_split,
    can_split_again,
    may_wait,
    offers_even_money,
    offers_surrender,
    peeks,
    plays_on,
    rounds_blackjacks,
)
from drills.common.house_rules import bonus_for_cards
from drills.common.skills import INSURANCE, skill
from drills.staging import bets
from drills.staging.bonus_hands import bonus_script, bonuses_to_stage
from drills.staging.hands import ACE, ACE_RICH, ANY, LOW, STRONG, TENS, Wanted, of_kinds, ranks
from drills.staging.script import Play, Script
from drills.staging.stage import Stage
from trainer.engine.bonuses import BONUS_KINDS, THREE_SEVENS, BonusKind
from trainer.engine.cards import (
    TWENTY_ONE,
    Cards,
    best_total,
    is_soft,
    is_two_card_21,
    parse_card,
)
from trainer.engine.house import House
from trainer.engine.lines import Reason
from trainer.engine.moves import why_not_double
from trainer.engine.notation import read_wager_ref, write_wager_ref
from trainer.engine.table import Hand, Move, Wager
from trainer.i18n.messages import ContextMessage, Message
from trainer.questions.model import Family, Restage, Situation, Skill, in_family

_ON_TOTALS = (Reason.HIGHER, Reason.LOWER, Reason.EQUAL, Reason.DEALER_BUST, Reason.DEALER_22)
_TO_BLACKJACK = (
    Reason.DEALER_BLACKJACK,
    Reason.DEALER_BLACKJACK_TAKES_ONE_BET,
    Reason.DEALER_BLACKJACK_SPARES_HAND,
)


def _when_due(
    stage: Stage, script: Script, *reasons: Reason, wager: Wager = Wager.HAND, hand: int = 1
) -> Situation:
    """The table as the marked bettor's wager falls due, if it does so for one of `reasons`."""
    staged = stage.run(script)
    line = staged.until_due(wager, None if wager is Wager.INSURANCE else hand)
    if line.reason not in reasons:
        raise Restage
    return staged.situation(write_wager_ref(line.place))


def _plain_hand(wanted: Wanted, pool: Cards) -> Callable[[Stage], Situation]:
    def attempt(stage: Stage) -> Situation:
        up = stage.find.card()
        cards = stage.find.played(up, lambda it: best_total(it) <= TWENTY_ONE and wanted(it), pool)
        dealer = stage.find.dealer_against(up, best_total(cards))
        return _when_due(stage, Script(dealer, Play.drawing(cards)), *_ON_TOTALS)

    return attempt


def _blackjack(shape: bets.BetShape) -> Callable[[Stage], Situation]:
    def attempt(stage: Stage) -> Situation:
        script = Script(play=Play(stage.find.blackjack()), bet=shape)
        return _when_due(stage, script, Reason.BLACKJACK)

    return attempt


def _rounded_blackjack(stage: Stage) -> Situation:
    play = Play(stage.find.blackjack())
    script = Script(play=play, bet=bets.awkward_bet, fits_table=bets.rounds_at)
    situation = _when_due(stage, script, Reason.BLACKJACK)
    if not bets.needs_rounding(stage.house, situation.table.stake(read_wager_ref(situation.ask))):
        raise Restage
    return situation


def _after_peek(stage: Stage) -> Situation:
    """A blackjack that need not wait, or a promising hand that never gets its turn."""
    find, up = stage.find, stage.find.card(of_kinds(stage.house.peeks_under))
    if stage.one_in(2):
        dealer = find.dealer(up, lambda cards: not is_two_card_21(cards))
        return _when_due(stage, Script(dealer, Play(find.blackjack())), Reason.BLACKJACK)
    total = stage.pick(11, 16, 20, TWENTY_ONE)
    play = Play(find.two_cards(lambda cards: best_total(cards) == total))
    script = Script(find.dealer(up, is_two_card_21), play)
    return _when_due(
        stage, script, Reason.DEALER_BLACKJACK, Reason.BOTH_BLACKJACK, Reason.BLACKJACK
    )


def _blackjack_against_blackjack(stage: Stage) -> Situation:
    script = Script(stage.find.blackjack(), Play(stage.find.blackjack()))
    return _when_due(stage, script, Reason.BOTH_BLACKJACK)


def _is_drawn_21(cards: Cards) -> bool:
    return best_total(cards) == TWENTY_ONE and len(cards) > 2


def _blackjack_against_drawn_21(stage: Stage) -> Situation:
    dealer = stage.find.dealer(stage.find.card(of_kinds(stage.house.waits_under)), _is_drawn_21)
    script = Script(dealer, Play(stage.find.blackjack()), least_boxes=2)
    situation = _when_due(stage, script, Reason.BLACKJACK)
    if not _is_drawn_21(situation.table.dealer):
        raise Restage
    return situation


def _drawn_21_against_blackjack(stage: Stage) -> Situation:
    dealer = stage.find.late_blackjack()
    cards = stage.find.played(dealer[0], _is_drawn_21)
    return _when_due(stage, Script(dealer, Play.drawing(cards)), Reason.DEALER_BLACKJACK)


def _bust_hand(stage: Stage) -> Situation:
    up = stage.find.card(STRONG)
    cards = stage.find.played(
        up, lambda it: TWENTY_ONE < best_total(it) <= 24, stage.pick(ANY, LOW)
    )
    return _when_due(stage, Script((up,), Play.drawing(cards)), Reason.BUST)


def _double(stage: Stage) -> Situation:
    up = stage.find.card()
    cards = (*stage.find.double(up), stage.find.card())
    total = Hand(cards, doubled=True).total(stage.house)
    dealer = stage.find.dealer_against(up, total) if total <= TWENTY_ONE else (up,)
    script = Script(dealer, Play(cards, (Move.DOUBLE,)), may_sit_out=True)
    return _when_due(stage, script, *_ON_TOTALS, Reason.BUST)


@lru_cache(maxsize=16)
def _soft_doubles(house: House) -> list[Cards]:
    """Those whose ace, counted as 11, would make a total that can stand up to the dealer's."""
    firsts = [(ACE, card) for card in ANY if not why_not_double(house, Hand((ACE, card)), 1)]
    hands = [(*first, card) for first in firsts for card in ANY]
    in_play = (
        each for each in hands if not Hand(each, doubled=True).is_ended_by_bonus(house, False)
    )
    return [cards for cards in in_play if is_soft(cards) and best_total(cards) > 17]


def _double_with_ace(stage: Stage) -> Situation:
    cards = stage.chance.choice(_soft_doubles(stage.house))
    dealer = stage.find.dealer(
        stage.find.card(),
        lambda own: not is_two_card_21(own) and best_total(own) <= best_total(cards),
    )
    script = Script(dealer, Play(cards, (Move.DOUBLE,)), may_sit_out=True)
    return _when_due(stage, script, *_ON_TOTALS)


def _double_against_blackjack(stage: Stage) -> Situation:
    dealer = stage.find.late_blackjack()
    cards = stage.find.double(dealer[0])
    stays_in = tuple(card for card in ANY if best_total((*cards, card)) <= TWENTY_ONE)
    play = Play((*cards, stage.find.card(stays_in)), (Move.DOUBLE,))
    return _when_due(stage, Script(dealer, play), *_TO_BLACKJACK)


def _split_hand(stage: Stage) -> Situation:
    meets_blackjack = may_wait(stage.house) and stage.one_in(6)
    dealer = stage.find.late_blackjack() if meets_blackjack else (stage.find.card(),)
    script = Script(dealer, Play(stage.find.pair(dealer[0]), (Move.SPLIT,)), may_sit_out=True)
    return _when_due(stage, script, *_ON_TOTALS, *_TO_BLACKJACK, hand=stage.pick(1, 2))


def _later_split_hand(stage: Stage) -> Situation:
    hands = stage.chance.randint(3, stage.house.split.max_hands)
    script = Script(play=stage.find.splits(hands - 1))
    hand = stage.pick(3, hands, hands)
    return _when_due(stage, script, *_ON_TOTALS, *_TO_BLACKJACK, hand=hand)


def _split_21(stage: Stage) -> Situation:
    ten, hand = stage.find.card(TENS), stage.pick(1, 2)
    paired, drawn = stage.pick((ACE, ten), (ACE, ten), (ten, ACE))
    first_hand = (stage.find.card(ranks("89TK")),) if hand == 2 else ()
    dealer = stage.find.dealer_against(stage.find.card(), TWENTY_ONE)
    script = Script(dealer, Play((paired, paired, *first_hand, drawn), (Move.SPLIT,)))
    situation = _when_due(stage, script, *_ON_TOTALS, hand=hand)
    if not is_two_card_21(situation.box.hand(hand).cards):
        raise Restage
    return situation


def _insurance_won(stage: Stage) -> Situation:
    up = stage.find.card(of_kinds(stage.house.insurance_against))
    script = Script(stage.find.dealer(up, is_two_card_21), insures=True, fits_table=bets.insures_at)
    return _when_due(stage, script, Reason.INSURANCE_WON, wager=Wager.INSURANCE)


def _insurance_lost(stage: Stage) -> Situation:
    up = stage.find.card(of_kinds(stage.house.insurance_against))
    dealer = stage.find.dealer(up, _is_drawn_21) if stage.one_in(3) else (up,)
    script = Script(dealer, insures=True, fits_table=bets.insures_at)
    return _when_due(stage, script, Reason.INSURANCE_LOST, wager=Wager.INSURANCE)


def _even_money(stage: Stage) -> Situation:
    up = stage.find.card(of_kinds(stage.house.blackjack.even_money_against))
    script = Script((up,), Play(stage.find.blackjack()), takes_even_money=True)
    return _when_due(stage, script, Reason.EVEN_MONEY)


def _bonus(kind: BonusKind, stage: Stage) -> Situation:
    """The bonus, or the hand's own bet if the bonus ends it, or a split or double rules it out."""
    [bonus] = (each for each in stage.house.bonuses if each.kind is kind)
    staged = stage.run(bonus_script(stage, bonus))
    own = (staged.number, staged.position, 1)
    staged.until(lambda it: it.due and (*it.due.place[:2], it.due.place.hand) == own)
    assert staged.round.due
    if bonus_for_cards(stage.house, staged.box, 1) != bonus:
        raise Restage
    return staged.situation(write_wager_ref(staged.round.due.place))


def _hand_after_bonus(stage: Stage) -> Situation:
    bonus = stage.pick(*bonuses_to_stage(stage.house, only_playing_on=True))
    loses = may_wait(stage.house) and stage.one_in(4)
    dealer = (
        stage.find.late_blackjack()
        if loses
        else stage.find.dealer_against(stage.find.card(STRONG), TWENTY_ONE)
    )
    situation = _when_due(stage, bonus_script(stage, bonus, dealer), *_ON_TOTALS, *_TO_BLACKJACK)
    if not read_wager_ref(situation.ask).has_bonus_in(situation.settled):
        raise Restage
    return situation


def bonus_skill_name(kind: BonusKind) -> str:
    return "three-sevens-bonus" if kind is THREE_SEVENS else f"bonus-{kind.name}"


def _bonus_skill(kind: BonusKind) -> Skill:
    def is_offered(house: House) -> bool:
        return any(each.kind is kind for each in bonuses_to_stage(house))

    return skill(bonus_skill_name(kind), kind.title, 5, partial(_bonus, kind), is_offered)


def _suited_blackjack(stage: Stage) -> Situation:
    suits = stage.pick("SS", "HH", "DD", "CC", "HD", "SC")
    cards = tuple(
        parse_card(card.rank + suit)
        for card, suit in zip(stage.find.blackjack(), suits, strict=True)
    )
    return _when_due(stage, Script(play=Play(cards), keeps_suits=True), Reason.BLACKJACK)


def _sure_blackjack(stage: Stage) -> Situation:
    return _when_due(
        stage, Script(stage.find.blackjack(), Play(stage.find.blackjack())), Reason.BLACKJACK
    )


def _dealer_22(stage: Stage) -> Situation:
    up, total = stage.find.card(ranks("23456789T")), stage.pick(22, 22, 23)
    dealer = stage.find.dealer(up, lambda cards: best_total(cards) == total)
    cards = stage.find.played(up, lambda it: best_total(it) <= TWENTY_ONE)
    return _when_due(stage, Script(dealer, Play.drawing(cards)), *_ON_TOTALS)


def _surrender(stage: Stage) -> Situation:
    allowed = of_kinds(stage.house.surrender_against)
    up = stage.find.card(tuple(card for card in allowed if card.kind in "9TA") or allowed)
    cards = stage.find.worth_surrendering()
    return _when_due(stage, Script((up,), Play(cards, (Move.SURRENDER,))), Reason.SURRENDER)


_hard_hand = _plain_hand(lambda cards: not is_soft(cards) and len(cards) < 5, ANY)
_soft_hand = _plain_hand(is_soft, ACE_RICH)
_long_hand = _plain_hand(lambda cards: len(cards) >= 5, LOW)

SKILLS = (
    *in_family(
        Family("hands", ContextMessage("Hands", "group of skills")),
        skill("hard-hand", Message("Hard hands"), 4, _hard_hand, weight=2),
        skill("soft-hand", Message("Soft hands"), 5, _soft_hand),
        skill(
            "long-hand",
            Message("Long hands"),
            6,
            _long_hand,
            lambda house: plays_on(house, "23346"),
        ),
        skill("bust-hand", Message("Bust hands"), 3, _bust_hand),
        skill(
            "dealer-22",
            Message("The dealer's 22"),
            5,
            _dealer_22,
            lambda house: house.dealer.pushes_on_22,
        ),
        skill("surrender", Message("Surrender"), 5, _surrender, offers_surrender),
    ),
    *in_family(
        Family("blackjack", ContextMessage("Blackjack", "group of skills")),
        skill(
            "blackjack-round-bet",
            Message("Blackjack on a round amount"),
            4,
            _blackjack(bets.round_bet),
        ),
        skill(
            "blackjack-odd-bet",
            Message("Blackjack on an odd amount"),
            6,
            _blackjack(bets.odd_bet),
            weight=2,
        ),
        skill(
            "blackjack-large-bet",
            Message("Blackjack on a large stack"),
            12,
            _blackjack(bets.large_stack),
        ),
        skill(
            "blackjack-rounded",
            Message("Rounding a blackjack payout"),
            9,
            _rounded_blackjack,
            rounds_blackjacks,
        ),
        skill("after-peek", Message("After the peek"), 5, _after_peek, peeks),
        skill(
            "blackjack-against-blackjack",
            Message("Blackjack against blackjack"),
            3,
            _blackjack_against_blackjack,
            lambda house: not house.blackjack.always_wins,
        ),
        skill(
            "blackjack-always-wins",
            Message("A blackjack that always wins"),
            5,
            _sure_blackjack,
            lambda house: house.blackjack.always_wins,
        ),
        skill(
            "blackjack-suited",
            Message("Suited blackjack"),
            6,
            _suited_blackjack,
            lambda house: bool(house.blackjack.suited_pays),
        ),
        skill(
            "blackjack-against-drawn-21",
            Message("Blackjack against a drawn 21"),
            7,
            _blackjack_against_drawn_21,
            lambda house: blackjack_may_wait(house) and house.boxes.count > 1,
        ),
        skill(
            "drawn-21-against-blackjack",
            Message("A drawn 21 against blackjack"),
            4,
            _drawn_21_against_blackjack,
            lambda house: may_wait(house) and plays_on(house, "K56"),
        ),
        skill("even-money", Message("Even money"), 4, _even_money, offers_even_money),
    ),
    *in_family(
        Family("doubles", ContextMessage("Doubles", "group of skills")),
        skill("double", Message("Doubles"), 6, _double, can_double),
        skill(
            "double-with-ace",
            Message("A double with an ace"),
            7,
            _double_with_ace,
            lambda house: bool(_soft_doubles(house)),
        ),
        skill(
            "double-against-blackjack",
            Message("A double against blackjack"),
            4,
            _double_against_blackjack,
            lambda house: may_wait(house) and can_double(house),
        ),
    ),
    *in_family(
        Family("splits", ContextMessage("Splits", "group of skills")),
        skill("split-hand", Message("Split hands"), 6, _split_hand, can_split),
        skill(
            "split-later-hand",
            Message("A third or fourth split hand"),
            7,
            _later_split_hand,
            can_split_again,
        ),
        skill(
            "split-21",
            Message("21 after a split"),
            5,
            _split_21,
            lambda house: can_split(house) and plays_on(house, "AK", is_split=True),
        ),
    ),
    *in_family(
        Family("sevens", ContextMessage("Bonuses", "group of skills")),
        *map(_bonus_skill, BONUS_KINDS.values()),
        skill(
            "three-sevens-hand",
            Message("A hand after its bonus"),
            5,
            _hand_after_bonus,
            lambda house: bool(bonuses_to_stage(house, only_playing_on=True)),
        ),
    ),
    *in_family(
        INSURANCE,
        skill("insurance-won", Message("Winning insurance"), 5, _insurance_won, can_insure),
        skill("insurance-lost", Message("Losing insurance"), 3, _insurance_lost, can_insure),
    ),
)
