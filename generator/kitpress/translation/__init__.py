"""Sends a kit's texts to a translator, and takes their work back in.

    texts       which texts are translated
    scopes      which of them are needed first
    exporting   writes a file in one of the `formats`, with `notes` for the translator
    importing   reads it back, and uses `merge` and `import_checks`
    proof       the PDF with source and translation side by side
    preview     one text in its place, for the studio

A build needs none of this. It looks translations up with `kit.languages`.
"""
