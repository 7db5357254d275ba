"""`bash`: commands with a time limit, and background jobs that outlive a handoff."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import Field

from handoff.session.secrets import Secrets
from handoff.text import line
from handoff.tools.jail import Jail
from handoff.tools.process import Process
from handoff.tools.tool import ToolError

SECONDS = 120
MOST_SECONDS = 3_600


class Shell:
    def __init__(
        self,
        folder: Path,
        say: Callable[..., str],
        secrets: Secrets,
        jobs_so_far: int = 0,
        jail: Jail | None = None,
        variables: Mapping[str, str] | None = None,
    ) -> None:
        self._jail = jail
        self._variables = variables
        self._secrets = secrets
        self._folder = folder
        self._say = say
        self._jobs: dict[int, Process] = {}
        self._last_job = jobs_so_far  # numbers aren't reused, so one from an earlier run can't name another job
        self._leftovers: list[Process] = []

    async def bash(
        self,
        command: str = "",
        timeout: Annotated[float, Field(gt=0, le=MOST_SECONDS)] = SECONDS,
        background: bool = False,
        job: int = 0,
        stop: bool = False,
    ) -> str:
        if bool(command.strip()) == bool(job):
            raise ToolError("no_command")
        if job:
            return await self._attend(job, stop)
        launch = partial(Process, command, self._folder, self._secrets, variables=self._variables)
        process = await self._jail.start(launch) if self._jail else launch()
        if background:
            self._last_job += 1
            self._jobs[self._last_job] = process
            return self._say("job_started", job=self._last_job)
        try:
            await process.wait(timeout)
        finally:
            late = process.code is None
            if late:
                await process.stop()
        self._leftovers = [each for each in (*self._leftovers, process) if each.lingering]
        if self._jail:
            await self._jail.after_command()
        ending = self._say("timed_out", seconds=f"{timeout:g}") if late else self._say("exited", code=process.code)
        return self._report(process, ending)

    def running(self) -> list[str]:
        return [f"job {job}: {line(each.command, 120)}" for job, each in self._jobs.items() if each.code is None]

    @property
    def busy(self) -> bool:
        """Whether `close` would have something to stop."""
        return any(process.lingering for process in (*self._jobs.values(), *self._leftovers))

    async def close(self) -> None:
        for process in (*self._jobs.values(), *self._leftovers):
            if process.lingering:
                await process.stop()

    async def _attend(self, job: int, stop: bool) -> str:
        process = self._jobs.get(job)
        if process is None:
            raise ToolError("no_job", job=job)
        if stop and process.lingering:
            await process.stop()
            return self._report(process, self._say("job_stopped", job=job))
        await process.wait(0.2)
        running = process.code is None
        return self._report(
            process, self._say("job_running", job=job) if running else self._say("exited", code=process.code)
        )

    def _report(self, process: Process, ending: str) -> str:
        output = process.take(lambda count: self._say("dropped", count=count)).rstrip("\n")
        return f"{output}\n{ending}" if output else ending
