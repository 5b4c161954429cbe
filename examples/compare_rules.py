"""Compare two sets of house rules: bots play both, and a plot shows how the rounds differ."""

import argparse
import multiprocessing
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from rich.console import Console
from rich.markup import escape
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

import handfoot as hf
from handfoot.bots import Estimate, HeuristicBot, Simulation, simulate

COLOURS = ("#1f6f8b", "#d9731a")
PLOT_FORMATS = (".png", ".svg", ".pdf")


@contextmanager
def executor_for(dask: str | None, workers: int | None) -> Iterator[Executor]:
    """A process pool; or Dask, on a cluster of its own ("local") or at a scheduler's address."""
    if dask is None:
        # The progress bar runs a thread, and forking a process that has threads is unsafe.
        with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
            yield pool
        return
    distributed = import_module("distributed")  # Dask is optional.
    if dask == "local":
        client = distributed.Client(
            n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        )
    else:
        client = distributed.Client(dask)
    with client:
        yield client.get_executor(pure=False)


def run(name: str, rules: hf.Rules, games: int, seed: int, executor: Executor) -> Simulation:
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as bar:
        task = bar.add_task(escape(name))
        return simulate(
            rules,
            [HeuristicBot],
            games=games,
            seed=seed,
            executor=executor,
            progress=lambda done, total: bar.update(task, completed=done, total=total),
        )


def summary(results: Mapping[str, Simulation]) -> Table:
    table = Table("", caption="Brackets hold 95% confidence intervals.")
    for name in results:
        table.add_column(Text(name))
    found = results.values()
    table.add_row("Games", *(f"{r.games:,}" for r in found))
    table.add_row("Rounds", *(f"{r.rounds:,}" for r in found))
    table.add_row("Turns in a round", *(f"{r.mean_turns:.1f}" for r in found))
    table.add_row("Ended by going out", *(f"{r.out_rate:.0%}" for r in found))
    table.add_row("A team's final score", *(f"{r.standings[0].mean_score:,.0f}" for r in found))
    return table


def error_bar(estimate: Estimate) -> list[list[float]]:
    return [[estimate.value - estimate.low], [estimate.high - estimate.value]]


def plot(results: Mapping[str, Simulation]) -> Figure:
    figure = Figure(figsize=(9, 4), layout="constrained")
    lengths, endings = figure.subplots(1, 2, width_ratios=(5, 2))
    longest = max(result.round_lengths[-1][0] for result in results.values())
    step = longest // 25 + 1
    for (name, result), colour in zip(results.items(), COLOURS, strict=True):
        label = name.replace("$", r"\$")  # Matplotlib reads text between dollars as a formula.
        lengths.hist(
            [turns for turns, _ in result.round_lengths],
            weights=[rounds / result.rounds for _, rounds in result.round_lengths],
            bins=range(0, longest + 2 * step, step),
            histtype="stepfilled",
            facecolor=(colour, 0.25),
            edgecolor=colour,
            linewidth=1.5,
            label=f"{label} ({result.rounds:,} rounds)",
        )
        rate = result.out_rate
        endings.bar(label, rate.value, 0.6, yerr=error_bar(rate), capsize=5, color=colour)
    lengths.set(title="Length of a round", xlabel="Turns, of all players", ylabel="Share of rounds")
    figure.legend(loc="outside lower center", ncols=2, frameon=False)
    endings.set(title="Ended by going out", xlabel="With 95% intervals", ylim=(0, 1.02))
    for axes in (lengths, endings):
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.locator_params(axis="y", steps=(1, 2, 5, 10))
        axes.spines[["top", "right"]].set_visible(False)
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", nargs="?", default="basic", help="a preset or a rule file")
    parser.add_argument("second", nargs="?", default="family", help="another")
    parser.add_argument("--games", type=int, default=100, help="how many under each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    parser.add_argument("--dask", metavar="ADDRESS", help="a Dask scheduler's address, or 'local'")
    parser.add_argument("--plot", type=Path, default=Path("compare_rules.png"), metavar="FILE")
    args = parser.parse_args()

    # A long run should not fail at its very end, so everything is checked first.
    names = (args.first, args.second)
    if args.first == args.second:
        parser.error("name two different sets of rules")
    if args.games < 1 or (args.workers is not None and args.workers < 1):
        parser.error("--games and --workers must be at least 1")
    if args.plot.suffix not in PLOT_FORMATS or not args.plot.parent.is_dir():
        parser.error(f"--plot must end in one of {PLOT_FORMATS}, in a folder that exists")
    if args.dask is not None and find_spec("distributed") is None:
        parser.error("--dask needs Dask: pip install 'dask[distributed]'")
    try:
        tables = {n: hf.load_rules(n) if Path(n).is_file() else hf.preset(n) for n in names}
    except (hf.HandFootError, OSError) as error:
        parser.error(f"expected a rule file or a preset. {error}")

    with executor_for(args.dask, args.workers) as executor:
        results = {n: run(n, rules, args.games, args.seed, executor) for n, rules in tables.items()}
    Console().print(summary(results))
    plot(results).savefig(args.plot, dpi=120)
    print(f"The plot is in {args.plot}.")


if __name__ == "__main__":
    main()
