// Written by `handoff install`, which also replaces it. `handoff uninstall claude-code` removes it.

async function runHandoff($, stdin) {
  const done = await $.process.run(["handoff", "plugin", "claude-code"], { stdin, timeoutMs: 120000 });
  if (!done.stdout) throw new Error(done.stderr.trim().slice(-300) || "handoff was stopped.");
  return done.stdout;
}

async function askModel($, { to, system, prompt }) {
  const model = await $.session.model();
  const reply = await (to === "parent"
    ? $.model.fork({ prompt })
    : $.model.complete({ model, system, prompt, maxTokens: 16000 }));
  if (!reply.isAnswered && reply.reason !== "empty-reply") {
    const error = [reply.reason, reply.status, reply.error].filter(Boolean).join(" ");
    return { error, no_fork: reply.reason === "nothing-to-fork" };
  }
  const { input_tokens, cache_read_input_tokens, cache_creation_input_tokens, output_tokens } = reply.usage;
  const usage = { input: input_tokens, cached: cache_read_input_tokens, written: cache_creation_input_tokens };
  return { text: reply.text ?? "", usage: { ...usage, output: output_tokens } };
}

// The `/handoff` that is under way. As an argument of `/compact`, its goal would be logged as typed twice.
let typed = {};

async function compactThenWork($, goal) {
  try {
    const asked = (typed = { goal });
    await $.command.run({ command: "compact" }).finally(() => (typed = {}));
    if (goal && !asked.cancelled) await $.prompt.submit({ text: goal, asUser: true });
  } catch (error) {
    $.ui.log(String(error?.message ?? error));
  }
}

export function register(on) {
  on("session.start", async ($, event, next) => {
    const { description, parameters } = RECALL;
    await $.tool.register({ name: "recall", description, inputSchema: parameters, isReadOnly: true, isDeferred: false });
    await $.command.register({ name: "handoff", description: "Hand off to a fresh agent", argumentHint: "[goal]" });
    return next(event);
  });

  on("command.run", { command: "handoff" }, async ($, event) => {
    $.clock.after(0, () => compactThenWork($, event.args.trim()));
    return {};
  });

  on("tool.call", { tool: "mcp__handoff__recall" }, async ($, { query, entry, page }) => {
    const recall = { session: await $.session.id(), query, entry, page };
    const said = await tell((stdin) => runHandoff($, stdin), { recall }).catch((error) => ({ text: error.message }));
    return { result: said.text };
  });

  on("session.compact", async ($, event, next) => {
    if (event.agentId) return next(event);
    if (event.trigger === "precompute") return { skip: "handoff writes its note when the time comes" };
    try {
      const window = (await $.session.usage()).context?.window;
      const automatic = event.trigger === "auto";
      const focus = event.instructions || typed.goal;
      const request = { session: await $.session.id(), window, automatic, focus, behind: true };
      const said = await converse((stdin) => runHandoff($, stdin), { compact: request }, (question) => askModel($, question));
      $.ui.log(said.message);
      return { messages: [{ role: "user", text: said.opening, toolUses: [] }] };
    } catch (error) {
      typed.cancelled = next.signal.aborted;
      if (!typed.cancelled) $.ui.log(failure(error));
      return next(event);
    }
  });
}
