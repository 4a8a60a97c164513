## While a crawl runs
crawl-inherited = Settings from { $path }: { $settings } (--unset NAME drops one)
crawl-over-http = HTTPS does not answer, so the crawl starts at { $url }
crawl-resuming = Resuming the crawl that began at { $started }.
settings-comment = `epeire crawl` repeats these settings. Each has the name of its flag; a flag wins, and is saved here.
progress = { $fetched } fetched, { $queued } queued, { $rate } URL/s{ $braking ->
        [true] { " " }(slowed down to spare the server)
       *[other] { "" }
    }
progress-analysing = Working out the verdicts
notice-adopted = The start URL redirects to { $url }. That is the same site, so the crawl goes on there.
notice-retrying-robots = { $url }: { $failure }. Trying again for about 15 s.
notice-went-down = { $host } has stopped answering normally ({ $failure }). Waiting for it, a minute at most.
notice-came-back = { $host } answers again. What failed meanwhile is tried afresh.

## Why a crawl is left unfinished
stop-interrupted = Interrupted. The work so far is saved: the same command goes on from here.
stop-robots-unreachable = { $origin }/robots.txt could not be read ({ $failure }). Without it Googlebot crawls nothing there, and neither does Epeire.
stop-site-down = { $host } is down, or refuses Epeire ({ $failure }). The URLs that remain are not counted as broken.
stop-start-refused = No page could be read: { $url } gave { $failure }.
stop-start-leaves-site = { $url } redirects to another site, { $target }. To crawl that one, give it as the start URL.
advice-dns = Check the spelling of the address, and this computer's connection.
advice-tls = Check the site's certificate, and that it speaks HTTPS on this port.
advice-timeout = Run the same command again to go on, with a longer --timeout if the site is just slow.
advice-password = The site asks for a password, which keeps Googlebot out too.
advice-firewall = A firewall may be refusing this crawler, which says nothing of Googlebot. Let this computer through, or lower --rate, then run the same command to go on.
advice-later = Once the site answers, run the same command to go on.

## The summary
summary-title = Crawl of { $start }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    } as { $bot }: { $state ->
        [complete] complete
        [incomplete] incomplete
       *[other] unfinished
    }
summary-pages = Pages
summary-resources = Resources
summary-total = Total
summary-gap = { $count ->
        [one] 1 URL was
       *[other] { $count } URLs were
    } not fetched: { $reason }
summary-next = Next:
next-resume = Go further
next-why = Why each of the other pages is left out, and where it is linked from
next-export = Every URL with its verdict, for a spreadsheet
note-start = Start URL { $url }: { $reason }
note-skipped = { $total ->
        [one] 1 URL was
       *[other] { $total } URLs were
    } skipped. The leading reason, for { $count }: { $reason }
note-listed-outside = { $count ->
        [one] 1 URL in the sitemaps is
       *[other] { $count } URLs in the sitemaps are
    } on another host and out of scope, such as { $example }
note-robots = { $origin }/robots.txt: { $robots }
note-sitemaps = { $count ->
        [one] 1 sitemap was
       *[other] { $count } sitemaps were
    } read, with { $entries ->
        [one] 1 URL
       *[other] { $entries } URLs
    }
note-no-sitemap = No sitemap in robots.txt or at /sitemap.xml (--sitemap names one)
note-sitemap-failed = Sitemap { $url } could not be read: { $sitemap }
note-sitemap-defect = Sitemap { $url }: { $defect }
note-more-sitemap-faults = { $count ->
        [one] 1 more sitemap fault
       *[other] { $count } more sitemap faults
    }: `epeire sitemap list` shows them all
note-sitemaps-unread = { $count ->
        [one] 1 sitemap was
       *[other] { $count } sitemaps were
    } left unread at the limit
note-cut = { $count ->
        [one] 1 document is
       *[other] { $count } documents are
    } cut at Googlebot's size limit (2 MB, or 64 MB for a PDF), such as { $example }
note-no-verdicts = The latest crawl has no verdicts yet, and the project is in use or read-only. These are the rows so far.
note-unfinished = The latest crawl is unfinished. `epeire crawl` goes on with it.
sitemap-bad-dates = Sitemap { $url }: { $count ->
        [one] 1 lastmod is
       *[other] { $count } lastmod values are
    } no W3C date (2026-09-15), such as "{ $example }"
notice-crawl-delay = { $origin }/robots.txt has a Crawl-delay that applies: one request every { $seconds } s.
note-draft = This crawl follows the draft { $name }, not the site's own robots.txt.
note-robots-ignored = This crawl ignores robots.txt (--ignore-robots): blocked URLs were fetched, and keep their verdict.
