"""The questions, a module for each category."""

from evaluation.questions import (
    analyses,
    consumption,
    counts,
    definitions,
    history,
    nearest,
    patterns,
    rankings,
    relationships,
    traps,
    unanswerable,
)

_SIMPLE = (counts, rankings, nearest, relationships, history, traps, unanswerable)
_ALL = (*_SIMPLE, analyses, patterns, consumption, definitions)
QUESTIONS = {question.id: question for module in _ALL for question in module.CATEGORY}
