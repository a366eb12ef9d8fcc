"""Running a function that moto holds: its zip, unpacked alone, in a bare interpreter."""

import io
import json
import subprocess
import tempfile
import zipfile

from moto.awslambda.models import lambda_backends

from arcade_ops.local import backend
from arcade_ops.toolchain import conda
from tests.deploy.stand_ins.template import PSEUDO

RUNTIME = """
import json, sys, traceback, types
sys.path.insert(0, sys.argv[1])
replies, sys.stdout = sys.stdout, sys.stderr
import app
context = types.SimpleNamespace(aws_request_id="1")
for line in sys.stdin:
    try:
        reply = getattr(app, sys.argv[2])(json.loads(line), context)
    except Exception:
        reply = {"errorMessage": traceback.format_exc()}
    print(json.dumps(reply), file=replies, flush=True)
"""


class Functions:
    def __init__(self, folder, endpoint):
        self._folder, self._endpoint = folder, endpoint
        self._unpacked, self._warm = {}, {}

    def find(self, name):
        return lambda_backends[PSEUDO["AWS::AccountId"]][PSEUDO["AWS::Region"]].get_function(name)

    def invoke(self, name, event, **variables):
        function = self.find(name)
        environment = {
            **backend.NO_AWS,
            "AWS_ACCESS_KEY_ID": "OperateRole" if "OperateRole" in function.role else "AppRole",
            "AWS_DEFAULT_REGION": PSEUDO["AWS::Region"],
            "AWS_ENDPOINT_URL": self._endpoint,
            "AWS_LAMBDA_FUNCTION_NAME": name,
            **function.environment_vars,
            **variables,
        }
        code = hash(function.code_bytes)
        if code not in self._unpacked:
            self._unpacked[code] = tempfile.mkdtemp(dir=self._folder)
            zipfile.ZipFile(io.BytesIO(function.code_bytes)).extractall(self._unpacked[code])
        key = (code, *environment.items())
        if key not in self._warm:
            python = [conda.program("python"), "-I", "-S", "-B", "-c", RUNTIME]
            self._warm[key] = subprocess.Popen(
                [*python, self._unpacked[code], function.handler.removeprefix("app.")],
                env=environment,
                cwd=self._unpacked[code],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
        print(json.dumps(event), file=self._warm[key].stdin, flush=True)
        return json.loads(self._warm[key].stdout.readline())

    def stop(self):
        for process in self._warm.values():
            process.communicate()
        self._warm.clear()
