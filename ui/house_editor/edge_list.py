"""House edges, with a warning on any that looks mistyped."""

from collections.abc import Sequence

from trainer.houses.edges import Edge
from ui.widgets import colours
from ui.widgets.labels import Label


class EdgeList(Label):
    def __init__(self) -> None:
        super().__init__(role="small", wrap=True)

    def show_edges(self, edges: Sequence[Edge]) -> None:
        lines = [f"⚠ {each} {each.warning}" if each.warning else str(each) for each in edges]
        self.say("\n".join(lines), colours.GOLD if any(each.warning for each in edges) else None)
        self.setVisible(bool(edges))
