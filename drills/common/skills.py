"""The families of skills that more than one drill adds to."""

from trainer.questions.model import Family

BASICS = Family("basics", "Basics")
INSURANCE = Family("insurance", "Insurance")
