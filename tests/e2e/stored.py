"""Reads a database as docs/contributor/database.md describes it, with none of the program's code."""

import sqlite3

import zstandard


def decompressed(frame, base=b""):
    dictionary = zstandard.ZstdCompressionDict(base, dict_type=zstandard.DICT_TYPE_RAWCONTENT) if base else None
    return zstandard.ZstdDecompressor(dict_data=dictionary).decompress(frame)


def connect(file):
    """Its queries can call compressed(text), decompressed(blob) and snapshot(entry)."""
    database = sqlite3.connect(file, isolation_level=None)

    def snapshot(entry):
        ((base, frame),) = database.execute("SELECT base, state FROM snapshots WHERE entry = ?", [entry])
        return decompressed(frame, snapshot(base) if base else b"")

    database.create_function("compressed", 1, lambda text: zstandard.compress(text.encode()))
    database.create_function("decompressed", 1, lambda frame: decompressed(frame).decode())
    database.create_function("snapshot", 1, lambda entry: snapshot(entry).decode())
    return database


def dump(database):
    """Every row, and every compressed text in the clear, so that a search of it finds what is there."""
    texts = """SELECT decompressed(body) FROM journal UNION ALL SELECT snapshot(entry) FROM snapshots
               UNION ALL SELECT decompressed(receipt) FROM sheets"""
    return [*database.iterdump(), *(text for (text,) in database.execute(texts))]
