"""The systems that a scale's settings imply: further seeds, ablations and similarity systems."""

from collections.abc import Mapping
from typing import Any

type Settings = Mapping[str, Any]

ABLATION_BASELINE = "ablation-none"
ENCODER_SYSTEMS = ("similarity-default", "similarity-cosine")


def seeded_systems(scale: Settings) -> dict[str, dict[str, Any]]:
    """The realizers, each with its `seed`. A further seed N adds NAME-seedN if NAME trains."""
    first, *others = scale["seeds"]
    systems = {name: {**system, "seed": first} for name, system in scale["systems"].items()}
    return systems | {
        f"{name}-seed{seed}": {**system, "seed": seed, "repeats": name}
        for name, system in systems.items()
        for seed in others
        if system["kind"] in ("adapt", "tree")
    }


def ablation_systems(scale: Settings) -> dict[str, dict[str, Any]]:
    """The closed system without one thing at a time, each with what it is compared `against`."""
    ablations = scale["ablations"]
    base = scale["systems"][ablations["baseline"]]
    training = base["training"] | ablations.get("training", {})
    # Only the last checkpoint is scored: without forms, dev BLEU in training says little.
    training["evaluate_every"] = training["steps"]
    seed = scale["seeds"][0]
    base = base | {"training": training, "beam": ablations["beam"], "splits": ["dev"], "seed": seed}
    changes: dict[str, dict[str, Any]] = {
        "another-seed": {"seed": seed + 1},
        "one-linearization": {"linearizations": base["linearizations"] | {"treebank": 1}},
        "no-brackets": {"training": training | {"brackets": False}},
        "no-token-features": {"training": training | {"token_features": False}},
        "unrestricted-beam": {
            "kind": "unrestricted",
            "base": ABLATION_BASELINE,
            "restricted": False,
        },
        # The restricted search could then write only lemmas.
        "no-form-suggestions": {
            "suggestions": False,
            "restricted": False,
            "against": "ablation-unrestricted-beam",
        },
    }
    return {ABLATION_BASELINE: base} | {
        f"ablation-{name}": base | {"against": ABLATION_BASELINE} | change
        for name, change in changes.items()
    }


def similarity_systems(scale: Settings) -> dict[str, Any]:
    """The paper's regressors and, if the scale has an encoder, our own systems."""
    similarity = scale["similarity"]
    return {
        **similarity["regressors"],
        **dict.fromkeys(ENCODER_SYSTEMS if similarity["encoder"] else ()),
    }


def published_pearsons(published: Settings, sets: list[str]) -> dict[str, dict[str, float]]:
    """UPC-CORE's correlations, with their mean over these sets as `test` if it has them all."""
    found = {system: dict(values) for system, values in published["pearson"].items()}
    for values in found.values():
        if set(sets) <= values.keys():
            sizes = {name: published["sets"][f"2013 {name}"][0] for name in sets}
            values["test"] = sum(values[s] * size for s, size in sizes.items()) / sum(
                sizes.values()
            )
    return found
