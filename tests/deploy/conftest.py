import json
import os
import ssl
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import pymysql
import pytest

from arcade_ops.local import databases
from arcade_ops.toolchain import bootstrap, website
from tests.deploy.stand_ins import certificates, cloudfront
from tests.deploy.stand_ins.cloud import REGION, Cloud, serve
from tests.support.commands import environment, fresh_clone


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    """An empty AWS account, databases with TLS in place of RDS and Atlas, and commands to run."""
    folder = tmp_path_factory.mktemp("world")
    files = certificates.authority(folder)
    usual = ssl.get_default_verify_paths().cafile
    trusted = folder / "trusted.pem"
    trusted.write_bytes(files.ca.read_bytes() + (Path(usual).read_bytes() if usual else b""))

    with databases.throwaway({}) as servers:
        mongo, mysql = servers.servers
        with pymysql.connect(host="127.0.0.1", port=mysql.port, user="root") as root:
            root.query("CREATE USER arcade_admin IDENTIFIED BY 'admin-password'")
            root.query("GRANT ALL ON *.* TO arcade_admin WITH GRANT OPTION")
        mysql.extra_arguments = [f"--ssl-{part}={files.server}" for part in ("cert", "key")]
        mongo.extra_arguments = [
            "--tlsMode=allowTLS",
            f"--tlsCertificateKeyFile={files.server}",
            f"--tlsCAFile={files.ca}",
            "--tlsAllowConnectionsWithoutCertificates",
        ]
        for server in servers.servers:
            server.stop()
            server.start()
            server.wait()

        values = {
            "Database.Endpoint.Address": "127.0.0.1",
            "Database.Endpoint.Port": str(mysql.port),
            "NatAddress": "192.0.2.10",
        }
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(files.server)
        with (
            Cloud(folder, values).running() as cloud,
            serve(cloudfront.distribution(cloud), ssl_context=tls) as edge,
            httpx.Client(
                base_url=f"https://{edge}",
                verify=ssl.create_default_context(cafile=files.ca),
                trust_env=False,
                timeout=60,
            ) as viewer,
        ):
            httpx.post(f"{cloud.endpoint}/moto-api/reset", trust_env=False)
            login = json.dumps({"username": "arcade_admin", "password": "admin-password"})
            admin = cloud.client("secretsmanager").create_secret(Name="rds", SecretString=login)
            values["Database.MasterUserSecret.SecretArn"] = admin["ARN"]
            values["Distribution.DomainName"] = edge
            cloud.viewer_address = "203.0.113.7"
            variables = {
                "AWS_ENDPOINT_URL": cloud.endpoint,
                "AWS_DEFAULT_REGION": REGION,
                "AWS_CONFIG_FILE": os.devnull,
                "ARCADE_RDS_CA_URL": files.ca.as_uri(),
                "SSL_CERT_FILE": trusted,
                "PYTHONPATH": "",
            }
            printed = []

            def run(clone, program, *arguments, typed="", **more):
                command = {
                    "arcade": [sys.executable, clone / "arcade"],
                    "chalice": [bootstrap.locked_python("play").with_name("chalice")],
                }[program]
                done = subprocess.run(
                    [*command, *map(str, arguments)],
                    cwd=clone,
                    env=environment(**variables | more),
                    input=typed,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    text=True,
                )
                printed.append(done.stdout)
                return done

            def clone(name):
                made = fresh_clone(folder / name)
                website.built()
                (made / "static_site/node_modules").symlink_to(website.folder() / "node_modules")
                return made

            yield SimpleNamespace(
                cloud=cloud,
                viewer=viewer,
                run=run,
                clone=clone,
                printed=printed,
                mysql_port=mysql.port,
                atlas_uri=f"{mongo.url}&tls=true&tlsCAFile={files.ca}&appName=hunter2",
            )
