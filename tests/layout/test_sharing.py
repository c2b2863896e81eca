import pytest
from kitmaker import KIT, lay_out, lines_of, tiny_kit, words_on

from kitpress.frame import Group

TWO_ROWS = KIT + '      - {id: second, text: Stay there}\nwords: {quoting: "{text}"}\n'
ART = """\
<svg xmlns="http://www.w3.org/2000/svg" width="10mm" height="10mm" viewBox="0 0 10 10">
  <rect id="body" x="2" y="2" width="6" height="6"/>
</svg>
"""
DOWN_BY_ROW = "box: {top: \"{{ 5 if card.id == 'first' else 20 }}mm\", height: 10mm}"


def pieces(tmp_path, *layers):
    card = "size: 60mm x 40mm\nlayers:\n" + "".join(f"  - {layer}\n" for layer in layers)
    return lay_out(tiny_kit(tmp_path, TWO_ROWS, card, {"art/dot.svg": ART}))


def test_what_no_row_changes_is_one_frame_wherever_it_stands(tmp_path):
    layer = (
        f'{{{DOWN_BY_ROW}, group: [{{shape: rect, fill: main}}, text: "{{{{ numbers.days }}}}"]}}'
    )
    (first, second), found = pieces(tmp_path, layer)
    [one], [other] = first.front.items, second.front.items
    assert not found
    assert isinstance(one, Group)
    assert one.frame is other.frame
    [(_, high)], [(_, low)] = lines_of(first.front), lines_of(second.front)
    assert low.y - high.y == pytest.approx(15)


@pytest.mark.parametrize(
    "layer",
    [
        '{group: [text: "{{ card.text }}"]}',
        '{group: [text: "{{ words.quoting }}"]}',
        '{with: {words: "{{ card }}"}, group: [text: "{{ words.text }}"]}',
        '{group: [{with: {own: "{{ card.text }}"}, text: "{{ own }}"}]}',
        '{repeat: "{{ [card.text] }}", as: loop_item, group: [text: "{{ loop_item }}"]}',
        "{group: [{when: \"{{ card.id == 'first' }}\", text: Run uphill},"
        " {when: \"{{ card.id != 'first' }}\", text: Stay there}]}",
    ],
)
def test_no_piece_shows_the_words_of_another_row(tmp_path, layer):
    made, found = pieces(tmp_path, layer)
    assert not found
    assert [words_on(piece.front) for piece in made] == ["Run uphill", "Stay there"]


def test_each_turn_of_a_repeat_keeps_its_own_number(tmp_path):
    made, _ = pieces(tmp_path, '{stack: [{repeat: 3, group: [text: "{{ loop.index }}"]}]}')
    assert [words_on(piece.front) for piece in made] == ["1 2 3", "1 2 3"]


def test_every_piece_has_the_places_and_slots_of_a_fixed_layer(tmp_path):
    made, found = pieces(
        tmp_path,
        f"{{{DOWN_BY_ROW}, group: [{{shape: rect, fill: main}}, art: art/dot.svg]}}",
        "{group: [{shape: rect, place: here, box: {slot: body}}]}",
    )
    assert not found
    assert [piece.places["here"].y for piece in made] == pytest.approx([7, 22])


def test_a_fixed_text_is_fitted_to_the_box_of_each_row(tmp_path):
    box = "box: {width: \"{{ 50 if card.id == 'first' else 5 }}mm\"}"
    _, found = pieces(tmp_path, f"{{{box}, group: [text: Evacuation]}}")
    assert [one.code for one in found] == ["text-overflow"]
