"""How much a pack may hold. Each is well above what the whole SRD needs."""

MOST_UPLOADED = 8 * 2**20
"""Limit on packs: one upload, zipped or not, in bytes."""
MOST_TEXT = 4 * 2**20
"""Limit on packs: a pack's content other than JSON, once it is unzipped, in bytes."""
MOST_JSON = 10 * 2**20
"""Limit on packs: a pack's JSON, once it is unzipped, in bytes.

JSON is quick to read. Open5e takes 4.3 MiB for each SRD.
"""
MOST_ENTRIES = 5000
"""Limit on packs: entries in a pack."""
MOST_ON_A_SERVER = 20_000
"""Limit on packs: entries in all of a server's packs."""
DEEPEST = 32
"""Limit on packs: tables and lists inside one another."""
MOST_IN_AN_ENTRY = 5000
"""Limit on packs: values in an entry, with all that `like` copies."""
MOST_IN_A_PACK = 500_000
"""Limit on packs: values in a pack, with all that `like` copies."""
MOST_PARTS = 150_000
"""Limit on packs: brackets, and dots in keys, in an upload. They are counted before parsing."""
MOST_COMMAS = 1_000_000
"""Limit on packs: commas in an upload."""
MOST_FAULTS = 200
"""Limit on packs: faults in one report. Checking stops there."""
LONGEST_ID = 48
"""Limit on packs: the length of an id."""
LONGEST_TEXT = 4000
"""Limit on packs: the length of one text."""
LARGEST_NUMBER = 10**9
"""Limit on packs: any number."""
MOST_ROWS = 10_000
"""Limit on packs: rows in a sheet or CSV file."""
MOST_COLUMNS = 200
"""Limit on packs: columns in a sheet or CSV file."""
MOST_ELEMENTS = 200_000
"""Limit on packs: XML elements in a spreadsheet, where a filled cell takes two to four."""
