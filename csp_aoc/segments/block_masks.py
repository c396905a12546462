"""The masks of hundreds of lines at once, for fonts of up to seven segments.

To look up each word would take longer than to solve its line. So a block of text becomes one huge
integer, with a byte for each character and a bit in it for each wire. Three shifts then OR each
word into its last byte:

    text    b  c  d  f     c  f  |  ...
    bits    02 04 08 20 00 04 20 80
    masks   00 00 00 2e 00 00 24 80
"""

from functools import cache

MOST_SEGMENTS = 7
END_OF_A_SIDE = b"\x80"


def masks_of(block: bytes, segments: str) -> bytes | None:
    """A byte for each word, bar and LF. None unless every line has one bar, and only wires."""
    letters, to_bit, to_letter_flag = _tables(segments)
    others = block.translate(None, letters + b" \t")
    if others != b"|\n" * (len(others) // 2):
        return None
    bits = int.from_bytes(block.translate(to_bit), "little")
    is_letter = int.from_bytes(block.translate(to_letter_flag), "little")
    masks, in_one_word = bits, is_letter & is_letter << 8
    for reach in (8, 16, 32):
        masks |= masks << reach & in_one_word
        in_one_word &= in_one_word << reach
    masks ^= masks & is_letter & is_letter >> 8
    if masks.bit_count() != bits.bit_count():  # some word has a wire twice
        return None
    return masks.to_bytes(len(block), "little").translate(None, b"\0")


@cache
def _tables(segments: str) -> tuple[bytes, bytes, bytes]:
    letters = (segments + segments.upper()).encode()
    to_bit, to_letter_flag = bytearray(256), bytearray(256)
    for index, letter in enumerate(letters):
        to_bit[letter], to_letter_flag[letter] = 1 << index % len(segments), 0xFF
    to_bit[ord("|")] = to_bit[ord("\n")] = ord(END_OF_A_SIDE)
    return letters, bytes(to_bit), bytes(to_letter_flag)
