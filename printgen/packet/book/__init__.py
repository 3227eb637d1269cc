"""Sets the GM's book: its story, maps and appendices as blocks, and those on numbered pages.

1. Each block is set as a galley: one long column.
2. `pdf.rendering.galley` slices it wherever a column might end. A slice's bond is the number of boxes round
   the cut that ask to stay whole, so `pdf.columns` cuts at the weakest places first. The screen's panels
   are balanced the same way.
3. `pdf.imposition.pagination` packs the slices onto pages.
4. `frames` adds heads and folios, and fills each folio space that a reference has left, so no room is set
   twice.
"""
