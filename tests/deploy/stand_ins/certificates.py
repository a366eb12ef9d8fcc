"""A certificate authority of the tests' own, in place of RDS's, Atlas's and CloudFront's."""

import ipaddress
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa

PEM = serialization.Encoding.PEM


def authority(folder):
    """Files for the authority, and for a server at 127.0.0.1 (its key and certificate in one)."""
    root_key, key = (rsa.generate_private_key(65537, 2048) for _ in range(2))

    def signed(name, owner, *extensions):
        builder = x509.CertificateBuilder(
            issuer_name=x509.Name.from_rfc4514_string("CN=Test authority"),
            subject_name=x509.Name.from_rfc4514_string(f"CN={name}"),
            public_key=owner.public_key(),
            serial_number=x509.random_serial_number(),
            not_valid_before=datetime.now(UTC) - timedelta(days=1),
            not_valid_after=datetime.now(UTC) + timedelta(days=1),
        )
        ids = [
            x509.SubjectKeyIdentifier.from_public_key(owner.public_key()),
            x509.AuthorityKeyIdentifier.from_issuer_public_key(root_key.public_key()),
        ]
        for extension in [*extensions, *ids]:
            builder = builder.add_extension(extension, isinstance(extension, x509.BasicConstraints))
        return builder.sign(root_key, hashes.SHA256()).public_bytes(PEM)

    signs = x509.KeyUsage(False, False, False, False, False, True, True, False, False)
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    files = SimpleNamespace(ca=folder / "ca.pem", server=folder / "server.pem")
    files.ca.write_bytes(signed("Test authority", root_key, x509.BasicConstraints(True, 0), signs))
    secret = key.private_bytes(PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    files.server.write_bytes(secret + signed("127.0.0.1", key, loopback))
    return files
