"""Invented names, made by pairing common given and family names of one tradition."""

from collections.abc import Iterator
from itertools import count
from random import Random
from string import ascii_uppercase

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


def invented_names(chance: Random) -> Iterator[str]:
    """Endless, and as varied as can be early on. Initials come in once the pairs run out."""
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
