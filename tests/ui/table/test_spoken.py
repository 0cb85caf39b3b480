from tests.ui.table.scenes import HOUSES, hand, table
from trainer.engine.table import Bet, Box, Move, Wager, WagerRef
from ui.table.scene import Scene
from ui.table.spoken import speak_scene


def test_a_scene_is_spoken_as_cards_and_chips_with_the_marked_box_first():
    first = Box(1, (hand("AS KH"),), (Bet(500),), even_money=True)
    fourth = Box(4, (hand("5S 6D TC", doubled=True),), (Bet(3500, insurance=250),))
    marked, paid = WagerRef(4, 1, Wager.HAND, 1), WagerRef(1, 1, Wager.HAND, 1)
    scene = Scene(table(first, fourth, dealer="AH"), (marked,), frozenset([paid]))
    chips = "1 chip of 25, 2 chips of 5"
    assert speak_scene(scene) == (
        f"Dealer: ace of hearts. Marked: Box 4. Box holder. Bet: {chips}. Double: {chips}. "
        "Box 4: 5 of spades, 6 of diamonds, 10 of clubs. The hand is doubled. "
        f"Box holder. Bet: {chips}. Double: {chips}. Insurance: 1 chip of 2.50. "
        "Box 1: ace of spades, king of hearts. The player took even money. "
        "Box holder. Bet: 1 chip of 5. This bet is settled."
    )


def test_a_follower_who_sat_out_a_split_is_on_the_first_hand_only():
    bets = (Bet(500), Bet(2500, declines=frozenset([Move.SPLIT])))
    spoken = speak_scene(Scene(table(Box(2, (hand("8S 9D"), hand("8H")), bets))))
    assert "Box 2, hand 2: 8 of hearts." in spoken
    assert spoken.endswith("Follower in position 2. Hand 1: 1 chip of 25.")


def test_a_hole_card_is_not_named():
    scene = Scene(table(dealer="9C", house=HOUSES["hole-card"]))
    assert speak_scene(scene) == "Dealer: 9 of clubs, one card face down."
