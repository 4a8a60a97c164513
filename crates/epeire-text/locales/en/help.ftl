heading-usage = Usage:
heading-examples = Examples:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-everywhere = For every command
heading-scope = Scope
heading-pace = Pace

## Everywhere
about-epeire = Shows a site as Googlebot sees it: may a bot crawl each URL, and would it be indexed?
example-epeire = epeire crawl https://www.example.com
help-help = Show this help
help-version = Show the version
help-project = The project's folder (default: the only *.epeire here; for a crawl, <host>.epeire)
help-format = table (default), json, jsonl, csv, xlsx or parquet; junit for audit and robots lint
help-lang = en or fr (default: the system's language)
help-quiet = No progress and no remarks
help-verbose = Name each URL as it is fetched
help-output = Write to this file, in the format that its name ends with
help-separator = The CSV separator: "," (default), or ";" for Excel in most of Europe
help-as = The bot whose rules apply (default: Googlebot)

## crawl
about-crawl = Crawl a site and give every URL a verdict. Run it again to resume an unfinished crawl, or to recrawl
example-crawl =
    epeire crawl www.example.com
    epeire crawl https://www.example.com --max-pages 500 --rate 2
help-start = The start URLs (default: those of the last crawl)
help-resume = Continue the latest crawl even if it ended at a limit
help-restart = Discard an unfinished crawl and start again
help-unset = Remove a setting from the project's epeire.toml
help-sitemap = Read this sitemap too (repeatable)
help-max-pages = Stop after this many pages; their resources are not counted
help-max-depth = Fetch only pages within this many clicks of a start URL
help-pace = auto (default: from 2 up to 10 requests a second), googlebot (one every 3 s), or max, for a server of your own
help-rate = At most this many requests per second to a host, at any pace
help-concurrency = At most this many concurrent requests to a host (default: 4; 1 at googlebot, 16 at max)
help-timeout = The time allowed for a whole request (default: 30)

## export, sql
about-export = Export a table
example-export = epeire export pages -o pages.csv
help-table = pages, findings, links, images, headings, structured_data, queries, hits, visits, days, fetches, external, traps, duplicates, renders, differences, problems, history or crawls; or warc for the responses
about-sql = Query the project in SQL, read-only
example-sql = epeire sql "select url, found_on from pages where verdict = 'not-found'"
help-query = One SQLite statement, over the tables that `export` gives
help-sql-timeout = The time allowed for the query (default: 30)

## sitemap
about-sitemap = Work with sitemaps
example-sitemap = epeire sitemap list https://www.example.com
about-sitemap-list = List the URLs of a sitemap or a feed
example-sitemap-list = epeire sitemap list https://www.example.com
help-sitemap-list-source = A file, a sitemap's URL, or a site. An index on the web is followed; a local one is only listed

## robots
about-robots = Work with robots.txt
example-robots = epeire robots lint www.example.com
help-source = A robots.txt file, or a site
about-robots-test = Say whether a bot may fetch each URL, and which line decides
example-robots-test = epeire robots test robots.txt /cart /blog/ --as bingbot
help-urls = URLs or paths (default: one per line on standard input)
help-bots = A TOML file of bots to add to the catalogue (also EPEIRE_BOTS)
help-expect = Exit 1 unless every URL is "allowed", or "blocked"
about-robots-lint = Find the mistakes in a robots.txt, and fix them
example-robots-lint =
    epeire robots lint www.example.com
    epeire robots lint robots.txt --fix --write
help-fix = Print the fixed file, and list the fixes that change which URLs a bot may crawl
help-write = Save the fixed file over the original
help-robots-lint-fail-on = Exit 1 on an "error" (default), or on a "warning" too
about-robots-generate = Write a robots.txt, or make the smallest change to one
example-robots-generate =
    epeire robots generate --preset wordpress --block ai-training -o robots.txt
    epeire robots generate --from www.example.com --block GPTBot
help-preset = allow-all (default), block-all, wordpress, prestashop, drupal or joomla
help-from = Start from this file or site, and prove that no other bot's access changes
help-block = Block the site for a bot, or for a purpose: search, ai-training, ai-search, user-triggered, ads, seo-tool, other (repeatable)
help-folder = Block a folder (repeatable)
help-page = Block one page, with any query (repeatable)
help-disallow = Add a Disallow rule (repeatable)
help-allow = Add an Allow rule (repeatable)
help-robots-generate-sitemap = Declare a sitemap (repeatable)
help-robots-generate-output = Write to this file
about-robots-bots = Show each bot's access: all, some or none
example-robots-bots = epeire robots bots www.example.com
about-robots-diff = Compare two robots.txt by their effect, for every path and bot. With -p, list the crawled URLs that change
example-robots-diff = epeire robots diff www.example.com draft.txt -p www.example.com.epeire
help-old = The file or site before
help-new = The file or site after
help-robots-diff-as = Compare for this bot alone
help-robots-diff-fail-on = With "change", exit 1 unless the files are proved equivalent

## bots
about-bots = Work with the catalogue of bots
example-bots = epeire bots list
about-bots-list = List the known bots: token, purpose, whether they obey robots.txt, and how each is verified
example-bots-list = epeire bots list --format csv

## crawl: robots.txt
help-robots = Crawl under this draft, in place of the site's robots.txt
help-ignore-robots = Fetch blocked URLs too, on a site that you are asked to audit. Verdicts still follow robots.txt
help-force = Replace that file if it exists

## crawl: identity, scope, connection, recrawls
heading-connection = Connection and staging
heading-again = Recrawling
help-device = smartphone (default) or desktop
help-user-agent = The User-Agent to send, or "googlebot" for Googlebot's own (default: one that names Epeire)
help-list = Check only the URLs of this text or CSV file, and follow each redirect to its end
help-subdomains = Crawl the subdomains of the start URLs too
help-include = Fetch only URLs that match, such as ^/blog/ (repeatable)
help-exclude = Do not fetch URLs that match (repeatable)
help-check-external = Check external links, at a low rate, without crawling their sites
help-max-time = Stop after this long: seconds, or 30m, 2h
help-follow-traps = Do not cap crawl traps; set another limit with it
help-proxy = An HTTP or HTTPS proxy (also EPEIRE_PROXY), in place of HTTPS_PROXY and HTTP_PROXY; its password is not saved
help-ca-cert = Trust this certificate authority, or self-signed certificate, too
help-insecure = Go on despite a bad TLS certificate, and report it
help-resolve = Connect to this IP address for that host and port (repeatable)
help-http1 = Never use HTTP/2
help-allow-private = Let a crawl of a public site reach private IP addresses
help-basic-auth = HTTP Basic credentials, sent only to the start URLs' origins and never saved (also EPEIRE_BASIC_AUTH)
help-header = A header, sent and kept secret like --basic-auth (repeatable; also EPEIRE_HEADER, one per line)
help-cookie = A cookie, sent and kept secret like --basic-auth (repeatable; also EPEIRE_COOKIE)
help-keep = Keep only the latest N crawls, and free the space of the others
help-refetch = Download every page again, without conditional requests
help-due = Crawl only the URLs that are due, and reuse the stored results for the rest
help-budget = With --due: crawl the N URLs of highest priority, the due ones first
help-watch = Repeat --due until Ctrl-C
help-every = The pause between two crawls of --watch, such as 6h, 1d or 1w (default: 15m)

## schedule
about-schedule = Show when each URL is due for a recrawl, and why
example-schedule = epeire schedule --due
help-schedule-due = Only the URLs that are due now
help-limit = At most this many rows
help-follow-nofollow = Fetch what only nofollow links lead to, as on a staging site
heading-rendering = Rendering
help-render = Run scripts in Chrome: auto (default) where they seem to matter, always, or off. Also EPEIRE_RENDER
help-chrome = The Chrome or Chromium to use. Also EPEIRE_CHROME
help-no-sandbox = Run Chrome without its sandbox, on a system that has none. Only for sites that you trust. Also EPEIRE_NO_SANDBOX
help-tabs = Pages rendered at a time (default: two for each core, 8 at most)
help-screenshots = Keep a screenshot of each rendered page
help-compare-desktop = Also fetch each page as a desktop, and keep what differs
about-search = Search the crawled site as a search engine would, or ask why a page is not found
example-search =
    epeire search "green tea"
    epeire search '"green tea" -bags site:example.com/shop filetype:pdf'
    epeire search "green tea" --why /shop/sencha
help-search-query = Words, "a phrase", -word, site: and filetype:, together in one quoted argument
help-search-more = More words
help-search-limit = How many results to show (default: 10)
help-search-why = Say where this page ranks, or at which stage it drops out

## audit, inspect, budget, diff, extract

about-audit = Say what is wrong, why it matters, and what to fix first
example-audit = epeire audit
    epeire audit --explain redirect-chain
    epeire audit --accept orphan-page --url /offer --note "Landing page for ads"
    epeire audit --baseline known.jsonl --fail-on error --format junit
help-audit-check = Only these checks, in more detail
help-audit-severity = Only this severity and above: notice, warning or error
help-audit-segment = Only the findings of this segment
help-audit-explain = Explain one check
help-audit-list = List every check, with its count or why it could not run
help-audit-fail-on = Exit 1 on a finding of this severity or above
help-audit-baseline = Leave out the findings that this file lists
help-audit-save-baseline = Write today's findings to this file, for --baseline
about-inspect = Inspect one URL: crawling, indexing, links and bot hits
example-inspect = epeire inspect /shop/sencha
    epeire inspect https://www.example.com/page --live
help-inspect-url = A URL, or a path of the crawled site
help-inspect-live = Fetch it now, which is the default with no project
about-recheck = Fetch a few URLs again after a fix, and say which findings are gone
example-recheck = epeire recheck /shop/sencha /about
help-recheck-urls = URLs or paths of the crawled site, 50 at most
about-mcp = Serve the projects to an AI assistant, by MCP on standard input and output
example-mcp = epeire mcp ~/audits
    epeire mcp ~/audits --allow-crawl https://www.example.com
help-mcp-folder = The folder that holds the projects (default: this one)
help-allow-crawl = Let the assistant crawl and recheck this site. Repeat for several. Without it, the tools only read
about-budget = Say whether crawl budget matters, and where it is wasted
example-budget = epeire budget -o waste.xlsx
about-diff = Compare two crawls, or two projects
example-diff = epeire diff
    epeire diff www.example.com.epeire staging.example.com.epeire --live
help-diff-old = A project, or the number of a crawl (default: the one before last)
help-diff-new = A project, or the number of a crawl (default: the last)
help-diff-map = Read the old host as the new one (default: those of the start URLs)
help-diff-live = Request from the new site the old pages that its crawl did not find
about-extract = Run CSS selectors or regular expressions over the stored pages
example-extract = epeire extract --css .price -o prices.csv
    epeire extract --regex "GTM-\w+" --count
help-extract-css = Give the text of each element that matches
help-extract-regex = Give each match in the HTML, or its first group
help-extract-attr = Give this attribute of the elements instead
help-extract-html = Give the HTML of the elements instead
help-extract-count = Count the matches of every page, also where there is none
help-extract-raw = Read the raw HTML of pages that were rendered
help-extract-include = Only the URLs that match
about-sitemap-generate = Write a sitemap of the crawl's indexable pages
example-sitemap-generate = epeire sitemap generate -o sitemap.xml
help-sitemap-generate-output = The file, or the index if there are several; .gz compresses
help-sitemap-generate-base = Where the files will be served (default: the site's root)

## logs

heading-verification = Verification
about-logs = See in a server's logs what the real bots did
example-logs = epeire logs import access.log --site https://www.example.com
about-logs-import = Read access logs, keep the crawlers' hits, and verify them
example-logs-import = epeire logs import /var/log/nginx --site https://www.example.com
help-logs-import-files = Files or folders, compressed or not (default: standard input)
help-logs-import-site = The site, for lines that do not name it (default: the project's)
help-logs-import-log-format = For a layout that is not recognised: the server's LogFormat, log_format or #Fields line
help-logs-import-timezone = For times that name no zone, such as HAProxy's
help-logs-import-captures = HAProxy's captured headers, in order: host, referer, user-agent, x-forwarded-for, other
help-ranges = The folder of the operators' IP ranges (default: that of `bots update`)
help-dns = No DNS lookup, or this server (default: the system's)
help-trusted-proxy = A proxy of yours, whose X-Forwarded-For is trusted
about-logs-report = Count the bots' hits, and compare them with the crawl
example-logs-report = epeire logs report --since 2026-09-01 --bot bingbot
help-since = From this day or time on, in UTC
help-until = Up to this day or time, the day included
help-bot = Only this bot
help-logs-report-segment = Only the URLs of this segment
about-logs-replay = Run a draft robots.txt over the real hits
example-logs-replay = epeire logs replay draft.txt
help-logs-replay-draft = The robots.txt to try
about-logs-verify = Verify the stored hits again, without their logs
example-logs-verify = epeire logs verify --dns off
about-bots-update = Download the operators' IP ranges, and keep dated copies
example-bots-update = epeire bots update
help-bots-update-names = Only the lists of these bots
help-bots-update-ranges = Keep them in this folder
help-bots-update-mirror = Download them from this URL, under the names of their files
about-bots-verify = Say which crawler an IP address belongs to
example-bots-verify = epeire bots verify 66.249.66.1
help-bots-verify-address = An IPv4 or IPv6 address
help-bots-verify-as = The bot that it claims to be

## serve, report and demo

about-serve = Open the web UI, on this machine alone. With no project, it offers to crawl a site
example-serve = epeire serve
    epeire serve -p www.example.com.epeire --port 8080 --no-open
help-port = Listen on this port of 127.0.0.1 (default: 7373, or else a free one)
help-no-open = Only print the URL, and open no browser
about-report = Write a report for a client: HTML, PDF, Word or Excel
example-report = epeire report
    epeire report -o audit.pdf --lang fr --title "Audit SEO" --author "Mon agence" --logo logo.png
help-report-output = A file ending in .html, .pdf, .docx or .xlsx, or - (default: report.html)
help-title = The report's title
help-author = The report's author
help-logo = A PNG, JPEG, GIF, WebP or SVG image, of 2 MB at most
about-demo = Crawl and audit a built-in shop with fictional logs, offline, then open the web UI
example-demo = epeire demo
    epeire demo --no-open
help-demo-no-open = Print the summary and exit

## Workers

heading-workers = Several machines
about-worker = Fetch and render for crawls that run elsewhere with --nats
example-worker = epeire worker --nats nats://broker.example.com
    epeire worker --nats tls://broker.example.com --nats-creds worker.creds --region eu-west
help-nats = The NATS server, as nats://[USER:PASSWORD@]HOST or tls://…, or several with commas (EPEIRE_NATS)
help-crawl-nats = Send all requests through the workers on this NATS server: nats://[USER:PASSWORD@]HOST or tls://… (EPEIRE_NATS)
help-nats-creds = A NATS .creds file, or one with an NKey's seed
help-nats-ca = The authority that signed the NATS server's certificate
help-nats-cert = A certificate to show to the NATS server
help-nats-key = That certificate's key
help-region = Fetch a host, *.domain or * from the workers of a region (repeatable)
help-region-fallback = If that region has no worker: any other (default), wait, or another region
help-worker-region = Where this worker is, such as eu-west (default: default)
help-worker-name = Its name in progress and in the table fetches (default: the machine's, with the process id)
help-worker-concurrency = Requests at a time, for all crawls together (default: 16)
help-worker-render = auto (default) renders if Chrome is found, off never, always refuses to start without it
help-worker-allow-private = Let crawls reach private IP addresses from this machine

## Installing

about-completions = Print the script that completes Epeire's commands in a shell
example-completions = epeire completions bash > ~/.local/share/bash-completion/completions/epeire
help-shell = bash, elvish, fish, powershell or zsh
about-man = Print the manual page, or write one for each command
example-man = epeire man ~/.local/share/man/man1
help-man-folder = Write the pages into this folder

help-crawl = The crawl to read: its number, "site" (the latest finished crawl of the site) or "latest"
help-robots-bots-live = Also request the start page under each bot's name, to find a firewall that contradicts robots.txt
about-logs-list = List the imported logs
example-logs-list = epeire logs list
about-logs-remove = Remove imported logs. Requests that other logs have too are kept
example-logs-remove = epeire logs remove 3
help-logs-remove-ids = Their numbers in `logs list`
about-logs-urls = List the URLs that bots requested, by hits
example-logs-urls = epeire logs urls --bot Googlebot --status errors -o errors.csv
help-logs-urls-status = Only this status: 404, 4xx, errors or redirects
help-logs-urls-class = Only this class of the budget, such as parameter or unknown
help-logs-urls-waste = Only the classes that are waste
help-logs-urls-pattern = Only this URL pattern, as `budget` names it
help-logs-urls-contains = Only the URLs that contain this text
help-notify = Tell of a regression, and of its end, to a webhook or by smtp:// (or EPEIRE_NOTIFY). Never saved
about-redirects = Propose a redirect for each old URL, and write the rules for a server
example-redirects = epeire redirects old.epeire new.epeire -o map.csv
    epeire redirects map.csv new.epeire --server nginx -o redirects.conf
help-redirects-old = A project, the number of a crawl, a list of old URLs, or a map that you have edited (default: the crawl before last)
help-redirects-new = A project, or the number of a crawl (default: the last)
help-redirects-map = Read the old host as the new one (default: those of the start URLs)
help-redirects-live = Request the old URLs from the new site first, and leave out those that still answer
help-redirects-server = Write rules for nginx, apache, netlify or cloudflare
help-redirects-confidence = Keep only the targets of this confidence or better: low, medium or high
help-redirects-patterns = Write one rule for a whole folder, where that takes no live page
help-redirects-target-origin = The new site's public address, to put before each target
