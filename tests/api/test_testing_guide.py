"""The examples of docs/contributors/testing.md, as this module's own fixtures and tests."""

from markdown_it import MarkdownIt

from arcade_ops import project

GUIDE = project.root() / "docs/contributors/testing.md"
EXAMPLES = [block for block in MarkdownIt().parse(GUIDE.read_text()) if block.info == "python"]
assert EXAMPLES, f"{GUIDE} has no examples"

for example in EXAMPLES:
    # The blank lines make a failure name its line in the guide.
    exec(compile("\n" * (example.map[0] + 1) + example.content, GUIDE, "exec"))
