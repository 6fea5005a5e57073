"""Check certificate files with nothing but this folder."""

import sys
from pathlib import Path

from . import CertificateError, loads, verify


def main(paths: list[str]) -> int:
    if not paths:
        print(f"usage: python -m {__package__} CERTIFICATE...", file=sys.stderr)
        return 2
    status = 0
    for path in paths:
        try:
            print(f"{path}: valid. {verify(loads(Path(path).read_bytes()))}")
        except CertificateError as error:
            print(f"{path}: INVALID. {error}")
            status = max(status, 1)
        except OSError as error:
            print(f"{path}: {error.strerror}", file=sys.stderr)
            status = 2
    return status


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    sys.exit(main(sys.argv[1:]))
