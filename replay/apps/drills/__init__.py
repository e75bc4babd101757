"""Drills: questions on one skill, each from a fresh deal."""
