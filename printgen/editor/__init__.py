"""Serves `printgen edit`, a local page for writing. It shows what a job makes, and has no rule of its own.

1. The page saves each change through `folder`, which refuses it unless the file is still at the revision
   that the page began from. `support.files.swapping` leaves no gap after that check, and
   `support.files.history` keeps each version.
2. On a refusal, `page/merging.js` joins the two texts with node-diff3. Its base is the last version that
   came from outside, since nothing says which of ours another program has read. The folder remembers that
   for a page that is loaded again.
3. `preview` runs a job on its own thread, but writes no PDF. `pdf.rendering.recent` has only the edited
   sides rendered. A download is a job of its own without that, so its bytes are `build`'s.
4. The page keeps one request for news waiting. `views` gives it each page's digest and places, and it asks
   for pictures of the changed pages that are in view.
5. For a button, a proofreader's answer or a form's field, `adventure.editing` works out the new text, and
   the page applies it as one step of `page/steps.js`. A field or a tick waits as an order until it is on the
   disk, and a closing page hands those that are left to `orders`.
6. Drops are imported in a temporary folder, and one-offs are YAML in memory.
"""
