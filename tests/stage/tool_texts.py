"""Renders what the built-in tools say to a model."""

import functools

from handoff.templates import Prompts

say = functools.partial(Prompts().say, "tools")
