import pytest
from PySide6.QtCore import QPoint, Qt

from tests.ui.table.scenes import HOUSES, TRILUX, crowded_scene, dealt_scene, hand, table
from tests.ui.table.test_painting import cut, painted, pixels
from trainer.engine.table import Bet, Box, Wager, WagerRef
from ui.table import view as view_module
from ui.table.flights import FLIGHT_SECONDS, LaidCard, LaidStack, laid_cards, plan_flights
from ui.table.geometry import Rect
from ui.table.layout import lay_out
from ui.table.plan import plan_felt
from ui.table.scene import Scene
from ui.table.spoken import speak_scene
from ui.table.view import TableView
from ui.widgets import colours

pytestmark = pytest.mark.usefixtures("qapp")

HOLE_CARD = HOUSES["hole-card"]
BETS = (Bet(2500),)
PLAN = plan_felt(HOLE_CARD, 1280, 450)


def everyone(cards, dealer, house=HOLE_CARD):
    boxes = (Box(number, (hand(cards),), BETS) for number in range(1, house.boxes.count + 1))
    return Scene(table(*boxes, dealer=dealer, house=house))


def alone(*hands, dealer="9H", bets=BETS, house=TRILUX):
    return Scene(table(Box(4, hands, bets), dealer=dealer, house=house))


def flights(before, after, kind):
    return [each for each in plan_flights(before, after, 1280, 450) if type(each.piece) is kind]


def from_the_shoe(before, after):
    return [each for each in flights(before, after, LaidCard) if is_on(each.start, PLAN.shoe)]


ABOVE_THE_SHOE = Rect(0, 0, 1280, PLAN.shoe.top - 10)
UNDEALT, DEALT = everyone("", ""), everyone("8S 3D", "9H")


@pytest.fixture
def view(qtbot):
    widget = TableView()
    qtbot.addWidget(widget)
    widget.resize(1280, 450)
    widget.show_scene(UNDEALT)
    return widget


def test_a_deal_goes_twice_round_the_table_within_six_tenths_of_a_second():
    dealt = from_the_shoe(UNDEALT, DEALT)
    delays = [each.delay for each in dealt]
    assert [each.piece.box for each in dealt] == [*range(1, HOLE_CARD.boxes.count + 1), 0] * 2
    assert delays == sorted(set(delays))
    assert delays[-1] + FLIGHT_SECONDS <= 0.6


def test_a_split_brings_one_stake_and_only_the_new_card():
    before, after = alone(hand("8S 8S")), alone(hand("8S 8S"), hand("8S"))
    assert [(each.piece.hand, each.piece.order) for each in from_the_shoe(before, after)] == [
        (1, 1)
    ]
    (stake,) = flights(before, after, LaidStack)
    assert stake.piece.place.hand == 2
    assert stake.start.bottom < 0


def test_a_double_and_insurance_come_from_the_player():
    after = alone(hand("8S 3D TC", doubled=True), bets=(Bet(2500, insurance=1000),))
    stakes = flights(alone(hand("8S 3D")), after, LaidStack)
    assert [(each.piece.place.wager, each.piece.order) for each in stakes] == [
        (Wager.HAND, 1),
        (Wager.INSURANCE, 0),
    ]
    assert all(each.start.bottom < 0 for each in stakes)


def test_a_hole_card_is_turned_where_it_lies():
    assert plan_flights(DEALT, everyone("8S 3D", "9H KC"), 1280, 450) == []


@pytest.mark.parametrize(("cards", "lost"), [("TS 8D", True), ("TS 9D", False), ("TS TD", False)])
def test_only_a_lost_stake_goes_to_the_tray(cards, lost):
    before = alone(hand(cards), dealer="9H KC")
    after = before._replace(settled=frozenset([WagerRef(4, 1, Wager.HAND, 1)]))
    (stake,) = flights(before, after, LaidStack)
    assert (is_on(stake.end, PLAN.tray), stake.end.bottom < 0) == (lost, not lost)
    assert [is_on(each.end, PLAN.discards) for each in flights(before, after, LaidCard)] == [
        True
    ] * 2
    assert laid_cards(after, lay_out(after, 1280, 450)) == [
        each for each in laid_cards(before, lay_out(before, 1280, 450)) if not each.box
    ]


def test_a_deal_starts_from_the_bare_table_and_ends_as_the_scene(view):
    view.move_to(DEALT)
    assert view.accessibleDescription() == speak_scene(DEALT)
    assert cut(view.grab().toImage(), ABOVE_THE_SHOE) == cut(painted(UNDEALT), ABOVE_THE_SHOE)
    view.step_to(0.3)
    assert view.grab().toImage() not in (painted(UNDEALT), painted(DEALT))
    view.step_to(0.569)
    assert view.is_moving
    assert view.grab().toImage() == painted(DEALT)
    view.step_to(0.6)
    assert not view.is_moving


def test_later_frames_do_not_paint_the_table_again(view, monkeypatch):
    view.move_to(DEALT)
    first = view.grab().toImage()
    monkeypatch.delattr(view_module, "paint_table")
    view.step_to(0.2)
    assert view.grab().toImage() != first


@pytest.mark.parametrize("interrupt", [TableView.show_scene, TableView.move_to])
def test_another_scene_finishes_the_movement(view, interrupt):
    view.move_to(DEALT)
    interrupt(view, DEALT)
    assert not view.is_moving
    assert view.grab().toImage() == painted(DEALT)


def test_a_resize_finishes_the_movement(view):
    view.resize(900, 400)
    view.move_to(DEALT)
    view.resize(1280, 450)
    assert view.grab().toImage() == painted(DEALT)
    assert not view.is_moving


@pytest.mark.parametrize("house", HOUSES.values(), ids=HOUSES)
def test_any_scene_can_follow_any_other(view, house):
    for seed in range(6):
        scene = dealt_scene(house, seed)
        view.move_to(scene)
        view.step_to(0.1)
        assert view.grab().toImage() != painted(scene)
        view.step_to(0.6)
        assert view.grab().toImage() == painted(scene)


def test_before_the_deal_there_is_no_card_and_no_highlight():
    assert laid_cards(UNDEALT, lay_out(UNDEALT, 1280, 450)) == []
    assert speak_scene(UNDEALT).startswith(
        "Dealer: no cards. Box 1: no cards. Box holder. Bet: 1 chip"
    )
    gold = 0xFF000000 | int(colours.GOLD[1:], 16)
    assert gold not in pixels(cut(painted(UNDEALT), Rect(0, 30, 1280, 200)))


@pytest.mark.parametrize("scene", [alone(hand("8S 3D")), crowded_scene(TRILUX, 2)])
@pytest.mark.parametrize("number", [1, 4, 7])
def test_a_speech_bubble_shows_at_its_box_and_covers_no_card(scene, number):
    layout, speaking = lay_out(scene, 1280, 450), scene._replace(speaker=number)
    quiet, loud = painted(scene), painted(speaking)
    bubble = layout.plan.seat(layout.boxes[number - 1].outline).inset(-40, 0)
    assert cut(loud, bubble) != cut(quiet, bubble)
    for card in laid_cards(scene, layout):
        assert cut(loud, card.spot.rect) == cut(quiet, card.spot.rect)
    assert f"A player at box {number} is speaking." in speak_scene(speaking)


def test_a_follower_who_speaks_is_named_and_the_holders_seat_stays_unlit():
    scene = crowded_scene(TRILUX, 2)._replace(marked=(), has_rings=False)
    layout = lay_out(scene, 1280, 450)
    seat = layout.plan.seat(layout.boxes[3].outline)
    name = seat.moved(110, 0)
    holder, follower = (
        painted(scene._replace(speaker=4, marked=(WagerRef(4, position, Wager.HAND, 1),)))
        for position in (1, 2)
    )
    assert cut(follower, name) != cut(holder, name)
    face = seat.inset(7, 7)
    assert cut(follower, face) == cut(painted(scene), face) != cut(holder, face)


def test_a_click_names_the_box_or_the_dealer(view, qtbot):
    scene, clicked = alone(hand("8S 3D")), []
    layout = lay_out(scene, 1280, 450)
    view.resize(1920, 675)
    view.show_scene(scene)
    view.box_clicked.connect(clicked.append)
    played, empty = layout.boxes[3].hands[0], layout.boxes[0].outline
    for rect in (
        played.cards[1].rect,
        played.stakes[0].stacks[0],
        empty.moved(0, layout.plan.drop(empty.centre_x)),
        layout.plan.limits_sign,
        layout.dealer[0].rect,
    ):
        point = QPoint(round(rect.centre_x * 1.5), round(rect.centre_y * 1.5))
        qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=point)
    assert clicked == [4, 4, 1, 0]


def is_on(rect, furniture):
    return furniture.contains(rect.centre_x, rect.centre_y)
