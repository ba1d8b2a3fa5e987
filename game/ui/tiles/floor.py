"""Many isometric floors are blocks, whose top faces lie above Tiled's grid. Play goes on those faces."""

from collections import Counter
from dataclasses import replace

from game.content.tiled.model import Layer, ObjectLayer, TiledMap, TileLayer
from game.ui.tiles import pixels
from game.ui.tiles.painter import cell_area

# As shares of a square's height and width: a lip that is too low to count, and how wide a floor's tile is.
_LEAST_RISE = 1 / 8
_NARROWEST, _WIDEST = 0.9, 1.25


def with_floor_on_grid(tiled: TiledMap) -> TiledMap:
    """With all that is drawn moved down, so that the floor's face lies on the grid."""
    rise = _rise(tiled) if tiled.projection.has_depth else 0
    if abs(rise) <= _LEAST_RISE * tiled.tile_height:
        return tiled
    return replace(tiled, layers=tuple(_lowered(layer, rise) for layer in tiled.layers))


def _rise(tiled: TiledMap) -> int:
    """The floor is the commonest tile of the lowest layer that is half as full as any."""
    layers = [layer for layer in tiled.layers if isinstance(layer, TileLayer) and layer.visible]
    counts = [Counter(filter(None, layer.cells)) for layer in layers]
    most = max(map(Counter.total, counts), default=0)
    if not most:
        return 0
    layer, cells = next(pair for pair in zip(layers, counts, strict=True) if 2 * pair[1].total() >= most)
    tile = tiled.tile(cell := cells.most_common(1)[0][0])
    picture = pixels.cut_out(pixels.decode(tile.picture), tile.rect, tile.picture.colour_key)
    solid, (_, top, width, height) = picture.get_bounding_rect(128), cell_area(tiled, layer, cell)
    if not _NARROWEST <= solid.width * width / picture.width / tiled.tile_width <= _WIDEST:
        return 0
    # The face's left and right corners are the tops of the outermost columns. Grass may sprout on one.
    columns = (picture.subsurface(x, 0, 1, picture.height) for x in (solid.left, solid.right - 1))
    corner = max(column.get_bounding_rect(128).top for column in columns) + 1
    return round(tiled.tile_height / 2 - top - corner * height / picture.height)


def _lowered(layer: Layer, by: int) -> Layer:
    if not isinstance(layer, ObjectLayer):
        return replace(layer, offset=(layer.offset[0], layer.offset[1] + by))
    lowered = (replace(each, upright=replace(each.drawn, y=each.drawn.y + by)) for each in layer.objects)
    return replace(layer, objects=tuple(lowered))
