"""A rewind asks about exactly the files whose restoring would undo the user's work, whatever came before."""

import itertools
import random

import anyio
import pytest

from handoff.agent.steering import Steering
from handoff.session.entries import Message
from handoff.tools.trees import Trees
from tests.stage import Say

NAMES = ("a", "b", "sub/c")


class Game:
    """Everyone only adds lines that say who wrote them, so the files themselves tell whose work a rewind undoes."""

    def __init__(self, seed, folder, model, with_snapshots):
        self.chance, self.folder, self.model = random.Random(seed), folder, model
        self.with_snapshots = with_snapshots
        self.numbers = itertools.count()
        self.at_message = {}  # the files, by the message's text
        self.before_rewind = None  # the files before the last rewind, if that restored any
        self.judged = set()

    def files(self):
        return {name: (self.folder / name).read_text() for name in NAMES if (self.folder / name).exists()}

    def user_may_save(self):
        if self.chance.random() < 0.2:
            path = self.folder / self.chance.choice(NAMES)
            path.parent.mkdir(exist_ok=True)
            with path.open("a") as file:
                file.write(f"user {next(self.numbers)}\n")

    def consent(self, tool, arguments):
        if tool == "bash" or self.chance.random() < 0.3:
            self.user_may_save()
        return True

    def call(self, request):
        self.user_may_save()
        name, line = self.chance.choice(NAMES), f"agent {next(self.numbers)}\n"
        kind = self.chance.choice(["read", "edit", "bash" if self.with_snapshots else "edit"])
        if kind == "bash":
            return Say("", [("bash", {"command": f"mkdir -p sub; echo {line.strip()} >> {name}"})])
        if kind == "read" or name not in self.files():
            return Say("", [("read", {"path": name})])
        first = self.files()[name].splitlines(keepends=True)[0]
        return Say("", [("edit", {"path": name, "old": first, "new": line + first})])

    async def turn(self, steering):
        text = f"Task {next(self.numbers)}."
        self.at_message[text] = self.files()
        self.model.moves[None] = [self.call, self.call, "Done."]
        await steering.loop.turn(text)

    async def rewind(self, steering, undo):
        log = steering.log
        typed = [entry for entry in log.path(log.head) if type(entry) is Message and entry.voice == "user"]
        if undo and steering.last_rewind and self.before_rewind is not None:
            undoing, target, wanted = steering.last_rewind, steering.last_rewind.left, self.before_rewind
        elif typed:
            entry = self.chance.choice(typed[-3:])
            undoing, target, wanted = None, entry.parent, self.at_message[entry.user_texts[0]]
        else:
            return
        now, plan = self.files(), await steering.restorations(target, undoing)
        answer = self.chance.choice(["no files", "decline", "decline", "overwrite"])
        allowed = {"no files": [], "decline": [False], "overwrite": [False, True]}[answer]
        chosen = [file for file in plan.files if file.contested in allowed]
        tried = await steering.rewind(target, plan, chosen, summary=False)
        self.before_rewind, after = now if chosen else None, self.files()
        assert not any(file.problem for file in plan.files + tried)
        if self.with_snapshots:
            differing = {name for name in NAMES if now.get(name) != wanted.get(name)}
            at_stake = {name: bool(users_lines(now, name) - users_lines(wanted, name)) for name in differing}
            assert {file.path: file.contested for file in plan.files} == at_stake
            assert all(after.get(file.path) == wanted.get(file.path) for file in chosen)
        if answer != "overwrite":
            assert all(users_lines(now, name) <= users_lines(after, name) for name in NAMES)
        self.judged |= {file.contested for file in plan.files}

    async def play(self, runner):
        for _ in range(3):
            async with runner.working() as loop:
                runtime, steering = loop.runtime, Steering(loop)
                if self.with_snapshots:
                    runtime.trees = Trees(runtime.workspace.folder, runtime.log, runtime.engine.store.url)
                for move in self.chance.choices(["turn", "rewind", "undo"], [3, 3, 1], k=6):
                    self.user_may_save()
                    await (self.turn(steering) if move == "turn" else self.rewind(steering, move == "undo"))
            if runner.log.head and self.chance.random() < 0.5:
                runner.log = runtime.engine.store.fork(runner.log)


def users_lines(files, name):
    return {line for line in files.get(name, "").splitlines() if line.startswith("user")}


@pytest.mark.parametrize("with_snapshots", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_only_the_users_work_is_asked_about_and_none_of_it_goes_unasked(agent, model, folder, seed, with_snapshots):
    game = Game(seed, folder, model, with_snapshots)
    (folder / "sub").mkdir()
    for name in NAMES[: 1 if with_snapshots else None]:
        (folder / name).write_text("start\n")
    anyio.run(game.play, agent("chat", 100_000, consent=game.consent).runner)
    assert game.judged
