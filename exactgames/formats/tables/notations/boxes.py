"""The boxed matrices that we print for three or more players, as a list of profiles."""

import re

_RULE = re.compile("[┌├└][─┬┼┴]+[┐┤┘]")
_OPENING = re.compile(r"\A\s*+This is the \d[^┌]{0,2000}?\.\n\n")  # as `print` starts
_CHOICE = re.compile(r"(?:^|, )([^,]+?) chooses (.+?)(?=, [^,]+ chooses |$)")


def as_profiles(text: str) -> str | None:
    """None unless the text is such matrices and nothing else."""
    if "┌" not in text or " chooses " not in (text := text.replace("\xa0", " ")):
        return None
    rows: list[list[str]] = []
    headers = set()
    for band in re.split(r"\n\s*\n", _OPENING.sub("", text).strip()):
        lines = band.split("\n")
        if len(lines) < 6 or not (count := lines[2].count("┌")):
            return None
        above, columns, captions = _words(lines[0]), _words(lines[1]), _words(lines[-1])
        width, body = len(columns) // count, [line.split("│") for line in lines[3:-2:2]]
        choices = [_CHOICE.findall(caption) for caption in captions]
        is_regular = all(len(parts) == count * (width + 1) + 1 for parts in body)
        if not (
            is_regular
            and len(columns) == count * width
            and len(choices) == count
            and all(choices)
            and above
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
    if len(headers) > 1:
        return None
    return "\n".join(" | ".join(row) for row in [*headers, *rows])


def _words(line: str) -> list[str]:
    """Names may hold single spaces."""
    return re.findall(r"\S+(?: \S+)*", line)
