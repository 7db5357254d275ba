import sys
import threading
from concurrent.futures import ThreadPoolExecutor

from pydantic import BaseModel, ConfigDict, create_model

from handoff.session.plain import plain


class Deferred(BaseModel):
    """Built at its first use, as the SDKs' classes are."""

    model_config = ConfigDict(defer_build=True, extra="allow")


def test_threads_that_are_the_first_to_use_an_sdks_class_each_get_the_whole_object():
    plain(Deferred.model_construct())
    together, interval = threading.Barrier(8), sys.getswitchinterval()

    def dump(kind):
        together.wait()
        return plain(kind.model_construct(text="Hello"))

    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            for _ in range(30):
                kind = create_model("Chunk", __base__=Deferred, text=(str, ...))
                assert list(pool.map(dump, [kind] * 8)) == [{"text": "Hello"}] * 8
    finally:
        sys.setswitchinterval(interval)
