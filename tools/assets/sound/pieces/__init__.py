"""The music, in keys close to the cues' G major so that the two agree."""

from .counting_house import COUNTING_HOUSE
from .lamplight import LAMPLIGHT
from .slack_water import SLACK_WATER

PIECES = {piece.name: piece for piece in (COUNTING_HOUSE, LAMPLIGHT, SLACK_WATER)}
