import pytest

from wngraph.encoder.cache import sentence_vectors
from wngraph.encoder.model import default_encoder
from wngraph.errors import InputError


def test_like_texts_get_like_vectors():
    dog, puppy, tax = default_encoder().sentences(["a dog", "a small puppy", "income tax"])
    assert dog @ puppy > dog @ tax + 0.3


def test_a_vector_is_computed_once_and_does_not_depend_on_its_batch(tmp_path, monkeypatch):
    encoder = default_encoder()
    monkeypatch.setenv("WNGRAPH_CACHE", str(tmp_path / "one"))
    alone = sentence_vectors(encoder, ["a dog"])
    monkeypatch.setenv("WNGRAPH_CACHE", str(tmp_path / "other"))
    beside = sentence_vectors(encoder, ["tax " * 999, "income tax", "a dog", "!!"])
    assert beside[2].tolist() == alone[0].tolist()
    monkeypatch.setattr(encoder, "sentences", None)
    assert sentence_vectors(encoder, ["a dog"]).tolist() == alone.tolist()


def test_a_batch_gives_nearly_the_published_models_vectors():
    encoder, texts = default_encoder(), ["a yam-storage hut", "To be, or not to be?", "1984"]
    for text, vector in zip(texts, encoder.sentences(texts), strict=True):
        assert vector @ encoder.words(text.split())[0] > 0.975


@pytest.mark.parametrize("kept", [0.001, 0.5, 0.99])
def test_a_cache_that_was_cut_short_is_made_again(tmp_path, monkeypatch, kept):
    monkeypatch.setenv("WNGRAPH_CACHE", str(tmp_path))
    texts = [f"word {number}" for number in range(50)]
    whole = sentence_vectors(default_encoder(), texts)
    [path] = tmp_path.glob("vectors-*")
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    assert sentence_vectors(default_encoder(), texts).tolist() == whole.tolist()


def test_a_folder_can_hold_the_model(tmp_path, monkeypatch):
    hub = default_encoder()
    monkeypatch.setenv("WNGRAPH_ENCODER", str(tmp_path))
    with pytest.raises(InputError, match=r"must hold tokenizer\.json"):
        default_encoder()
    (tmp_path / "model_quantized.onnx").symlink_to(hub._model)
    (tmp_path / "tokenizer.json").symlink_to(hub._tokenizer_file)
    assert default_encoder().sentences(["a dog"]).tolist() == hub.sentences(["a dog"]).tolist()
