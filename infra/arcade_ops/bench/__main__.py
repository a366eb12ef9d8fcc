import json
import sys

from arcade_ops.failure import Failure
from arcade_ops.local import backend

backend.configure({})

from arcade_ops.bench import report  # noqa: E402  # after the dummy AWS settings
from chalicelib import logs  # noqa: E402

logs.logger.handlers = []
try:
    report.run(**json.loads(sys.argv[1]))
except Failure as failure:
    sys.exit(str(failure))
