"""The usual headings in English, German, Italian, Spanish, French and Slovene.

They only make a proposal, which the user sees. Each is written without accents, spaces or small
words such as "of" and "de".
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from trainer.base.search import searchable
from trainer.roster.choices import Field

_LONGEST_HEADING = 80
_LINKS = "of the and und der des di del della dell de du d la le l el y e et in"
_HINTS = "required optional mandatory pflichtfeld obbligatorio obligatorio obligatoire obvezno"
_SMALL_WORDS = frozenset(_LINKS.split() + _HINTS.split())


def _joined(ones: str, others: str) -> str:
    """Every pair, in both orders."""
    return " ".join(f"{a}{b} {b}{a}" for a in ones.split() for b in others.split())


_ENGLISH_WHO = (
    "staff employee emp personnel payroll trainee dealer worker badge student associate colleague "
    "teammember clock"
)
_ENGLISH_NUMBER = "id no number num nr code ref idno idnumber"
_WHO = (
    f"{_ENGLISH_WHO} mitarbeiter dipendente empleado trabajador employe salarie zaposlenega delavca"
)
_NUMBER = f"{_ENGLISH_NUMBER} nummer numero n codice codigo stevilka st sifra"
_LICENCE = (
    "licence license gaminglicence gaminglicense dealerlicence dealerlicense lizenz zulassung "
    "licenza licencia agrement licenca"
)
_CERTIFICATE = (
    "certified certificate certification zertifiziert zertifikat zertifizierung certificato "
    "certificazione certificado certificacion certifie certificat certificiran certifikat "
    "certifikata"
)
_UNTIL = (
    "until to validuntil validto expiry expires expireson expirydate expiration expirationdate end "
    "ends enddate bis gultigbis ablauf ablaufdatum scadenza datascadenza fino finoal validafinoal "
    "validofinoal hasta validahasta validohasta caducidad fechacaducidad vencimiento "
    "fechavencimiento jusquau valablejusquau validejusquau dateexpiration fin datefin finvalidite "
    "do veljado veljavnost potek"
)
_GROUP = "group class cohort intake team course"

FULL_NAME = "full name"
SECOND_LAST_NAME = "second last name"
PERSON = "person"
"""A heading such as "Trainees", which could also be a title, or head the staff ids."""

# Within each kind, an earlier heading is preferred to a later one.
_HEADINGS: dict[str, str] = {
    FULL_NAME: f"fullname {_joined(_WHO.replace(' student', ''), 'name fullname nome nombre nom')} "
    "legalname displayname namesurname surnamename firstlastname lastnamefirstname "
    "firstnamelastname namelastfirst vollstandigername vollername nominativo nomecompleto "
    f"nombrecompleto nomcomplet polnoime vornachname {_joined('vorname', 'name nachname')} "
    f"{_joined('nome', 'cognome')} {_joined('nombre', 'apellido apellidos')} "
    f"{_joined('nom', 'prenom')} {_joined('ime', 'priimek')}",
    Field.NAME: "name names namen nome nombre nombres nom ime",
    PERSON: "employee trainee dealer student person worker staffmember teammember participant "
    "employees trainees dealers students staff mitarbeiter mitarbeiterin teilnehmer croupier "
    "dipendente allievo empleado trabajador alumno crupier employe salarie stagiaire zaposleni "
    "delavec udelezenec",
    Field.FIRST_NAME: "firstname firstnames first givenname givennames forename forenames "
    "legalfirstname employeefirstname fname namefirst namegiven given christianname vorname "
    "vornamen rufname prenom prenoms nombrepila primernombre",
    Field.LAST_NAME: "lastname last surname familyname legallastname employeelastname lname "
    "namelast namefamily nachname familienname zuname cognome apellidos apellido primerapellido "
    "apellido1 apellidopaterno nomfamille nomusage priimek",
    SECOND_LAST_NAME: "segundoapellido apellido2 apellidomaterno secondsurname",
    Field.STAFF_ID: " ".join(map("".join, product(_ENGLISH_WHO.split(), _ENGLISH_NUMBER.split())))
    + f" badge id idno idnumber payroll {_joined(_WHO, _NUMBER)} personalnummer personalnr persnr "
    f"matricola matricule matricula {_joined('matricola matricule kadrovska', _NUMBER)} legajo",
    Field.GROUP: " ".join(
        kind + ending for kind in _GROUP.split() for ending in ("", "name", "code", "id", "no")
    )
    + " traininggroup trainingclass classgroup groupclass department dept gruppe klasse kurs "
    "abteilung gruppo classe corso squadra reparto grupo clase curso equipo departamento groupe "
    "equipe promotion service departement skupina razred tecaj ekipa oddelek",
    Field.LICENCE: f"{_joined(_LICENCE, _NUMBER)} {_LICENCE}",
    Field.LICENCE_UNTIL: _joined(_LICENCE, _UNTIL),
    Field.CERTIFIED_UNTIL: _joined(_CERTIFICATE, _UNTIL),
}
_ONLY_IN_FRENCH = ("service", "promotion")
_EXPIRY = re.compile(r"expir|valid|gultig|ablauf|scadenza|caduc|vencim|velja")
_ANY_NAME = re.compile(r"name\b|\bnom|\bime\b|initial|prefer|known")
_PART_OF_A_NAME = re.compile(
    r"(first|last|second|given|family|sur|fore|vor|nach).*name|^\W*(name|nom\w*|ime)[\W\d]*$"
    r"|name.*(first|last|cont)|prenom|cognom|apellid|priim|naam|navn|namn"
)
_SOMETHING_ELSE = re.compile(
    r"middle|nick|maiden|birth|previous|former|alias|user|login|account|display|sort"
    r"|short|badge|manager|supervis|trainer|assessor|mentor|contact|kin\b|spouse|father|mother|mail"
    r"|company|casino|site|locat|city|town|address|street|country|national|job|title|role|position"
    r"|shift|status|type|grade|level|game|skill|gender|sex|note|comment|remark|file|bank|section"
    r"|depart|dept|group|class|course|team|unit|school|office|area|language|contract"
    r"|geburt|benutzer|vorgesetzt|anrede|schicht|ort\b|funktion|bemerk|utente|ruolo|mansione|turno"
    r"|sede|usuario|puesto|cargo|naissance|utilisateur|poste|fonction|uporabni|izmena|opomb"
)


class Meaning(NamedTuple):
    rank: int
    """The lower one wins when two columns have the same kind."""
    kind: str
    """A `Field`, or a finer kind of name."""


_MEANINGS: dict[str, Meaning] = {}
for _kind, _headings in _HEADINGS.items():
    for _key in _headings.split():
        _MEANINGS.setdefault(_key, Meaning(len(_MEANINGS), _kind))


@lru_cache(maxsize=4096)
def meaning_of(heading: str) -> Meaning | None:
    """It sees through decoration, as in "1. Name *", "Name [Required]" and "Nom / Name"."""
    text = re.sub(r"^\d+[.)] ", "", searchable(heading[:_LONGEST_HEADING].replace("\n", " / ")))
    bare = re.sub(r"[(\[].*?[)\]]", " ", text)
    if found := _MEANINGS.get(_key_of(text)):
        return found
    parts = [bare, *re.split(r"[/|]", bare)]
    if any(is_something_else(each) and _key_of(each) not in _MEANINGS for each in parts[1:]):
        del parts[1:]
    found = next(filter(None, (_MEANINGS.get(_key_of(each)) for each in parts)), None)
    return found and found._replace(rank=found.rank + len(_MEANINGS) * is_something_else(text))


def meanings_of(titles: Sequence[str]) -> dict[int, Meaning]:
    """By column. Some headings mean something only beside others."""
    meanings: dict[int, Meaning] = {}
    texts = [searchable(title[:_LONGEST_HEADING]) for title in titles]
    is_french = any(re.search(r"\b(pre)?noms?\b", text) for text in texts)
    for at, text in enumerate(texts):
        meaning, before = meaning_of(titles[at]), meanings.get(at - 1)
        if not meaning and before and before.kind == Field.LICENCE and _EXPIRY.search(text):
            meaning = meaning_of(f"licence {text}")
        if meaning and (is_french or text not in _ONLY_IN_FRENCH):
            meanings[at] = meaning
    return meanings


def suggests_a_name(heading: str) -> bool:
    """The name may be of anything, as in "Venue name"."""
    return bool(_ANY_NAME.search(searchable(heading)))


def suggests_part_of_a_name(heading: str) -> bool:
    text = searchable(heading)
    return bool(_PART_OF_A_NAME.search(text)) and "prefer" not in text


def is_something_else(heading: str) -> bool:
    """Whether the heading is a usual one that is no part of the name under which someone works."""
    return bool(_SOMETHING_ELSE.search(searchable(heading)))


def _key_of(text: str) -> str:
    words = re.findall(r"[^\W_]+", text.replace("#", " no ").replace("°", "o "))
    return "".join(word for word in words if word not in _SMALL_WORDS)
