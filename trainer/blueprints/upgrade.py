"""Brings an exam that the first release saved up to today's skills."""

from trainer.blueprints.blueprint import Blueprint
from trainer.questions.model import Drills

_FIRST_RELEASE = """
    after-peek blackjack-against-blackjack blackjack-against-drawn-21 blackjack-large-bet
    blackjack-odd-bet blackjack-round-bet blackjack-rounded bust-hand chips-break chips-change
    chips-read double double-against-blackjack double-with-ace drawn-21-against-blackjack
    even-money five-cards follow-denied follow-double follow-even-money follow-net-double
    follow-net-split follow-net-three-sevens follow-sit-out follow-split hard-16-17 hard-hand
    insurance-lost insurance-won insure-follower insure-least insure-most insure-not-offered
    insure-odd-bet insure-table-minimum insure-ten-showing long-hand nothing-left one-card
    request-advice request-box-total request-card-on-21 request-change request-dispute
    request-double request-double-amount request-double-split request-even-money
    request-full-box request-insurance request-late-bet request-limits request-many-boxes
    request-resplit request-second-card request-sit-out request-split request-surrender
    request-who-decides several-aces side-ace-high side-ace-low side-flush side-king-ace-two
    side-king-queen-ten side-mixed-tens side-no-hand side-straight side-straight-flush
    side-three-of-a-kind side-two-of-a-suit soft-16-18 soft-17 soft-gone-hard soft-hand split-21
    split-hand split-later-hand step-at-once step-in-order step-offer step-peek step-play-on
    surrender three-sevens-bonus three-sevens-hand total-hard total-long total-soft
"""


def with_later_skills(blueprint: Blueprint, drills: Drills) -> Blueprint:
    """Adds each newer skill to the section that holds most of its drill.

    Otherwise a site could add a side bet, and never examine it. A later release's exam, or one that
    leaves out half of a drill, was chosen that way and stays as it is.
    """
    first, sections = set(_FIRST_RELEASE.split()), list(blueprint.sections)
    has_later_skill = any(name not in first for section in sections for name in section.skills)
    if has_later_skill or blueprint.id or blueprint.name or blueprint.adaptive:
        return blueprint
    for drill in drills.values():
        earlier = {skill.name for skill in drill.skills} & first
        later = [skill.name for skill in drill.skills if skill.name not in first]
        for at, section in enumerate(sections):
            if len(earlier.intersection(section.skills)) > len(earlier) / 2:
                sections[at] = section._replace(skills=(*section.skills, *later))
    return blueprint._replace(sections=tuple(sections))
