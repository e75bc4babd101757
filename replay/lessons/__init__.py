"""Lessons: Markdown whose every deal and figure is checked. ``site`` builds a folder of them into a website."""

from replay.lessons.lesson import check_lesson, check_lesson_text
from replay.lessons.plugin import LessonError, lesson_plugin

__all__ = ["LessonError", "check_lesson", "check_lesson_text", "lesson_plugin"]
