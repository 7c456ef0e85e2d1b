export interface HoverTrial {
  /** The URLs of the files that had loaded at the verdict, in request order. */
  loadedUrls: string[];
  /** The card's final state; undefined if the card stalled before a verdict. */
  verdict?: string;
  /** Whether the card opened and an API request was sent. */
  hasStarted: boolean;
}

/** Hovers one link with nothing cached, and never delivers the files at `withheldUrls`. */
export type RunTrial = (withheldUrls: Set<string>) => Promise<HoverTrial>;

/** Finds the files that verdicts wait for by elimination. Results for one link save trials for the next. */
export function createRequiredFileFinder() {
  /** Files without which the card does not open or sends no request, whatever the link. */
  const coreUrls = new Set<string>();
  const optionalUrls = new Set<string>();

  /** Returns a minimal set of files with which the link gets the same verdict as with all files. */
  async function findRequiredFiles(runTrial: RunTrial): Promise<string[]> {
    let withheldUrls = new Set<string>();
    let { loadedUrls, verdict } = await runTrial(withheldUrls);
    if (!verdict) throw new Error("The card showed no verdict although no file was withheld");

    async function tryWithholding(urls: string[]): Promise<HoverTrial> {
      const nextUrls = new Set([...withheldUrls, ...urls]);
      const trial = await runTrial(nextUrls);
      if (trial.verdict === verdict) {
        withheldUrls = nextUrls;
        loadedUrls = trial.loadedUrls;
      }
      return trial;
    }

    if (loadedUrls.some((url) => optionalUrls.has(url))) await tryWithholding([...optionalUrls]);
    const testedUrls = new Set(coreUrls);
    const findUntestedUrl = () => loadedUrls.find((url) => !testedUrls.has(url));
    for (let url = findUntestedUrl(); url; url = findUntestedUrl()) {
      testedUrls.add(url);
      if (!(await tryWithholding([url])).hasStarted) coreUrls.add(url);
    }
    for (const url of withheldUrls) optionalUrls.add(url);
    for (const url of loadedUrls) optionalUrls.delete(url);
    return loadedUrls;
  }

  return { coreUrls, findRequiredFiles };
}
