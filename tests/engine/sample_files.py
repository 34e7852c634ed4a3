"""One small game, written out in every format by the formats' own descriptions."""

import struct
from math import cos, sin, sqrt

ROWS = ["...*", "....", "...*"]
MINES = [(3, 0), (3, 2)]
# A reveal, a flag, and a second reveal, which wins after 1.04 s.
EVENTS = [
    (0, "lc", 8, 8),
    (0, "lr", 8, 8),
    (300, "mv", 50, 10),
    (400, "rc", 56, 8),
    (450, "rr", 56, 8),
    (1000, "lc", 56, 24),
    (1040, "lr", 56, 24),
]
CODES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5}
NAME = b"Ada\xcd\xe6Private"
PLACES = bytes(value for place in MINES for value in place)


def avf():
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 145}
    mines = bytes(value + 1 for place in MINES for value in place[::-1])
    events = b"".join(
        bytes([codes[kind], 0, time // 1000 + 1, x, time % 1000 // 10, 0, 0, y])
        for time, kind, x, y in EVENTS
    )
    stamp = b"[x\x7f.[3|W4H3M2|1.1.2027.1:1:1:1|1.1:1:2:1|B2T2.04]....."
    footer = bytes(8) + b"cs=" + bytes(16) + b"\r" + NAME + b"\rMinesweeper Arbiter 0.52.3. "
    return b"4....\6\3\2\0\2" + mines + stamp + events + footer


def evf(version, mode=0, toggles=False):
    codes = {**CODES, "lc": 10, "lr": 10, "rc": 11, "rr": 11} if toggles else CODES
    head = (
        bytes([version, 0x88]) + bytes(version >= 3) + struct.pack(">BBHBHH", 3, 4, 2, 16, mode, 2)
    )
    if version < 4:
        events = b"".join(struct.pack(">IHH", codes[k] << 24 | t, x, y) for t, k, x, y in EVENTS)
        return (
            head
            + b"\0\4\x10"
            + (NAME + b"\0") * (7 + (version >= 2))
            + b"\x10\x10"
            + events
            + b"\xff"
        )
    events = b"".join(
        struct.pack(">BHBBhh", 255, time - before[0], codes[kind], 0, x - before[2], y - before[3])
        + b"\x64\0\1\1\xc8\0\x27\x10........\xc9\0\x27\x10text\0"
        for (time, kind, x, y), before in zip(EVENTS, [(0, "", 0, 0), *EVENTS], strict=False)
    )
    texts = (NAME + b"\0") * 6 + b"\0\2id"
    return head + bytes(22) + texts + b"\x10\x10\0\1name\0" + events + b"\x52\0\0\0\0"


def evfs(*replays):
    units = (NAME + b".evf\0" + len(replay).to_bytes(4) + replay + b"sum" for replay in replays)
    return b"\0\0\3" + b"".join(units)


def rmv(version):
    left, top = (12, 56) if version == 1 else (0, 0)
    events = b"".join(
        struct.pack(">BIhh", CODES[kind], time << 8, x + left, y + top)
        + (b"\x12\0\0" if version == 1 else b"\x1c\0\x1f")
        for time, kind, x, y in EVENTS[1:]
    )
    middle = [b"Vienna", NAME, b"....\4\3\0\2" + PLACES, b"", b"\0\0\0\3\2\0\x10"]
    sections = [b"3BV:2#", *middle] if version == 1 else [*middle, b"\0\0"]
    sections += [events + b"\x10\0\4\x10", b"sum"]
    head = b"*rmv\0" + bytes([version]) + bytes(2 + 2 * version)
    return head + struct.pack(">6HIH", *map(len, sections)) + b"".join(sections)


def mvf_samples():
    return [(time, {"lc": 1, "rc": 4}.get(kind, 0), x, y) for time, kind, x, y in EVENTS]


def mvf_early():
    samples = b"".join(
        struct.pack(">BBBHHx", time // 1000, time % 1000 // 10, buttons, x, y)
        for time, buttons, x, y in [*mvf_samples()[:-1], (1040, 1, 56, 24)]
    )
    return b"\4\3\0\2" + PLACES + bytes(2) + samples + b"\0\1\4" + NAME.ljust(100) + bytes(22)


def mvf_shuffled(width):
    a, b = sqrt(77), sqrt(1077)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)][:width]
    digits = "".join(f"{round(abs(wave) * 1e8):08}" for wave in waves)
    order = [place for digit in "0123456789" for place, d in enumerate(digits) if d == digit]
    samples = b""
    for time, buttons, x, y in mvf_samples():
        late = y + 32 << 3 | x + 32 << 14 | time << 25
        early = y << 3 | x << 12 | time % 1000 // 10 << 21 | time // 1000 << 28
        value = {0: 0, 1: 4, 4: 1}[buttons] | (late if width == 6 else early)
        stored = sum((value >> bit & 1) << place for bit, place in enumerate(order))
        samples += stored.to_bytes(width, "little")
    head = b"\x11Minesweeper Clone".ljust(27) + (b"7" if width == 6 else b"5")
    head = (head.ljust(53) + b"\4Test").ljust(71 + 12 if width == 6 else 74 + 22, b"\1")
    board = b"\0\4\3\0\2" + bytes(value + 1 for value in PLACES)
    return head + board + bytes([len(NAME)]) + NAME + b"\0\x4d\0\0\7" + samples + bytes(32)


def rawvf():
    events = "".join(f"{time / 1000:.3f} {kind} 1 1 ({x} {y}) (l)\n" for time, kind, x, y in EVENTS)
    text = "\nWidth: 4\nHeight: 3\nMines: 2\nBoard:\n000*\n0000\n000*\nEvents:\n0.000 start\n"
    return b"RawVF_Version: Rev6\nPlayer: " + NAME + (text + events + "flag 4 1\n").encode()


REPLAYS = {
    "game.avf": avf(),
    **{f"version-{version}.evf": evf(version) for version in range(5)},
    "toggles.evf": evf(3, toggles=True),
    "one.evfs": evfs(evf(4)),
    "version-1.rmv": rmv(1),
    "version-2.rmv": rmv(2),
    "early.mvf": mvf_early(),
    "middle.mvf": mvf_shuffled(5),
    "late.mvf": mvf_shuffled(6),
    "game.rawvf": rawvf(),
}
OTHERS = {"board.mbf": b"\4\3\0\2" + PLACES, "position.mine": b"4x3x2\n001F\n002H\n001H\n"}
