import os
from collections import Counter

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from unparser import InputError
from unparser.augment.stanza_files import read_model


def saved(content, path, zipped=False):
    torch.save(content, path, _use_new_zipfile_serialization=zipped)
    return path


@given(
    shape=st.lists(st.integers(0, 4), max_size=3),
    dtype=st.sampled_from([torch.float32, torch.float64, torch.int64, torch.bool]),
    data=st.binary(min_size=1),
    zipped=st.booleans(),
)
def test_a_file_reads_as_it_was_saved(tmp_path_factory, shape, dtype, data, zipped):
    whole = (torch.randn(shape) * 3).to(dtype)
    tensors = {
        "whole": whole,
        "views": [whole.flatten()[1::2], (whole.unsqueeze(0).transpose(0, -1),)],
    }
    plain = {"data": data, "words": ["é", None], "counts": Counter("aab"), "tags": {"X"}}
    found = read_model(saved((tensors, plain), tmp_path_factory.mktemp("m") / "m.pt", zipped))
    torch.testing.assert_close(found[0], tensors, rtol=0, atol=0)
    assert found[1] == plain


@pytest.mark.parametrize("zipped", [False, True])
def test_a_file_runs_no_code(tmp_path, zipped):
    class Call:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    with pytest.raises(InputError, match=r"m\.pt: damaged, or not a Stanza model: .*\Z"):
        read_model(saved({"model": Call()}, tmp_path / "m.pt", zipped))
    assert not (tmp_path / "ran").exists()


def test_a_file_cut_anywhere_is_refused(tmp_path):
    whole = saved({"weights": torch.ones(3)}, tmp_path / "m.pt").read_bytes()
    for size in range(len(whole)):
        (tmp_path / "m.pt").write_bytes(whole[:size])
        with pytest.raises(InputError, match="damaged"):
            read_model(tmp_path / "m.pt")
