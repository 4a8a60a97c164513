//! Tells the class of a byte with one lookup and no branch.

pub(crate) const fn byte_set(mut members: &[u8]) -> [bool; 256] {
    let mut set = [false; 256];
    while let [member, rest @ ..] = members {
        set[*member as usize] = true;
        members = rest;
    }
    set
}
