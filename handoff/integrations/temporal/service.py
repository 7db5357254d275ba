"""The connection to Temporal, and what is asked of it about a run."""

import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import anyio
from temporalio.api.enums.v1 import PendingActivityState
from temporalio.api.workflowservice.v1 import DescribeNamespaceRequest
from temporalio.client import Client, WorkflowExecutionStatus, WorkflowFailureError, WorkflowHandle
from temporalio.envconfig import ClientConfig
from temporalio.exceptions import ApplicationError, WorkflowAlreadyStartedError
from temporalio.runtime import Runtime, TelemetryConfig
from temporalio.service import RPCError, RPCStatusCode

from handoff.errors import InputError
from handoff.integrations.temporal.workflow import Leg, Outcome, Relay
from handoff.runs.control import KeeperError, still_running
from handoff.session.secrets import Secrets

USUAL_ADDRESS = "localhost:7233"
SECONDS = 10  # for any one answer

State = Literal["working", "waiting", "retrying", "completed", "cancelled", "failed", "terminated", "unknown"]
_CLOSED: dict[WorkflowExecutionStatus | None, State] = {
    WorkflowExecutionStatus.COMPLETED: "completed",
    WorkflowExecutionStatus.CANCELED: "cancelled",
    WorkflowExecutionStatus.FAILED: "failed",
    WorkflowExecutionStatus.TIMED_OUT: "failed",
    WorkflowExecutionStatus.TERMINATED: "terminated",
}
_ADDRESS = re.compile(r"(\[[0-9A-Fa-f:.]+\]|[A-Za-z0-9_.-]+)(:\d{1,5})?")


class ServiceError(KeeperError):
    """Temporal can't be reached, or has refused."""


class Service:
    def __init__(self, client: Client, address: str, secrets: Secrets) -> None:
        self._secrets = secrets
        self.client = client
        self.address = address
        self.name = f"Temporal at {address}"

    @staticmethod
    async def connect(secrets: Secrets, address: str | None, namespace: str | None = None) -> "Service":
        """The namespace, the key and TLS come from Temporal's own variables and profiles. `secrets` learns the key."""
        try:
            config = ClientConfig.load_client_connect_config()
        except (RuntimeError, OSError, ValueError):
            raise InputError(
                "Temporal's settings can't be read. Check the TEMPORAL_* variables and temporal.toml."
            ) from None
        address = config.get("target_host", USUAL_ADDRESS) if address is None else address.strip()
        if not (parts := _ADDRESS.fullmatch(address)):  # it isn't quoted, since it may hold a password
            raise InputError("Temporal's address can't be read. Write it as HOST:PORT, such as localhost:7233.")
        config["target_host"] = address = address if parts[2] else f"{address}:7233"
        config["namespace"] = namespace or config.get("namespace", "default")
        secrets.learn(config.get("api_key"))
        secrets.withhold(*(name for name in os.environ if name.startswith("TEMPORAL_")))
        logging.getLogger("temporalio").setLevel(logging.ERROR)  # it would print each failed attempt's traceback
        with _asking(f"Temporal at {address}", secrets):
            client = await Client.connect(**config, runtime=Runtime(telemetry=TelemetryConfig(logging=None)))
        service = Service(client, address, secrets)
        await service.check()
        return service

    async def check(self) -> None:
        with _asking(self.name, self._secrets):
            request = DescribeNamespaceRequest(namespace=self.client.namespace)
            await self.client.workflow_service.describe_namespace(request)

    async def start(self, leg: Leg, queue: str) -> None:
        with _asking(self.name, self._secrets):
            try:
                await self.client.start_workflow(Relay.run, leg, id=self._handle(leg.session).id, task_queue=queue)
            except WorkflowAlreadyStartedError:
                raise still_running(leg.session) from None

    async def state(self, session: str) -> State:
        with _asking(self.name, self._secrets), _unless_unknown():
            described = await self._handle(session).describe()
            if described.status in _CLOSED:
                return _CLOSED[described.status]
            for pending in described.raw_description.pending_activities:
                if pending.state != PendingActivityState.PENDING_ACTIVITY_STATE_SCHEDULED:
                    return "working"
                if pending.HasField("next_attempt_schedule_time"):
                    return "retrying"
            return "waiting"
        return "unknown"

    async def closed(self, session: str, seconds: float) -> str | None:
        """None if it hasn't closed in that time. Otherwise why it failed, if it did."""
        with anyio.move_on_after(seconds), _asking(self.name, self._secrets, seconds + SECONDS):
            try:
                with _unless_unknown():
                    await self._handle(session).result()
            except WorkflowFailureError as failure:
                cause: BaseException = failure
                while cause.__cause__ and not isinstance(cause, ApplicationError):
                    cause = cause.__cause__
                return f"{str(cause).rstrip('.')}."
            return ""
        return None

    async def cancel(self, session: str) -> None:
        with _asking(self.name, self._secrets), _unless_unknown():
            await self._handle(session).cancel()

    async def terminate(self, session: str, reason: str = "It was cancelled, and no worker answered.") -> None:
        with _asking(self.name, self._secrets), _unless_unknown():
            await self._handle(session).terminate(reason=reason)

    def _handle(self, session: str) -> WorkflowHandle[Relay, Outcome]:
        return self.client.get_workflow_handle_for(Relay.run, f"handoff-{session}")


@contextmanager
def _asking(name: str, secrets: Secrets, seconds: float = SECONDS) -> Iterator[None]:
    try:
        with anyio.fail_after(seconds):
            yield
    except TimeoutError:
        raise ServiceError(f"{name} gave no answer in {seconds:g} seconds. Check the address and the server.") from None
    except (RuntimeError, RPCError) as error:
        said = secrets.mask(str(error))
        # The SDK gives a failure to connect as a nest of Rust values, with the plain words innermost.
        plain = re.findall(r'(?:message|error): "([^"]+)"', said)[-1:] or [said]
        refused = isinstance(error, RPCError) and error.status != RPCStatusCode.UNAVAILABLE
        verb = f"{name} refused" if refused else f"Can't connect to {name}"
        cause = " ".join(plain[0].split()).rstrip(".")[:200]
        raise ServiceError(f"{verb}: {cause}. Check the address, the server and the TEMPORAL_* variables.") from None


@contextmanager
def _unless_unknown() -> Iterator[None]:
    """Temporal forgets a workflow some days after its end."""
    try:
        yield
    except RPCError as error:
        if error.status != RPCStatusCode.NOT_FOUND:
            raise
