// pi's own compaction keeps the newest messages as they are. An opening is only text, and clips long ones. So skills,
// pictures, other extensions' messages, clipped attachments and the turn's answer follow it, as copies.
import { parseSkillBlock } from "@earendil-works/pi-coding-agent";
import { resolve as resolvePath } from "node:path";

const KEPT = "handoff-kept"; // the type of a copy, unless another extension knows it by a type of its own
const KEPT_LEAD = "handoff-kept-lead";
const OPENING = "handoff-opening"; // the message that `handoff switch` began the session with
const COPIES = "handoff-copies"; // an entry with their ids, so that handoff doesn't log them twice
const NO_TOKENS = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

// Gives the messages to add, from those that begin at the entry `first`, or from all.
function keptOf(session, first, opening, { reason, willRetry }) {
  const branch = session.sessionManager.getBranch();
  const start = first ? branch.findIndex((entry) => entry.id === first) : 0;
  const tail = new Set(branch.slice(start).map((entry) => entry.id));
  const rows = rowsOf(branch);
  const skillReads = callsThatReadSkills(session, rows);
  const newest = rows.findLast((row) => ["user", "assistant"].includes(row.message.role));
  // A copy has another role and id, so a hook that hides something in the original might miss it there.
  const edits = Object.assign({}, ...recordsIn(session));
  const { keepRecentTokens } = session.settingsManager.getCompactionSettings(session.model);
  const kept = [];
  for (const { id, message, content } of rows) {
    if (!tail.has(id) || edits[id] === null || [KEPT_LEAD, OPENING].includes(message.customType)) continue;
    if (reason === "overflow" && estimateTokens(message) > keepRecentTokens) continue; // it might overflow again
    const sent = edits[id] ?? content;
    if (id === newest?.id && message.stopReason === "stop" && !willRetry) kept.push(copyOfAnswer(message, sent));
    else if (isMissing(message, sent, opening, skillReads)) kept.push(copyOf(message, sent));
  }
  return kept;
}

function isMissing({ role, toolCallId }, blocks, opening, skillReads) {
  if (!blocks.length || ["assistant", "compactionSummary"].includes(role)) return false;
  if (role === "custom" || blocks.some((block) => block.type === "image")) return true;
  if (role === "toolResult") return skillReads.has(toolCallId);
  return blocks.some(({ text }) => parseSkillBlock(text) || !opening.includes(text.trim()));
}

// The model loads a skill by reading its file.
function callsThatReadSkills({ resourceLoader, sessionManager }, rows) {
  const files = new Set(resourceLoader.getSkills().skills.map((skill) => skill.filePath));
  const ids = new Set();
  for (const block of rows.flatMap((row) => row.content)) {
    if (block.type !== "toolCall" || block.name !== "read") continue;
    const path = String(block.arguments?.path).replace(/^~(?=\/)/, process.env.HOME);
    if (files.has(resolvePath(sessionManager.getCwd(), path))) ids.add(block.id);
  }
  return ids;
}

function copyOf(message, blocks) {
  if (message.role !== "custom") return { role: "custom", customType: KEPT, content: blocks, display: false };
  return { ...message, content: typeof message.content === "string" ? blocks[0].text : blocks };
}

// pi shows, copies and with `-p` prints the answer from the context. The copy was paid for once, and its signatures
// would belong to another history.
function copyOfAnswer({ responseId, ...message }, blocks) {
  const content = blocks.filter((block) => block.type === "text").map(({ type, text }) => ({ type, text }));
  return { ...message, content, usage: { ...NO_TOKENS, totalTokens: 0, cost: { ...NO_TOKENS, total: 0 } } };
}

function appendKept(session, kept) {
  if (!kept.length) return;
  const { sessionManager } = session;
  const append = (message) => {
    if (message.role === "assistant") return sessionManager.appendMessage(message);
    const { customType, content, display, details } = message;
    return sessionManager.appendCustomMessageEntry(customType, content, display, details);
  };
  const ids = [];
  if (kept.some((message) => message.role === "custom")) {
    ids.push(append({ customType: KEPT_LEAD, content: KEPT_LEAD_TEXT, display: false }));
  }
  sessionManager.appendCustomEntry(COPIES, [...ids, ...kept.map(append)]);
  session.refreshContext();
}

// Whether the model has replied in this context.
function hasWorked({ sessionManager }) {
  const branch = sessionManager.getBranch();
  const copies = branch.findLast((entry) => entry.customType === COPIES)?.data ?? [];
  return rowsOf(branch).some((row) => row.message.role === "assistant" && !copies.includes(row.id));
}
