"""The questions, a module for each category."""

from evaluation.questions import counts, history, nearest, rankings, relationships, traps, unanswerable

QUESTIONS = {
    question.id: question
    for module in (counts, rankings, nearest, relationships, history, traps, unanswerable)
    for question in module.CATEGORY
}
