"""Invents the people of the sample class, and shares the answers among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, count, cycle, islice, pairwise
from random import Random
from string import ascii_uppercase

from trainer.blueprints.adaptive import AdaptiveRule
from trainer.i18n.messages import Message
from trainer.questions.model import Skill
from trainer.sample.learner import SimulatedLearner
from trainer.sample.roles import ROLES, Role

GROUPS = (Message("Day school"), Message("Evening school"), Message("Refresher course"))

_NAMESAKES = (2, 5)
_MOST_USUAL_ANSWERS = 300_000
_TRAINEES_FOR_A_SITTING = 3
_MOST_SITTINGS = 300
_DAYS_OF_PRACTICE = 0.6
_TRADITIONS = (
    ("José Lucía Inés Andrés Ramón Sofía", "Muñoz Ibáñez Peña Gutiérrez Marín Beltrán"),
    ("Siobhán Ciarán Niamh Seán Aoife Pádraig", "O'Dwyer Keane Brennan McArdle Tierney O'Rourke"),
    ("Priya Arjun Meera Rohan Kavya Nikhil", "Nair Iyer Kapoor Menon Desai Banerjee"),
    ("Łucja Paweł Zofia Michał Kasia Wojtek", "Wójcik Nowak Woźniak Król Mazur Kaczmarek"),
    ("Chidi Amara Tunde Ngozi Kwame Abena", "Okafor Adeyemi Mensah Eze Boateng Balogun"),
    ("Zoë Élodie Benoît Anaïs Théo Jean-Luc", "Lefèvre Moreau Chênevert Girard Bélanger Roux"),
    ("Mei Wei Jun Xinyi Hao Lian", "Chen Zhao Leung Huang Tan Kwok"),
    ("Søren Åsa Linnéa Björn Maja Eirik", "Lindström Sæther Holm Nyström Bjørnstad Dahl"),
    ("Layla Omar Yasmin Karim Nadia Samir", "Haddad Mansour Khoury Al-Amin Nasser Saleh"),
    ("João Conceição Tiago Inês Caio Luísa", "Gonçalves Araújo Simões Magalhães Brandão Pires"),
    ("Linh Tuấn Hương Minh Thảo Quân", "Nguyễn Trần Phạm Lê Võ Đặng"),
    ("Elif Çağla Emre Gökhan Özge Deniz", "Güneş Şahin Öztürk Çelik Doğan Koç"),
    ("Grace Tom Hannah Marcus Ruby Callum", "Whitlock Ashby Pryce Holloway Fenwick Lyle"),
    ("Yuki Haruto Aiko Ren Emi Sota", "Tanaka Mori Hayashi Ono Fujita Ishikawa"),
    ("Ioana Ștefan Mădălina Radu Oana Cătălin", "Popescu Bălan Munteanu Rusu Stănescu Dobre"),
    ("Marisol Jomar Liza Paolo Divina Arnel", "Dizon Bautista Manalo Salonga Abad Pangan"),
)


@dataclass
class Member:
    name: str
    staff_id: str
    group: str
    role: Role
    learner: SimulatedLearner
    practice: dict[int, int] = field(default_factory=dict)
    """The number of answers, by how many days ago."""
    practised: int = 0
    id: str = ""
    """Set on enrolment."""

    @property
    def joined_days_ago(self) -> int:
        return max([self.role.first_days_ago, *(exam.days_ago for exam in self.role.exams)])


def cast_class(
    size: int, answers: int | None, rule: AdaptiveRule, skills: Sequence[Skill], chance: Random
) -> list[Member]:
    roles = list(islice(cycle(ROLES), size))
    if answers is None:
        usual = sum(role.answers + exam_answers(role, rule) for role in roles)
        answers = min(usual, _MOST_USUAL_ANSWERS)
    roles = _with_exams_that_fit(roles, rule, answers // 2)
    practice = answers - sum(exam_answers(role, rule) for role in roles)
    members = _members(roles, skills, chance)
    for member, share in zip(members, _shares(practice, roles, chance), strict=True):
        member.practice = _spread_over_days(share, member.role, chance)
    return members


def exam_answers(role: Role, rule: AdaptiveRule) -> int:
    return sum(exam.length(rule) for exam in role.exams)


def _with_exams_that_fit(roles: Sequence[Role], rule: AdaptiveRule, answers: int) -> list[Role]:
    """Drop exams once each role has sat its own, to keep their number in step with the class."""
    kept, sittings = [], 0
    for index, role in enumerate(roles):
        is_due = index < len(ROLES) or sittings < index // _TRAINEES_FOR_A_SITTING
        fits = (
            is_due
            and sittings + len(role.exams) <= _MOST_SITTINGS
            and exam_answers(role, rule) <= answers
        )
        kept.append(role if fits else role._replace(exams=()))
        sittings += len(kept[-1].exams)
        answers -= exam_answers(kept[-1], rule)
    return kept


def _members(roles: Sequence[Role], skills: Sequence[Skill], chance: Random) -> list[Member]:
    names = list(islice(invented_names(chance), len(roles)))
    if len(names) > max(_NAMESAKES):
        names[_NAMESAKES[1]] = names[_NAMESAKES[0]]
    numbers = chance.sample(range(10_000, 100_000), len(roles))
    return [
        Member(
            name, f"E{number}", _group(index, role), role, SimulatedLearner(role, skills, chance)
        )
        for index, (name, number, role) in enumerate(zip(names, numbers, roles, strict=True))
    ]


def _group(index: int, role: Role) -> str:
    has_dealt_before = role.first_percent >= 86
    return GROUPS[2 if has_dealt_before else index % 2]()


def _shares(total: int, roles: Sequence[Role], chance: Random) -> list[int]:
    """Share out the answers. Newcomers get only a handful, however large the total."""
    usual = sum(role.answers for role in roles)
    handfuls = [role.answers * min(total, usual) // usual if role.is_new else 0 for role in roles]
    weights = [0 if role.is_new else role.answers * chance.randint(90, 110) for role in roles]
    rest = _apportion(total - sum(handfuls), weights)
    return [handful + share for handful, share in zip(handfuls, rest, strict=True)]


def _spread_over_days(total: int, role: Role, chance: Random) -> dict[int, int]:
    first, last = role.first_days_ago, role.last_days_ago
    between = [day for day in range(first - 1, last, -1) if chance.random() < _DAYS_OF_PRACTICE]
    days = list(dict.fromkeys([first, *between, last]))[-max(1, total // 10) :]
    counts = _apportion(total, [chance.randint(2, 6) for _ in days])
    return {day: count for day, count in zip(days, counts, strict=True) if count}


def _apportion(total: int, weights: Sequence[int]) -> list[int]:
    whole = sum(weights)
    marks = (total * so_far // whole for so_far in accumulate(weights, initial=0))
    return [after - before for before, after in pairwise(marks)]


def invented_names(chance: Random) -> Iterator[str]:
    """Yield pairs of given and family names of one tradition, with initials once pairs run out."""
    traditions = [[part.split() for part in each] for each in _TRADITIONS]
    for given, family in traditions:
        chance.shuffle(given)
        chance.shuffle(family)
    for turn in count():
        for given, family in chance.sample(traditions, len(traditions)):
            lap, place = divmod(turn, len(given))
            repeats = lap // len(family)
            initial = f" {ascii_uppercase[(repeats - 1) % 26]}." if repeats else ""
            yield f"{given[place]}{initial} {family[(place + lap) % len(family)]}"
