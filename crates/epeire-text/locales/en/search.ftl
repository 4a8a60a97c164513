## Results

search-indexing = Building the search index for this crawl…
search-index-elsewhere = Another Epeire process is building the search index. Waiting for it…
search-total = { $total ->
        [0] No result
        [one] 1 result
       *[other] { $total } results
    } among { $size ->
        [one] 1 indexed URL
       *[other] { $size } indexed URLs
    }.
search-partial = No page has all the words, so these have some. { $found }
search-missing = Missing: { $words }
search-suggestion = Did you mean: { $query }
search-cut = Only the first { $limit } words of the query are used.
search-not-google = This ranking is Epeire's, not Google's.

## Why a result has no snippet

withheld-blocked = No description: the page is blocked by { $reason }. It is found only by its URL and the links to it.
withheld-forbidden = No snippet: { $declaration }
withheld-unquotable = No snippet: data-nosnippet covers all the page's text.
withheld-unread-pdf = No snippet: { $pdf }. The PDF is found only by its URL and the links to it.
withheld-no-text = No snippet: the page has no text of its own that Epeire can read.
pdf-encrypted = this PDF needs a password
pdf-broken = this PDF is broken, or needs over 1 GB to be read
pdf-too-slow = this PDF could not be read within { $seconds } s

## Where a page stands

standing-unknown = This URL is unknown: no link or sitemap in the crawl leads to it. Check its spelling, then add a link to it.
standing-blocked = The page is blocked by { $reason }. Its text is not read. { $rank ->
    [null] Neither its URL nor the links to it match the query
   *[other] Its URL and the links to it give it rank { $rank }
    }.
standing-not-indexed = The page is not indexed. { $verdict }: { $reason }
standing-not-a-page = This URL is an image, a video or an embedded file, and only pages and documents are searched.
standing-filtered = The page is indexed, but { $operator } excludes it.
standing-excluded = The page is indexed, but contains words that the query excludes: { $words }
standing-lacks-words = The page is indexed, but lacks these words outside its menus and repeated blocks: { $words }{ $rank ->
        [null] { "" }
       *[other] . No page has them all, and it ranks { $rank }.
    }
standing-empty-query = The page is indexed, but the query has no word to look for.
standing-ranked = The page ranks { $rank } of { $total }.
part-title = title
part-headings = headings
part-text = text
part-description = description
part-anchors = anchors
part-address = URL
standing-unread-pdf = The PDF's text is not searched: { $pdf }.
