"""The terms of the table and of the app, each with its meaning."""

from trainer.base.search import natural_order
from trainer.i18n.messages import ContextMessage, Message

_TERMS = {
    ContextMessage("Audit log", "glossary"): Message(
        "The list of everything that supervisors have decided. Each entry is signed."
    ),
    ContextMessage("Bet", "glossary"): Message(
        "The chips that a player puts on a box before the deal. "
        "The original bet is this amount, without any double or split."
    ),
    ContextMessage("Blackjack", "glossary"): Message(
        "An ace with a ten or a face card, as the first two cards of a box or of the dealer."
    ),
    ContextMessage("Bonus", "glossary"): Message(
        "An extra win for a special hand, such as 7 7 7. It needs no extra bet."
    ),
    ContextMessage("Box", "glossary"): Message(
        "A place on the table that gets a hand. Box 1 is on the dealer's left."
    ),
    ContextMessage("Box holder", "glossary"): Message(
        "The player in position 1, who decides for the box. This bet has the mark ▲."
    ),
    ContextMessage("Bust", "glossary"): Message(
        "A total of more than 21. A bust hand loses at once."
    ),
    ContextMessage("Certificate", "glossary"): Message(
        "Signed proof that a trainee passed the exam. It has an expiry date."
    ),
    ContextMessage("Dispute", "glossary"): Message(
        "A trainee's request that a supervisor looks again at an exam answer."
    ),
    ContextMessage("Double", "glossary"): Message(
        "The player adds to the bet, usually the same amount again, and gets exactly one more card."
    ),
    ContextMessage("Drill", "glossary"): Message("One kind of question, such as payouts."),
    ContextMessage("Even money", "glossary"): Message(
        "A blackjack is paid 1:1 at once, before the dealer's hand is known."
    ),
    ContextMessage("Face card", "glossary"): Message("A jack, a queen or a king. It counts as 10."),
    ContextMessage("Follower", "glossary"): Message(
        "A player who bets on a box behind the box holder. These bets have the marks P2 to P4."
    ),
    ContextMessage("Hard total", "glossary"): Message("A total in which no ace counts as 11."),
    ContextMessage("Hit", "glossary"): Message("The player takes another card."),
    ContextMessage("Hole card", "glossary"): Message(
        "The dealer's second card, dealt face down. Not every house has one."
    ),
    ContextMessage("House", "glossary"): Message("One casino's set of rules."),
    ContextMessage("House edge", "glossary"): Message(
        "The share of all bets that the casino keeps over a long time."
    ),
    ContextMessage("Inspector", "glossary"): Message(
        "The person who decides when a player and the dealer disagree."
    ),
    ContextMessage("Insurance", "glossary"): Message(
        "An extra bet that wins if the dealer has a blackjack."
    ),
    ContextMessage("Odds", "glossary"): Message(
        "How much a bet pays. At 3:2, a bet of 10 wins 15."
    ),
    ContextMessage("Pay", "glossary"): Message(
        "Give a player their winnings. The amount never includes the bet itself."
    ),
    ContextMessage("Peek", "glossary"): Message(
        "The dealer looks at the hole card, without showing it, to check for a blackjack."
    ),
    ContextMessage("Position", "glossary"): Message("A place for one bet on a box."),
    ContextMessage("Practice exam", "glossary"): Message(
        "An exam that you start yourself. "
        "It does not count as an attempt, and gives no certificate."
    ),
    ContextMessage("Push", "glossary"): Message(
        "A tie. The player keeps the bet and wins nothing."
    ),
    ContextMessage("Settle", "glossary"): Message(
        "Pay, take or push a bet. Settled chips and cards are shown darker."
    ),
    ContextMessage("Shoe", "glossary"): Message(
        "The shuffled decks from which the cards are dealt."
    ),
    ContextMessage("Side bet", "glossary"): Message(
        "An extra bet with its own rules, placed before the deal."
    ),
    ContextMessage("Sign off", "glossary"): Message(
        "A supervisor approves a passed exam, and the certificate is issued."
    ),
    ContextMessage("Sit out", "glossary"): Message(
        "A follower adds no bet when the box holder doubles or splits."
    ),
    ContextMessage("Skill", "glossary"): Message(
        "One case within a drill, such as a blackjack on an odd bet."
    ),
    ContextMessage("Soft total", "glossary"): Message("A total in which an ace counts as 11."),
    ContextMessage("Split", "glossary"): Message(
        "The player makes two hands from a pair. Each hand has the original bet."
    ),
    ContextMessage("Stand", "glossary"): Message("Take no more cards."),
    ContextMessage("Suited", "glossary"): Message("All the cards have the same suit."),
    ContextMessage("Surrender", "glossary"): Message(
        "The player gives up the hand, and gets half of the bet back."
    ),
    ContextMessage("Sync", "glossary"): Message("The PCs of one site exchange their new records."),
    ContextMessage("Take", "glossary"): Message("Collect a losing bet."),
    ContextMessage("Up card", "glossary"): Message("The dealer's first card, dealt face up."),
}


def glossary() -> list[tuple[str, str]]:
    entries = ((term(), meaning()) for term, meaning in _TERMS.items())
    return sorted(entries, key=lambda entry: natural_order(entry[0]))
