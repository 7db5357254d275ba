// pi's own compaction keeps the newest messages as they are. An opening is only text, and clips long ones. So skills,
// pictures, other extensions' messages and clipped attachments follow it, as copies.
import { parseSkillBlock } from "@earendil-works/pi-coding-agent";
import { resolve as resolvePath } from "node:path";

const KEPT = "handoff-kept"; // the type of a copy, unless another extension knows it by a type of its own
const KEPT_LEAD = "handoff-kept-lead";
const COPIES = "handoff-copies"; // an entry with their ids, so that handoff doesn't log them twice

// Gives the messages to add, from those that begin at the entry `first`, or from all.
function keptOf(session, first, opening, reason) {
  const branch = session.sessionManager.getBranch();
  const tail = new Set(branch.slice(Math.max(0, branch.findIndex((entry) => entry.id === first))).map((entry) => entry.id));
  const rows = rowsOf(branch);
  const skillReads = callsThatReadSkills(session, rows);
  // A copy has another role and id, so a hook that hides something in the original might miss it there.
  const edits = Object.assign({}, ...recordsIn(session));
  const { keepRecentTokens } = session.settingsManager.getCompactionSettings(session.model);
  const kept = [];
  for (const { id, message, content } of rows) {
    if (!tail.has(id) || edits[id] === null || message.customType === KEPT_LEAD) continue;
    if (reason === "overflow" && estimateTokens(message) > keepRecentTokens) continue; // it might overflow again
    const sent = edits[id] ?? content;
    if (!isMissing(message, sent, opening, skillReads)) continue;
    if (message.role !== "custom") kept.push({ customType: KEPT, content: sent, display: false });
    else if (typeof message.content !== "string") kept.push({ ...message, content: sent });
    else kept.push({ ...message, content: sent[0].text }); // its extension expects a string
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
  const calls = rows.flatMap((row) => row.content).filter((block) => block.type === "toolCall" && block.name === "read");
  const isSkill = (path) => files.has(resolvePath(sessionManager.getCwd(), path.replace(/^~(?=\/)/, process.env.HOME)));
  return new Set(calls.filter((call) => isSkill(String(call.arguments?.path))).map((call) => call.id));
}

function appendKept(session, kept) {
  if (!kept.length) return;
  const { sessionManager } = session;
  const lead = { customType: KEPT_LEAD, content: KEPT_LEAD_TEXT, display: false };
  const ids = [lead, ...kept].map(({ customType, content, display, details }) =>
    sessionManager.appendCustomMessageEntry(customType, content, display, details),
  );
  sessionManager.appendCustomEntry(COPIES, ids);
  session.refreshContext();
}
