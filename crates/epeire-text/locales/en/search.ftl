## Results

search-indexing = Building the search index for this crawl…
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

withheld-blocked = No description: the page is blocked by { $reason }. It is found by its address and the links to it alone.
withheld-forbidden = No snippet: { $declaration }
withheld-unquotable = No snippet: data-nosnippet covers all its text.
withheld-unread-pdf = No snippet: { $pdf }. It is found by its address and the links to it alone.
withheld-no-text = No snippet: it has no text of its own that Epeire can read.
pdf-encrypted = this PDF needs a password
pdf-broken = this PDF is broken, or needs over 1 GB to be read
pdf-too-slow = this PDF could not be read within { $seconds } s

## Where a page stands

standing-unknown = It is unknown: no link or sitemap that the crawl read leads to it. Check its spelling, then link to it.
standing-blocked = It is blocked by { $reason }. Its text is not read. { $rank ->
    [null] Neither its address nor the links to it match the query
   *[other] Its address and the links to it give it rank { $rank }
    }.
standing-not-indexed = It is not indexed. { $verdict }: { $reason }
standing-not-a-page = It is an image, a video or an embedded file, and only pages and documents are searched.
standing-filtered = It is indexed, but { $operator } leaves it out.
standing-excluded = It is indexed, but has what the query excludes: { $words }
standing-lacks-words = It is indexed, but lacks these words outside its menus and repeated blocks: { $words }{ $rank ->
        [null] { "" }
       *[other] . No page has them all, and it ranks { $rank }.
    }
standing-empty-query = It is indexed, but the query has no word to look for.
standing-ranked = It ranks { $rank } of { $total }.
part-title = title
part-headings = headings
part-text = text
part-description = description
part-anchors = anchors
part-address = address
standing-unread-pdf = Its text is not searched: { $pdf }.
