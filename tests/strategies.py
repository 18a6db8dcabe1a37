"""Random trees, with words that look like syntax among their lemmas."""

from hypothesis import strategies as st

from unparser.trees.tree import ROOT, Node, Tree

AWKWARD = ["_", "#", "_(", ")_", "￨", "<unk>", "</s>", "nan", "null", '"', "New York", "🙂", "%20"]
LEMMAS = ["the", "a", "be", "not", "dog", "Paris", "see", "é", ",", ".", "zorb", "glorb", *AWKWARD]
TAGS = [
    ("NOUN", "NN", "Number=Sing"),
    ("NOUN", "NNS", "Number=Plur"),
    ("VERB", "VBD", "Mood=Ind|Tense=Past|VerbForm=Fin"),
    ("DET", "DT", "_"),
    ("PUNCT", "_", "_"),
    ("X", "ZZ", "Strange=Yes"),
]
RELATIONS = ["nsubj", "obj", "det", "amod", "punct", "conj", "compound", "obl:odd", "dep"]


@st.composite
def sentences(draw, max_words=12):
    """Ordered trees of any shape, projective or not."""
    nodes = []
    for index in range(draw(st.integers(1, max_words))):
        lemma = draw(st.sampled_from(LEMMAS))
        head = draw(st.integers(0, index - 1)) if index else ROOT
        relation = draw(st.sampled_from(RELATIONS)) if index else "root"
        nodes.append(Node(lemma, *draw(st.sampled_from(TAGS)), head, relation, form=lemma))
    order = draw(st.permutations(range(len(nodes))))
    return Tree(tuple(nodes), ordered=True).reordered(order)


def shape(tree, index=None):
    """What a tree is apart from its numbering and its forms."""
    children = tree.children()
    index = children[ROOT][0] if index is None else index
    node = tree.nodes[index]
    return (*node[:4], node.deprel, node.lin, sorted(shape(tree, c) for c in children[index]))
