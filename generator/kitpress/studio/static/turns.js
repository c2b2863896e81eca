// Requests that must not overtake each other.

// Gives a function that runs each task after the one before, so no older answer can come last.
export function inTurns() {
  let last = Promise.resolve();
  return (task) => {
    const done = last.then(task);
    last = done.catch(() => {});
    return done;
  };
}

// For reading and saving the user's files. All pages share it, so one that opens waits for the last one's save.
export const inSavingTurn = inTurns();

// For a live card: one drawing at a time, and the keys pressed meanwhile are all in the next.
// `draw` is given what was asked for, and a function that tells whether it is still the latest.
export function latestOnly(draw) {
  let wanted, drawn, isBusy = false;
  return {
    async ask(request) {
      wanted = JSON.stringify(request);
      if (isBusy) return;
      isBusy = true;
      while (drawn !== wanted) {
        drawn = wanted;
        await draw(JSON.parse(drawn), () => drawn === wanted).catch(reportError);
      }
      isBusy = false;
    },
    forget: () => (drawn = null),
  };
}

export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
