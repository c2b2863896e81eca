# The pencil board, enlarged to fill two sheets that are trimmed and joined.
based_on: pencil-board
scale: 1.33
cut: yes
