"""The boxed matrices that we print for three or more players, as a list of profiles."""

import re

from ....base.errors import InputError

_RULE = re.compile("[┌├└][─┬┼┴]+[┐┤┘]")
_OPENING = re.compile(r"\A\s*+This is the \d[^┌]{0,2000}?\.\n\n")  # as `print` starts
_ENDING = re.compile(r"┘ *+\n[^\n]* chooses [^\n]*+\s*+\Z")
_CHOICE = re.compile(r"(?:^|, )([^,]+?) chooses (.+?)(?=, [^,]+ chooses |$)")


def as_profiles(text: str) -> str | None:
    """None unless the text is such matrices and nothing else."""
    if "┌" not in text or " chooses " not in (text := text.replace("\xa0", " ")):
        return None
    if (rows := _profiles(text)) and not re.search("[|│]", "".join(map("".join, rows))):
        # The first wall keeps a name such as `# 1` from starting a comment.
        return "\n".join("| " + " | ".join(row) for row in rows)
    if text.count("┌") > 1 and _ENDING.search(text):
        raise InputError(
            "the names around these boxes cannot be told apart: keep two spaces, commas, | and "
            "'chooses' out of names, or list a profile on each line"
        )
    return None


def _profiles(text: str) -> list[list[str]] | None:
    """A header and a row for each profile, if every word has its place."""
    rows: list[list[str]] = []
    headers = set()
    for band in re.split(r"\n\s*\n", _OPENING.sub("", text).strip()):
        lines = band.split("\n")
        if len(lines) < 6 or not (count := lines[2].count("┌")):
            return None
        above, columns, captions = _words(lines[0]), _words(lines[1]), _words(lines[-1])
        width, body = len(columns) // count, [line.split("│") for line in lines[3:-2:2]]
        choices = [_CHOICE.findall(caption) for caption in captions]
        side = [word for line in lines[2:-1] for word in _words(re.split("[│┌├└]", line)[0])]
        if not (
            all(len(parts) == count * (width + 1) + 1 for parts in body)
            and columns == columns[:width] * count
            and len(above) == len(captions) == count
            and len(side) == len(body) + 1
            and all(map(_is_all_of, choices, captions))
            and body[0][1].count(",") > 1
        ):
            return None
        # The row player's name is halfway down, beside a rule or before a label.
        beside = _words(_RULE.sub("  ", lines[2 + (len(lines) - 3) // 2]).partition("│")[0])[:1]
        for k, chosen in enumerate(choices):
            names, others = zip(*chosen, strict=True)
            headers.add((*beside, above[0], *names, "Payoffs"))
            for parts in body:
                label, *cells = parts[k * (width + 1) : (k + 1) * (width + 1)]
                pairs = zip(columns[k * width :], cells, strict=False)
                rows += [[*_words(label)[-1:], column, *others, cell] for column, cell in pairs]
    return [list(*headers), *rows] if len(headers) == 1 else None


def _is_all_of(choices: list[tuple[str, str]], caption: str) -> bool:
    written = ", ".join(map(" chooses ".join, choices))
    return written == caption and len(choices) == caption.count(" chooses ")


def _words(line: str) -> list[str]:
    """Names may hold single spaces."""
    return re.findall(r"\S+(?: \S+)*", line)
