// Written by `handoff install`, which also replaces it. `handoff uninstall claude-code` removes it.

// In the project's root, since the session's own folder follows the shell's `cd`.
async function runHandoff($, stdin, timeoutMs = 120000) {
  const cwd = await $.session.root();
  const done = await $.process.run(["handoff", "plugin", "claude-code"], { stdin, cwd, timeoutMs }).catch((error) => {
    throw /aborted: still/.test(textOf(error)) ? new Error(`It gave no reply in ${timeoutMs / 1000} seconds.`) : error;
  });
  if (!done.stdout) throw new Error(done.stderr.trim().slice(-300) || "handoff was stopped.");
  return done.stdout;
}

async function request($, kind, fields, timeoutMs) {
  const message = { [kind]: { session: await $.session.id(), ...fields } };
  return tell((stdin) => runHandoff($, stdin, timeoutMs), message);
}

// Older mods can't start an editor, load a session, or add a row that is kept from the model or the user.
async function hasNewerMods($) {
  const { version } = await $.session.version();
  return version.localeCompare("2.1.358", "en", { numeric: true }) >= 0;
}

// /rewind writes nothing down. This row, which nobody is shown, tells the transcript's reader which branch is live.
async function markLiveBranch($) {
  if (await hasNewerMods($)) await $.session.append({ message: { type: "system", name: "handoff.live", content: [] } });
}

async function askModel($, { to, system, prompt }) {
  let reply;
  if (to === "parent") reply = await $.model.fork({ prompt });
  else reply = await $.model.complete({ model: await $.session.model(), system, prompt, maxTokens: 16000 });
  if (!reply.isAnswered && reply.reason !== "empty-reply") {
    const error = [reply.reason, reply.status, reply.error].filter(Boolean).join(" ");
    return { error, no_fork: reply.reason === "nothing-to-fork" };
  }
  const { input_tokens, cache_read_input_tokens, cache_creation_input_tokens, output_tokens } = reply.usage;
  const usage = { input: input_tokens, cached: cache_read_input_tokens, written: cache_creation_input_tokens };
  return { text: reply.text ?? "", usage: { ...usage, output: output_tokens } };
}

function textOf(error) {
  return String(error?.message ?? error);
}

// A line of the log can hold no line break.
function say($, text) {
  for (const line of text.split("\n")) if (line.trim()) $.ui.log(line);
}

async function addTool($, name, { description, parameters }) {
  await $.tool.register({ name, description, inputSchema: parameters, isReadOnly: true, isDeferred: false });
}

async function toolResult($, kind, fields, timeoutMs) {
  const said = await request($, kind, fields, timeoutMs).catch((error) => ({ text: textOf(error) }));
  return { result: said.text };
}

let atTerminal = false;

export function register(on) {
  on("session.start", async ($, event, next) => {
    atTerminal = event.surface === "terminal" && event.isInteractive;
    await addTool($, "recall", RECALL);
    await addTool($, "ask_parent", ASK_PARENT);
    const description = "Hand off to a fresh agent";
    const argumentHint = "[goal | show | edit | undo]";
    // A queued command would be overtaken by a message that is typed after it, which enters the running turn.
    await $.command.register({ name: "handoff", description, argumentHint, immediate: true });
    return next(event);
  });

  on("tool.call", { tool: "mcp__handoff__recall" }, ($, { query, entry, page }) =>
    toolResult($, "recall", { query, entry, page }),
  );

  // A fork of this session would see only the opening, so handoff runs a second Claude Code to ask the parent.
  on("tool.call", { tool: "mcp__handoff__ask_parent" }, ($, { question }) =>
    toolResult($, "ask_parent", { question, direct: true }, 600000),
  );

  watchBudget(on);
  handOffAtCompaction(on);
  drawHandoffs(on);
  serveCommand(on);
  deliverGoal(on);
}
