"""The workshop's routes. They store nothing."""

from fastapi import APIRouter, Request, Response

from tidebox.server.guard import DRAFTS_PATH
from tidebox.server.rates import CHECKS, Buckets
from tidebox.table.drafts import Drafts
from tidebox.table.messages.drafts import CheckedDraft, ReadDraft

# A board counts as one more check for each of these.
_BYTES_TO_A_CHECK = 8 * 1024


def draft_routes(drafts: Drafts) -> APIRouter:
    router = APIRouter(prefix=DRAFTS_PATH)
    checks = Buckets(CHECKS)

    async def paid_body(request: Request) -> bytes:
        data = await request.body()
        address = request.client.host if request.client else ""
        checks.of(address).spend(1 + len(data) // _BYTES_TO_A_CHECK)
        return data

    @router.post("/check")
    async def check(request: Request) -> CheckedDraft:
        return await drafts.check(await paid_body(request))

    @router.post("/read")
    async def read(request: Request) -> ReadDraft:
        return await drafts.read(await paid_body(request))

    @router.post("/write")
    async def write(request: Request) -> Response:
        text = await drafts.write(await paid_body(request))
        return Response(text, media_type="application/toml")

    return router
