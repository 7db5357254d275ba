// Written by `handoff install`, and removed by `handoff uninstall opencode`.
// Version 2 of opencode calls `setup` and version 1 calls `server`, so the file still works after an upgrade.
import { execFile } from "node:child_process";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";

export default { id: "handoff", setup: version2, server: version1 };

// In a side request there is no handoff. The tool stays, since other tools would lose the cache.
const SIDE_REQUEST = Boolean(process.env.HANDOFF_SIDE_REQUEST);
const COMMAND = { name: "handoff", description: "Hand off, with an optional goal. Or: show, edit, undo" };

// `onStatus` gets each phase of a handoff in which `handoff` asks the models itself.
function runner(cwd, seconds, onStatus = () => {}, signal) {
  const options = { cwd, timeout: seconds * 1000, killSignal: "SIGKILL", maxBuffer: 1 << 28, signal };
  return (text) =>
    new Promise((resolve, reject) => {
      const child = execFile("handoff", ["plugin", "opencode"], options, (error, output, errors) => {
        if (!error || output.trimEnd().endsWith("}")) return resolve(output);
        if (error.code === "ENOENT") return reject(new Error("There is no `handoff` on the PATH."));
        const end = error.killed ? `gave no reply in ${seconds} seconds` : `ended with ${error.signal ?? error.code}`;
        reject(new Error(`\`handoff\` ${end}. ${errors.slice(-300)}`.trim()));
      });
      child.stderr?.on("data", (chunk) => String(chunk).match(/(?<=^status: ).+/gm)?.forEach(onStatus));
      child.stdin?.on("error", () => {}); // the callback has the cause
      child.stdin?.end(text);
    });
}

// By session, its last request. Other plugins change that in place, so it is read only after they have run.
const lastRequests = new Map();

// Saves each text of a request that isn't in the stored session. Only this opencode can tell: another may lack its
// plugins, or what they remember.
async function recordEdits(session, sent, stored) {
  const texts = new Set();
  JSON.stringify(stored, (_, value) => (texts.add(value), value));
  const edits = Object.entries(sent).filter(([, blocks]) => blocks.some(({ text }) => !texts.has(text)));
  if (!edits.length) return;
  const folder = join(process.env.XDG_DATA_HOME || join(homedir(), ".local/share"), "opencode/handoff-edits");
  const [path, draft] = [`${session}.json`, crypto.randomUUID()].map((name) => join(folder, name));
  const known = JSON.parse(await readFile(path, "utf8").catch(() => "{}"));
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(draft, JSON.stringify({ ...known, ...Object.fromEntries(edits) }));
  await rename(draft, path);
}

function unrecorded(error) {
  return `handoff can't record what other plugins hide, so a switch may send it. ${error?.message ?? error}`;
}

// By session, what stops the draft that is being written.
const drafts = new Map();

// Gives what the user is told of a draft. The parent answers a message that is sent meanwhile, so that cancels it.
async function drafted(session, write) {
  const controller = new AbortController();
  drafts.set(session, controller);
  try {
    const { message } = await write(controller.signal);
    controller.signal.throwIfAborted();
    return message;
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    return "You went on with this agent, so there is no draft. For a new one, type /handoff edit.";
  } finally {
    drafts.delete(session);
  }
}

// A subagent is never handed off, so its tools are those of the conversation that it works for.
async function mainSession(session, get) {
  const { parentID } = await get(session);
  return parentID ? mainSession(parentID, get) : session;
}

async function recall(folder, session, { query, entry, page }, edits) {
  return (await tell(runner(folder, 60), { recall: { session, query, entry, page, edits } })).text;
}

// A plugin can't fork a session, so `handoff` does that in a server of its own.
async function askParent(folder, session, { question }, edits) {
  return (await tell(runner(folder, 900), { ask_parent: { session, question, edits, direct: true } })).text;
}
