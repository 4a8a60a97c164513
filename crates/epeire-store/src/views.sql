-- The tables that `epeire export` and `epeire sql` promise. They are made anew for each connection,
-- so they can change without a migration.

CREATE TEMP VIEW latest AS SELECT max(id) AS crawl FROM crawl_log;

CREATE TEMP VIEW pages AS
SELECT
    u.url,
    iif(f.flags & {PAGE}, 'page', 'resource') AS role,
    r.status,
    v.verdict,
    explain_reason(v.reason) AS reason,
    v.depth,
    d.title,
    (SELECT url FROM urls WHERE id = r.canonical) AS canonical,
    (SELECT url FROM urls WHERE id = r.redirect_to) AS redirect_to,
    r.content_type,
    v.in_sitemap,
    v.inlinks,
    v.reason ->> 'code' AS reason_code,
    (SELECT url FROM urls WHERE id = v.found_on) AS found_on,
    d.facts ->> 'description' AS description,
    (SELECT value ->> 'text' FROM json_each(d.facts, '$.headings') WHERE value ->> 'level' = 1) AS h1,
    d.facts ->> 'language' AS language,
    d.words,
    iif(r.status IS NULL, NULL, r.size) AS bytes
FROM frontier f
JOIN urls u ON u.id = f.url
LEFT JOIN verdicts v ON v.crawl = f.crawl AND v.url = f.url
LEFT JOIN responses r ON r.crawl = f.crawl AND r.url = f.url
LEFT JOIN documents d ON d.id = r.document
WHERE f.crawl = (SELECT crawl FROM latest) AND f.state <> {OUTSIDE};

-- The links inside a file that is only embedded, such as an error page served for an image, do not count.
CREATE TEMP VIEW link_sources AS
SELECT u.url, r.document
FROM responses r
JOIN frontier f ON f.crawl = r.crawl AND f.url = r.url
JOIN urls u ON u.id = r.url
WHERE r.crawl = (SELECT crawl FROM latest) AND f.state <> {OUTSIDE} AND (f.flags & {DOCUMENT} OR r.status >= 300);

CREATE TEMP VIEW links AS
SELECT s.url AS source, {LINK_COLUMNS}
FROM link_sources s {LINK_JOIN};
