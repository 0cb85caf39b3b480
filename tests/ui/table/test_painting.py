import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPdfWriter
from PySide6.QtWidgets import QWidget

from tests.ui.table.scenes import HOUSES, TRILUX, crowded_scene, dealt_scene, hand, table
from trainer.engine.cards import DECK
from trainer.engine.table import Bet, Box, Wager, WagerRef
from ui.table import view
from ui.table.canvas import PictureCache
from ui.table.close_up import ChipsView, CloseUp
from ui.table.emblem import CardsView
from ui.table.geometry import around
from ui.table.layout import lay_out
from ui.table.painting import paint_table
from ui.table.scene import Scene
from ui.widgets import colours

pytestmark = pytest.mark.usefixtures("qapp")

BOX = Box(4, (hand("5S 6D TC", doubled=True),), (Bet(3500), Bet(1000)))
SCENE = Scene(table(BOX))
HOLDERS, FOLLOWERS = (WagerRef(4, position, Wager.HAND, 1) for position in (1, 2))
HAND = lay_out(SCENE, 1280, 450).boxes[3].hands[0]


def painted(scene):
    picture = QImage(1280, 450, QImage.Format.Format_RGB32)
    with QPainter(picture) as painter:
        paint_table(painter, picture.rect(), scene)
    return picture


def cut(picture, rect):
    return picture.copy(*map(round, rect))


def pixels(picture):
    return [picture.pixel(x, y) for x in range(picture.width()) for y in range(picture.height())]


def on_nothing(widget, width, height):
    widget.resize(width, height)
    picture = QImage(width, height, QImage.Format.Format_ARGB32)
    picture.fill(Qt.GlobalColor.transparent)
    widget.render(picture, renderFlags=QWidget.RenderFlag.DrawChildren)
    return picture


def is_ringed(picture, stack):
    foot = stack._replace(top=stack.bottom + 1, height=4, width=8).moved(stack.width / 2 - 4, 0)
    return QColor(colours.GOLD).rgb() in pixels(cut(picture, foot))


@pytest.mark.parametrize(
    ("wager", "ringed"),
    [(Wager.HAND, [True, True, False, False]), (Wager.THREE_SEVENS, [True, False, False, False])],
)
def test_the_ring_goes_round_the_marked_stake_only(wager, ringed):
    picture = painted(SCENE._replace(marked=(HOLDERS._replace(wager=wager),)))
    assert [is_ringed(picture, stack) for spot in HAND.stakes for stack in spot.stacks] == ringed


def test_cards_dim_only_when_every_stake_on_them_is_settled():
    def look(rect, *settled):
        return cut(painted(SCENE._replace(settled=frozenset(settled))), rect)

    cards, stack = around(spot.rect for spot in HAND.cards), HAND.stakes[0].stacks[0]
    assert look(stack, HOLDERS) != look(stack)
    assert look(cards, HOLDERS) == look(cards)
    assert look(cards, HOLDERS, FOLLOWERS) != look(cards)


def test_a_paid_three_sevens_bonus_dims_nothing():
    paid = frozenset(place._replace(wager=Wager.THREE_SEVENS) for place in (HOLDERS, FOLLOWERS))
    assert painted(SCENE._replace(settled=paid)) == painted(SCENE)


def test_the_dealers_total_is_written_only_as_an_aid():
    label = lay_out(SCENE, 1280, 450).dealer_label
    bare = cut(painted(Scene(table(dealer="2S"))), label)
    assert cut(painted(SCENE), label) == bare
    assert cut(painted(SCENE._replace(figures=True)), label) != bare


def test_the_hole_card_shows_its_back():
    scene = Scene(table(dealer="9C", house=HOUSES["hole-card"]))
    hole_card = cut(painted(scene), lay_out(scene, 1280, 450).dealer[1].rect)
    reds = [pixel for pixel in map(QColor, pixels(hole_card)) if pixel.red() > 2 * pixel.green()]
    assert len(reds) > hole_card.width() * hole_card.height() / 3


def test_every_card_can_be_told_by_its_corner_alone():
    corners = {tuple(pixels(on_nothing(CardsView((c,)), 60, 74).copy(0, 0, 18, 34))) for c in DECK}
    assert len(corners) == len(DECK)


def test_a_table_prints_as_vectors(tmp_path):
    file = tmp_path / "table.pdf"
    writer = QPdfWriter(str(file))
    with QPainter(writer) as painter:
        paint_table(painter, QRect(200, 200, 9000, 3600), crowded_scene(TRILUX, 1))
    assert file.stat().st_size > 20_000
    assert b"/Subtype /Image" not in file.read_bytes()


def test_a_prepared_scene_is_shown_without_being_painted_again(monkeypatch):
    widget, following = view.TableView(), dealt_scene(TRILUX, 1)
    widget.resize(1280, 450)
    widget.show_scene(SCENE)
    widget.grab()
    widget.prepare(dealt_scene(TRILUX, 2))
    widget.prepare(following)
    monkeypatch.delattr(view, "paint_table")
    assert widget.grab().toImage() == painted(SCENE)
    widget.show_scene(following)
    assert widget.grab().toImage() == painted(following)


def test_a_resized_view_paints_afresh():
    widget = view.TableView()
    widget.resize(900, 400)
    widget.show_scene(SCENE)
    widget.grab()
    widget.resize(1280, 450)
    assert widget.grab().toImage() == painted(SCENE)


def test_the_cache_forgets_the_pictures_unused_for_longest():
    cache, mebibyte = PictureCache(), QImage(512, 512, QImage.Format.Format_RGB32)
    for key in range(100):
        cache.put(key, mebibyte)
        assert cache.get(0) is not None
    assert cache.get(1) is None
    assert cache.bytes <= 8 * 2**20


def test_an_amount_shows_in_the_houses_colours_and_nothing_shows_nothing():
    chips = ChipsView()
    chips.show_amount(TRILUX, 5250)
    seen = set(pixels(on_nothing(chips, 260, 130)))
    assert [chip.value for chip in TRILUX.chips if QColor(chip.colour).rgb() in seen] == [250, 2500]
    chips.show_amount(TRILUX, 0)
    assert set(pixels(on_nothing(chips, 260, 130))) == {0}


def test_widgets_say_what_they_show():
    close_up = CloseUp()
    close_up.show_scene(SCENE._replace(marked=(FOLLOWERS,)))
    assert close_up.accessibleDescription() == (
        "Box 4. Follower in position 2. Bet: 2 chips of 5. Double: 2 chips of 5."
    )
    close_up.show_scene(SCENE._replace(dealer_marked=True))
    assert close_up.accessibleDescription() == "Dealer: 10 of hearts, 6 of clubs."
    assert all(each.accessibleName() for each in (close_up, ChipsView(), view.TableView()))
