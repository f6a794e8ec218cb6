"""Items, crops and Tiled areas, as farming games write them."""
