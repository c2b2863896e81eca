"""The rules of the bundled games. Each is a plug-in like any other."""
