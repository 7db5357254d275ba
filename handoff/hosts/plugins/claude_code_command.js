// `/handoff`, and its words show, edit and undo.

const READ = "Read or change it";
const START = "Start the child";
const CANCEL = "Cancel";

let asked; // { typed, focus, edit, queued }: the `/handoff` whose compaction hasn't begun yet

function takeAsked() {
  const taken = asked;
  asked = undefined;
  return taken;
}

async function forTheUser($, text) {
  if (await hasNewerMods($)) return { text, isTextDisplayOnly: true };
  return { text };
}

async function show($) {
  const { text } = await request($, "show");
  if (await hasNewerMods($)) return forTheUser($, text);
  say($, text); // an older mod's output would go to the model too
  return {};
}

// `$.clock.sleep` would use up the ten seconds that a hook may take.
function pause($) {
  return $.process.run(["sleep", "1"]);
}

// Keys that are meant for a message would answer the dialog.
async function waitForTyping($) {
  let before = "";
  let now = (await $.prompt.read()).text;
  while (now !== before) {
    await pause($);
    before = now;
    now = (await $.prompt.read()).text;
  }
}

// The terminal is refused for as long as the dialog is still closing.
async function openEditor($, path, triesLeft = 10) {
  const command = ["sh", "-c", 'eval "${VISUAL:-${EDITOR:-vi}}" \'"$1"\'', "sh", path];
  try {
    return await $.process.run(command, { terminal: true });
  } catch (error) {
    if (!triesLeft) throw error;
    await pause($);
    return openEditor($, path, triesLeft - 1);
  }
}

// Tells whether the child is to start. handoff reads the user's changes from the file.
async function approveDraft($, order) {
  const { path } = await askModels($, await request($, "draft", order));
  await waitForTyping($);
  let question = "handoff.md is written. What next?";
  let options = [READ, START, CANCEL];
  for (;;) {
    const choice = await $.ui.ask(question, { options, header: "Handoff" }).catch(() => CANCEL);
    if (choice !== READ) return choice === START;
    const { exitCode } = await openEditor($, path);
    question = "Start the child with handoff.md as you saved it?";
    if (exitCode) question = `Your editor ended with status ${exitCode}. The file is ${path}. What next?`;
    options = [START, READ, CANCEL];
  }
}

async function undo($) {
  const { copy, message } = await request($, "undo");
  if (!copy || !atTerminal || !(await hasNewerMods($))) return forTheUser($, message);
  // Only the command can raise Claude Code's own threshold, at which this parent would be handed off again at once.
  const { breakdown } = (await $.session.usage({ breakdown: "summary" })).context;
  if (copy.tokens > 0.9 * (breakdown?.autoCompactThreshold ?? Infinity)) return forTheUser($, message);
  $.clock.after(0, async () => {
    const loaded = await $.session.load({ id: copy.session }).catch(() => ({}));
    say($, loaded.id ? copy.message : message);
  });
  return {};
}

// As an argument of `/compact`, the goal would be logged as typed twice.
async function compactAsAsked($) {
  if (!asked || asked.queued) return;
  asked.queued = true;
  const { typed } = asked;
  try {
    await $.command.run({ command: "compact" });
  } catch (error) {
    say($, textOf(error));
  }
  // Escape puts the command back in the prompt, and the user never typed this one.
  if ((await $.prompt.read()).text.trim() === "/compact") await $.prompt.fill({ text: `/handoff ${typed}` });
  const foundNothingToCompact = takeAsked();
  const text = foundNothingToCompact && (await takeGoal($));
  if (text) submitAsUser($, text);
}

async function runCommand($, typed) {
  const word = commandIn(typed);
  if (word) await markLiveBranch($);
  if (word === "show") return show($);
  if (word === "undo") return undo($);
  if (word === "edit" && !(atTerminal && (await hasNewerMods($)))) {
    const draft = await askModels($, await request($, "draft", await orderOf($, {})));
    return forTheUser($, draft.message);
  }
  const focus = word ? "" : typed;
  if (focus) await holdGoal($, focus);
  asked = { typed, focus, edit: word === "edit" };
  $.clock.after(0, () => compactAsAsked($)); // one command can't run another
  return {};
}

function serveCommand(on) {
  on("command.run", { command: "handoff" }, ($, event) =>
    runCommand($, event.args.trim()).catch((error) => forTheUser($, textOf(error))),
  );

  // Under `-p`, Claude Code may quit before the timer fires. It stores the command's row first.
  on("session.append", { door: "command" }, async ($, event, next) => {
    if (asked && !atTerminal) {
      compactAsAsked($);
      await $.session.id(); // by the time this is answered, Claude Code has the command
    }
    return next(event);
  });
}
