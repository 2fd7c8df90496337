"""One writer for each format. Each takes batches of normalized entities and keeps none in memory."""

import csv
import json
from typing import Any, TextIO

from fiware_mcp.ngsi.attributes import as_list, instances
from fiware_mcp.ngsi.geo.geojson import read_geometry
from fiware_mcp.results import Json, compact
from fiware_mcp.toolsets.workdir import cells, flat


class EntityWriter:
    """A writer of one JSON value on each line, between an opening and a closing. `spool` is scratch space on disk."""

    opening, separator, closing = "", "", ""

    def __init__(self, file: TextIO, spool: TextIO) -> None:
        self.file, self.spool, self.count = file, spool, 0
        file.write(self.opening)

    def add(self, entities: list[Json]) -> None:
        """Write a batch of entities, and count them."""
        for entity in entities:
            self.write(entity)
            self.count += 1

    def write(self, entity: Json) -> None:
        """Write one entity on a line of its own, after the separator."""
        self.file.write((self.separator if self.count else "") + "\n" + compact(self.item(entity)))

    def item(self, entity: Json) -> Json:
        """Return the JSON that stands for the entity in the file: here, the entity itself."""
        return entity

    def finish(self) -> None:
        """Write the closing that completes the file."""
        self.file.write(self.closing)


class JsonWriter(EntityWriter):
    """A writer of entities as one JSON array."""

    opening, separator, closing = "[", ",", "\n]\n"


class NdjsonWriter(EntityWriter):
    """A writer of one entity on each line, with nothing around them."""

    def write(self, entity: Json) -> None:
        """Write the entity as one line of JSON."""
        self.file.write(compact(entity) + "\n")


class GeoJsonWriter(EntityWriter):
    """A writer of entities as a GeoJSON FeatureCollection."""

    opening, separator, closing = '{"type":"FeatureCollection","features":[', ",", "\n]}\n"

    def item(self, entity: Json) -> Json:
        """Return the entity as a Feature, with `location` as its geometry and the rest as flat properties."""
        fields = flat.flatten(entity)
        del fields["id"]
        if isinstance(fields.get("location"), dict):
            geometry: Json | None = fields.pop("location")
        else:  # Several instances stay among the properties, and the default one is drawn (4.5.16.1).
            found = sorted(instances(entity.get("location")), key=lambda instance: "datasetId" in instance)
            geometry = read_geometry(found[0].get("value")) if found else None
        context = {"@context": entity["@context"]} if "@context" in entity else {}
        return {"type": "Feature", "id": entity["id"], "geometry": geometry, "properties": fields, **context}


class CsvWriter(EntityWriter):
    """A writer of entities as CSV. The header needs every entity's columns, so the rows wait in the spool."""

    opening = "\ufeff"  # Without it, Excel does not read the file as UTF-8.

    def __init__(self, file: TextIO, spool: TextIO) -> None:
        super().__init__(file, spool)
        self.columns = {"id", "type"}

    def write(self, entity: Json) -> None:
        """Put the entity's cells in the spool and note its columns. A point becomes longitude and latitude."""
        fields = flat.flatten(entity)
        if _is_plain_point(fields.get("location")):
            fields["longitude"], fields["latitude"] = fields.pop("location")["coordinates"]
        self.columns.update(fields)
        self.spool.write(compact({name: cells.write(value) for name, value in fields.items()}) + "\n")

    def finish(self) -> None:
        """Write the header, and then every row from the spool."""
        columns = sorted(self.columns, key=flat.column_order)
        table = csv.writer(self.file)
        table.writerow(map(cells.write, columns))
        self.spool.seek(0)
        table.writerows([row.get(name, "") for name in columns] for row in map(json.loads, self.spool))


def _is_plain_point(value: Any) -> bool:
    if not isinstance(value, dict) or value.keys() != {"type", "coordinates"}:
        return False
    return value["type"] == "Point" and len(as_list(value["coordinates"])) == 2


WRITERS: dict[str, type[EntityWriter]] = {
    "csv": CsvWriter,
    "geojson": GeoJsonWriter,
    "json": JsonWriter,
    "ndjson": NdjsonWriter,
}
