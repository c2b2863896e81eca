import pytest
from kitmaker import KIT, lay_out, lines_of, places, tiny_kit, words_on

from kitpress.geometry import Rect

ART = """\
<svg xmlns="http://www.w3.org/2000/svg" width="30mm" height="20mm" viewBox="0 0 30 20">
  <rect id="body" x="5" y="5" width="20" height="10" fill="none"/>
</svg>
"""


def piece(tmp_path, *layers, kit=KIT):
    card = "size: 60mm x 40mm\nlayers:\n" + "".join(f"  - {layer}\n" for layer in layers)
    [made], found = lay_out(tiny_kit(tmp_path, kit, card, {"art/frame.svg": ART}))
    return made, found


@pytest.mark.parametrize(
    ("box", "language", "rect"),
    [
        ("{}", "en", (0, 0, 60, 40)),
        ("{inset: 5mm, top: 1cm}", "en", (5, 10, 50, 25)),
        ("{width: 50%, height: 10mm}", "en", (15, 15, 30, 10)),
        ("{start: 5mm, width: 10mm}", "en", (5, 0, 10, 40)),
        ("{start: 5mm, width: 10mm}", "ar", (45, 0, 10, 40)),
        ("{left: 5mm, width: 10mm}", "ar", (5, 0, 10, 40)),
        ("{slot: body}", "en", (10, 10, 40, 20)),
    ],
)
def test_boxes(tmp_path, box, language, rect):
    kit = KIT.replace("language: en", f"language: {language}")
    layer = f"{{shape: rect, place: here, box: {box}}}"
    made, found = piece(tmp_path, "art: art/frame.svg", layer, kit=kit)
    assert not found
    assert made.places["here"] == pytest.approx(Rect(*rect))


def test_a_grid_is_not_mirrored(tmp_path):
    layer = (
        '{columns: 3, rows: 2, grid: [{shape: rect, place: "{{ cell.column }}-{{ cell.row }}"}]}'
    )
    made, _ = piece(tmp_path, layer, kit=KIT.replace("language: en", "language: ar"))
    assert len(made.places) == 6
    assert made.places["3-2"] == pytest.approx(Rect(40, 20, 20, 20))


def test_repeat_and_when(tmp_path):
    layer = '{stack: [{repeat: 5, when: "{{ item % 2 }}", text: "{{ item * 10 }}"}]}'
    made, _ = piece(tmp_path, layer, '{when: "{{ card.absent }}", text: never}')
    assert words_on(made.front) == "10 30 50"


def test_a_stack_shrinks_its_texts_together_and_keeps_every_word(tmp_path):
    text = "do not go back " * 7
    layer = f"{{stack: [{{text: {text}, size: 14pt}}, {{text: {text}, size: 12pt}}]}}"
    made, found = piece(tmp_path, layer)
    lines = lines_of(made.front)
    large, small = sorted({line.size for line, _ in lines}, reverse=True)
    assert not found
    assert 8 <= small == large - 2 < 12
    assert words_on(made.front) == (text * 2).strip()
    assert all(at.y < 40 and at.x + line.width <= 60.01 for line, at in lines)


def test_text_stops_shrinking_at_its_floor(tmp_path):
    layer = (
        '{text: "{{ card.text }}", size: 30pt, box: {width: 30mm, height: 9mm}, fit: {min: 24pt}}'
    )
    _, [found] = piece(tmp_path, layer)
    assert found.message == (
        "the text 'Run uphill' (cards.first.text) is too long: "
        "it needs 2 lines at 24 pt, and there is room for none"
    )


@pytest.mark.parametrize(
    ("layer", "code", "said"),
    [
        ("txet: hello", "bad-layer", "did you mean 'text'?"),
        ("{text: a, colur: ink}", "unknown-key", "did you mean 'colour'?"),
        ("{text: a, colour: inc}", "bad-value", "colour 'inc'"),
        ("{text: a, align: center}", "bad-value", "did you mean 'centre'?"),
        ("{text: a, box: {top: wide}}", "bad-value", "not a length"),
        ("{text: a, box: {slot: none}}", "unknown-slot", "'none'"),
        ("art: art/frme.svg", "missing-file", "did you mean 'art/frame.svg'?"),
        ("piece: card", "unknown-piece", "did you mean 'cards'?"),
        ('text: "{{ numbers.dais }}"', "unknown-name", "did you mean 'days'?"),
        ('{text: a, when: "{{ numbers.dais }}"}', "unknown-name", "did you mean 'days'?"),
        ('text: "{{ 1 / 0 }}"', "bad-expression", "divides by zero"),
        ("{text: a, repeat: 99999999}", "too-large", "20,000"),
        # None of Jinja's ways to run code, loop or fill the memory is open.
        ('text: "{{ card.__class__ }}"', "missing-key", "__class__"),
        ('text: "{{ range(9) }}"', "bad-value", "only names"),
        ('text: "{{ 9 ** 9 }}"', "bad-value", "only names"),
        ("text: \"{{ 'a' * 9 }}\"", "bad-expression", "not a number"),
        ('text: "{% for a in b %}x{% endfor %}"', "bad-value", "statements"),
    ],
)
def test_a_faulty_layer_is_reported_and_the_next_is_still_laid_out(tmp_path, layer, code, said):
    made, [found] = piece(tmp_path, layer, "text: next")
    assert found.code == code
    assert said in str(found)
    assert "card.yaml:3" in str(found)
    assert words_on(made.front).endswith("next")


def test_a_field_that_a_row_lacks_is_reported_at_the_row(tmp_path):
    _, found = piece(tmp_path, 'text: "{{ card.title }}"')
    assert places(found) == [("missing-key", "kit.yaml", 10)]


def test_a_piece_cannot_picture_itself(tmp_path):
    _, [found] = piece(tmp_path, "piece: cards/first")
    assert "picture of itself" in found.message


@pytest.mark.parametrize(
    ("effect", "printed"),
    [
        ("{heal: 2}", "Heal 2."),
        ("{gain: {wood: 1, rock: 3}, halve: food}", "Take 1 log + 3 rock. Lose half."),
    ],
)
def test_rule_text_is_made_from_the_effect(tmp_path, effect, printed):
    kit = f"""{KIT}        effect: {effect}
words:
  effects:
    heal: Heal {{value}}.
    gain: Take {{value}}.
    wood: "{{value, plural, one {{# log}} other {{# logs}}}}"
    rock: "{{value}} rock"
    halve: {{food: Lose half.}}
"""
    made, found = piece(tmp_path, 'text: "{{ card.effect | phrase(words.effects) }}"', kit=kit)
    assert (words_on(made.front), found) == (printed, [])


def test_a_hex_grid_runs_clockwise_from_the_east(tmp_path):
    layer = '{rings: 2, hexgrid: [{shape: hex, place: "{{ cell.ring }}.{{ cell.index }}"}]}'
    made, _ = piece(tmp_path, layer)
    middle, east, next_one = (made.places[name] for name in ("0.1", "1.1", "1.2"))
    assert len(made.places) == 19
    assert middle.centre == pytest.approx((30, 20))
    assert (east.x, east.y) == pytest.approx((middle.right, middle.y))
    assert next_one.centre == pytest.approx((middle.right, middle.centre.y + 7.5))
