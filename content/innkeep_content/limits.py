"""How much a pack may hold. Each is well above what the whole SRD needs."""

MOST_UPLOADED = 8 * 2**20
"""Bytes of one upload, zipped or not."""
MOST_TEXT = 4 * 2**20
"""Bytes of content in a pack, once it is unzipped."""
MOST_JSON = 10 * 2**20
"""Further bytes of JSON, which is quick to read. Open5e takes 4.3 MiB for each SRD."""
MOST_ENTRIES = 5000
MOST_ON_A_SERVER = 20_000
"""Entries in one pack, and in all of a server's packs together."""
DEEPEST = 32
"""Tables and lists inside one another."""
MOST_IN_AN_ENTRY = 5000
MOST_IN_A_PACK = 500_000
"""Values, counting all that `like` copies."""
MOST_PARTS = 150_000
MOST_COMMAS = 1_000_000
"""Brackets and dots in keys, and commas, in all of an upload. They are counted before parsing."""
MOST_FAULTS = 200
"""Checking stops once it has found this many."""
LONGEST_ID = 48
LONGEST_TEXT = 4000
LARGEST_NUMBER = 10**9
MOST_ROWS = 10_000
MOST_COLUMNS = 200
"""Of one sheet or CSV file."""
MOST_ELEMENTS = 200_000
"""Of the XML in a spreadsheet, where a filled cell takes two to four."""
