// Sends the goal of `/handoff GOAL` once, and before whatever the user types during the handoff.
// Claude Code sends what the user has queued before any prompt of a mod's. So the goal goes at the head of that.

let goal; // { session, text }, until it is sent
let goalForSkill; // a skill's prompt can't be rewritten, so the goal is put into its first row
let unanswered; // a goal that went with a `!command`, to which the model may be set not to reply

async function holdGoal($, text) {
  const earlier = await takeGoal($);
  goal = { session: await $.session.id(), text: [earlier, text].filter(Boolean).join("\n\n") };
}

// Such a hook may keep a text from the model, and it sees the goal only when that is sent as a prompt.
async function hasPromptHook($) {
  return Boolean((await $.settings.read()).hooks?.UserPromptSubmit?.length);
}

function withdrawGoal($) {
  if (goal) showOutcome($, notSent(goal.text));
  goal = undefined;
}

// A goal doesn't outlive its session, as after a `/clear`.
async function takeGoal($) {
  const taken = goal;
  goal = undefined;
  if (!taken || taken.session === (await $.session.id())) return taken?.text;
  say($, notSent(taken.text));
  return undefined;
}

// Claude Code refuses a mod's prompt that begins with a slash, as a path does.
function submitAsUser($, text) {
  $.prompt.submit({ text: text.replace(/^\//, "\u200b/"), asUser: true }).catch(() => say($, notSent(text)));
}

// Only from inside a hook. Our own `prompt.submit` hears a prompt only if the hook that sent it was still running.
async function queueGoal($) {
  if (!goal) return;
  submitAsUser($, goal.text);
  await $.session.id(); // by the time this is answered, Claude Code has the prompt
}

function deliverGoal(on) {
  on("prompt.submit", async ($, event, next) => {
    const { kind, name } = event.origin;
    const ours = kind === "plugin" && name === $.plugin.name;
    if (!ours && !["composer", "bridge", "sdk"].includes(kind)) return next(event);
    if (!ours && keepForParent(event)) return { drop: "it waits for the parent." };
    const text = (await takeGoal($)) ?? (ours ? unanswered : undefined);
    unanswered = undefined;
    if (ours && !text) return { drop: "a spare copy of the goal. Nothing is lost." };
    if (ours) return next({ ...event, text });
    if (!text) return next(event);
    if (event.command) goalForSkill = text;
    const result = await next(event.command ? event : { ...event, text: `${text}\n\n${event.text}` });
    if (result.drop === undefined) return result;
    goalForSkill = undefined;
    say($, notSent(text));
    return result;
  });

  // The user's hooks are to judge the goal too.
  on("classic.UserPromptSubmit", ($, event, next) =>
    next(goalForSkill ? { ...event, prompt: `${goalForSkill}\n\n${event.prompt}` } : event),
  );

  on("session.append", { door: /^(command|prompt|response)$/ }, async ($, event, next) => {
    const { role, content } = event.message;
    if (event.agentId) return next(event);
    if (role === "assistant") unanswered = undefined;
    if (role !== "user") return next(event);
    let text = goalForSkill;
    goalForSkill = undefined;
    // A `!command` is no prompt, so only its row tells of it.
    const isShell = content[0]?.text?.startsWith("<bash-input>");
    if (!text && isShell && goal && !(await hasPromptHook($))) text = unanswered = await takeGoal($);
    if (!text) return next(event);
    return next({ ...event, message: { ...event.message, content: [{ type: "text", text }, ...content] } });
  });
}
