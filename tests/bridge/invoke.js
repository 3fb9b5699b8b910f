// An init script for the browser: sends the front end's commands to the bridge.
Object.assign(window, {
  __TAURI_INTERNALS__: {
    /**
     * Resolves with the command's answer, or rejects with its error, as Tauri does.
     * @param {string} command
     * @param {object} [args]
     * @returns {Promise<unknown>}
     */
    async invoke(command, args = {}) {
      const response = await fetch(`/invoke/${command}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(args, (_, value) =>
          value instanceof Map ? Object.fromEntries(value) : value,
        ),
      });
      const { ok, error } = await response.json();
      if (error !== undefined) throw error;
      return ok;
    },
  },
});
