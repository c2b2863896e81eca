# The logos, and the disclaimers below them: on the cover, boards, the box, guides and the key.
# `logo_size` is the height of a square logo, in mm.
gap: 1.5mm
stack:
  - {when: "{{ kit.logos }}", pictures: "{{ kit.logos }}", size: "{{ logo_size }}mm"}
  - {repeat: "{{ kit.disclaimers }}", text: "{{ item }}", style: body, size: 8pt, align: centre}
