// A tab claims the game that it plays, so that no other resumes or changes it.

/**
 * @param {string} id
 * @returns {Promise<(() => void) | null>} how to let go of it; null if another tab has it
 */
export function claim(id) {
  return new Promise((resolve) => {
    const unguarded = () => resolve(() => {});
    if (!navigator.locks) return unguarded(); // Plain http to another computer has none.
    navigator.locks
      .request(`minesweeper:claim:${id}`, { ifAvailable: true }, (lock) =>
        lock ? new Promise((release) => resolve(() => release(null))) : resolve(null),
      )
      .catch(unguarded);
  });
}
