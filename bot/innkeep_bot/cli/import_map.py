"""`innkeep import map`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from .options import AsJson, explaining


def import_a_map(
    file: Annotated[Path, typer.Argument(help="An image, Universal VTT, Tiled, or a zip of one.")],
    columns: Annotated[int | None, typer.Option(min=1, help="An image's squares across.")] = None,
    name: Annotated[str, typer.Option(help="What to call it. In a zip, which map.")] = "",
    picture: Annotated[
        Path | None, typer.Option(help="Write its background to this new JPEG file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show a map's size, terrain, walls and doors, as /atlas upload would read them."""
    from innkeep_content.importers.maps import Upload, import_map
    from innkeep_rules.grid import name_of

    with explaining():
        board, background, remarks = import_map(Upload.on_disk(file), columns, name)
        if picture and background:
            with picture.open("xb") as written:
                written.write(background)
    preview = {
        "name": board.name,
        "width": board.width,
        "height": board.height,
        "rows": board.rows,
        "walls": board.walls,
        "doors": [door._asdict() for door in board.doors],
        "start": board.start and name_of(board.start),
        "picture": background is not None,
        "remarks": remarks,
    }
    start = f", starting at {preview['start']}" if board.start else ""
    summary = f"{board.name}: {board.width} by {board.height} squares{start}"
    counts = f"Lengths of wall: {len(board.walls)}. Doors: {len(board.doors)}."
    typer.echo(
        json.dumps(preview) if as_json else "\n".join([summary, counts, *board.rows, *remarks])
    )
