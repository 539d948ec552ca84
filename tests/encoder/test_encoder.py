import pytest

from wngraph.encoder.cache import sentence_vectors
from wngraph.encoder.model import default_encoder
from wngraph.errors import InputError


def test_like_texts_get_like_vectors():
    dog, puppy, tax = map(default_encoder().sentence, ["a dog", "a small puppy", "income tax"])
    assert dog @ puppy > dog @ tax + 0.3


def test_a_vector_is_computed_once_and_does_not_depend_on_its_batch(tmp_path, monkeypatch):
    encoder = default_encoder()
    monkeypatch.setenv("WNGRAPH_CACHE", str(tmp_path / "one"))
    alone = sentence_vectors(encoder, ["a dog"])
    monkeypatch.setenv("WNGRAPH_CACHE", str(tmp_path / "other"))
    assert sentence_vectors(encoder, ["tax " * 999, "a dog"])[1].tolist() == alone[0].tolist()
    monkeypatch.setattr(encoder, "sentence", None)
    assert sentence_vectors(encoder, ["a dog"]).tolist() == alone.tolist()


def test_a_folder_can_hold_the_model(tmp_path, monkeypatch):
    hub = default_encoder()
    monkeypatch.setenv("WNGRAPH_ENCODER", str(tmp_path))
    with pytest.raises(InputError, match=r"must hold tokenizer\.json"):
        default_encoder()
    (tmp_path / "model_quantized.onnx").symlink_to(hub._model)
    (tmp_path / "tokenizer.json").symlink_to(hub._tokenizer_file)
    assert default_encoder().sentence("a dog").tolist() == hub.sentence("a dog").tolist()
