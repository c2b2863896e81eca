import pytest
from kitmaker import drawn, kitpress, lay_out, tiny_kit
from limits import samples


@pytest.mark.parametrize("art", ["{art/sing.svg: art/own.svg}", "{art/sign.svg: art/onw.svg}"])
def test_a_languages_art_must_name_files_that_exist(tmp_path, art):
    files = {"art/sign.svg": samples.svg(), "art/own.svg": samples.svg()}
    kit = tiny_kit(tmp_path, files={**files, "locales/en.yaml": f"\nart: {art}".encode()})
    result = kitpress("check", kit)
    assert result.exit_code == 1
    assert "en.yaml:2: error[missing-file]" in result.stderr
    assert "did you mean 'art/" in result.stderr


@pytest.mark.parametrize(("used", "named"), [("./a.svg", "a.svg"), ("a.svg", ".\\a.svg")])
def test_a_languages_art_replaces_a_file_however_its_name_is_spelt(tmp_path, used, named):
    own = samples.svg('<rect width="5" height="5" fill="#ff8800"/>')
    files = {"a.svg": samples.svg(), "b.svg": own, "locales/en.yaml": f"art: {{{named}: b.svg}}"}
    [piece], _ = lay_out(
        tiny_kit(tmp_path, card=f"size: poker\nlayers: [art: {used}]", files=files)
    )
    assert [item.fill for item, _ in drawn(piece.front)] == ["#ff8800"]
