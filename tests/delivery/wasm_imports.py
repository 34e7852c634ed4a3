"""Reads from the interpreter's wasm which modules its C code imports by name."""

import re

# Each takes the module's name as a C string.
IMPORTERS = ("PyImport_ImportModule", "PyImport_ImportModuleAttrString", "PyCapsule_Import")
EXPORTS, CODE, DATA = 7, 10, 11
CALL, CONSTANT = b"\x10", b"\x41"
# The arguments are pushed within this many bytes before the call.
REACH = 22


def number(wasm, at):
    """An unsigned LEB128 number, and the place after it."""
    value = shift = 0
    while True:
        value |= (wasm[at] & 127) << shift
        at, shift = at + 1, shift + 7
        if wasm[at - 1] < 128:
            return value, at


def sized(wasm, at):
    size, at = number(wasm, at)
    return wasm[at : at + size], at + size


def sections_of(wasm):
    sections, at = {}, 8
    while at < len(wasm):
        kind = wasm[at]
        sections[kind], at = sized(wasm, at + 1)
    return sections


def calls_to_importers(exports):
    count, at = number(exports, 0)
    for _ in range(count):
        name, at = sized(exports, at)
        index_at, (_, at) = at + 1, number(exports, at + 1)
        if name.decode() in IMPORTERS:
            yield CALL + exports[index_at:at]


def memory_of(data):
    memory, (count, at) = bytearray(), number(data, 0)
    for _ in range(count):
        assert data[at : at + 2] == b"\0" + CONSTANT, "a segment has no fixed address"
        address, at = number(data, at + 2)
        content, at = sized(data, at + 1)
        memory += bytes(address - len(memory)) + content
    return memory


def names_given_to_importers(wasm):
    """A few are other texts that lie near a call."""
    sections = sections_of(wasm)
    code, memory, names = sections[CODE], memory_of(sections[DATA]), set()
    for call in calls_to_importers(sections[EXPORTS]):
        for found in re.finditer(re.escape(call), code):
            for at in range(found.start() - REACH, found.start()):
                if code[at : at + 1] == CONSTANT:
                    address, _ = number(code, at + 1)
                    names.add(memory[address : address + 60].partition(b"\0")[0].decode("latin-1"))
    return names
