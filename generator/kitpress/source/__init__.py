"""Users' files: confined access, and YAML that keeps every value's place and spelling."""

from kitpress.source.atomic import write_atomically, write_together
from kitpress.source.editor import replace_values
from kitpress.source.folder import File, Folder
from kitpress.source.locking import lock
from kitpress.source.schema import Id, Located, Schema, Text, refuse_unclear_numbers, validate
from kitpress.source.tree import Fields, Items, Node, Scalar, locate, merged, scalars
from kitpress.source.yaml_tree import read_yaml

__all__ = [
    "Fields",
    "File",
    "Folder",
    "Id",
    "Items",
    "Located",
    "Node",
    "Scalar",
    "Schema",
    "Text",
    "locate",
    "lock",
    "merged",
    "read_yaml",
    "refuse_unclear_numbers",
    "replace_values",
    "scalars",
    "validate",
    "write_atomically",
    "write_together",
]
