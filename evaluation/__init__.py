"""Forty questions on the demo's town, their answers, and two ways to put them: reference calls, and a model."""
