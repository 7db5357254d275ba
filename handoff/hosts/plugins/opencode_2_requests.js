// What version 2 sends to its model, and what its own compaction would have kept of that.

// Gives the texts of a request, by the id of each call and of each message of the user's.
function sentBy2(request) {
  const sent = {};
  for (const { id, role, content } of request?.messages ?? []) {
    if (role === "user" && id) sent[id] = content.filter((part) => part.type === "text");
    for (const { id, result } of content.filter((part) => part.type === "tool-result")) {
      const whole = typeof result.value === "string" ? result.value : JSON.stringify(result.value);
      const parts = result.type === "content" ? result.value : [{ type: "text", text: whole }];
      sent[id] = parts.filter((part) => part.type === "text");
    }
  }
  return sent;
}

// Runs the other plugins' hooks on the whole session, and stops before anything is sent. A new hook runs last.
async function wouldSend(ctx, sessionID) {
  let request;
  const registered = await ctx.session.hook("generate", (event) => {
    if (event.sessionID !== sessionID) return;
    request = event;
    throw new Error("This request is only looked at.");
  });
  try {
    await ctx.session.generate({ sessionID, prompt: "-" });
  } catch (error) {
    if (!request) throw error;
  } finally {
    await registered.dispose();
  }
  return request;
}

// Puts in what the last request had for each message of the user's and each result. A plugin may hook only that.
function asLastSent(messages, request) {
  const before = request?.messages ?? [];
  const users = new Map(before.filter(({ id, role }) => id && role === "user").map((message) => [message.id, message]));
  const parts = before.flatMap((message) => message.content);
  const results = new Map(parts.filter((part) => part.type === "tool-result").map((part) => [part.id, part]));
  return messages.map((message) => {
    if (message.role !== "tool") return users.get(message.id) ?? message;
    return { ...message, content: message.content.map((part) => results.get(part.id) ?? part) };
  });
}

const RECENT_TOKENS = 15_000;
const RECENT_RESULT_TOKENS = 312; // it keeps only the start of a result
const MODE_REMINDER = /^<system-reminder>\nYou are (NO LONGER )?in Plan mode/; // opencode repeats the one that holds

// Gives the skills, a folder's instructions and the like in the last turns. opencode's compaction keeps those whole,
// where an opening may shorten them. The texts are those that were sent, since another plugin may redact them.
function recentInstructions(stored, sent) {
  const texts = [];
  const sentTexts = (id) => (sent[id] ?? []).map((block) => block.text);
  let size = 0;
  for (const message of stored.toReversed()) {
    const calls = message.type === "assistant" ? message.content.filter((part) => part.type === "tool") : [];
    const found = calls.filter((call) => call.name === "skill").flatMap((call) => sentTexts(call.id));
    const isOpening = message.text?.startsWith("<handoff session="); // from `handoff switch`; the next one replaces it
    if (["synthetic", "skill"].includes(message.type) && !isOpening) found.push(...sentTexts(message.id));
    if (message.type === "user") found.push(...sentTexts(message.id).slice(0, message.skills?.length ?? 0));
    texts.unshift(...found);

    const replies = (message.content ?? []).filter((part) => part.type === "text").map((part) => part.text);
    size += estimated([message.text, replies, calls.map((call) => call.state.input)]);
    for (const call of calls) size += Math.min(RECENT_RESULT_TOKENS, estimated(call.state.content ?? ""));
    if (size > RECENT_TOKENS && message.type === "user") break;
  }
  return [...new Set(texts)].filter((text) => text && !MODE_REMINDER.test(text));
}

// Ends the running compaction of a session with no change to it. A hook that throws would end the whole turn, but a
// failed request doesn't. So the request for a summary goes to no server, and is given a refusal.
async function refuseSummary(ctx, sessionID) {
  const isOurs = (event) => event.sessionID === sessionID && event.kind === "compaction";
  const error = { type: "invalid_request_error", message: "No handoff. The session goes on as it was." };
  const hooks = [
    await ctx.session.hook("http.request", (event) => {
      if (isOurs(event)) event.request = new Request("data:,");
    }),
    await ctx.session.hook("http.response", (event) => {
      if (isOurs(event)) event.response = Response.json({ error }, { status: 400 });
    }),
  ];
  return () => Promise.all(hooks.map((hook) => hook.dispose()));
}
