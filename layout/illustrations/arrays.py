"""numpy, loaded when it is first used. Only pictures and CMYK need it, and loading takes 4% of a rebuild."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Bytes", "Flags", "Floats", "np"]

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Bytes = NDArray[np.uint8]
    Flags = NDArray[np.bool_]
    Floats = NDArray[np.floating]
else:

    class _Deferred:
        def __getattr__(self, name: str) -> object:
            return getattr(import_module("numpy"), name)

    np, Bytes, Flags, Floats = _Deferred(), object, object, object
