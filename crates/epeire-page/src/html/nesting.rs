//! As much of the stack of open elements as the facts depend on, in linear time.
//!
//! A full tree builder is quadratic in the depth of nesting and three times slower on usual pages.

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::zones::Zone;

/// What holds for everything inside an element.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// In SVG or MathML.
    pub foreign: bool,
    /// In a `<template>`: nothing here is part of the page.
    pub inert: bool,
    /// In the title, description, script or style of a drawing.
    pub unseen: bool,
    pub zone: Zone,
    pub position: crate::LinkPosition,
}

struct Open {
    name: u64,
    context: Context,
    /// Once it is indexed, the depth of the next one out with the same name.
    namesake: Option<usize>,
}

#[derive(Default)]
pub(super) struct Nesting {
    open: Vec<Open>,
    /// For each name, the greatest depth at which it is open.
    depths: FxHashMap<u64, Option<usize>>,
    /// How many of the open elements are in `depths`. Most are closed in order, before any is looked up.
    indexed: usize,
    pub context: Context,
}

#[inline]
fn key(name: &[u8]) -> u64 {
    // Any heading's end tag closes any heading.
    let name = if matches!(name, [b'h', b'1'..=b'6']) { b"h1" } else { name };
    if name.len() <= 8 { name.iter().fold(0, |key, &byte| key << 8 | u64::from(byte)) } else { xxh3_64(name) }
}

impl Nesting {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn open(&mut self, name: &[u8], context: Context) {
        self.open.push(Open { name: key(name), context, namesake: None });
        self.context = context;
    }

    fn innermost(&mut self, name: &[u8]) -> Option<usize> {
        let name = key(name);
        if self.open.last()?.name == name {
            return Some(self.open.len() - 1);
        }
        for (depth, open) in self.open.iter_mut().enumerate().skip(self.indexed) {
            open.namesake = self.depths.entry(open.name).or_default().replace(depth);
        }
        self.indexed = self.open.len();
        *self.depths.get(&name)?
    }

    pub fn is_open(&mut self, name: &[u8]) -> bool {
        self.innermost(name).is_some()
    }

    /// Closes the innermost element of this name with all it holds. Returns false if there is none.
    pub fn close(&mut self, name: &[u8]) -> bool {
        let Some(depth) = self.innermost(name) else { return false };
        // An end tag does not reach out of a template.
        if self.context.inert && self.innermost(b"template") > Some(depth) {
            return false;
        }
        self.close_down_to(depth);
        true
    }

    pub fn close_down_to(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(closed) = self.open.pop()
        {
            if self.indexed > self.open.len() {
                self.indexed = self.open.len();
                self.depths.insert(closed.name, closed.namesake);
            }
        }
        self.context = self.open.last().map(|open| open.context).unwrap_or_default();
    }

    pub fn leave_foreign_content(&mut self) {
        self.close_down_to(self.open.iter().rposition(|open| !open.context.foreign).map_or(0, |at| at + 1));
    }
}
