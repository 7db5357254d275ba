// Brings a compaction about when the main conversation passes our budget.
// A mod can't compact in mid-turn, and Claude Code's threshold is the subagents' too. So that is lowered for one check.

// Claude Code ends the turn with an error if it has to compact again and again within fewer steps.
const LEAST_STEPS = 3;

let limit; // { key, tokens }: our threshold, for one session and model
let stepsSinceCompaction = Infinity;
let lowered; // { tokens, usersValue }, while Claude Code's threshold is lowered

async function ourThreshold($, window) {
  const model = await $.session.model();
  const key = JSON.stringify([await $.session.id(), await $.session.root(), model]);
  if (limit?.key === key) return limit.tokens;
  limit = { key, tokens: Infinity };
  try {
    limit.tokens = (await request($, "budget", { model, window }, 20000)).threshold;
  } catch (error) {
    say($, `No handoff at the budget, so Claude Code compacts when it would have. ${textOf(error)}`);
  }
  return limit.tokens;
}

async function lowerThresholdIfDue($) {
  if (lowered || stepsSinceCompaction < LEAST_STEPS) return;
  const { window, breakdown } = (await $.session.usage({ breakdown: "summary" })).context;
  if (!breakdown?.isAutoCompactEnabled || !breakdown.apiUsage) return;
  const tokens = breakdown.totalTokens;
  if (tokens >= breakdown.autoCompactThreshold || tokens < (await ourThreshold($, window))) return;
  lowered = { tokens, usersValue: await $.env.get("CLAUDE_AUTOCOMPACT_PCT_OVERRIDE") };
  await $.env.set("CLAUDE_AUTOCOMPACT_PCT_OVERRIDE", "0.001");
}

// Gives the size of the context, if it was our budget that made a compaction due.
async function restoreThreshold($) {
  if (!lowered) return undefined;
  const { tokens, usersValue } = lowered;
  await $.env.set("CLAUDE_AUTOCOMPACT_PCT_OVERRIDE", usersValue);
  lowered = undefined;
  return tokens;
}

function postponeTo(tokens) {
  if (limit) limit.tokens = tokens;
}

function resetBudget() {
  limit = undefined;
  stepsSinceCompaction = 0;
}

function watchBudget(on) {
  // `turn.start` would be too late for the turn's first check.
  on("session.append", { door: "prompt" }, async ($, event, next) => {
    if (!event.agentId) await lowerThresholdIfDue($);
    return next(event);
  });

  on("classic.PostToolBatch", async ($, event, next) => {
    const result = await next(event);
    if (!event.agent_id) {
      stepsSinceCompaction += 1;
      await lowerThresholdIfDue($);
    }
    return result;
  });

  // The threshold is also restored after a check that led to no compaction, or that never came.
  on("session.append", { door: "response" }, async ($, event, next) => {
    if (!event.agentId) await restoreThreshold($);
    return next(event);
  });

  on("turn.complete", async ($, event, next) => {
    if (!event.agentId) {
      stepsSinceCompaction = Infinity; // Claude Code counts them within a turn
      await restoreThreshold($);
    }
    return next(event);
  });
}
