"""Only the names that HTTP clients need in order to be imported."""

OPENSSL_VERSION = "none"


class SSLError(OSError):
    pass


class CertificateError(SSLError):
    pass
