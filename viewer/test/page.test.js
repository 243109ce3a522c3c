import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { PNG } from "pngjs";
import { writeAtlas } from "./support/atlas.js";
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
  writeAtlas(path("atlas"), [{ id: 2, size: 1, index: 0, color: [1, 1, 1] }], 1);
  const { models } = pack(path("pois"), path("pack"), "--atlas", path("atlas"));
  rmSync(path("pack/lost.glb"));
  const placements = [MARKUP, "<i>unknown</i>"].map((name) => ({ name, x: 10, y: 20, z: 30 }));
  writeFileSync(path("prefabs.xml"), prefabsXml(placements));

  let browser;
  let page;
  const requested = [];
  before(async () => {
    browser = await launchBrowser();
    page = await newPage(browser);
    page.on("request", (request) => requested.push(request.url()));
    await page.goto(await startServer({ pack: path("pack"), prefabs: path("prefabs.xml") }));
  });
  after(() => browser?.close());

  const shows = (selector, hasText) => page.locator(selector, { hasText }).waitFor({ state: "attached" });
  /** A change reaches the canvas in the next frame. */
  async function picture() {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return PNG.sync.read(await page.locator("canvas").screenshot());
  }
  // The other call draws the footprints.
  const drawsTriangles = (triangles) => shows("#stats", new RegExp(`^${count(triangles)} triangles, 2 draw calls$`));

  it("opens on the world, with progress, counts and the names that it cannot draw", async () => {
    await drawsTriangles(models[MARKUP].levels[0].triangles);
    await shows("#progress", /^1 file, \d+ kB$/);
    await shows("#details", "1 of 2 placements");
    await shows("#missing-names", "<i>unknown</i>: no model");
    assert.equal(await page.inputValue("#material"), "atlas");
    await page.selectOption("#material", "solid");
    const { data, width, height } = await picture();
    assert.ok(data[(Math.floor(height / 2) * width + Math.floor(width / 2)) * 4] > 120, "a lit roof is in the middle");
  });

  it("names the building under the pointer", async () => {
    await page.hover("canvas");
    await shows("#details", `${MARKUP} at 10, 20, 30`);
    await page.hover("#search");
    await shows("#details", "1 of 2 placements");
  });

  it("searches the list, and writes names as text", async () => {
    const listed = () => page.locator("#pois option").allTextContents();
    assert.deepEqual((await listed()).sort(), [MARKUP, "__proto__", "crag", "lost"]);
    await page.fill("#search", "É #1");
    assert.deepEqual(await listed(), [MARKUP]);
    await page.press("#search", "Enter");
    await shows("#title", MARKUP);
    assert.equal(await page.locator("#injected, i").count(), 0);
    await page.fill("#search", "");
  });

  it("fetches the atlas once for all that it shows", async () => {
    await page.selectOption("#material", "atlas");
    await page.selectOption("#pois", "crag");
    await drawsTriangles(models.crag.levels[0].triangles);
    assert.equal(requested.filter((url) => url.endsWith("/atlas.png")).length, 1);
  });

  it("comes back to the same POI, or to the world, after a reload", async () => {
    await page.selectOption("#pois", MARKUP);
    await page.reload();
    await shows("#title", MARKUP);
    await page.click("#world");
    await page.reload();
    await shows("#title", "Whole world");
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
    // The footprint's outline adds four lines.
    await shows("#stats", `${count(levels.at(-1).triangles * 3 + 4)} lines`);
    await page.uncheck("#wireframe");
    await drawsTriangles(levels.at(-1).triangles);

    const canvas = page.locator("canvas");
    const before = await picture();
    await canvas.dragTo(canvas, { targetPosition: { x: 50, y: 200 } });
    assert.ok(!before.data.equals((await picture()).data));
  });

  it("outlines a footprint at ground level, and zooms down to the ground of a hilly world", async () => {
    const seen = await page.evaluate(async () => {
      const { Box3, Vector3 } = await import("three");
      const { footprintEdges } = await import("/dist/page/footprints.js");
      const { Stage } = await import("/dist/page/stage.js");
      const canvas = document.body.appendChild(document.createElement("canvas"));
      const stage = new Stage(canvas);
      stage.frame(new Box3().setFromArray([-500, 30, -500, 500, 230, 500]), new Vector3(0, 1, 0.7), 40);
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const wheel = { deltaY: -1000, clientX: left + width / 2, clientY: top + height / 2 };
      for (let i = 0; i < 20; i++) canvas.dispatchEvent(new WheelEvent("wheel", wheel));
      canvas.remove();
      const corners = footprintEdges({ size: [5, 9, 3], yOffset: -2 }).map((point) => point.toArray().join(" "));
      return { height: Math.floor(stage.camera.position.y), corners: [...new Set(corners)].sort() };
    });
    assert.deepEqual(seen, { height: 40, corners: ["-2 6 -2", "-2 6 1", "3 6 -2", "3 6 1"] });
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
