"""A certificate as data, which users save and hand on."""

from __future__ import annotations

import json
import os
from typing import Any, Protocol

from ..base.files import write_atomically


class Subject(Protocol):
    def as_json(self) -> dict[str, Any]: ...


class Certificate(dict[str, Any]):
    """A certificate's JSON object."""

    statement = ""  # what the checker said that it proves, if `certify` made it

    @property
    def kind(self) -> str:
        return str(self["claim"]["kind"])

    def is_about(self, subject: Subject) -> bool:
        return bool(self.get("game", self.get("problem")) == subject.as_json())

    def to_json(self) -> str:
        """One line for each of the five parts, so that the claim can be found by eye."""
        parts = (
            f" {json.dumps(key)}: {json.dumps(part, separators=(',', ':'))}"
            for key, part in self.items()
        )
        return "{\n" + ",\n".join(parts) + "\n}\n"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the certificate to `path`, as JSON that `verify` reads."""
        write_atomically(path, self.to_json())

    def __repr__(self) -> str:
        return f"<Certificate of kind {self.kind!r}>"
