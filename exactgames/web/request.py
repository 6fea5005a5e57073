"""What the page may ask for. No field is ever taken for the name of a file."""

import binascii
import json
from base64 import b64decode
from dataclasses import dataclass, fields
from typing import Literal, Self, get_args, get_origin

from ..base.errors import InputError, LimitError
from ..base.words import clip

MAX_UPLOAD_BYTES = 8 * 2**20
# A game and a class's answers, the second in base 64.
MAX_BODY_BYTES = 2 * MAX_UPLOAD_BYTES


@dataclass(frozen=True)
class Request:
    """Fields are named as the flags are, and hold what was typed. Empty text gives nothing."""

    job: Literal["catalog", "text", "preview", "case", "answer", "steps", "check", "mark", "make"]
    download: Literal["", "html", "latex", "json", "csv", "txt", "certificate", "lean", "smt2"] = ""
    time_limit: Literal["30", "120", "600"] = "30"

    # The game
    game: str = ""
    example: str = ""
    matrix: Literal["", "zero-sum", "common", "symmetric"] = ""
    commas: Literal["", "pairs", "decimal"] = ""
    costs: bool = False
    tabs: bool = False  # whether only tabs part the cells, as in the text of a workbook
    strategic: Literal["", "full", "reduced"] = ""
    param: str = ""
    assume: str = ""
    at: str = ""
    upload: str = ""  # a file's bytes, in base 64

    # The answer and the steps
    concept: str = ""
    which: Literal["", "pure", "all"] = ""
    more: bool = False
    method: str = ""
    edition: Literal["", "brief", "question", "key"] = ""
    repeat: Literal["", "forever", "rounds"] = ""
    strategy: str = ""
    rounds: str = ""
    discount: str = ""
    cooperate: str = ""
    punish: str = ""
    mixed: bool = False

    # A claim, or a class's claims
    row: str = ""
    col: str = ""
    profile: str = ""
    beliefs: str = ""
    value: str = ""
    guarantees: str = ""
    count: str = ""
    equilibria: str = ""
    dominates: str = ""
    dominated: str = ""
    efficient: str = ""
    best_reply: str = ""
    player: str = ""
    against: str = ""
    threshold: str = ""
    tolerance: str = ""
    asks: str = ""
    pure: bool = False
    weak: bool = False
    only: bool = False

    # Problems to make. `count`, `rounds` and `equilibria` serve here too.
    sort: Literal["", "zero-sum", "saddle", "tree"] = ""
    shape: str = ""
    support: str = ""
    denominator: str = ""
    seed: str = ""
    title: str = ""

    @classmethod
    def from_json(cls, body: bytes) -> Self:
        try:
            request = cls(**json.loads(body))
        except (ValueError, TypeError, RecursionError):
            raise InputError("this is no request of the page's") from None
        for field in fields(cls):
            given = getattr(request, field.name)
            is_choice = get_origin(field.type) is Literal
            if not (given in get_args(field.type) if is_choice else type(given) is field.type):
                raise InputError(f"{field.name} cannot be {clip(repr(given))}")
        if max(len(request.game), len(request.upload.rstrip("=")) * 3 // 4) > MAX_UPLOAD_BYTES:
            raise too_large()
        return request

    @property
    def uploaded(self) -> bytes:
        try:
            return b64decode(self.upload.encode("ascii", "replace"), validate=True)
        except binascii.Error:
            raise InputError("the file was damaged on its way") from None

    def number(self, name: str) -> int | None:
        if not (text := getattr(self, name).strip()):
            return None
        try:
            return int(text)
        except ValueError:
            raise InputError(f"{name}: '{clip(text)}' is not a whole number") from None


def too_large() -> LimitError:
    return LimitError(
        f"the page takes up to {MAX_UPLOAD_BYTES >> 20} MiB: use the command line for more"
    )
