## A few URLs, fetched again after a fix
recheck-state-new = New
recheck-state-remains = Still there
recheck-state-reduced = On fewer pages
recheck-state-not-checked = Not checked: needs a whole crawl
recheck-state-gone = Gone
recheck-url = { $url } is now: { $verdict }
recheck-no-page = { $url } is no longer reached: no page that can be crawled links to it, and no sitemap lists it.
recheck-file = { $url } was read again.
recheck-elsewhere = On other URLs: { $new } new, { $gone } gone. `epeire diff` lists them.
    .ui = On other URLs: { $new } new, { $gone } gone. The comparison of crawls lists them.
recheck-reduced = Pages concerned: { $after }, down from { $before }. Crawl the site to check those that were not fetched again.
recheck-totals = Recheck of { $time }, against the last whole crawl: { $gone } gone, { $left } still there, { $new } new, { $unchecked } not checked.
recheck-other-pages = If you made a fix on another page, such as a link to an orphan page, recheck that page too.
recheck-needs-crawl = A recheck needs a finished crawl of the site, with no unfinished one after it. Crawl the site first.
recheck-count = A recheck takes 1 to { $limit } URLs. For more, crawl the site again.
recheck-unknown-url = The crawl does not have { $url }. The nearest URL is { $nearest }. For a new page, recheck the page that links to it.
recheck-needs-secrets = The site was crawled with a password, a cookie or a token, which is never saved. Give it again for the recheck.
recheck-failed = The recheck failed, and the audit is unchanged. { $cause }
recheck-none = No URL has been rechecked since the last crawl.
caveat-recheck = This is a recheck of { $count ->
        [one] 1 URL
       *[other] { $count } URLs
    }. The rest of the site is shown as the crawl before it found it.
ui-recheck = Recheck URLs
ui-do-recheck = Recheck
ui-last-recheck = Last recheck
ui-recheck-help = After a fix, name the pages that you changed. Epeire fetches them again, says which findings are gone, and updates the audit.
