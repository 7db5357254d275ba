// Loaded only into a server of opencode 1 that handoff starts for a side request. No tool runs there.
import { writeFileSync } from "node:fs";

export default {
  id: "handoff-side-request",
  async server({ client }) {
    const sessions = new Set();
    const requests = new Map();
    // The input ends only if handoff was killed or became another program, and so can't clear up.
    process.stdin.resume().on("end", async () => {
      for (const id of sessions) await client.session.delete({ path: { id } }).catch(() => {});
      process.exit(1);
    });
    return {
      // A bare model: with an empty prompt it would get the usual one.
      // Its presence also tells handoff that this file was loaded.
      config: async (config) => {
        // As a subagent it would be listed in a tool's description, and so lose the cache.
        const agent = { prompt: " ", permission: { "*": "deny" }, mode: "primary" };
        config.agent = { ...config.agent, "handoff-side-request": { ...agent, hidden: true } };
      },
      "chat.message": async ({ sessionID }) => void sessions.add(sessionID),
      "experimental.chat.messages.transform": async (_, request) => {
        requests.set(request.messages[0]?.info.sessionID, request);
      },
      // A message whose `system` names a file is sent to no model. What would have been sent goes into that file.
      "chat.params": async ({ sessionID, message }) => {
        const request = requests.get(sessionID);
        requests.delete(sessionID);
        const path = /^handoff-edits (.+)$/.exec(message.system ?? "")?.[1];
        if (!path) return;
        writeFileSync(path, JSON.stringify(sentBy1(request)));
        throw new Error("This request is only looked at.");
      },
      "tool.execute.before": async ({ sessionID }) => {
        client.session.abort({ path: { id: sessionID } }).catch(() => {});
        throw new Error("A side request runs no tool.");
      },
    };
  },
};
