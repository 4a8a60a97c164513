//! What a released version wrote, or offered, still works.

mod formats;
mod surface;

const TABLES: [&str; 14] = [
    "pages",
    "findings",
    "links",
    "hits",
    "days",
    "fetches",
    "external",
    "traps",
    "duplicates",
    "renders",
    "differences",
    "problems",
    "history",
    "crawls",
];
