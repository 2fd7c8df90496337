"""Measure what a pan, a zoom and a hover cost a map's and a chart's main thread, in Chromium behind the test host.

The figures are the thread's CPU time, so other load distorts them little. Without a GPU they include painting.
Usage: npm install --prefix tests/toolsets/views/host && python -m scripts.bench_views
"""

import asyncio
from statistics import median

from tests.toolsets.views.browser import Browser, launched
from tests.toolsets.views.drawing import crowd, readings

FEW, MANY = 50, 5_000
STEPS, ROUNDS = 15, 3


async def measure(browser: Browser, view: str, marks: int) -> dict[str, float]:
    """Return each gesture's median cost in milliseconds. A step is one mouse event and the frame that follows it."""
    if view == "map":
        await browser.map(crowd(marks), color_by="speed")
    else:
        hours = range(marks // 10)
        await browser.chart(
            {f"urn:a:{n}": {"no2": readings({at: n * 9 + at * 7 % 11 for at in hours})} for n in range(10)}
        )
    costs = {}
    for gesture in ("pan", "zoom", "hover"):
        rounds = []
        for _ in range(ROUNDS):
            browser("click", "#reset")
            browser("click", "#in")  # A chart that shows everything has nowhere to pan.
            rounds.append(browser("cost", gesture, STEPS))
        costs[f"A {gesture} step"] = median(each["step"] for each in rounds)
        if gesture != "hover":
            costs[f"Once, after a {gesture}"] = median(each["after"] for each in rounds)
    if errors := browser("seen")["errors"]:
        raise SystemExit(f"The page failed: {errors}")
    return costs


async def main() -> None:
    """Print a Markdown table of the costs with few points and with many."""
    print(f"| View | Work | {FEW} points | {MANY:,} points | Ratio |\n|---|---|---|---|---|")
    with launched() as browser:
        for view in ("map", "chart"):
            few, many = await measure(browser, view, FEW), await measure(browser, view, MANY)
            for work in few:
                print(f"| {view} | {work} | {few[work]:.1f} ms | {many[work]:.1f} ms | {many[work] / few[work]:.1f} |")


if __name__ == "__main__":
    asyncio.run(main())
