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
    analysis INTEGER, -- a hash of the rules and settings behind its verdicts; null if it has none
    edition INTEGER -- drawn at random by each analysis, so that derived files can tell when they are stale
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
    pattern INTEGER NOT NULL, -- the row of `patterns` whose look-alike pages alone lead here, or 0
    turn INTEGER NOT NULL, -- lower goes first, so that no pattern takes the whole crawl
    PRIMARY KEY (crawl, url)
) STRICT, WITHOUT ROWID;
CREATE INDEX queue ON frontier (crawl, host, turn, depth, url) WHERE state = 0;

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
    headers TEXT NOT NULL,
    signature INTEGER NOT NULL, -- a hash of what it says: equal for a page that has not changed
    source INTEGER NOT NULL -- 0 fetched, 1 kept after a 304, 2 carried over with no request
) STRICT;
CREATE UNIQUE INDEX response_of_url ON responses (crawl, url);

-- What was read from a response. `edges` comes early so that graph passes skip the long columns.
CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    title TEXT,
    words INTEGER,
    fingerprint BLOB,
    echoless_fingerprint BLOB, -- for a calendar or a filtered list, without the words of its URL
    template INTEGER, -- shared by the pages of one folder that run the same scripts; null if it runs none
    edges BLOB NOT NULL,
    facts TEXT NOT NULL,
    anchors BLOB NOT NULL
) STRICT;

-- A document's text without its navigation, as one zstd frame.
CREATE TABLE texts (document INTEGER PRIMARY KEY, hash INTEGER NOT NULL, content BLOB NOT NULL) STRICT;

-- What each origin answers for a URL that cannot exist.
CREATE TABLE decoys (
    crawl INTEGER NOT NULL,
    url TEXT NOT NULL,
    status INTEGER,
    document INTEGER,
    body INTEGER,
    PRIMARY KEY (crawl, url)
) STRICT, WITHOUT ROWID;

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

-- Families of URLs in which look-alike pages lead to more of their kind.
CREATE TABLE patterns (
    crawl INTEGER NOT NULL,
    id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    first_page INTEGER NOT NULL,
    capped INTEGER NOT NULL,
    entry INTEGER, -- set by analysis: where the rest of the site leads into it
    PRIMARY KEY (crawl, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE outbound_checks (
    crawl INTEGER NOT NULL,
    url INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    result TEXT NOT NULL,
    final_url TEXT,
    found_on INTEGER, -- this and the next are set by analysis
    inlinks INTEGER,
    PRIMARY KEY (crawl, url)
) STRICT, WITHOUT ROWID;

-- The pages that were rendered. `responses` then holds what raw and rendered say together.
CREATE TABLE render_log (
    crawl INTEGER NOT NULL,
    url INTEGER NOT NULL,
    why TEXT NOT NULL,
    outcome TEXT NOT NULL,
    effect TEXT, -- the main thing that its scripts change, if any
    raw_document INTEGER, -- this and the next two are what `responses` held before
    raw_canonical INTEGER,
    raw_signature INTEGER NOT NULL,
    body INTEGER, -- the rendered HTML
    screenshot TEXT,
    comparison TEXT,
    problems TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX render_of_url ON render_log (crawl, url);

-- What a page gave when it was asked for again as a desktop.
CREATE TABLE desktop_pages (
    crawl INTEGER NOT NULL,
    url INTEGER NOT NULL,
    status INTEGER,
    failure TEXT,
    body INTEGER, -- its rendered HTML, if it was rendered
    comparison TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX desktop_page_of_url ON desktop_pages (crawl, url);

-- How each URL compares with the visit before. Written when a crawl ends.
CREATE TABLE changes (
    crawl INTEGER NOT NULL,
    url INTEGER NOT NULL,
    change TEXT NOT NULL,
    PRIMARY KEY (crawl, url)
) STRICT, WITHOUT ROWID;

-- What all visits to a URL have shown. It outlives pruned crawls.
CREATE TABLE visits (
    url INTEGER PRIMARY KEY,
    crawl INTEGER NOT NULL, -- the last finished crawl that holds a response for it
    signature INTEGER, -- null once nothing leads to it
    status INTEGER,
    visited_at INTEGER NOT NULL,
    revisits INTEGER NOT NULL,
    changes INTEGER NOT NULL,
    watched_seconds INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    lastmod INTEGER,
    lastmod_was_true INTEGER
) STRICT;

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
    final_url INTEGER, -- where its redirects end
    hops INTEGER NOT NULL,
    main_words INTEGER,
    sources TEXT NOT NULL, -- the ids of the first few pages that link to it
    segment TEXT NOT NULL,
    credited_to INTEGER, -- the page that links to this URL count for
    pagerank REAL,
    PRIMARY KEY (crawl, url)
) STRICT, WITHOUT ROWID;

-- Derived: the lines that most of a site's pages have, by their hashes.
CREATE TABLE repeated_lines (crawl INTEGER NOT NULL, hash INTEGER NOT NULL, PRIMARY KEY (crawl, hash)) STRICT, WITHOUT ROWID;

-- Derived: the pages whose main text is that of another, or nearly.
CREATE TABLE copies (
    crawl INTEGER NOT NULL,
    url INTEGER NOT NULL,
    original INTEGER NOT NULL, -- the likely canonical
    kind TEXT NOT NULL,
    similarity REAL NOT NULL,
    preference TEXT NOT NULL, -- why the other is likelier
    PRIMARY KEY (crawl, url)
) STRICT, WITHOUT ROWID;

-- What sampled probes showed, once the site itself was done.
CREATE TABLE trials (
    crawl INTEGER NOT NULL,
    url INTEGER NOT NULL,
    kind TEXT NOT NULL,
    outcome TEXT NOT NULL,
    PRIMARY KEY (crawl, url, kind)
) STRICT, WITHOUT ROWID;

-- Derived: what the checks found.
CREATE TABLE finding_log (
    crawl INTEGER NOT NULL,
    page INTEGER NOT NULL, -- the URL at fault, or 0 if it has no id
    number INTEGER NOT NULL,
    address TEXT, -- that URL, if it has no id
    check_id TEXT NOT NULL,
    severity TEXT NOT NULL,
    cause TEXT, -- shared by findings that one change would mend
    detail TEXT NOT NULL,
    sources TEXT, -- as in `verdicts`, where they are others than the pages that link to it
    source_count INTEGER NOT NULL,
    weight REAL NOT NULL,
    PRIMARY KEY (crawl, page, number)
) STRICT, WITHOUT ROWID;

-- Derived: the checks that could not run, and why.
CREATE TABLE unevaluated (
    crawl INTEGER NOT NULL,
    check_id TEXT NOT NULL,
    lack TEXT NOT NULL,
    PRIMARY KEY (crawl, check_id)
) STRICT, WITHOUT ROWID;

-- Server logs. Only the requests of crawlers are kept. Days are counted from 1970, in UTC.
CREATE TABLE log_state (id INTEGER PRIMARY KEY CHECK (id = 1), edition INTEGER NOT NULL, site TEXT) STRICT;
CREATE TABLE log_urls (id INTEGER PRIMARY KEY, url TEXT NOT NULL) STRICT;
CREATE TABLE log_day_counts (day INTEGER PRIMARY KEY, crawlers INTEGER NOT NULL, others INTEGER NOT NULL) STRICT;

-- One address that claims one crawler on one day: what is verified.
CREATE TABLE log_clients (
    id INTEGER PRIMARY KEY,
    bot TEXT NOT NULL,
    mobile INTEGER NOT NULL,
    address TEXT NOT NULL,
    day INTEGER NOT NULL,
    hits INTEGER NOT NULL,
    anonymised INTEGER NOT NULL,
    relay INTEGER NOT NULL, -- it forwards for others, in a log where that is the rule
    verification TEXT NOT NULL,
    proof TEXT NOT NULL
) STRICT;

-- No index: each reader goes through them all, and one would double the time of an import.
CREATE TABLE log_hits (
    time INTEGER NOT NULL,
    client INTEGER NOT NULL,
    url INTEGER,
    status INTEGER,
    bytes INTEGER,
    ms INTEGER
) STRICT;

-- The runs of lines that were imported, by their hashes, so that none is imported twice.
CREATE TABLE log_stretches (id INTEGER PRIMARY KEY, first INTEGER NOT NULL, lines INTEGER NOT NULL, open INTEGER NOT NULL) STRICT;
CREATE TABLE log_marks (stretch INTEGER NOT NULL, chunk INTEGER NOT NULL, marks BLOB NOT NULL, PRIMARY KEY (stretch, chunk)) STRICT;

CREATE TABLE dns_lookups (address TEXT PRIMARY KEY, names TEXT NOT NULL, time INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- Derived: the verified hits of each URL of a crawl that has any.
CREATE TABLE page_hits (
    crawl INTEGER NOT NULL,
    url INTEGER NOT NULL,
    bots INTEGER NOT NULL,
    googlebot INTEGER NOT NULL,
    latest TEXT NOT NULL, -- Googlebot's last few, newest first: time and status
    last_by_any INTEGER NOT NULL,
    PRIMARY KEY (crawl, url)
) STRICT, WITHOUT ROWID;
