import type { BufferGeometry } from "three";
import type { Download, Downloads } from "./downloads.js";
import { loadLevel } from "./level-file.js";
import type { ModelEntry } from "./manifest.js";

export interface Level extends Download {
  /** 0 is the finest. */
  readonly index: number;
  geometry?: BufferGeometry;
  failed?: boolean;
}

/** The placements of one model, as its chain sees them. */
export interface ChainUsers {
  /** Whether any of them wants a level that passes the test. */
  wantAny(test: (wanted: number) => boolean): boolean;
  /** A level has arrived or failed. */
  refresh(): void;
}

const isLoaded = (level: Level): boolean => level.geometry !== undefined;
const isUsable = (level: Level): boolean => !level.failed;

/** One model's levels: fetches each once, when it is needed, and finds a stand-in until then. */
export class LevelChain {
  readonly #levels: Level[];

  constructor(
    manifestUrl: string,
    model: ModelEntry,
    private readonly downloads: Downloads,
    users: ChainUsers,
  ) {
    this.#levels = model.levels.map(({ path }, index) => {
      const level: Level = {
        index,
        rank: model.levels.length - 1 - index,
        isNeeded: () => users.wantAny((wanted) => this.#toFetch(wanted) === level),
        run: async (signal) => {
          try {
            const file = await loadLevel(manifestUrl, path, signal);
            level.geometry = file.geometry;
            return file.bytes;
          } finally {
            level.failed = !level.geometry;
            if (!signal.aborted) users.refresh();
          }
        },
      };
      return level;
    });
  }

  /** The level to draw now in place of `wanted`. Asks for a better one where there is any. */
  choose(wanted: number): Level | undefined {
    const next = this.#toFetch(wanted);
    if (next) this.downloads.request(next);
    return this.#nearest(wanted, isLoaded);
  }

  /** The coarsest level comes first, so that the whole world appears before any detail. */
  #toFetch(wanted: number): Level | undefined {
    const level = this.#nearest(this.#levels.some(isLoaded) ? wanted : this.#levels.length - 1, isUsable);
    return level?.geometry ? undefined : level;
  }

  /** Of two equally near levels, takes the coarser. */
  #nearest(index: number, accept: (level: Level) => boolean): Level | undefined {
    for (let step = 0; step < this.#levels.length; step++) {
      const coarser = this.#levels[index + step];
      if (coarser && accept(coarser)) return coarser;
      const finer = this.#levels[index - step];
      if (finer && accept(finer)) return finer;
    }
    return undefined;
  }
}
