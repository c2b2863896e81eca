"""What to do about a line that is not valid YAML."""

QUOTE_IT = 'if this is text, put "double quotes" around all of it'


def syntax_hint(line: str, context: str, problem: str, unclosed: bool) -> str:
    """`context` and `problem` are in the parser's own words."""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "indent with spaces, not tabs"
    if "“" in line or "‘" in line:
        return 'curly quotes do not count: put straight "double quotes" around the text'
    if line.startswith("```"):
        return "remove this line"
    if "simple key" in context:
        return "write `name: value`, with a space after the colon"
    if "escape" in problem:
        return "inside \"double quotes\" write \\\\ for a backslash, or use 'single quotes'"
    if unclosed:
        return f"close the quote or bracket that opens here; {QUOTE_IT}"
    if line.count(": ") > 1 or any(sign in line for sign in "{[\"'*@%`"):
        return QUOTE_IT
    return "line this line up with the others of its level, and check the line above"
