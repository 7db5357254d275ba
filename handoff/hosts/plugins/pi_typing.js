// When a compaction ends, pi sends all that the user has typed meanwhile at once. So those messages race each other,
// the goal and the child's first request. Here they pass one at a time, after the goal and before that request.
import { setImmediate as nextTurn } from "node:timers/promises";

function keepOrder(pi, { agent, settingsManager }) {
  let newest = Promise.resolve(); // settles when the newest message may pass
  let release = null; // set while messages wait for a goal
  let ended = false;

  pi.on("input", async ({ source }) => {
    if (source === "extension") return;
    newest = newest.then(() => nextTurn());
    await newest;
  });

  // pi sends a third message only once it has queued the second.
  async function allQueued() {
    let awaited;
    while (awaited !== newest) {
      awaited = newest;
      await awaited;
      await nextTurn();
    }
  }

  pi.on("agent_start", async () => {
    // "No, don't" must be read with the goal, and not a step after it.
    if (release) agent.steeringMode = "all";
    release?.();
    release = null;
    await allQueued();
  });
  pi.on("message_end", ({ message }) => {
    if (message.role === "assistant") agent.steeringMode = settingsManager.getSteeringMode();
  });

  // In mid-run pi compacts in this function, and looks at its queue right after it.
  const { prepareNextTurnWithContext } = agent;
  agent.prepareNextTurnWithContext = async (turn, signal) => {
    const prepared = await prepareNextTurnWithContext(turn, signal);
    if (!ended && !release) await allQueued();
    return prepared;
  };
  pi.on("session_shutdown", () => void (ended = true));

  return {
    // Holds the user's messages until `work` has started a run, or has ended without one.
    async after(work) {
      const { promise, resolve } = Promise.withResolvers();
      [newest, release] = [promise, resolve];
      await work().finally(() => {
        resolve();
        if (release === resolve) release = null;
      });
    },
  };
}
