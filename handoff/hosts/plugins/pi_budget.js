// Has pi start its own compaction at our budget, so that its queue, its keys and the other extensions' hooks all work
// as at its own threshold. pi asks for its settings before each check, and only that answer is changed.
import { DEFAULT_COMPACTION_SETTINGS, estimateTokens, shouldCompact } from "@earendil-works/pi-coding-agent";
import { setTimeout as sleep } from "node:timers/promises";

const GIVEN_BACK = "handoff-undo"; // an entry after a parent that the user has gone back to
const LONGEST_WAIT = 15000; // milliseconds, for the budget

function watchBudget(pi, context) {
  const session = sessionOf(context);
  const { settingsManager } = session;
  const { getCompactionSettings } = settingsManager;
  const ending = new AbortController();
  let budget = Infinity;
  let later = 0;
  let known; // settles once `budget` is, or when pi has waited long enough
  let requested = false;

  function learn() {
    later = 0;
    if (!session.model || !session.sessionFile) return;
    const { id, contextWindow } = modelOf(session).model;
    const asked = tell(runner(context, ending.signal), { budget: { model: id, window: contextWindow } }).then(
      (said) => (budget = said.threshold),
      (error) => ending.signal.aborted || notify(context, `No handoff at the budget. ${error.message}`, "warning"),
    );
    known = Promise.race([asked, sleep(LONGEST_WAIT, null, { ref: false })]);
  }

  function ownSettings(model) {
    const settings = getCompactionSettings.call(settingsManager, model);
    if (!isGivenBack(session)) return settings;
    // A threshold that the user has lowered would take this parent away again at once.
    return { ...settings, reserveTokens: Math.min(settings.reserveTokens, DEFAULT_COMPACTION_SETTINGS.reserveTokens) };
  }

  settingsManager.getCompactionSettings = (model) => {
    const settings = { ...ownSettings(model) };
    const isDue = settings.enabled && session.getContextUsage()?.tokens > Math.max(budget, later);
    if (isDue) settings.reserveTokens = Number.MAX_SAFE_INTEGER;
    if ((isDue || requested) && isShort(session, settings)) settings.keepRecentTokens = 0;
    return settings;
  };

  // A new session's first request needn't wait for the budget.
  async function wait() {
    if (session.messages.some((message) => message.role === "assistant")) await known;
  }

  pi.on("input", wait);
  pi.on("message_end", wait);
  for (const name of ["model_select", "session_compact"]) pi.on(name, learn);
  pi.on("session_tree", () => void (later = 0));
  pi.on("session_shutdown", () => {
    ending.abort();
    settingsManager.getCompactionSettings = getCompactionSettings;
  });
  learn();

  return {
    // Puts the user's settings back for the other hooks, and says why pi itself wouldn't have compacted here.
    restore({ reason, preparation }) {
      const [used, own] = [preparation.settings, ownSettings(session.model)];
      preparation.settings = own;
      const short = used.keepRecentTokens !== own.keepRecentTokens;
      const byBudget = reason === "threshold" && used.reserveTokens !== own.reserveTokens;
      const byPi = !short && shouldCompact(preparation.tokensBefore, modelOf(session).model.contextWindow, own);
      return { short, early: byBudget && !byPi };
    },
    // Without a size from handoff, it only keeps pi from asking again at every step.
    putOff(tokens, until = tokens + budget / 4) {
      later = until;
    },
    async request(compact) {
      requested = true;
      return compact().finally(() => (requested = false));
    },
  };
}

function isGivenBack({ sessionManager }) {
  const branch = sessionManager.getBranch();
  const newest = branch.findLast((entry) => entry.type === "compaction" || entry.customType === GIVEN_BACK);
  return newest?.customType === GIVEN_BACK;
}

// pi refuses to compact if all of the conversation is in the tail that it keeps.
function isShort(session, { keepRecentTokens }) {
  const conversation = session.messages.filter((message) => !["system", "compactionSummary"].includes(message.role));
  return conversation.slice(1).reduce((sum, message) => sum + estimateTokens(message), 0) < keepRecentTokens;
}
