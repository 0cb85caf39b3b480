from drills.next_step.lessons import order_of_a_round

__all__ = ["order_of_a_round"]
