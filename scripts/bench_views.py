"""Measure what a pan, a zoom and a hover cost the map's main thread, in Chromium behind the test host.

The figures are the thread's CPU time, so other load distorts them little. Without a GPU they include painting.
Usage: npm install --prefix tests/views/host && python -m scripts.bench_views
"""

import asyncio
from statistics import median

from tests.views.browser import Browser, launched
from tests.views.drawing import crowd

FEW, MANY = 50, 5_000
STEPS, ROUNDS = 20, 3


async def measure(browser: Browser, entities: int) -> dict[str, float]:
    """Milliseconds, as the median of the rounds. A step is one mouse event and the frame that follows it."""
    await browser.map(crowd(entities), color_by="speed")
    costs = {}
    for gesture in ("pan", "zoom", "hover"):
        rounds = []
        for _ in range(ROUNDS):
            rounds.append(browser("cost", gesture, STEPS))
            browser("press", "0")
        costs[f"A {gesture} step"] = median(each["step"] for each in rounds)
        if gesture != "hover":
            costs[f"Once, after a {gesture}"] = median(each["after"] for each in rounds)
    if errors := browser("seen")["errors"]:
        raise SystemExit(f"The page failed: {errors}")
    return costs


async def main() -> None:
    with launched() as browser:
        few, many = await measure(browser, FEW), await measure(browser, MANY)
    print(f"| Work | {FEW} entities | {MANY:,} entities | Ratio |\n|---|---|---|---|")
    for work in few:
        print(f"| {work} | {few[work]:.1f} ms | {many[work]:.1f} ms | {many[work] / few[work]:.1f} |")


if __name__ == "__main__":
    asyncio.run(main())
