// Written by `handoff install`, which also replaces it. `handoff uninstall pi` removes it.
import { execFile } from "node:child_process";

const PURPOSE = "Hand off to a fresh agent";
const MARK = "handoff-mark"; // an entry that only names a place in the session

let commandName = "handoff";

export default function (pi) {
  pi.on("session_start", (_, context) => {
    // It may be installed both for the user and in the project.
    if (pi.getCommands().some((command) => command.description?.startsWith(PURPOSE))) return;
    registerTools(pi);
    if (process.env.HANDOFF_SIDE_REQUEST) return;
    recordRequests(pi, context);
    recordPrompts(pi);
    const typing = keepOrder(pi, sessionOf(context));
    const handOff = replaceCompaction(pi, context, watchBudget(pi, context));
    // pi would rename both of two commands with one name.
    const isTaken = pi.getCommands().some((command) => command.name === "handoff");
    commandName = isTaken ? "hand-off" : "handoff";
    if (isTaken && context.hasUI) notify(context, "You have a /handoff of your own, so handoff's is /hand-off.");
    pi.registerCommand(commandName, {
      description: `${PURPOSE}: /${commandName} [goal | show | edit | undo]`,
      handler: (typed, context) =>
        obey(typed, context, handOff, typing).catch((error) => notify(context, error.message, "warning")),
    });
  });
}

async function obey(typed, context, handOff, typing) {
  const session = sessionOf(context);
  const command = commandIn(typed);
  if (command === "show") {
    const said = await tell(runner(context), { show: await named(context) });
    return notify(context, said.text);
  }
  if (session.isCompacting) {
    context.ui.setEditorText(`/${commandName} ${typed}`);
    throw new Error("Wait for the compaction to end, or cancel it.");
  }
  if (command === "undo") return undo(context);
  if (command === "edit" && !context.hasUI) {
    const said = await withModels(context, undefined, { draft: await orderFor(context) });
    return notify(context, said.message);
  }
  if (command === "edit") return void (await handOff({ edit: true }));
  const goal = typed.trim();
  if (!goal) return void (await handOff({}));
  await typing.after(async () => {
    if (await handOff({ goal })) await session.sendUserMessage(goal, { deliverAs: "steer" });
  });
}

async function undo(context) {
  const said = await tell(runner(context), { undo: { ...(await named(context)), in_place: true } });
  if (said.point) {
    if (!context.isIdle()) context.abort();
    await context.waitForIdle();
    const { cancelled } = await context.navigateTree(said.point);
    if (cancelled) throw new Error("Another extension has kept pi from going back.");
    // pi resumes a session at its last entry.
    sessionOf(context).sessionManager.appendCustomEntry(GIVEN_BACK, {});
  }
  notify(context, said.message);
}

function registerTools(pi) {
  const taken = pi.getAllTools().map((tool) => tool.name);
  const register = (name, label, declaration) => {
    if (taken.includes(name)) return; // pi won't start with two tools of one name
    const execute = async (_, parameters, signal, __, context) => {
      const fields = await named(context, signal);
      for (const key of Object.keys(declaration.parameters.properties)) fields[key] = parameters[key];
      const said = await withModels(context, signal, { [name]: fields });
      return { content: [{ type: "text", text: said.text }], details: {} };
    };
    pi.registerTool({ name, label, ...declaration, execute });
  };
  register("recall", "Recall", RECALL);
  register("ask_parent", "Ask the parent", ASK_PARENT);
}

// Brings the session's file up to date, and gives the fields that name it in a request.
async function named(context, signal) {
  const { sessionManager } = sessionOf(context);
  await recordUnsent(context, signal);
  // handoff reads the branch of the last entry, and `/tree` moves to another without writing one.
  if (sessionManager.getLeafId() !== sessionManager.getEntries().at(-1)?.id) sessionManager.appendCustomEntry(MARK, {});
  const transcript = sessionManager.getSessionFile() ?? null;
  return { session: sessionManager.getSessionId(), transcript, command: `/${commandName}` };
}

function runner(context, signal) {
  const options = { cwd: context.cwd, signal, timeout: 120000, killSignal: "SIGKILL", maxBuffer: 1 << 26 };
  return (input) =>
    new Promise((resolve, reject) => {
      const ended = (error, output) => (output ? resolve(output) : reject(new Error(cause(error))));
      execFile("handoff", ["plugin", "pi"], options, ended).stdin.on("error", () => {}).end(input);
    });
}

function cause(error) {
  if (error?.code === "ENOENT") return "There is no `handoff` on the PATH.";
  return error?.killed ? "`handoff` gave no reply in time." : `\`handoff\` ended with ${error?.signal ?? error?.code}.`;
}

function notify(context, text, level = "info") {
  return context.hasUI ? context.ui.notify(text, level) : console.error(text);
}
