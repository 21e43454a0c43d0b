"""python -m tools.site [FOLDER [PACK]]"""

import sys
from pathlib import Path

from tools.site.build import write_site

folder = Path(sys.argv[1] if len(sys.argv) > 1 else "site")
files = write_site(folder, Path(sys.argv[2]) if sys.argv[2:] else None)
print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {folder}.")
