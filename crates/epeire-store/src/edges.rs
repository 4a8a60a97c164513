//! A page's links packed into one blob: for each, a byte of kind and flags, then the target as a varint.
//! An image has no `rel`, and keeps its use in the place of the first two flags.
//! A byte of the kind `POSITION` gives the position of the links that follow it.

use epeire_model::{Edge, UrlId};
use epeire_page::{ImageUse, LinkKind, LinkPosition, Rel};

const POSITION: u8 = 0x0F;

pub(crate) fn pack(edges: &[Edge]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(edges.len() * 4);
    let mut position = None;
    for edge in edges {
        if std::mem::replace(&mut position, edge.position) != edge.position {
            bytes.push(POSITION | position.map_or(0, |position| position as u8) << 4);
        }
        let flags = [edge.rel.nofollow, edge.rel.ugc, edge.rel.sponsored, edge.on_nofollow_page];
        let image = if edge.kind == LinkKind::Image { edge.image as u8 } else { 0 };
        bytes.push(
            (4..)
                .zip(flags)
                .fold(edge.kind as u8 | image << 4, |byte, (bit, set)| byte | u8::from(set) << bit),
        );
        let mut rest = edge.target.0;
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
    bytes
}

/// From its first column.
pub(crate) fn of_row(row: &rusqlite::Row) -> rusqlite::Result<Vec<Edge>> {
    let bytes = row.get_ref(0)?.as_blob()?;
    let mut edges = Vec::with_capacity(bytes.len() / 2);
    edges.extend(unpack(bytes));
    Ok(edges)
}

pub(crate) fn unpack(bytes: &[u8]) -> impl Iterator<Item = Edge> {
    let mut bytes = bytes.iter().copied();
    let mut position = None;
    std::iter::from_fn(move || {
        let mut head = bytes.next()?;
        if head & 0x0F == POSITION {
            position = LinkPosition::from_repr(head >> 4);
            head = bytes.next()?;
        }
        let mut target = 0;
        for shift in (0..32).step_by(7) {
            let byte = bytes.next()?;
            target |= u32::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                break;
            }
        }
        let bit = |n: u8| head >> n & 1 == 1;
        let kind = LinkKind::from_repr(head & 0x0F)?;
        let (rel, image) = match kind {
            LinkKind::Image => (Rel::default(), ImageUse::from_repr(head >> 4 & 0b11)?),
            _ => (Rel { nofollow: bit(4), ugc: bit(5), sponsored: bit(6) }, ImageUse::Other),
        };
        Some(Edge { target: UrlId(target), kind, rel, image, position, on_nofollow_page: bit(7) })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edges_come_back_as_they_were_packed() {
        let mut random = fastrand::Rng::with_seed(5);
        let edge = |_| {
            let kind = LinkKind::from_repr(random.u8(..=11)).unwrap();
            let (rel, image) = match kind {
                LinkKind::Image => (Rel::default(), ImageUse::from_repr(random.u8(..=2)).unwrap()),
                _ => (
                    Rel { nofollow: random.bool(), ugc: random.bool(), sponsored: random.bool() },
                    ImageUse::Other,
                ),
            };
            Edge {
                target: UrlId(random.u32(..) >> random.u32(..32)),
                kind,
                rel,
                image,
                position: LinkPosition::from_repr(random.u8(..=6)),
                on_nofollow_page: random.bool(),
            }
        };
        let edges: Vec<Edge> = (0..2000).map(edge).collect();
        assert_eq!(unpack(&pack(&edges)).collect::<Vec<_>>(), edges);
    }
}
