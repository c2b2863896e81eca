# The local facts and the logos, below the title of a guide or an answer key. Each item of `facts`
# has a `name` and a `value`, and has `words` if there is a text for it in words.local.
group:
  - {shape: rect, stroke: rule, thickness: 0.3mm, radius: theme}
  - box: {inset: 3mm}
    gap: 3mm
    stack:
      - when: "{{ local.place or facts }}"
        stack:
          - {when: "{{ local.place }}", text: "{{ local.place }}", style: heading, size: 14pt, colour: main}
          - repeat: "{{ facts }}"
            group:
              - {when: "{{ item.words }}", text: "{{ item.words }}", style: text}
              - {when: "{{ not item.words }}", text: "{{ item.name }}: {{ item.value }}", style: text}
      - {when: "{{ kit.has_logos }}", part: parts/logos, with: {logo_size: 14}}
