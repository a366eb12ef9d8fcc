"""The edge stack's distribution, as its template describes it, over real TLS on loopback."""

from fnmatch import fnmatch

from chalice.local import LambdaEventConverter, RouteMatcher
from werkzeug import Request, Response

from chalicelib import catalog
from tests.deploy.stand_ins import template

API = "lambda-arcade-prod"


def gateway_event(method, path, headers, body=""):
    paths = [route.path for group in catalog.ROUTES for route in group.all]
    return LambdaEventConverter(RouteMatcher(paths)).create_lambda_event(
        method, path, headers, body
    )


def distribution(cloud):
    @Request.application
    def respond(request):
        config = cloud.stacks[f"{API}-edge"]["Distribution"]["Properties"]["DistributionConfig"]
        uri, headers = template.route(request.path, dict(request.headers), cloud.viewer_address)
        if not any(fnmatch(request.path, b["PathPattern"]) for b in config["CacheBehaviors"]):
            return from_bucket(uri)
        (origin,) = [origin for origin in config["Origins"] if origin["Id"] == "api"]
        headers |= {h["HeaderName"]: h["HeaderValue"] for h in origin["OriginCustomHeaders"]}
        headers["host"] = origin["DomainName"]
        event = gateway_event(
            request.method, request.full_path, headers, request.get_data(as_text=True)
        )
        reply = cloud.functions.invoke(API, event)
        cookies = [("Set-Cookie", c) for c in reply["multiValueHeaders"].get("Set-Cookie", [])]
        return Response(reply["body"], reply["statusCode"], [*reply["headers"].items(), *cookies])

    def from_bucket(uri):
        s3 = cloud.client("s3", "us-east-1")
        (bucket,) = [b["Name"] for b in s3.list_buckets()["Buckets"] if "edge" in b["Name"]]
        found = s3.get_object(Bucket=bucket, Key=uri[1:])
        headers = {"Cache-Control": found["CacheControl"], "Content-Type": found["ContentType"]}
        return Response(found["Body"].read(), headers=headers)

    return respond
