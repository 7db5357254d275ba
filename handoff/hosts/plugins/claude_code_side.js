// For a Claude Code that handoff runs to get one reply. The user's hooks would take that for a session of theirs, and
// might clean up after it or commit. Other mods stay, since they may hide text, and their tools are in the cache.

export function register(on) {
  // Only `PreToolUse` doesn't name its event.
  on("classic.*", ($, event) => (event.hook_event_name ? {} : { deny: "No tool runs in this request." }));
}
