// Written by `handoff install`, which also replaces it. `handoff uninstall pi` removes it.
import { execFile } from "node:child_process";

function cause(error) {
  if (error?.code === "ENOENT") return "There is no `handoff` on the PATH.";
  return error?.killed ? "`handoff` gave no reply in time." : `\`handoff\` ended with ${error?.signal ?? error?.code}.`;
}

function runner(context, signal) {
  const options = { cwd: context.cwd, signal, timeout: 120000, killSignal: "SIGKILL", maxBuffer: 1 << 26 };
  return (input) =>
    new Promise((resolve, reject) => {
      const ended = (error, output) => (output ? resolve(output) : reject(new Error(cause(error))));
      execFile("handoff", ["plugin", "pi"], options, ended).stdin.on("error", () => {}).end(input);
    });
}

async function named(context, signal) {
  const { sessionManager } = context;
  await recordUnsent(context, signal);
  return { session: sessionManager.getSessionId(), transcript: sessionManager.getSessionFile() ?? null };
}

function notify(context, text, level) {
  return context.hasUI ? context.ui.notify(text, level) : console.error(text);
}

// What pi has sent already, and so what the cache holds.
function sent(messages) {
  const last = messages.findLastIndex((each) => each.role === "assistant");
  return messages[last]?.stopReason === "toolUse" ? messages.slice(0, last) : messages;
}

async function ask(context, signal, { to, system, prompt }) {
  const { model, sessionManager, thinkingLevel } = context;
  const { agent } = sessionOf(context);
  const question = { role: "user", content: [{ type: "text", text: prompt }], timestamp: Date.now() };
  const before =
    to === "parent"
      ? sent(sessionManager.buildSessionProjection().messages)
      : [{ role: "system", content: system, timestamp: Date.now() }];
  const messages = await forTheModel(agent, [...before, question], signal);
  const options = {
    signal,
    reasoning: thinkingLevel === "off" ? undefined : thinkingLevel,
    sessionId: to === "parent" ? sessionManager.getSessionId() : undefined,
    onPayload: agent.onPayload,
    onResponse: agent.onResponse,
  };
  const reply = await (await agent.streamFunction(model, { messages }, options)).result();
  if (reply.errorMessage) return { error: reply.errorMessage };
  const text = reply.content.filter((each) => each.type === "text").map((each) => each.text).join("\n");
  const { input, cacheRead, cacheWrite, output } = reply.usage;
  return { text: reply.stopReason === "stop" ? text : "", usage: { input, cached: cacheRead, written: cacheWrite, output } };
}

async function prepared(context, signal, automatic, focus) {
  const { id, contextWindow } = context.model;
  const session = await named(context, signal);
  const request = { ...session, model: id, window: contextWindow, automatic, focus, behind: true };
  return converse(runner(context, signal), { compact: request }, (question) => ask(context, signal, question));
}

// pi won't compact a short session, so that goes on in a new one.
async function toNewSession(context, said, goal) {
  await context.newSession({
    parentSession: context.sessionManager.getSessionFile(),
    withSession: async (fresh) => {
      await fresh.sendMessage({ customType: "handoff", content: said.opening, display: false });
      notify(fresh, said.message, "info");
      if (goal) await fresh.sendUserMessage(goal);
    },
  });
}

export default function (pi) {
  // It may be installed both for the user and in the project, and pi won't start with two tools of one name.
  pi.on("session_start", (_, context) => {
    const other = pi.getAllTools().find((each) => each.name === "recall");
    if (!other) registerRecall(pi);
    if (other?.description === RECALL.description) return;
    registerHandoff(pi);
    if (!process.env.HANDOFF_SIDE_REQUEST) recordRequests(pi, context);
  });
}

function registerRecall(pi) {
  pi.registerTool({
    name: "recall",
    label: "Recall",
    ...RECALL,
    async execute(_, parameters, signal, __, context) {
      const recall = { ...parameters, ...(await named(context, signal)) };
      const said = await tell(runner(context, signal), { recall });
      return { content: [{ type: "text", text: said.text }], details: {} };
    },
  });
}

function registerHandoff(pi) {
  pi.registerCommand("handoff", {
    description: "Hand off to a fresh agent: /handoff [goal]",
    handler: async (typed, context) => {
      const goal = typed.trim();
      const failed = await new Promise((end) => context.compact({ customInstructions: goal, onComplete: () => end(), onError: end }));
      if (/too small/.test(failed?.message)) {
        const warn = (error) => notify(context, `No handoff. ${error.message}`, "warning");
        const said = await prepared(context, undefined, false, goal).catch(warn);
        if (said) return toNewSession(context, said, goal);
      }
      if (goal && !/cancel|abort/i.test(failed?.message)) pi.sendUserMessage(goal);
    },
  });

  pi.on("session_before_compact", async ({ reason, customInstructions, preparation, signal }, context) => {
    if (process.env.HANDOFF_SIDE_REQUEST) return;
    try {
      const said = await prepared(context, signal, reason !== "manual", customInstructions);
      notify(context, said.message, "info");
      // No raw tail is kept: the opening has the last steps.
      return { compaction: { summary: said.opening, firstKeptEntryId: null, tokensBefore: preparation.tokensBefore } };
    } catch (error) {
      if (!signal.aborted) notify(context, failure(error), "warning");
    }
  });
}
