//! Tells the class of bytes with no branch for each.

pub(crate) const fn byte_set(mut members: &[u8]) -> [bool; 256] {
    let mut set = [false; 256];
    while let [member, rest @ ..] = members {
        set[*member as usize] = true;
        members = rest;
    }
    set
}

/// For runs that are mostly short, where a call to `memchr` costs more than the search.
#[inline(always)]
pub(crate) fn find_any<const N: usize>(bytes: &[u8], wanted: [u8; N]) -> Option<usize> {
    let is_wanted = |byte: u8| wanted.iter().fold(false, |is_one, &one| is_one | (byte == one));
    let (blocks, rest) = bytes.as_chunks::<16>();
    for (number, block) in blocks.iter().enumerate() {
        // The compiler makes vector instructions of this.
        let found = u128::from_le_bytes(block.map(|byte| if is_wanted(byte) { 0xFF } else { 0 }));
        if found != 0 {
            return Some(16 * number + found.trailing_zeros() as usize / 8);
        }
    }
    rest.iter().position(|&byte| is_wanted(byte)).map(|at| bytes.len() - rest.len() + at)
}
