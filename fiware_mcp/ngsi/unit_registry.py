"""Pint's units, in exact fractions. They are read on import, which is when an SQL worker may still open a file."""

from fractions import Fraction
from typing import Any

import pint

REGISTRY: Any = pint.UnitRegistry(non_int_type=Fraction)
REGISTRY.define("var = volt_ampere")
REGISTRY.define("ppb = ppm / 1000")
