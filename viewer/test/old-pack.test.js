import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { repository } from "./support/converter.js";
import { browserSuite } from "./support/suite.js";

describe("a frozen pack of version 1", () => {
  const folder = join(repository, "tests/pack");
  const { models } = JSON.parse(readFileSync(join(folder, "version1/manifest.json"), "utf8"));
  const { run } = browserSuite(folder);

  const DRAWN_AS = { corner_store: "corner_store", water_tower: "water_tower", old_tower: "water_tower", cave: "cave" };
  for (const [name, model] of Object.entries(DRAWN_AS)) {
    it(`draws every level of ${name}, with the atlas`, async () => {
      const seen = await run(async (name) => {
        const rig = new Rig(32).look([0, 0, 0], [0, 100, 0], 100);
        const placement = { name, x: 0, y: 0, z: 0 };
        const world = await rig.load("version1", [placement], { material: "atlas" });
        const triangles = [];
        for (world.detail = 100; world.detail > 1e-3; world.detail /= 1.1) {
          const drawn = await rig.settle();
          if (world.has(placement)) triangles[world.levelOf(placement)] = drawn.triangles;
        }
        world.dispose();
        return { triangles, errors: rig.errors };
      }, name);
      assert.deepEqual(seen, { triangles: models[model].levels.map(({ triangles }) => triangles), errors: [] });
    });
  }
});
