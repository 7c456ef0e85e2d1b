const HINT_KINDS = ["section", "link"] as const;

type HintKeys = Record<(typeof HINT_KINDS)[number], string[]>;

export type HintTimings = NonNullable<ReturnType<ReturnType<typeof createHintTracker>["getTimings"]>>;

/** Tracks the hints of successive frames by key. A withdrawn hint that reappears is timed from its reappearance. */
export function createHintTracker() {
  const appearanceTimes = { section: new Map<string, number>(), link: new Map<string, number>() };
  const withdrawnCounts = { section: 0, link: 0 };
  let settledMs = 0;
  let wasBusy = false;

  return {
    recordFrame(timeMs: number, keys: HintKeys, isBusy: boolean): void {
      if (wasBusy) settledMs = timeMs;
      wasBusy = isBusy;
      for (const kind of HINT_KINDS) {
        const times = appearanceTimes[kind];
        const withdrawnKeys = [...times.keys()].filter((key) => !keys[kind].includes(key));
        const addedKeys = keys[kind].filter((key) => !times.has(key));
        for (const key of withdrawnKeys) times.delete(key);
        for (const key of addedKeys) times.set(key, timeMs);
        withdrawnCounts[kind] += withdrawnKeys.length;
        if (withdrawnKeys.length + addedKeys.length > 0) settledMs = timeMs;
      }
    },
    /** Returns undefined unless the last frame shows a hint of each kind. */
    getTimings() {
      if (HINT_KINDS.some((kind) => appearanceTimes[kind].size === 0)) return undefined;
      return {
        sectionHintsMs: Math.min(...appearanceTimes.section.values()),
        linkHintsMs: Math.min(...appearanceTimes.link.values()),
        hintsSettledMs: settledMs,
        sectionHintsWithdrawn: withdrawnCounts.section,
        linkHintsWithdrawn: withdrawnCounts.link,
      };
    },
  };
}
