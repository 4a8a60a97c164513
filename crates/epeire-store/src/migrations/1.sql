-- Times are Unix seconds. JSON columns hold the types of the same name in this crate or epeire-page.

-- No index on the text: writers resolve it through a map of hashes in memory, 25 times as fast.
CREATE TABLE urls (id INTEGER PRIMARY KEY, url TEXT NOT NULL) STRICT;

CREATE TABLE hosts (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT;

CREATE TABLE crawl_log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    started_at INTEGER NOT NULL,
    ended_at INTEGER, -- null while unfinished
    plan TEXT NOT NULL,
    stop TEXT, -- why the last run ended early
    analysis INTEGER -- the version of the rules behind its verdicts; null if it has none
) STRICT;

-- Every URL that a crawl knows, with the best way found to reach it. This is the queue.
CREATE TABLE frontier (
    crawl INTEGER NOT NULL,
    url INTEGER NOT NULL,
    host INTEGER NOT NULL,
    state INTEGER NOT NULL,
    depth INTEGER NOT NULL,
    hops INTEGER NOT NULL,
    flags INTEGER NOT NULL,
    PRIMARY KEY (crawl, url)
) STRICT, WITHOUT ROWID;
CREATE INDEX queue ON frontier (crawl, host, depth, url) WHERE state = 0;

CREATE TABLE responses (
    crawl INTEGER NOT NULL,
    url INTEGER NOT NULL,
    fetched_at INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    status INTEGER,
    failure TEXT,
    protocol TEXT,
    first_byte_ms INTEGER,
    total_ms INTEGER NOT NULL,
    content_type TEXT,
    media INTEGER NOT NULL,
    size INTEGER NOT NULL,
    cut INTEGER NOT NULL,
    sets_cookie INTEGER NOT NULL,
    status_with_cookie INTEGER,
    redirect_to INTEGER,
    canonical INTEGER,
    document INTEGER,
    body INTEGER,
    headers TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX response_of_url ON responses (crawl, url);

-- What was read from a response. `edges` comes early so that graph passes skip the long columns.
CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    title TEXT,
    words INTEGER,
    fingerprint BLOB,
    edges BLOB NOT NULL,
    facts TEXT NOT NULL,
    anchors BLOB NOT NULL
) STRICT;

-- Each distinct body once, as one zstd frame.
CREATE TABLE bodies (id INTEGER PRIMARY KEY, hash BLOB NOT NULL UNIQUE, content BLOB NOT NULL) STRICT;

-- One row for each reading, so the last one of an origin is in force.
CREATE TABLE robots_files (
    id INTEGER PRIMARY KEY,
    crawl INTEGER NOT NULL,
    origin TEXT NOT NULL,
    fetched_at INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    content BLOB NOT NULL
) STRICT;

CREATE TABLE sitemap_files (
    crawl INTEGER NOT NULL,
    url INTEGER NOT NULL,
    declared INTEGER NOT NULL, -- false for a guess at /sitemap.xml
    parent INTEGER, -- the index that lists it, or the sitemap that redirects to it
    outcome TEXT, -- null until it is read
    body INTEGER,
    PRIMARY KEY (crawl, url)
) STRICT, WITHOUT ROWID;

CREATE TABLE sitemap_entries (
    crawl INTEGER NOT NULL,
    url INTEGER NOT NULL,
    sitemap INTEGER NOT NULL,
    lastmod TEXT,
    modified_at INTEGER,
    alternates TEXT,
    PRIMARY KEY (crawl, url, sitemap)
) STRICT, WITHOUT ROWID;

-- Derived: analysis rewrites a crawl's rows from the tables above.
CREATE TABLE verdicts (
    crawl INTEGER NOT NULL,
    url INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    reason TEXT NOT NULL,
    depth INTEGER,
    inlinks INTEGER NOT NULL,
    found_on INTEGER,
    in_sitemap INTEGER,
    PRIMARY KEY (crawl, url)
) STRICT, WITHOUT ROWID;
