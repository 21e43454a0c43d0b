"""`castlewall collection`."""

from castlewall.charts import collection as fixed
from castlewall.cli.inputs import JsonOption
from castlewall.cli.terminal import print_json, say
from castlewall.formats.puzzlink import url


def collection(json: JsonOption = False) -> None:
    """List the collection's full-size boards, from the easiest, each with its puzz.link URL.

    \b
    Examples:
      castlewall collection
      castlewall collection --json
    """
    for chart in fixed.collection():
        kind = {"theme": chart.theme, "symmetry": chart.symmetry, "technique": chart.technique}
        if json:
            print_json(
                {
                    "id": chart.id,
                    "url": url(chart.puzzle),
                    "name": chart.name,
                    "difficulty": chart.difficulty,
                    "effort": chart.effort,
                    **kind,
                }
            )
        else:
            told = ", ".join(filter(None, kind.values()))
            say(f"{chart.id}  {chart.name} ({told})  {url(chart.puzzle)}")
