"""The usual picture of a signalling game."""

from __future__ import annotations

from itertools import pairwise

from ..diagram import Diagram
from .sketch import EDGE_LABEL_AT, GAP, LINE_HEIGHT, Place, Sketch, between, on_one_line, width_of


def two_sided(diagram: Diagram) -> Sketch:
    """The types stand above and below the root, and the messages lead left and right."""
    vertices, children, drawn = diagram.vertices, diagram.children, Sketch()
    senders = children[0]
    receivers = [child for sender in senders for child in children[sender]]
    leaves = [child for receiver in receivers for child in children[receiver]]
    message = max(width_of(vertices[number].edge) for number in receivers)
    name = max(width_of(vertices[number].label) for number in [*senders, *receivers])
    reply = max(width_of(vertices[number].edge) for number in leaves)
    middle = max(width_of(vertices[number].edge) for number in senders) / 2
    reach = max(max(message, name) + name + 3, middle + 1, width_of(vertices[0].label) + 2)
    rung = (LINE_HEIGHT + GAP / 2) / EDGE_LABEL_AT
    height = max(5.5, rung * max(len(children[number]) for number in receivers) / 2 + 1)
    places: dict[int, Place] = {0: (0, 0)}
    drawn.write((width_of(vertices[0].label) / 2 + GAP, 0), vertices[0].label)
    for sender, down in zip(senders, (-1, 1), strict=True):
        y = down * height
        places[sender] = (0, y)
        drawn.write((0, y + down), vertices[sender].label)
        for receiver, right in zip(children[sender], (-1, 1), strict=True):
            x, label = right * reach, vertices[receiver].label
            places[receiver] = (x, y)
            drawn.write((x - right * width_of(label) / 2, y + down * LINE_HEIGHT), label)
            for row, leaf in enumerate(children[receiver]):
                offset = rung * (row - (len(children[receiver]) - 1) / 2)
                places[leaf] = end = (x + right * (reply + 4), y + offset)
                payoffs = on_one_line(vertices[leaf])
                drawn.write((end[0] + right * (width_of(payoffs) / 2 + GAP), end[1]), payoffs)
    for number, vertex in enumerate(vertices):
        drawn.dots.append((places[number], vertex.is_open))
        if number:
            ends = [places[vertex.parent], places[number]]
            drawn.edges.append((ends, vertex.is_chosen))
            drawn.write(between(ends[0], ends[1], EDGE_LABEL_AT), vertex.edge, is_on_edge=True)
    for first, second in (pair for group in diagram.groups for pair in pairwise(group)):
        start, end = places[first], places[second]
        drawn.links.append((start, between(start, end, 0.5), end))
    return drawn
