"""How much printgen accepts. Each limit is far above real use; docs/content.md lists them."""

MEGABYTE = 1_000_000

FILE_BYTES = 5 * MEGABYTE
FILES = 500
NESTING = 20
VALUES = 500_000  # in one file, with aliases expanded
EXPANDED_LETTERS = 10_000_000  # likewise
ENTRIES = 10_000  # in one list
GEAR_LINES = 500  # on one pregen
NAME_LETTERS = 200
LINE_LETTERS = 2_000
PROSE_LETTERS = 50_000
WORD_LETTERS = 5_000  # breaking a word across lines takes the square of its length
COPIES = 200
PIECES = 20_000  # in one PDF, copies counted
PLAYERS = 50
RUNS = 50
STAT = 99
HIT_POINTS = 999
COST = 1_000_000
CREATURES = 200  # in one encounter
DUELS = 100_000
PICTURE_BYTES = 50 * MEGABYTE
PICTURE_PIXELS = 120_000_000
SVG_ELEMENTS = 50_000  # with `use` expanded
PREGENS_ROLLED = 5_000
MAP_ROOMS = 500
ROOM_SQUARES = 100  # along one wall
MAP_SQUARES = 1_000  # from the origin, for `at`
CORRIDOR_SQUARES = 10_000
HISTORY_BYTES = 100 * MEGABYTE
SHEET_CELLS = 1_000_000
MODULE_BYTES = 200 * MEGABYTE  # a PDF or a DOCX, and a DOCX unpacked
MODULE_PAGES = 500
MODULE_LETTERS = 3_000_000
DOCX_TEXT_BYTES = 30 * MEGABYTE
