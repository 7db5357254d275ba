// What pi would send its model. The transcript holds more: `blockImages` and other extensions act only on a request.
import { AgentSession, buildSessionProjection, convertToLlm } from "@earendil-works/pi-coding-agent";

const GAP = "[…]";

// pi gives an extension no way to run the others' hooks, but its session has one. The context calls a method of that
// session, so the method is watched for the length of one call.
function sessionOf(context) {
  const original = AgentSession.prototype.getContextUsage;
  let session;
  AgentSession.prototype.getContextUsage = function () {
    session = this;
  };
  try {
    context.getContextUsage();
  } finally {
    AgentSession.prototype.getContextUsage = original;
  }
  const { transformContext, convertToLlm, onPayload, streamFunction } = session?.agent ?? {};
  if (!(transformContext && convertToLlm && onPayload && streamFunction && session.extensionRunner)) {
    throw new Error("This version of pi doesn't show what it would send. Upgrade handoff, and install it again.");
  }
  return session;
}

// The histories that handoff itself runs the hooks on.
const ownHistories = new WeakSet();

async function forTheModel(agent, messages, signal) {
  ownHistories.add(messages);
  return agent.convertToLlm(await agent.transformContext(messages, signal));
}

// Gives, by entry, the content that would be sent in place of the transcript's, or null if none would.
async function editsOf(context, signal) {
  const session = sessionOf(context);
  const branch = context.sessionManager.getBranch();
  // Each context is offered as it stood: before each compaction, and now.
  const ends = branch.filter((entry) => entry.type === "compaction").map((entry) => entry.parentId);
  const edits = {};
  for (const end of [...ends, branch.at(-1)?.id].filter(Boolean)) {
    Object.assign(edits, await editsIn(rowsOf(branch, end), session, signal));
  }
  return edits;
}

function rowsOf(branch, end) {
  return buildSessionProjection(branch, end).entries.flatMap(({ sourceEntry, messages }) =>
    messages.map((message) => ({ id: sourceEntry.id, message, content: contentOf(convertToLlm([message])[0]) })),
  );
}

// Gives what is sent for a row as `edit`, which is undefined if the row is sent as it is.
function editOf(row, filters) {
  const { content, lost } = filtered(row.content, filters);
  if (JSON.stringify(content) === JSON.stringify(row.content)) return { lost };
  return { edit: content.some((block) => block.text !== GAP) || row.message.toolCallId ? content : null, lost };
}

// What a sliding window drops isn't hidden. So a message that loses text with nothing in its place is offered again,
// at the end of the history as it once was, for as long as that lets more through.
async function editsIn(rows, session, signal) {
  const edits = {};
  let waiting = rows.filter((row) => row.content.length);
  while (waiting.length) {
    const history = rows.slice(0, rows.indexOf(waiting.at(-1)) + 1).map((row) => row.message);
    const filters = await filtersFor(history, session, signal);
    const cut = [];
    for (const row of waiting) {
      const { edit, lost } = editOf(row, filters);
      if (edit === undefined) delete edits[row.id];
      else edits[row.id] = edit;
      if (lost) cut.push(row);
    }
    if (cut.length === waiting.length) break;
    waiting = cut.filter((row) => row !== waiting.at(-1));
  }
  return edits;
}

// Runs the hooks without sending anything. Each filter says what one kind of hook makes of a text.
async function filtersFor(history, { agent, model, extensionRunner }, signal) {
  const messages = await forTheModel(agent, history, signal);
  const filters = [filterOf(byOrigin(convertToLlm(history)), byOrigin(messages))];
  if (!extensionRunner.hasHandlers("before_provider_request")) return filters;
  const onPayload = async (payload) => {
    const before = plain(payload);
    filters.push(filterOf(before, plain((await agent.onPayload(payload, model)) ?? payload)));
    throw new Error("This request is only looked at.");
  };
  const reply = await (await agent.streamFunction(model, { messages }, { signal, onPayload })).result();
  if (filters.length === 1 && reply.errorMessage) throw new Error(reply.errorMessage);
  return filters;
}

function contentOf(message) {
  if (!message || message.role === "system") return [];
  return typeof message.content === "string" ? [{ type: "text", text: message.content }] : message.content;
}

function byOrigin(messages) {
  const contents = {};
  for (const message of messages) {
    (contents[`${message.role} ${message.timestamp} ${message.toolCallId}`] ??= []).push(contentOf(message));
  }
  return contents;
}

// Copies a payload, with a call's arguments and an image's data as a message has them.
function plain(payload) {
  return JSON.parse(JSON.stringify(payload), (key, value) => {
    if (typeof value !== "string") return value;
    try {
      return key === "arguments" ? JSON.parse(value) : value.replace(/^data:image\/[\w.+-]+;base64,/, "");
    } catch {
      return value;
    }
  });
}

function textsIn(value) {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

// Yields each text of `before` with the one that stands in its place in `after`, where that is certain.
function* pairs(before, after) {
  if (typeof before === "string" && typeof after === "string") yield [before, after];
  if (!before || !after || typeof before !== "object" || typeof after !== "object") return;
  if (before.length !== after.length || before.role !== after.role || before.type !== after.type) return;
  for (const key of Object.keys(before)) yield* pairs(before[key], after[key]);
}

// Gives a function from a text to {text, lost}. A provider may join texts, so what isn't found whole goes by lines.
function filterOf(before, after) {
  const wasOffered = new Set(textsIn(before));
  const isSent = new Set(textsIn(after));
  const allSent = [...isSent].join("\n");
  const sentLines = new Set(allSent.split("\n"));
  const instead = new Map();
  for (const [old, fresh] of pairs(before, after)) {
    if (wasOffered.has(fresh) || fresh.includes(old)) continue;
    const [oldLines, freshLines] = [old.split("\n"), fresh.split("\n")];
    if (oldLines.length === freshLines.length) oldLines.forEach((line, at) => instead.set(line, freshLines[at]));
    instead.set(old, fresh);
  }
  return (text) => {
    if (isSent.has(text)) return { text, lost: false };
    if (instead.has(text)) return { text: instead.get(text), lost: false };
    let lost = false;
    const lines = text.split("\n").map((line) => {
      if (sentLines.has(line)) return line;
      if (instead.has(line)) return instead.get(line);
      if (allSent.includes(line.replace(/\p{Cs}/gu, "").trim())) return line; // pi sends no half of a surrogate pair
      lost = true;
      return GAP;
    });
    return { text: lines.filter((line, at) => line !== GAP || lines[at - 1] !== GAP).join("\n"), lost };
  };
}

function filtered(blocks, filters) {
  let lost = false;
  const through = (value) => {
    if (Array.isArray(value)) return value.map(through);
    if (value && typeof value === "object") {
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, through(inner)]));
    }
    for (const filter of typeof value === "string" ? filters : []) {
      const result = filter(value);
      [value, lost] = [result.text, lost || result.lost];
    }
    return value;
  };
  const content = blocks.flatMap((block) => {
    if (block.type === "image") return through(block.data) === block.data ? [block] : [];
    const key = ["text", "thinking", "arguments"].find((name) => name in block);
    return [key ? { ...block, [key]: through(block[key]) } : block];
  });
  return { content, lost };
}
