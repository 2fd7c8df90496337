"""The questions, a module for each category."""

from evaluation.questions import (
    analyses,
    counts,
    history,
    nearest,
    patterns,
    rankings,
    relationships,
    traps,
    unanswerable,
)

QUESTIONS = {
    question.id: question
    for module in (counts, rankings, nearest, relationships, history, traps, unanswerable, analyses, patterns)
    for question in module.CATEGORY
}
