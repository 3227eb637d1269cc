"""Renders markup as PDF pages at trim size, with nothing cut off. It knows no game.

One `Renderer` owns its fonts, cache and workers. It may be used again, and from several threads. Our
stylesheets are read for every job and are part of the cache's key, so it never serves a stale page.

`fetcher` serves the bundled fonts, and the bytes that loading has checked. Pango is shown no other font.

Time follows the number of boxes. So what sides share is laid out once (`stamps`), and ornaments are no
boxes at all: `marks` finds their places, and each goes into the PDF once.
"""
