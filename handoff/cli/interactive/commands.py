"""The slash commands."""

import difflib
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import islice

from handoff.agent.steering import Steering
from handoff.budget.meter import by_kind
from handoff.cli import browse, invocation
from handoff.cli.interactive import folder, handing, rewinding
from handoff.cli.interactive.display import Display
from handoff.cli.interactive.prefixes import Prefixes
from handoff.cli.interactive.user import User
from handoff.dialects.effort import LEVELS
from handoff.engine import payoff
from handoff.errors import InputError
from handoff.pages.outline import outline
from handoff.rows import summarized
from handoff.session.log import Log
from handoff.session.store import belongs_to
from handoff.text import line

HELP = {
    "handoff": "[PROVIDER:MODEL] [FOCUS]  hand the work to a fresh agent",
    "ask": "[#GENERATION] QUESTION  ask a retired parent",
    "rewind": "[ENTRY | undo] [--files] [--summary]  go back",
    "compact": "[FOCUS]  summarise the older part in place, as other agents do",
    "context": "what fills the window",
    "rules": "[pin TEXT | drop N]  the rules that cross every handoff",
    "tree": "every branch of this session",
    "fork": "go on in a copy of this session",
    "resume": "[ID]  go on in another session",
    "model": "[PROVIDER:MODEL]  show or change the model",
    "effort": "[LEVEL]  show or change how hard the model thinks",
    "diff": "what has changed in the folder since the first message",
    "clear": "begin a new session",
    "allowed": "[drop N]  the commands that need no consent in this folder",
    "help": "this list",
    "exit": "end the session",
}
# These change nothing, so they needn't wait for a step to end.
AT_ONCE = ("/context", "/tree", "/help", "/rules", "/model")
_KEYS = (
    "Enter sends. Ctrl-J starts a new line. Tab completes /commands and @paths.\n"
    "!COMMAND runs a command yourself. Ctrl-O shows all of the last handoff."
)
MOST_SESSIONS = 200


@dataclass(frozen=True)
class Leave:
    """Leave this session, for another or for good."""

    log: Log | None = None
    afresh: bool = False


def name_of(text: str) -> str | None:
    """The command that a line is. One that begins with a path, such as /etc/hosts, is a message."""
    first = text.split(None, 1)[0]
    return first[1:].lower() if first.startswith("/") and "/" not in first[1:] and "." not in first else None


class Commands:
    """Each returns a task for the agent, a `Leave`, or nothing."""

    def __init__(self, steering: Steering, user: User, display: Display, prefixes: Prefixes) -> None:
        self._prefixes = prefixes
        self._steering = steering
        self._user = user
        self._display = display

    async def run(self, text: str) -> str | Leave | None:
        name = {"quit": "exit"}.get(name_of(text) or "", name_of(text) or "")
        if name not in HELP:
            near = difflib.get_close_matches(name, HELP, 1, 0.4)
            raise InputError(
                f"There is no command /{line(name, 40)}. {f'Did you mean /{near[0]}?' if near else 'See /help.'}"
            )
        command: Callable[[str], Awaitable[str | Leave | None]] = getattr(self, f"_{name}")
        return await command("".join(text.split(None, 1)[1:]).strip())

    async def _handoff(self, argument: str) -> str | None:
        return await handing.hand_off(self._steering, self._user, self._display, argument)

    async def _rewind(self, argument: str) -> None:
        await rewinding.rewind(self._steering, self._user, self._display, argument)

    async def _ask(self, argument: str) -> None:
        first, _, rest = argument.partition(" ")
        generation = int(first[1:]) if first[:1] == "#" and first[1:].isdecimal() and len(first) < 9 else None
        question = argument if generation is None else rest.strip()
        if not question:
            raise InputError("There is no question. Write: /ask why did you drop the cache?")
        self._display.activity = "the parent is answering"
        answer = await self._steering.ask(question, generation)
        self._display.show("The retired parent answers:", "bold blue")
        self._display.show(answer, "", 4)

    async def _context(self, argument: str) -> None:
        state, display = self._steering.loop.conversation.state, self._display
        size, limits = state.tokens, state.limits
        display.show(f"{size:,} tokens, of a budget of {limits.budget:,} and a window of {limits.window:,}", "bold")
        kinds: Counter[str] = by_kind(state.log, state.generation)
        kinds["free"] = max(0, limits.budget - size)
        width = max(4, min(50, display.console.width - 32))
        for kind, tokens in (+kinds).items():
            bar = ("░" if kind == "free" else "█") * max(1, round(width * tokens / max(size, limits.budget)))
            display.show(f"{kind:<21}{tokens:>8,} {bar}", "dim" if kind == "free" else "")
        strategy = self._steering.loop.runtime.engine.strategy.name
        weighing = state.options.policy == "auto" and strategy == "handoff"
        display.show(payoff.weigh(state).reason if weighing else f"Strategy {strategy}, at the budget.")
        if weighing and display.decision:
            display.show(f"The last decision: {display.decision}", "dim")

    async def _compact(self, argument: str) -> None:
        self._display.activity = "summarising"
        await self._steering.compact(argument or None)

    async def _rules(self, argument: str) -> None:
        steering, (verb, _, rest) = self._steering, argument.partition(" ")
        rules, rest = steering.rules, rest.strip()
        if verb == "pin" and rest:
            await steering.pin(rest)
        elif verb == "drop" and rest in map(str, range(1, len(rules) + 1)):
            await steering.drop(rules[int(rest) - 1])
        elif verb not in ("", "list"):
            raise InputError("Write /rules, /rules pin TEXT, or /rules drop N with a number from the list.")
        listed = [f"{number}. {rule.text}  (entry {rule.entry})" for number, rule in enumerate(steering.rules, 1)]
        self._display.show(
            "\n".join(listed) or "There are no rules. A handoff finds them, and /rules pin TEXT adds one."
        )

    async def _tree(self, argument: str) -> None:
        rows = outline(self._steering.log, self._steering.loop.conversation.state.speakers)
        for row in rows:
            text = f"{row.entry:>6}  {'│ ' * row.depth}{row.label}{'  ← head' * row.head}"
            self._display.show(text, "" if row.live else "dim")
        if not rows:
            self._display.show("The session is empty.")

    async def _fork(self, argument: str) -> Leave:
        log = self._steering.log
        if not log.head:
            raise InputError("There is nothing to fork yet.")
        return Leave(invocation.store().fork(log, self._steering.loop.runtime.workspace.folder))

    async def _resume(self, argument: str) -> Leave | None:
        store = invocation.store()
        if argument:
            return Leave(store.open(argument))
        here = str(self._steering.loop.runtime.workspace.folder)
        headers = (
            (listed, store.header(listed.id)) for listed in store.listing() if listed.id != self._steering.log.id
        )
        ours = (listed for listed, header in headers if header and belongs_to(header, here))
        found = [browse.summary([summarized(store, listed)]) for listed in islice(ours, MOST_SESSIONS)]
        if not found:
            raise InputError("This folder has no other session. /resume ID takes any that `handoff sessions` lists.")
        if not self._user.present:
            self._display.show(browse.table(found))
        rows = [
            f"{summary['updated'][5:16].replace('T', ' ')}  {summary.get('title') or summary['id']}"
            for summary in found
        ]
        picked = await self._user.pick("Go on with which session?", rows)
        return None if picked is None else Leave(store.open(found[picked]["id"]))

    async def _model(self, argument: str) -> None:
        steering = self._steering
        if argument:
            await steering.switch(steering.endpoint(argument))
        by_handoff = ""
        if steering.loop.conversation.state.must_go_as_text:
            by_handoff = " The next message starts with a handoff to it."
        self._display.show(f"The model is {steering.loop.endpoint.name}.{by_handoff}")

    async def _effort(self, argument: str) -> None:
        if argument:
            await handing.change_effort(self._steering, self._user, self._display, argument)
        level = self._steering.loop.endpoint.effort or "the model's default"
        choices = "" if argument else f" It can be {', '.join(LEVELS)} or default."
        self._display.show(f"The effort is {level}.{choices}")

    async def _diff(self, argument: str) -> None:
        await folder.show_diff(self._steering, self._display)

    async def _clear(self, argument: str) -> Leave:
        return Leave(afresh=True)

    async def _allowed(self, argument: str) -> None:
        listed, (verb, _, rest) = self._prefixes.listed(), argument.partition(" ")
        if verb == "drop" and rest.strip() in map(str, range(1, len(listed) + 1)):
            del listed[int(rest) - 1]
            self._prefixes.set(listed)
        elif argument:
            raise InputError("Write /allowed, or /allowed drop N with a number from the list.")
        lines = [f"{number}. {rule}" for number, rule in enumerate(listed, 1)]
        self._display.show("\n".join(lines) or "None is allowed for good. To allow one, answer p when you are asked.")

    async def _help(self, argument: str) -> None:
        self._display.show("\n".join([*(f"/{name:<8} {text}" for name, text in HELP.items()), "", _KEYS]))

    async def _exit(self, argument: str) -> Leave:
        return Leave()
