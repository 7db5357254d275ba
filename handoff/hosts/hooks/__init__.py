"""What runs in the hooks of Codex and an older Claude Code, where no plugin can replace a compaction."""
