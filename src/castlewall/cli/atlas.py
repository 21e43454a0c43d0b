"""`castlewall atlas`."""

from castlewall.charts.atlas import charts
from castlewall.cli.inputs import JsonOption
from castlewall.cli.terminal import print_json, say
from castlewall.formats.puzzlink import url


def atlas(json: JsonOption = False) -> None:
    """List the charts of the atlas, each with its puzz.link URL.

    \b
    Examples:
      castlewall atlas
      castlewall atlas --json
    """
    for chart in charts():
        if json:
            print_json({"id": chart.id, "url": url(chart.puzzle)})
        else:
            say(f"{chart.id}  {url(chart.puzzle)}")
