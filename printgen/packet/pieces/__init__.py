"""Fills in the templates for each thing to hand over or cut out: sheets, cards, the screen and the rest.

In a template:

- Use blocks and fixed tables. Flex and grid take two to four times as long.
- Never use `overflow: hidden`, which would hide text that does not fit.
- A `spare` box takes the room left over and rules it, and a `gap` takes it and stays empty.
- A standee's `for-the-emblem` box has first claim on that room, and `pdf.rendering.emblems` enlarges the
  emblem into it with no second layout.
- `titles` sizes a title from its letters' widths, with no trial.
- White space between inline boxes counts, as in any HTML.
"""
