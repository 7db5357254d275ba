"""Everything between a request and a service: the SDKs, retries and prices."""
