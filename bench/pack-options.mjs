// A first pack with each option, on each size of job. It takes longer than all the other parts together.
import { milliseconds } from "./harness.mjs";
import { atlasWithLayers, inputSizes } from "./inputs.mjs";
import { firstPack } from "./pack.mjs";

const OPTIONS = [
  "--no-lods",
  "--lod-ratios 0.3,0.05",
  "--lod-min-triangles 0",
  "--keep-hidden",
  "--no-compress",
  "--jobs 1",
  "--json --quiet --force",
];

export default function (bench) {
  bench.heading("pack: the time with an option / the time without");
  for (const [size, { label, path }] of Object.entries(inputSizes(bench))) {
    const pack = (...options) => firstPack(bench, "options-pack", path, ...options);
    const { plain, ...times } = bench.time(
      {
        plain: pack(),
        ...Object.fromEntries(OPTIONS.map((option) => [option, pack(...option.split(" "))])),
        "--atlas with 407 layers": pack("--atlas", atlasWithLayers(bench)),
      },
      { rounds: size === "small" ? 5 : 1, runs: 1, warmup: 0 },
    );
    for (const [option, seconds] of Object.entries(times)) {
      bench.compare(`${label}, ${option}`, seconds, plain, milliseconds);
    }
  }
}
