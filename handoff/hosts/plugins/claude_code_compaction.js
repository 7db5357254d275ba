// Makes a compaction a handoff. Only Claude Code's own compaction brings back the environment, skills, modes and
// attachments, and runs the user's hooks. So it runs, with a summary of one line, and the opening is added to that.

let underWay; // { order, said, usersFocus, blocked, error }, while Claude Code compacts for a handoff
let isCompacting = false;
let undelivered; // { opening, message, summary }, until Claude Code stores the summary

async function orderOf($, fields) {
  const { window } = (await $.session.usage()).context;
  return { model: await $.session.model(), window, behind: true, ...fields };
}

// Goes on from handoff's first answer to its last.
async function askModels($, said) {
  if (!said.ask) return said;
  const ask = (question) => {
    showPhase($, question.status);
    return askModel($, question);
  };
  try {
    const reply = await ask(said.ask).catch((error) => ({ error: textOf(error) }));
    return await converse((stdin) => runHandoff($, stdin), { state: said.state, reply }, ask);
  } finally {
    showPhase($, undefined);
  }
}

function putOff({ later, message }) {
  postponeTo(later);
  return { skip: message || `The next handoff is at ${later.toLocaleString("en")} tokens.` };
}

// Throws if there is no handoff, unless a hook of the user's has forbidden the compaction.
async function compactWithHandoff($, event, next, order) {
  const first = await request($, "compact", order);
  if (first.later) return putOff(first);
  const handoff = { said: first, usersFocus: event.instructions ?? null };
  underWay = handoff;
  const result = await next({ ...event, instructions: SHORT_SUMMARY })
    .catch((error) => ({ skip: textOf(error), failed: true }))
    .finally(() => (underWay = undefined));
  if (handoff.error) throw handoff.error;
  if (handoff.said.later) return putOff(handoff.said);
  if (handoff.blocked) {
    if (order.early) postponeTo(Math.round(order.tokens * 1.25));
    return { skip: result.skip };
  }
  if (result.skip) throw new Error(result.skip);
  const { opening, message } = handoff.said;
  if (!opening) throw new Error("Another mod, or a policy, kept handoff out of this compaction.");
  const [summary, ...kept] = result.messages;
  if (order.automatic || (await hasNewerMods($))) {
    undelivered = { opening, message, summary: summary?.text };
    return result;
  }
  // After `/compact`, an older mod can't add to the summary. So the opening is a message of its own.
  say($, message);
  return { ...result, messages: [summary, { role: "user", text: opening, toolUses: [] }, ...kept] };
}

async function compactMain($, event, next) {
  undelivered = undefined; // another mod may have vetoed the last one
  const tokens = await restoreThreshold($);
  const automatic = event.trigger === "auto";
  const early = automatic && tokens !== undefined;
  const asked = automatic ? undefined : takeAsked();
  // Claude Code refuses to compact what has no reply in it, as straight after a handoff.
  const hasReply = event.messages.some((message) => message.role === "assistant");
  if (!hasReply && !automatic && !asked) return next(event);
  const messages = [...event.messages];
  if (!hasReply && asked) messages.push({ role: "assistant", text: "…", toolUses: [] });
  let draft;
  try {
    if (!automatic) await markLiveBranch($);
    // A goal that has gone to the parent, with what was typed after it, may no longer stand. So that is no focus.
    let focus = event.instructions;
    if (!focus && asked && goal && !(await hasPromptHook($))) focus = goal?.text;
    const order = await orderOf($, { automatic, early, tokens, focus });
    if (asked?.edit) {
      draft = await askModels($, await request($, "draft", order));
      if (!(await approveDraft($, draft.path))) return { skip: (await request($, "discard")).message };
    }
    return await compactWithHandoff($, hasReply ? event : { ...event, messages }, next, order);
  } catch (error) {
    if (draft) showOutcome($, `Your handoff.md is kept in ${await setAside($, draft.path)}`);
    if (next.signal.aborted) throw error;
    if (early) return putOff({ later: Math.round(tokens * 1.25), message: `No handoff. ${textOf(error)}` });
    if (asked) return { skip: `No handoff, so the parent goes on as it was. ${textOf(error)}` };
    showOutcome($, failure(error));
    return await next(event);
  } finally {
    if (asked) asked.cancelled = next.signal.aborted;
    if (asked?.cancelled) withdrawGoal($);
    else if (asked) await queueGoal($);
  }
}

function handOffAtCompaction(on) {
  on("session.compact", async ($, event, next) => {
    if (event.agentId) {
      // It made its check in the moment for which the threshold was lowered. It makes another at its next step.
      if (lowered && event.trigger === "auto") return { skip: "Only the main conversation is due." };
      return next(event);
    }
    if (event.trigger === "precompute") return { skip: "handoff writes its note when the time comes" };
    isCompacting = true;
    const result = await compactMain($, event, next).finally(() => (isCompacting = false));
    if (!result.skip) resetBudget();
    return result;
  });

  // The models are asked after the user's own hooks, which may forbid the compaction.
  on("classic.PreCompact", async ($, event, next) => {
    const handoff = underWay;
    if (!handoff || event.custom_instructions !== SHORT_SUMMARY) return next(event);
    const result = await next({ ...event, custom_instructions: handoff.usersFocus });
    handoff.blocked = result.block !== undefined;
    if (handoff.blocked) return result;
    try {
      handoff.said = await askModels($, handoff.said);
    } catch (error) {
      handoff.error = error;
    }
    if (handoff.said.opening || next.signal.aborted) return result;
    return { block: "There is no handoff." };
  });

  on("classic.PostCompact", ($, event, next) => {
    const opening = underWay?.said.opening;
    if (!opening || event.agent_id) return next(event);
    return next({ ...event, compact_summary: `${event.compact_summary}\n\n${opening}` });
  });

  // The summary is a compaction's first message. As a part of that, the opening is never drawn as the user's own.
  on("session.append", { door: "compaction" }, ($, event, next) => {
    if (!undelivered || event.agentId || event.message.type !== "user") return next(event);
    const { opening, message } = undelivered;
    undelivered = undefined;
    showOutcome($, message);
    const content = [...event.message.content, { type: "text", text: opening }];
    return next({ ...event, message: { ...event.message, content } });
  });

  // Mods are in early access. If a later one doesn't hear that message, the child must not start from one line.
  // The matcher takes every prompt: a mod may have only one hook without a matcher for an event.
  on("prompt.submit", { text: /^/ }, async ($, event, next) => {
    if (!undelivered) return next(event);
    const { opening, message, summary } = undelivered;
    undelivered = undefined;
    const compacted = (await $.session.messages()).some((row) => row.text === summary);
    if (!compacted) return next(event); // another mod has vetoed it
    say($, message);
    return next({ ...event, context: [...(event.context ?? []), opening] });
  });
}
