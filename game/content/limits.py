"""How much a map may ask for. Each limit is checked before the memory or the time is spent."""

from game.files import MEGABYTE

# Saves and replays are held to these three as well.
MAX_MAP_LENGTH = 512
MAX_UNITS = 200
MAX_SIDES = 8

MAX_FILE_BYTES = 64 * MEGABYTE
# A square of a tile layer and a pixel of an image each unpack to four bytes.
MAX_CELLS = MAX_FILE_BYTES // 4
MAX_PIXELS = MAX_FILE_BYTES // 4

# These hold for a map together with its tilesets, templates and images.
MAX_TOTAL_BYTES = 2 * MAX_FILE_BYTES
MAX_TOTAL_PIXELS = 8 * MAX_PIXELS
MAX_FILES = 5_000
MAX_PARTS = 300_000
MAX_LAYERS = 1_000
MAX_OBJECTS = 20_000
MAX_TILES = 32_768

# A pack's zip, and what it unpacks to.
MAX_PACK_BYTES = 256 * MEGABYTE
MAX_PACK_FILES = 5_000
MAX_PACK_DEPTH = 16

MAX_DEPTH = 64
MAX_TILE_SIDE = 16_384
MAX_COORDINATE = 100_000_000

MAX_ROUNDS = 9_999
MAX_EVENTS = 500
# The letters of one `say`, and of any other line that a scenario shows.
MAX_SPEECH = 10_000
MAX_LINE = 1_000
MAX_LISTED = 100
# Doors, chests, levers, and the layers and objects that come or go.
MAX_THINGS = 2_000
MAX_THING_SQUARES = MAX_MAP_LENGTH * MAX_MAP_LENGTH
