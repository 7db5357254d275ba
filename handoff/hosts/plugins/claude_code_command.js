// `/handoff`, and its words show, edit and undo.

const READ = "Read or change it";
const START = "Start the child";
const CANCEL = "Cancel";
const OWN_WORDS = "If you type something else, the child starts with that as its goal.";

let asked; // { typed, edit, queued, cancelled }: the `/handoff` whose compaction hasn't begun yet
let isTurnRunning = false;
let forParent; // the prompts that are typed while `undo` is under way

function takeAsked() {
  const taken = asked;
  asked = undefined;
  return taken;
}

async function forTheUser($, text) {
  if (await hasNewerMods($)) return { text, isTextDisplayOnly: true };
  return { text };
}

// In mid-turn, or from an older mod, a command's output would go to the model too.
function logged($, text) {
  say($, text);
  return {};
}

async function show($) {
  const { text } = await request($, "show");
  if (await hasNewerMods($)) return forTheUser($, text);
  return logged($, text);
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
async function approveDraft($, path) {
  await waitForTyping($);
  let question = "handoff.md is written. What next?";
  let options = [READ, START, CANCEL];
  for (;;) {
    const choice = await $.ui.ask(`${question} ${OWN_WORDS}`, { options, header: "Handoff" }).catch(() => CANCEL);
    if (choice === CANCEL) return false;
    if (!options.includes(choice)) await holdGoal($, choice); // the user's own words
    if (choice !== READ) return true;
    const { exitCode } = await openEditor($, path);
    question = "Start the child with handoff.md as you saved it?";
    if (exitCode) question = `Your editor ended with status ${exitCode}. The file is ${path}. What next?`;
    options = [START, READ, CANCEL];
  }
}

// Gives the path of a copy, since the next draft may be written over this one.
async function setAside($, path) {
  const copy = path.replace(/\.md$/, `-${await $.clock.now()}.md`);
  const done = await $.process.run(["cp", "-p", path, copy]).catch(() => undefined);
  return done?.exitCode === 0 ? copy : path;
}

async function undo($) {
  const { copy, message } = await request($, "undo");
  if (!copy || !atTerminal || !(await hasNewerMods($))) return forTheUser($, message);
  // Only the command can raise Claude Code's own threshold, at which this parent would be handed off again at once.
  const { breakdown } = (await $.session.usage({ breakdown: "summary" })).context;
  if (copy.tokens > 0.9 * (breakdown?.autoCompactThreshold ?? Infinity)) return forTheUser($, message);
  forParent = [];
  $.clock.after(0, () => loadParent($, copy, message)); // no session can be loaded while a command runs
  return {};
}

// A prompt that is queued behind `undo` would start the child's turn before the parent is loaded.
function keepForParent(event) {
  forParent?.push(event);
  return Boolean(forParent);
}

// The load is refused for as long as such a prompt is being checked.
async function loadParent($, copy, otherwise) {
  let loaded;
  for (let tries = 0; !loaded && tries < 10; tries += 1) {
    loaded = await $.session.load({ id: copy.session }).catch(() => $.clock.sleep(200));
  }
  say($, loaded?.id ? copy.message : otherwise);
  const prompts = forParent;
  forParent = undefined;
  if (!prompts.length) return;
  const text = prompts.map((prompt) => prompt.text).join("\n\n");
  // In a mod's prompt, Claude Code runs no skill and attaches no file.
  const isPlain = !prompts.some((prompt) => prompt.command || prompt.attachments) && !/(^|\s)@/.test(text);
  if (!loaded?.id || !isPlain) return say($, notSent(text));
  // Claude Code has put what wasn't sent back in the input.
  const input = (await $.prompt.read()).text;
  await $.prompt.fill({ text: prompts.reduce((rest, prompt) => rest.replace(prompt.text, ""), input).trimStart() });
  submitAsUser($, text);
}

// Escape puts `/compact` in the input, a moment later, and the user never typed that.
async function giveCommandBack($, typed) {
  for (let tries = 0; tries < 20; tries += 1) {
    if ((await $.prompt.read()).text.trim() === "/compact") return $.prompt.fill({ text: `/handoff ${typed}` });
    await $.clock.sleep(100);
  }
}

// As an argument of `/compact`, the goal would be logged as typed twice.
async function compactAsAsked($) {
  if (!asked || asked.queued) return;
  asked.queued = true;
  const ours = asked;
  const error = await $.command.run({ command: "compact" }).then(() => undefined, textOf);
  const neverBegan = asked === ours && takeAsked();
  if (error) showOutcome($, `No handoff: ${error}`);
  // Escape in mid-turn takes the command out of the queue. With no error, there was nothing to compact.
  if (neverBegan && error) withdrawGoal($);
  drawOutcomes($, error ? SETTLING_MS : 0);
  if (ours.cancelled && atTerminal) await giveCommandBack($, ours.typed);
  const text = neverBegan && (await takeGoal($));
  if (text) submitAsUser($, text);
}

async function runCommand($, typed) {
  const word = commandIn(typed);
  const isBusy = isTurnRunning || isCompacting || Boolean(asked);
  if (isBusy && word === "show") return logged($, (await request($, "show")).text);
  if (isBusy && word === "undo") return logged($, "The agent is working. Press Esc, and type /handoff undo again.");
  if (word && !isBusy) await markLiveBranch($);
  if (word === "show") return show($);
  if (word === "undo") return undo($);
  if (word === "edit" && !(atTerminal && (await hasNewerMods($)))) {
    const draft = await askModels($, await request($, "draft", await orderOf($, {})));
    return forTheUser($, draft.message);
  }
  if (typed && !word) await holdGoal($, typed);
  asked ??= {};
  Object.assign(asked, { typed, edit: asked.edit || word === "edit" });
  $.clock.after(0, () => compactAsAsked($)); // one command can't run another
  return {};
}

function serveCommand(on) {
  on("command.run", { command: "handoff" }, ($, event) =>
    runCommand($, event.args.trim()).catch((error) => forTheUser($, textOf(error))),
  );

  on("turn.start", ($, event, next) => {
    if (!event.agentId) isTurnRunning = true;
    return next(event);
  });

  // The matcher takes every turn: a mod may have only one hook without a matcher for an event.
  on("turn.complete", { turnId: /^/ }, ($, event, next) => {
    if (!event.agentId) isTurnRunning = false;
    drawOutcomes($);
    return next(event);
  });

  // Under `-p`, Claude Code may quit before the timer fires. It stores the command's row first.
  on("session.append", { door: "command" }, async ($, event, next) => {
    if (asked && !atTerminal) {
      compactAsAsked($);
      await $.session.id(); // by the time this is answered, Claude Code has the command
    }
    return next(event);
  });
}
