"""What the content models say about their fields."""

import ast
import inspect
from functools import cache
from itertools import pairwise
from pathlib import Path


@cache
def field_descriptions(model: type) -> dict[str, str]:
    """The docstring under each field, inherited ones included.

    Pydantic can collect them itself, but would then read the source at every start.
    """
    if not model.__module__.startswith("innkeep_"):
        return {}
    found = {k: v for base in model.__bases__ for k, v in field_descriptions(base).items()}
    for pair in pairwise(_classes_in(inspect.getfile(model))[model.__name__].body):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(words))):
                found[name] = " ".join(words.split())
    return found


@cache
def _classes_in(file: str) -> dict[str, ast.ClassDef]:
    module = ast.parse(Path(file).read_bytes())
    return {each.name: each for each in module.body if isinstance(each, ast.ClassDef)}
