"""What lets games, results and derivations show themselves."""

from abc import ABC, abstractmethod

from .document import Document


class Displayable(ABC):
    @abstractmethod
    def document(self) -> Document: ...

    def __str__(self) -> str:
        from .text import to_text

        return to_text(self.document())

    def _in_notebook(self) -> Document:
        return self.document()

    def _repr_html_(self) -> str:
        from .html import to_html

        return to_html(self._in_notebook(), fragment=True, notebook=True)
