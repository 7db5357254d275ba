"""The real Codex."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress

from tests.stage.agents.base import KEY, RealAgent, write
from tests.stage.model import Say

SUMMARY_PROMPT = "CONTEXT CHECKPOINT COMPACTION"


class Codex(RealAgent):
    name = program = "codex"
    replaces_compaction = False
    least_cached = 0.85  # without a terminal, a fork is told of the tools that it has lost, in 3,000 tokens
    ready = "? for shortcuts"
    typed_handoff = "$handoff"  # it takes no new slash commands

    def set_up(self):
        self.environment["PROVIDER_KEY"] = KEY
        self.notified = []
        self.config = self.home / ".codex/config.toml"
        write(
            self.config,
            # It is in a sandbox already, in which it can't make one of its own.
            'model_provider = "loopback"\nsandbox_mode = "danger-full-access"\napproval_policy = "never"\n'
            "model_auto_compact_token_limit = 60000\ncheck_for_update_on_startup = false\n"
            "mcp_optional_startup_grace_ms = 30000\n\n"  # a script calls recall before any real model would
            f'[model_providers.loopback]\nname = "loopback"\nbase_url = "{self.url}/v1"\n'
            'wire_api = "responses"\nenv_key = "PROVIDER_KEY"\n\n'
            f'[projects.{json.dumps(str(self.work))}]\ntrust_level = "trusted"\n',
        )

    def configure(self, keys="", tables=""):
        """Takes out the limit that `set_up` gave it, and adds these lines."""
        settings = self.config.read_text().replace("model_auto_compact_token_limit = 60000\n", "")
        write(self.config, f"{keys}\n{settings}\n{tables}\n")

    @contextmanager
    def server(self):
        """Gives a function that calls its app server. With `until`, it also waits for that notification."""
        options = {"env": self.environment, "cwd": self.work, "text": True, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(["codex", "app-server"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options) as it:

            def call(method, until=None, **params):
                print(json.dumps({"id": method, "method": method, "params": params}), file=it.stdin, flush=True)
                result = None
                for message in map(json.loads, it.stdout):
                    self.notified.append(message)
                    result = message["result"] if message.get("id") == method else result
                    if result is not None and message.get("method") == until:
                        break
                return result

            call("initialize", clientInfo={"name": "tests", "version": "1"}, capabilities={"experimentalApi": True})
            yield call
            it.stdin.close()
            it.wait(30)

    def trust(self):
        """Makes the calls that its terminal makes when the user trusts the hooks."""
        with self.server() as call:
            hooks = call("hooks/list", cwds=[str(self.work)])["data"][0]["hooks"]
            state = {each["key"]: {"trusted_hash": each["currentHash"]} for each in hooks}
            call("config/batchWrite", edits=[{"keyPath": "hooks.state", "value": state, "mergeStrategy": "upsert"}])

    @contextmanager
    def terminal(self, *command, **options):
        try:
            with super().terminal(*command, **options) as screen:
                yield screen
        finally:
            # Its terminal starts a server and an updater, which would outlive it.
            self.run("codex", "app-server", "daemon", "stop")
            with suppress(FileNotFoundError, ProcessLookupError):
                updater = self.home / ".codex/app-server-daemon/daemon-updater.pid"
                os.kill(json.loads(updater.read_text())["pid"], signal.SIGKILL)
                updater.unlink()
            shutil.rmtree(self.home / ".codex/packages", ignore_errors=True)  # a copy of the whole program

    def headless(self, prompt, resume):
        return ["exec", "--skip-git-repo-check", *["resume", "--last"] * resume, prompt]

    def reads(self, request, path):
        return self.runs(f"cat {path}")

    def runs(self, command):
        return "exec", f"text((await tools.exec_command({json.dumps({'cmd': command})})).output)"

    def writes(self, request, path, text):
        added = "".join(f"+{each}\n" for each in text.splitlines())
        patch = f"*** Begin Patch\n*** Add File: {path}\n{added}*** End Patch"
        return "exec", f"text(await tools.apply_patch({json.dumps(patch)}))"

    def recalls(self, request, query):
        return "exec", f"text(await tools.mcp__handoff__recall({json.dumps({'query': query})}))"

    def asks_parent(self, request, question):
        return "exec", f"text(await tools.mcp__handoff__ask_parent({json.dumps({'question': question})}))"

    def delegates(self, last_reply):
        """The steps in which it starts a subagent, and waits for that."""
        task = {"task_name": "helper", "message": "Help.", "fork_turns": "none"}
        calls = [("collaboration.spawn_agent", task), ("collaboration.wait_agent", {"timeout_ms": 200_000})]
        return [*(Say("", [call]) for call in calls), last_reply]

    def is_subagents(self, request):
        about = request.body["client_metadata"]
        return about["thread_id"] != about["session_id"]

    def asks_for_summary(self, request):
        return SUMMARY_PROMPT in request.items[-1].text
