"""The module's own pages in the book, with our notes beside them.

Kept pages are proofs that were never rendered. `pdf.kept.survey` has PDFium draw each once, to find its
margins, its blank paper and the size of its text. Notes are blocks, set in one narrow column, and
`pdf.kept.arranging` tries them beside the page and under it. `pdf.imposition.borrowing` copies only what a
page draws, so nothing else of the PDF can come along.
"""
