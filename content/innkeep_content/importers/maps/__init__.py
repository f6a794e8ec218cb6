"""Maps from other tools: an image, Universal VTT or Tiled in, a board and its picture out."""

from .boards import Imported
from .formats import import_map
from .uploads import Upload, check_file_size

__all__ = ["Imported", "Upload", "check_file_size", "import_map"]
