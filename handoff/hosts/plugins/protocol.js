// The protocol: each run of `handoff plugin AGENT` reads one JSON object, and prints one.
// `run(text)` gives what it printed, and `ask({to, system, prompt, point, status})` gives {text, usage} or {error}.

async function tell(run, message) {
  const said = JSON.parse(await run(JSON.stringify(message)));
  if (said.error) throw new Error(said.error);
  return said;
}

// For a request that needs the models. Any `compact` may end in `later`, and then the agent is not to compact.
async function converse(run, message, ask) {
  let said = await tell(run, message);
  while (said.ask) {
    const reply = await ask(said.ask).catch((error) => ({ error: String(error?.message ?? error) }));
    said = await tell(run, { state: said.state, reply });
  }
  return said;
}

// Only a word by itself: "edit the README" is a goal.
function commandIn(text) {
  const word = text.trim().toLowerCase();
  return ["show", "edit", "undo"].includes(word) ? word : null;
}

function notSent(text) {
  return `This wasn't sent: ${text}`;
}

function failure(error) {
  return `No handoff, so the usual compaction runs. ${error?.message ?? error}`;
}
