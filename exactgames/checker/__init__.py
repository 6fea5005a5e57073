"""The trusted core: accepts a certificate only if exact arithmetic proves its claim.

This folder uses the standard library alone, never searches, and works when copied out by
itself: `python -m checker CERTIFICATE...`.
"""

from .certificate import Claim, loads, verify
from .rules import CertificateError

__all__ = ["CertificateError", "Claim", "loads", "verify"]
