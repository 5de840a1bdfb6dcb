#!/usr/bin/python3
"""Passes TCP from one loopback port to another, late, so that any client can be tried as if it were far away.

Its first line of output is {"listening":"127.0.0.1:PORT"}.
"""
import argparse
import asyncio
import contextlib
import json
import time

LOOPBACK = "127.0.0.1"


async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter, delay: float) -> None:
    on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue(maxsize=1000)

    async def take() -> None:
        with contextlib.suppress(OSError):
            while data := await source.read(1 << 16):
                await on_the_way.put((time.monotonic() + delay, data))
        await on_the_way.put((time.monotonic() + delay, b""))

    taking = asyncio.create_task(take())
    with contextlib.suppress(OSError), contextlib.closing(sink):
        while True:
            due, data = await on_the_way.get()
            await asyncio.sleep(due - time.monotonic())
            if not data:
                break
            sink.write(data)
            await sink.drain()
    taking.cancel()


async def open_relay(port: int, delay: float, listen: int = 0) -> asyncio.base_events.Server:
    async def pass_on(from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError), contextlib.closing(to_client):
            from_server, to_server = await asyncio.open_connection(LOOPBACK, port)
            await asyncio.gather(carry(from_client, to_server, delay), carry(from_server, to_client, delay))

    return await asyncio.start_server(pass_on, LOOPBACK, listen)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", type=int, help="the server's port on 127.0.0.1")
    parser.add_argument("--listen", type=int, default=0, metavar="PORT", help="its own port (a free one)")
    parser.add_argument("--delay", type=float, default=200, metavar="MS", help="in each direction (200)")
    parser.add_argument("--seconds", type=float, default=1800, help="how long it runs (1800)")
    flags = parser.parse_args()
    relay = await open_relay(flags.port, flags.delay / 1000, flags.listen)
    print(json.dumps({"listening": f"{LOOPBACK}:{relay.sockets[0].getsockname()[1]}"}), flush=True)
    await asyncio.sleep(flags.seconds)
    relay.close()


if __name__ == "__main__":
    asyncio.run(main())
