// Puts handoff's questions to pi's model, in requests that are made as pi's own are. No reply's calls are run.
import { getCurrentSystemMessage } from "@earendil-works/pi-ai";

const PROMPT = "handoff-prompt";

// A system prompt that an extension gives pi holds only for one run, and pi writes it nowhere. The parent is also
// asked between runs and after a restart, so it is recorded whenever it changes.
function recordPrompts(pi) {
  let options; // the hooks after ours still change it
  pi.on("before_agent_start", (event) => void (options = event.systemPromptOptions));
  pi.on("agent_start", (_, { sessionManager }) => {
    const prompt = options?.forceSystemPrompt;
    if (options && prompt !== promptIn(sessionManager.getBranch())) pi.appendEntry(PROMPT, { prompt });
  });
}

function promptIn(branch) {
  return branch.findLast((entry) => entry.customType === PROMPT)?.data.prompt;
}

// Goes through a request with handoff, and shows the user each phase.
async function withModels(context, signal, message) {
  const show = (lines) => context.ui.setWidget("handoff", lines);
  const asking = (question) => {
    show([context.ui.theme.fg("muted", question.status)]);
    return ask(sessionOf(context), signal, question, "ask_parent" in message);
  };
  return converse(runner(context, signal), message, asking).finally(() => show(undefined));
}

async function ask(session, signal, { to, system, prompt, point }, isRetired) {
  const question = { role: "user", content: [{ type: "text", text: prompt }], timestamp: Date.now() };
  if (to !== "parent") {
    const history = [{ role: "system", content: system, timestamp: Date.now() }, question];
    return send(session, signal, await withPrompt(session, history, system, signal), modelOf(session));
  }
  const branch = session.sessionManager.getBranch(isRetired ? point : undefined);
  if (isRetired && !(await isHiddenAsBefore(session, branch, signal))) {
    return { error: "The extensions that changed this history are gone.", no_fork: true };
  }
  const { messages } = buildSessionProjection(branch);
  const history = [...(isRetired ? messages : sent(messages)), question];
  const asked = (isRetired && lastModelIn(session, messages)) || modelOf(session);
  return send(session, signal, await withPrompt(session, history, promptIn(branch), signal), asked, session.sessionId);
}

// What pi has sent already, and so what the cache holds.
function sent(messages) {
  const last = messages.findLastIndex((message) => message.role === "assistant");
  return messages[last]?.stopReason === "toolUse" ? messages.slice(0, last) : messages;
}

// pi no longer sends a retired parent's history, so an extension that hid something there may have been removed.
async function isHiddenAsBefore(session, branch, signal) {
  const recorded = Object.assign({}, ...recordsIn(session));
  const rows = rowsOf(branch);
  const edited = rows.filter((row) => row.id in recorded);
  if (!edited.length) return true;
  const edits = await editsIn(rows, session, signal);
  return edited.every((row) => JSON.stringify(edits[row.id]) === JSON.stringify(recorded[row.id]));
}

// Runs the hooks, and then puts a prompt in the place of all system messages, as pi does with an extension's.
async function withPrompt({ agent }, history, prompt, signal) {
  const messages = await forTheModel(agent, history, signal);
  if (prompt === undefined) return messages;
  const { toolsAdded, timestamp } = getCurrentSystemMessage(messages) ?? {};
  const head = { role: "system", content: prompt, toolsAdded, timestamp };
  return [head, ...messages.filter((message) => message.role !== "system")];
}

// The model that answers, also where the user has chosen one that routes to others.
function modelOf(session) {
  return session.routedModel ?? { model: session.model, thinkingLevel: session.thinkingLevel };
}

function lastModelIn(session, messages) {
  const reply = messages.findLast((message) => message.role === "assistant");
  const model = reply && session.modelRuntime.getModel(reply.provider, reply.model);
  return model && { model, thinkingLevel: reply.thinkingLevel ?? session.thinkingLevel };
}

async function send({ agent, sessionManager }, signal, messages, { model, thinkingLevel }, sessionId) {
  const { onPayload, onResponse, transport, thinkingBudgets } = agent;
  const reasoning = thinkingLevel === "off" ? undefined : thinkingLevel;
  const options = { signal, reasoning, sessionId, onPayload, onResponse, transport, thinkingBudgets };
  const reply = await (await agent.streamFunction(model, { messages }, options)).result();
  if (reply.usage.totalTokens) sessionManager.appendUsage("handoff", model.provider, model.id, reply.usage);
  if (reply.errorMessage) return { error: reply.errorMessage };
  const text = reply.content.filter((block) => block.type === "text").map((block) => block.text).join("\n");
  const { input, cacheRead, cacheWrite, output } = reply.usage;
  const usage = { input, cached: cacheRead, written: cacheWrite, output };
  return { text: reply.stopReason === "stop" ? text : "", usage };
}
