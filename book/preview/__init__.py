"""The live preview: `session` follows the user's saves, and `server` shows its drafts in the proof pack's viewer."""
