import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { PNG } from "pngjs";
import { launchBrowser, newPage, startServer } from "./support/browser.js";
import { pack, scratch } from "./support/converter.js";
import { box, crag, prefabsXml, writePoi } from "./support/pois.js";

const MARKUP = "<b id=injected>#1 é";
const count = (value) => value.toLocaleString("en");

describe("the page", () => {
  const path = scratch();
  writePoi(path("pois"), "crag", crag(1), { PrefabSize: "24, 9, 24" });
  for (const name of [MARKUP, "__proto__", "lost"]) {
    writePoi(path("pois"), name, box([-10, 4, -10], [10, 9, 10], 2), { PrefabSize: "20, 5, 20" });
  }
  const { models } = pack(path("pois"), path("pack"));
  rmSync(path("pack/lost.glb"));
  const placements = [MARKUP, "<i>unknown</i>"].map((name) => ({ name, x: 10, y: 20, z: 30 }));
  writeFileSync(path("prefabs.xml"), prefabsXml(placements));

  let browser;
  let page;
  before(async () => {
    browser = await launchBrowser();
    page = await newPage(browser);
    await page.goto(await startServer({ pack: path("pack"), prefabs: path("prefabs.xml") }));
  });
  after(() => browser?.close());

  const shows = (selector, hasText) => page.locator(selector, { hasText }).waitFor({ state: "attached" });
  const drawsTriangles = (triangles) => shows("#stats", new RegExp(`^${count(triangles)} triangles, \\d draw call`));

  it("opens on the world, with progress, counts and the names that it cannot draw", async () => {
    await drawsTriangles(models[MARKUP].levels[0].triangles);
    await shows("#progress", /^1 file, \d+ kB$/);
    await shows("#details", "1 of 2 placements");
    await shows("#missing-names", "<i>unknown</i>: no model");
    const { data, width, height } = PNG.sync.read(await page.locator("canvas").screenshot());
    assert.ok(data[(Math.floor(height / 2) * width + Math.floor(width / 2)) * 4] > 120, "a lit roof is in the middle");
  });

  it("names the building under the pointer", async () => {
    await page.hover("canvas");
    await shows("#details", `${MARKUP} at 10, 20, 30`);
  });

  it("searches the list, and writes names as text", async () => {
    const listed = () => page.locator("#pois option").allTextContents();
    assert.deepEqual((await listed()).sort(), [MARKUP, "__proto__", "crag", "lost"]);
    await page.fill("#search", "É #1");
    assert.deepEqual(await listed(), [MARKUP]);
    await page.selectOption("#pois", MARKUP);
    await shows("#title", MARKUP);
    assert.equal(await page.locator("#injected, i").count(), 0);
    await page.fill("#search", "");
  });

  it("draws the picked level, solid or as wireframe, and orbits it", async () => {
    await page.selectOption("#pois", "crag");
    const { levels } = models.crag;
    const labels = levels.map(({ triangles }, level) => `${level}: ${count(triangles)} triangles`);
    assert.deepEqual(await page.locator("#level option").allTextContents(), labels);
    for (const [index, { triangles }] of levels.entries()) {
      await page.selectOption("#level", { index });
      await drawsTriangles(triangles);
    }
    await page.check("#wireframe");
    // The footprint's outline adds twelve lines.
    await shows("#stats", `${count(levels.at(-1).triangles * 3 + 12)} lines`);
    await page.uncheck("#wireframe");
    await drawsTriangles(levels.at(-1).triangles);

    const canvas = page.locator("canvas");
    const before = await canvas.screenshot();
    await canvas.dragTo(canvas, { targetPosition: { x: 50, y: 200 } });
    assert.ok(!before.equals(await canvas.screenshot()));
  });

  it("reports a missing file, and goes on", async () => {
    await page.selectOption("#pois", "lost");
    await shows("#errors", "lost.glb: HTTP status 404");
    await page.selectOption("#pois", "__proto__");
    await drawsTriangles(models["__proto__"].levels[0].triangles);
    assert.deepEqual(page.faults, []);
  });

  it("opens on the first POI where there is no world", async () => {
    await page.goto(await startServer({ pack: path("pack") }));
    await shows("#title", "__proto__");
    assert.ok(await page.locator("#world").isHidden());
    assert.equal(await page.locator("#errors li").count(), 0);
  });
});
