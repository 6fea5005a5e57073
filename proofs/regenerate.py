"""Rewrite this folder from results.toml: `python proofs/regenerate.py`."""

import io
import re
import shlex
import tomllib
from contextlib import chdir, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import exactgames as eg
from exactgames.base.files import write_atomically
from exactgames.cli import main
from exactgames.export import export_certificate

FOLDER = Path(__file__).resolve().parent
PROVERS = {"lean": "Lean", "smt2": "SMT-LIB"}
LARGEST_FILE = 100_000

INTRODUCTION = """\
# Proofs

The results that this project began with, and the claims about them that turned out to be false;
and last a tree, a game of three players and a game in formulas. Each has a certificate and, where
its kind can be exported, a file for Lean 4 and one for an SMT solver. With those you need not trust
our code: [this page](../docs/guides/trust.md) says what you do.

```sh
exactgames verify proofs/guess-within-one/value.json   # our checker
lean proofs/guess-within-one/value.lean                # no error, and only Lean's standard axioms
z3 proofs/guess-within-one/value.smt2                  # unsat
python proofs/regenerate.py                            # rewrites this folder from results.toml
```

After each title comes the sentence that the checker prints. A Lean file marked *in part* proves
that the listed profiles are equilibria; that the list is complete is left to the SMT solver. An
export of over {largest} kB is left out, and `exactgames export` makes it.
"""


def games():
    """The games that are not built in."""
    reduced = eg.eliminate(eg.example("guess-apart"), weak=True).game
    files = {"games/guess-apart-reduced.txt": eg.dumps(reduced)}
    for t, r, p, s in ((5, 3, 1, 0), (4, 3, 1, 0)):
        game = eg.Game([[r, s], [t, p]], [[r, t], [s, p]], strategies=[["Cooperate", "Defect"]] * 2)
        files[f"games/dilemma-{t}-{r}-{p}-{s}.txt"] = eg.dumps(game)
    cells = [
        [[(3, 0, 2), (1, 0, 0)], [(0, 2, 0), (0, 1, 0)]],
        [[(0, 1, 0), (0, 3, 0)], [(1, 0, 0), (2, 0, 3)]],
    ]
    strategies = [["Top", "Bottom"], ["Left", "Right"], ["In", "Out"]]
    files["games/three-players.txt"] = eg.dumps(eg.Game(cells, strategies=strategies))
    return files


def certificate_text(folder, result):
    """In the current directory, which has proofs/games."""
    if "function" in result:
        return getattr(eg, result["function"])(eg.example(folder)).certificate.to_json()
    saved = Path(f"{folder}-{result['name']}.json")
    with redirect_stdout(io.StringIO()):
        status = main([*shlex.split(result["command"]), "--certificate", str(saved)])
    # Status 1 is a refutation.
    if status > 1:
        raise SystemExit(f"exactgames {result['command']} failed")
    return saved.read_text(encoding="utf-8")


def how_it_is_made(folder, result):
    if "function" in result:
        return f'`eg.{result["function"]}(eg.example("{folder}"))`'
    return f"`exactgames {shlex.join(shlex.split(result['command']))}`"


def entry(folder, result, files):
    """The result's line in the index. Its files are added to `files`."""
    start, end = f"- **{result['about']}**", how_it_is_made(folder, result)
    if "name" not in result:
        return f"{start} {end}"
    stem = f"{folder}/{result['name']}"
    files[f"{stem}.json"] = certificate = certificate_text(folder, result)
    links = [f"[Certificate]({stem}.json)"]
    for to, prover in PROVERS.items():
        try:
            text = export_certificate(certificate, to=to)
        except eg.InputError:
            continue
        if len(text.encode()) <= LARGEST_FILE:
            files[f"{stem}.{to}"] = text
            links.append(f"[{prover}]({stem}.{to})" + " (in part)" * ("NOT PROVED HERE" in text))
    sentence = re.sub(r"[*\[\]_]", r"\\\g<0>", eg.verify(certificate).statement)
    return f"{start} {sentence} {', '.join(links)}. {end}"


def generate():
    """The text of every generated file, by its path."""
    files = games()
    index = [INTRODUCTION.format(largest=LARGEST_FILE // 1000)]
    sections = tomllib.loads((FOLDER / "results.toml").read_text(encoding="utf-8"))
    with TemporaryDirectory() as scratch, chdir(scratch):
        save(files, Path(scratch, "proofs"))
        for folder, section in sections.items():
            lines = [entry(folder, result, files) for result in section["results"]]
            index.append("\n".join([f"## {section['title']}", "", *lines, ""]))
    return {**files, "README.md": "\n".join(index)}


def present():
    """The paths of the generated files that are here now."""
    found = (path for path in FOLDER.rglob("*") if path.is_file())
    names = (path.relative_to(FOLDER).as_posix() for path in found)
    suffixes = (".json", ".lean", ".smt2", ".txt", ".md")
    return {name for name in names if name.endswith(suffixes)}


def save(files, root):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(root / name, text)


if __name__ == "__main__":
    generated = generate()
    for name in present() - generated.keys():
        (FOLDER / name).unlink()
    save(generated, FOLDER)
    print(f"{len(generated)} files are in {FOLDER}")
