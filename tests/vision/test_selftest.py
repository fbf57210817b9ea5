import numpy as np

from vision import networks, selftest


def test_every_shipped_model_reads_its_built_in_picture():
    assert selftest.model_names()
    assert selftest.failed_models() == {}


def test_a_model_that_is_refused_is_named_with_the_cause(monkeypatch):
    def refuse(_self, _batch):
        raise RuntimeError("MatMul: invalid\n dimension K")

    monkeypatch.setattr(networks.Network, "run", refuse)
    causes = dict.fromkeys(selftest.model_names(), "MatMul: invalid dimension K")
    assert selftest.failed_models() == causes


def test_a_model_that_runs_and_gives_nonsense_is_named(monkeypatch):
    run = networks.Network.run
    monkeypatch.setattr(networks.Network, "run", lambda *call: np.full_like(run(*call), -3))
    assert list(selftest.failed_models()) == selftest.model_names()
