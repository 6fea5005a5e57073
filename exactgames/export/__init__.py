"""Certificates to provers. It translates and does not vouch: a false claim is exported as well."""

from .translation import export_certificate

__all__ = ["export_certificate"]
