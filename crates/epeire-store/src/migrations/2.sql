-- Who fetched each response. Null if the crawl did so itself.
ALTER TABLE responses ADD COLUMN worker TEXT;
