# What a run reports, and the functions that those rules use.

HEADINGS = {
    "claims.md": "Claims",
    "scores.md": "Realization",
    "errors.md": "Errors",
    "ablations.md": "Ablations",
    "similarity.md": "Similarity",
    "features.md": "Features",
    "meaning.md": "Meaning",
    "scores.png": "Scores beside the papers'",
    "curves.png": "Learning curves",
    "amounts.png": "The amount of parsed text",
    "graph.png": "The workflow's rules",
}
MADE = {
    "scores.md": CHOSEN,
    "errors.md": TESTED,
    "ablations.md": SETTINGS["ablations"]["by_default"] and not ONLY,
    "similarity.md": SCORERS,
    "features.md": REFERENCE_VALUES and REGRESSORS.keys() & SCORERS,
    "meaning.md": TESTED and "similarity-default" in SCORERS,
    "curves.png": TRAINED,
    "amounts.png": AMOUNTS,
}
PAGES = [name for name in HEADINGS if name.endswith(".md") and MADE.get(name, True)]
FIGURES = [name for name in HEADINGS if name.endswith(".png") and MADE.get(name, True)]
RECORDED = ["scores.tsv", "provenance.json", *PAGES, *FIGURES] + ["curves.json"] * bool(TRAINED)
INPUTS = {name: realizer_data(name) for name in CHOSEN} | {
    name: scorer_data(name) for name in SCORERS
}


def data_names():
    return sorted(set(AUTHORS.values()).union(*INPUTS.values()))


def provenance_settings():
    return {
        "names": list(map(source_label, data_names())),
        "inputs": {system: sorted(map(source_label, names)) for system, names in INPUTS.items()},
        "version": __version__,
        "settings": SETTINGS,
    }


def claim_settings():
    published = config["published"] | PUBLISHED_PEARSONS
    return {"claims": config["claims"], "published": published, "scale": SCALE}


def report_settings():
    return {"title": f"unparser at {SCALE} scale", "headings": HEADINGS, "systems": list(COMPARED)}


def template_digest():
    return digest(map(file_digest, sorted((PACKAGE / "workflow" / "report_files").iterdir())))


def whole_config(wildcards, output):
    """Takes `output` to go untracked: at a change, Snakemake would print it all as the reason."""
    return json.dumps(config)
