"""How many of the built-in rules `rewriter prove` proves: `python -m benchmarks.proofs`."""

import argparse
import statistics
from collections import Counter, defaultdict
from functools import partial

from rewriter.cli.output import print_table
from rewriter.compiler.library import Library
from rewriter.verify import batch
from rewriter.verify.proof.prover import INSTANCES, SECONDS, Options, prove_rule

TARGET = 0.8
STATUSES = ("proved", "refuted", "unknown", "unsupported")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--instances", type=int, default=INSTANCES)
    parser.add_argument("--timeout", type=float, default=SECONDS)
    args = parser.parse_args()
    library, options = Library(), Options(args.instances, args.timeout, args.seed, folder=None)
    targets = batch.find_targets(library)
    tasks = [partial(prove_rule, target, library, options) for target in targets]
    proofs, counts = [], defaultdict(Counter)
    for target, proof in zip(targets, batch.spread(tasks, args.jobs), strict=True):
        proofs.append(proof)
        counts[target.source.name.partition("/")[0]][proof.status] += 1
        if proof.status != "proved":
            place = f"{len(proofs)}/{len(targets)}"
            print(f"{place} {proof.rule} is {proof.status}: {proof.message}", flush=True)
    counts["all"] = sum(counts.values(), Counter())
    rows = [(name, row.total(), *(row[s] for s in STATUSES)) for name, row in counts.items()]
    print_table(("folder", "rules", *STATUSES), rows)
    proved = [proof for proof in proofs if proof.status == "proved"]
    share = len(proved) / len(proofs)
    print(f"proved: {share:.1%}, against a target of {TARGET:.0%}")
    print(f"of those, with some numbers kept as drawn: {sum(bool(p.fixed) for p in proved)}")
    print(f"of those, with no call of Z3: {sum(not p.queries for p in proved)}")
    seconds = [proof.seconds for proof in proofs]
    print(
        f"CPU time: {sum(seconds):.0f} s in all, {statistics.median(seconds):.2f} s at the median"
    )
    return int(share < TARGET or counts["all"]["refuted"] > 0)


if __name__ == "__main__":
    raise SystemExit(main())
