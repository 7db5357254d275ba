// The protocol: each run of `handoff plugin AGENT` reads one JSON object, and prints one.
// `run(text)` gives what it printed, and `ask({to, system, prompt})` gives {text, usage} or {error}.

async function tell(run, message) {
  const said = JSON.parse(await run(JSON.stringify(message)));
  if (said.error) throw new Error(said.error);
  return said;
}

async function handOff(run, request, ask) {
  let said = await tell(run, { compact: request });
  while (said.ask) {
    const reply = await ask(said.ask).catch((error) => ({ error: String(error?.message ?? error) }));
    said = await tell(run, { state: said.state, reply });
  }
  return said;
}

function failure(error) {
  return `No handoff, so the usual compaction runs. ${error?.message ?? error}`;
}
