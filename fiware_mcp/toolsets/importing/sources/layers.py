"""Reading a layer of a GeoPackage or of a zipped Shapefile, with GDAL."""

import io
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from fiware_mcp.results import Failure, Hint, Json, invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings
from fiware_mcp.toolsets.importing.literals.coordinates import as_geojson
from fiware_mcp.toolsets.importing.options import ImportOptions, retry
from fiware_mcp.toolsets.importing.sources.records import (
    FileRecords,
    Record,
    check_count,
    check_size,
    feature_values,
    without_blanks,
    wrong_encoding,
)

_PAGE = 2_000
_SHAPEFILE_PARTS = (".shp", ".shx", ".dbf", ".prj", ".cpg")
# GDAL chooses a driver by a file's content, and some drivers open other files and URLs. Only these two may be reached.
_SIGNATURES = {".shp": {0: b"\0\0\x27\x0a"}, ".gpkg": {0: b"SQLite format 3\0", 68: b"GP"}}


@contextmanager
def read(path: Path, options: ImportOptions) -> Iterator[FileRecords]:
    """Open a GeoPackage or a zipped Shapefile, and yield the features of one layer as records."""
    try:
        from pyogrio import errors, list_layers, read_info
    except ImportError:
        message = 'GeoPackages and Shapefiles need an extra: pip install "fiware-mcp[gis]". Or save it as GeoJSON.'
        raise Failure("validation", message, "unsupported") from None
    # A copy, because SQLite writes beside a GeoPackage, and because GDAL gives some characters of a path a meaning.
    with TemporaryDirectory() as folder:
        is_packed = path.suffix.lower() == ".zip"
        copy = _unpack(path, Path(folder), options) if is_packed else shutil.copyfile(path, Path(folder, "layer.gpkg"))
        _check_signature(copy)
        try:
            layer = None if copy.suffix == ".shp" else _layer([name for name, _ in list_layers(copy)], options)
            encoding = options.encoding or _assumed_encoding(copy)
            info = read_info(copy, layer=layer, encoding=encoding)
            check_count(info["features"], options)
            yield FileRecords(_records(copy, info, encoding, options), "feature", crs=info["crs"])
        except UnicodeError as error:
            raise wrong_encoding(error, options) from None
        except (errors.DataSourceError, errors.DataLayerError, LookupError) as error:
            reason = shorten(str(error).replace(str(copy), path.name).replace(folder, ""), 300)
            raise invalid(f"The layer cannot be read: {reason}") from None


def _unpack(path: Path, folder: Path, options: ImportOptions) -> Path:
    try:
        with zipfile.ZipFile(path) as archive:
            members = {PurePosixPath(each.filename): each for each in archive.infolist() if not each.is_dir()}
            main = _main_member([name for name in members if not name.name.startswith(".")], options)
            suffixes = _SHAPEFILE_PARTS if main.suffix.lower() == ".shp" else (".gpkg",)
            beside = {name.suffix.lower(): members[name] for name in members if name.with_suffix(main.suffix) == main}
            if missing := [suffix for suffix in suffixes[:3] if suffix not in beside]:
                raise invalid(f"The archive lacks {main.with_suffix(missing[0]).name}, a part of the Shapefile.")
            parts = {suffix: beside[suffix] for suffix in suffixes if suffix in beside}
            check_size(sum(member.file_size for member in parts.values()))
            for suffix, member in parts.items():
                with archive.open(member) as packed, (folder / f"layer{suffix}").open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise invalid(f"The file cannot be read as a zip archive: {shorten(str(error), 200)}.") from None
    return folder / f"layer{suffixes[0]}"


def _main_member(members: list[PurePosixPath], options: ImportOptions) -> PurePosixPath:
    found = [name for name in members if name.suffix.lower() in _SIGNATURES]
    if not found:
        listed = headings.listing(map(str, members)) or "nothing"
        raise invalid(f"The archive has no Shapefile or GeoPackage. Unpack other files first. It has: {listed}.")
    by_layer = {str(name.with_suffix("")): name for name in found}
    return found[0] if len(found) == 1 else by_layer[_layer(list(by_layer), options)]


def _check_signature(copy: Path) -> None:
    with copy.open("rb") as file:
        start = file.read(100)
    if not all(start.startswith(expected, offset) for offset, expected in _SIGNATURES[copy.suffix].items()):
        raise invalid(f"The file is not a {'Shapefile' if copy.suffix == '.shp' else 'GeoPackage'}, despite its name.")


def _assumed_encoding(copy: Path) -> str | None:
    """Return UTF-8 for a Shapefile that names no encoding or belies its code page, and otherwise leave it to GDAL.

    Without a .cpg, GDAL goes by one byte of the .dbf, which many programs leave at 0 or at Latin-1 whatever they write.
    """
    if copy.suffix != ".shp" or copy.with_suffix(".cpg").exists():
        return None
    with copy.with_suffix(".dbf").open("rb") as file:
        start = file.read(32)
        file.seek(int.from_bytes(start[8:10], "little"))
        text, wrong, right = io.TextIOWrapper(file, "utf-8", "replace"), 0, 0
        while chunk := text.read(1 << 20):
            wrong += (undecoded := chunk.count("\ufffd"))
            right += len(chunk) - len(chunk.encode("ascii", "ignore")) - undecoded
    return "UTF-8" if start[29:30] == b"\0" or right > wrong else None


def _layer(layers: list[str], options: ImportOptions) -> str:
    layers = [name for name in layers if name != "layer_styles"]  # QGIS keeps its colours there.
    if options.sheet is not None:
        return headings.choose(options.sheet, layers, "layer")
    if len(layers) == 1:
        return layers[0]
    hints = [Hint("choose_layer", f"This reads {name}.", retry(sheet=name)) for name in layers[:5]]
    raise invalid(f"Name a layer in sheet. The file has: {headings.listing(layers) or 'none'}.", *hints)


def _records(copy: Path, info: Json, encoding: str | None, options: ImportOptions) -> Iterator[Record]:
    import shapely
    from pyogrio import raw

    how = {"layer": info["layer_name"], "encoding": encoding, "return_fids": True, "datetime_as_string": True}
    for start in range(0, info["features"], _PAGE):
        meta, keys, shapes, arrays = raw.read(copy, skip_features=start, max_features=_PAGE, **how)
        columns = {
            name: [_value(value, dtype) for value in array.tolist()]
            for name, dtype, array in zip(meta["fields"], meta["dtypes"], arrays, strict=True)
        }
        if info["fid_column"] and (info["fid_column"] != "fid" or options.id_column == "fid"):
            columns[info["fid_column"]] = keys.tolist()
        for at, key in enumerate(keys.tolist()):
            members = without_blanks({name: values[at] for name, values in columns.items()})
            try:
                geometry = None if shapes is None else as_geojson(shapely.from_wkb(shapes[at]))
            except (shapely.errors.ShapelyError, NotImplementedError) as error:
                yield Record(start + at + 1, {}, f"Its geometry cannot be read: {str(error).strip()}.")
                continue
            # A Shapefile's numbers are only positions, which change when it is edited.
            own_id = key if info["fid_column"] else None
            yield Record(start + at + 1, feature_values(members, own_id, geometry, options))


def _value(value: Any, dtype: str) -> Any:
    """Return a field's value as JSON. A column that has nulls arrives as floats with NaN, whatever its type."""
    if isinstance(value, bytes):
        return value.hex()
    if not isinstance(value, float):
        return value.isoformat() if hasattr(value, "isoformat") else value
    if value != value:
        return None
    if dtype == "bool":
        return bool(value)
    if value.is_integer() and abs(value) < 2**53:
        return int(value)
    if dtype == "int64":
        raise invalid("A field has nulls and numbers of 16 digits or more, which would be rounded. Save it as text.")
    return float(f"{value:.7g}") if dtype == "float32" else value
