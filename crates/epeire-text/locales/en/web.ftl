## The frame

ui-months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
ui-percent = { $percent }%
ui-skip = Skip to the content
ui-views = Views
ui-overview = Overview
ui-pages = Pages
ui-structure = Structure
ui-search = Search
ui-logs = Server logs
ui-robots = robots.txt
ui-compare = Compare crawls
ui-crawl = Crawl a site
ui-import = Import logs
ui-report = Client report
ui-language = Language
ui-theme = Theme
ui-theme-auto = Auto
ui-theme-light = Light
ui-theme-dark = Dark
ui-crawled-as = crawled as { $bot } on { $time }
ui-demo = Demo: fictional site, logs and traffic
ui-in-progress = A crawl or an import is running on this project. These results predate it.
ui-watch = See its progress
ui-yes = Yes
ui-no = No
ui-unknown = Unknown
ui-more = … and { $n } { $count ->
    [one] other
   *[other] others
    }
ui-paging = Pagination
ui-first = First
ui-previous = Previous
ui-next = Next
ui-last = Last
ui-page-of = Page { $page } of { $last }
ui-page-count = { $n } { $count ->
    [one] page
   *[other] pages
    }
ui-resource-count = { $n } { $count ->
    [one] resource
   *[other] resources
    }
ui-as-table = As a table
ui-day = Day
ui-day-unit = d
ui-days-a-column = { $count } days per column
ui-offline = Epeire is not responding. Start `epeire serve` again, then reload this page.

## Refusals

ui-not-found = Page not found
ui-refused = The request failed
ui-back-home = Back to the overview
ui-no-such-page = Epeire has no such view. Choose one in the menu.
ui-too-long = This URL is over 30,000 characters long. Shorten the query or the filters.
ui-foreign-host = Epeire only responds at 127.0.0.1 or localhost. Open the URL that `epeire serve` printed.
ui-foreign-request = This request came from another site, so nothing was done.
ui-stale-form = This form has expired, so nothing was done. Go back, reload the page and try again.
ui-bad-value = "{ $value }" is not a possible value of { $name }.
ui-bad-filter = "{ $value }" cannot filter the column { $name }. For numbers, write 3, >3, 2..5 or 4xx; for the rest, choose in the list.
ui-too-many-filters = A list takes { $limit } filters at most. `epeire sql` has no such limit.
ui-query-too-long = A query takes { $limit } characters at most. Shorten it.
ui-upload-broken = The form was not fully received, so nothing was done. Send it again.
ui-upload-too-large = This form takes { $megabytes } MB at most. Send something smaller, or use the command line.
ui-upload-too-many = This form takes fewer than { $limit } files. Send them as one zip.
ui-busy = A crawl or an import is under way in { $name }. Wait for it to end, or stop it.
ui-nothing-yet = Nothing to show yet
ui-no-crawl = This view needs a crawl, and there is none yet.
ui-wait-for-crawl = This view will appear when the task below has finished.

## Overview

ui-incomplete = The crawl is incomplete, so some pages may be missing.
ui-see-why = See why
ui-complete = The crawl is complete: every URL that the bot may crawl was crawled.
ui-known = Known pages
ui-known-share = { $is_a_list ->
    [true] from the list
   *[other] from links and sitemaps
    }
ui-crawled = Crawled
ui-crawled-share = { $share } of known pages
ui-indexable = Indexable
ui-indexable-share = { $share } of known pages
ui-visited = Crawled by Googlebot
ui-visited-share = among indexable pages
ui-visits-unknown = { $has_logs ->
    [true] The logs have no verified hit
   *[other] Import server logs to find out
    }
ui-no-finding = No check found anything to fix.
ui-by-verdict = Pages by verdict
ui-by-status = Pages by HTTP status
ui-by-depth = Pages by depth
ui-by-segment = Segments of the site
ui-resources = Counted separately: { $n } { $count ->
    [one] image, script or stylesheet
   *[other] images, scripts and stylesheets
    }
ui-segment-columns = Segment | #Pages | #Indexable | #Errors | #Warnings | #Notices
ui-remarks = About this crawl
ui-status = { $status } · { $class ->
    [2] success
    [3] redirect
    [4] client error
    [5] server error
   *[other] unusual
    }
ui-no-status = Not crawled, or no response
ui-depth = { $depth ->
    [0] Start page
    [one] 1 click
   *[other] { $depth } clicks
    }
ui-deepest = { $depth } clicks or more
ui-no-depth = No path of links

## Pages

ui-urls = { $n } { $count ->
    [one] URL
   *[other] URLs
    }
ui-export = Export
ui-no-match = No URL matches.
ui-url-or-title = URL or title contains
ui-filter = Filter
ui-any = Any
ui-empty = empty
ui-more-filters = More filters
ui-filter-help = Text: some words, =whole text or ^beginning. Numbers: 3, >3, 2..5, >2 <5 or 4xx,5xx. A lone - finds empty cells, and a leading ! reverses any filter.
ui-columns = Columns
ui-show-columns = Show these columns
ui-lift-filter = Remove this filter
ui-role-page = Page
ui-role-resource = Resource
column-url = URL
column-role = Role
column-status = Status
column-verdict = Verdict
column-reason = Reason
column-depth = Depth
column-title = Title
column-canonical = Canonical
column-redirect_to = Redirects to
column-content_type = Content type
column-in_sitemap = In a sitemap
column-inlinks = Inlinks
column-reason_code = Reason code
column-found_on = Found on
column-description = Description
column-h1 = h1
column-language = Language
column-words = Words
column-bytes = Bytes
column-final_url = Final URL
column-final_status = Final status
column-hops = Redirects
column-rendered = Rendered
column-main_words = Words in main content
column-pagerank = PageRank
column-likely_canonical = Likely canonical
column-segment = Segment
column-bot_hits = Bot hits
column-googlebot_hits = Googlebot hits
column-last_googlebot_visit = Googlebot's last visit
column-last_verified_visit = Last visit by a bot
column-title_length = Title length
column-description_length = Description length
column-h1_count = Number of h1
column-meta_robots = Meta robots
column-x_robots_tag = X-Robots-Tag
column-og_title = Open Graph title
column-og_description = Open Graph description
column-og_image = Open Graph image
column-response_ms = Response time (ms)
column-page_weight = Page weight (bytes)
column-q = Contains
column-in = Directly in
column-check = Finding
column-severity = Severity
column-directives = Robots directives
column-structured = Structured data
column-links = Links

## One URL

ui-one-url = URL inspection
ui-url-or-path = URL or path
ui-inspect = Inspect
ui-nearest = Closest URL in this crawl:
ui-open-page = Open the page
ui-test-robots = Test in robots.txt
ui-try-search = Test in search
ui-may-crawl = Is crawling allowed?
ui-would-index = Can the page be indexed?
ui-in-sitemap = Is the URL in a sitemap?
ui-did-come = Did Googlebot crawl the page?
ui-headers = HTTP headers
ui-outlinks = All outlinks
ui-versions = Raw and rendered
ui-aspect = Element
ui-raw = Raw HTML
ui-rendered = Rendered HTML
ui-differs = differs
ui-not-rendered = { $has_scripts ->
    [true] This page runs scripts, and was not rendered. To see their effect, crawl with every page rendered.
   *[other] This page runs no script, so rendering would change nothing.
    }
ui-text = Visible text
ui-source = HTML source

## Findings

ui-count-error = { $n } { $count ->
    [one] error
   *[other] errors
    }
ui-count-warning = { $n } { $count ->
    [one] warning
   *[other] warnings
    }
ui-count-notice = { $n } { $count ->
    [one] notice
   *[other] notices
    }
ui-finding-count = { $n } { $count ->
    [one] finding
   *[other] findings
    }
ui-other-checks = Other checks
ui-passed = { $n } { $count ->
    [one] check found nothing
   *[other] checks found nothing
    }
ui-unevaluated = { $n } { $count ->
    [one] check
   *[other] checks
    } could not run, or not on every page
ui-sources = Linked from
ui-why = Why it matters
ui-how = How to fix it
ui-read-google = Read Google's documentation
ui-same-cause = and { $n } { $count ->
    [one] other
   *[other] others
    } with the same cause
ui-not-evaluated = This check could not run.
ui-check-passed = This check found nothing.
ui-as-pages = Filter and export these URLs

## Structure

ui-folder = Folder
ui-all-hosts = All hosts
ui-own-pages = Pages of this folder
ui-colour = Colour
ui-colour-verdict = By verdict
ui-colour-hits = By bot hits
ui-hits-a-page = Verified hits per page:
ui-family-good = Indexable
ui-family-aside = Redirect, duplicate or noindex
ui-family-blocked = Blocked by robots.txt
ui-family-bad = Error
ui-family-unknown = Not crawled
ui-structure-columns = Folder or page | Verdicts | #Pages | #Indexable | #Errors{ $has_hits ->
    [true] { " " }| #Bot hits
   *[other] { "" }
    }

## Search

ui-query = Search the site's indexable pages
ui-do-search = Search
ui-search-help = Supported: "a phrase", -word and site:/folder/.
ui-why-not-here = Why is this page not in the results?
ui-explain = Explain
ui-score = Rank { $rank }: score { $score }, PageRank { $pagerank }. Words found in: { $parts }.

## Budget and logs

ui-does-it-matter = Does crawl budget matter here?
ui-where-it-goes = { $has_logs ->
    [true] How Googlebot's hits were spent
   *[other] How the crawl's requests were spent
    }
ui-waste-by-pattern = Waste, by URL pattern
ui-waste-by-segment = Waste, by segment
ui-waste-columns = Segment | Share wasted | #Wasted | #Requests
ui-example = Example:
ui-budget-needs-logs = Server logs would show where Googlebot itself spends its requests.
ui-no-logs = Server access logs show which bots really came, when, and which status they got. This project has no logs yet.
ui-logs-need-crawl = With a crawl too, Epeire can tell which pages the bots never crawl.
ui-bot = Bot
ui-all-bots = All bots
ui-other-bots = Others
ui-since = From
ui-until = To
ui-no-hit = The logs have no hit from a known crawler for these filters.
ui-hits-by-bot = Hits per day, by bot (fake bots excluded)
ui-hits-by-status = Hits per day, by status
ui-who-came = Bots seen in the logs
ui-claim-columns = Bot | #Verified | #Unverifiable | #Fake
ui-neglected = Least crawled segments
ui-none-neglected = { $bot } crawled every indexable page.
ui-neglected-columns = Segment | Share visited | #Indexable pages | #Never visited
ui-kind-page = Pages
ui-kind-document = Documents
ui-kind-image = Images
ui-kind-script = Scripts
ui-kind-stylesheet = Stylesheets
ui-kind-robots = robots.txt
ui-kind-xml = Sitemaps and feeds
ui-kind-other = Other files
ui-kind-no-url = No URL
ui-kind-smartphone = Smartphone
ui-kind-desktop = Desktop

## The robots.txt editor

ui-draft = Your draft
ui-draft-help = Nothing here changes the site. Download the draft, then put it on the server.
ui-test-urls = URLs or paths to test, one per line
ui-try-draft = Test the draft
ui-download-draft = Download robots.txt
ui-tests = Results for { $bot }
ui-no-test = Type a URL to test.
ui-too-many-tests = Only the first { $limit } are tested. `epeire robots test` takes any number.
ui-allowed = Allowed
ui-blocked = Blocked
ui-other-origin = (another host or scheme, which has its own robots.txt)
ui-line = line { $line }
ui-lint = Problems in the file
ui-would-change = What the draft would change
ui-would-close = The draft would block { $what } for { $bot }.
ui-would-open = The draft would allow { $what } for { $bot }.
ui-of-them-indexable = { $n } { $count ->
    [one] page is
   *[other] pages are
    } indexable today.
ui-no-page-changes = Access for { $bot } changes on no crawled URL.
ui-no-hit-changes = { $has_logs ->
    [true] No hit in the logs would be affected.
   *[other] With server logs, the real hits affected by the draft would show here.
    }
ui-real-hits = Real hits in the logs
ui-replay-columns = Bot | #Hits | #Newly blocked | #Newly allowed
ui-disobeys = (ignores robots.txt)
ui-may-disobey = (may not obey)
ui-ai-bots = Access of AI bots
ui-purpose-ai-training = AI training
ui-purpose-ai-search = AI search
ui-purpose-user-triggered = Fetches triggered by a user
ui-access-all = Whole site
ui-access-some = In part
ui-access-none = None

## Two crawls

ui-one-crawl = A comparison needs two finished crawls. Crawl again after a change to see its effect.
ui-crawl-choice = No. { $number } · { $time }
ui-before = Before
ui-after = After
ui-do-compare = Compare
ui-diff-incomplete = One of these crawls is incomplete, so some pages may only seem lost or gained.
ui-change-columns = URL | Before | After

## Crawls and imports

ui-welcome = Epeire crawls a site as Googlebot would, and tells which of its pages can be indexed, and why the others cannot.
ui-setting-start = Site URL
ui-setting-max-pages = Maximum pages
ui-setting-max-depth = Maximum depth
ui-setting-pace = Crawl speed
ui-setting-rate = Maximum requests per second
ui-setting-render = Render JavaScript
ui-setting-as = Follow the rules of
ui-setting-include = Include URLs (regex)
ui-setting-exclude = Exclude URLs (regex)
ui-setting-sitemap = Additional sitemap
ui-setting-subdomains = Crawl subdomains too
ui-setting-check-external = Check links to other sites
ui-setting-compare-desktop = Compare each page with its desktop version
ui-setting-follow-nofollow = Follow nofollow links
ui-setting-ignore-robots = Crawl URLs blocked by robots.txt (on your own site)
ui-setting-insecure = Accept an invalid TLS certificate
ui-setting-timezone = Time zone, if the log has none
ui-setting-trusted-proxy = Trusted proxies
ui-setting-log-format = Server log format
ui-no-limit = No limit
ui-pace-auto = Polite
ui-pace-googlebot = Like Googlebot
ui-pace-max = Maximum
ui-render-auto = Where needed
ui-render-off = Never
ui-render-always = On every page
ui-more-settings = More settings
ui-setting-basic-auth = Site password
ui-user = User
ui-password = Password
ui-password-help = The password is never saved: enter it again to resume.
ui-only-yours = Crawl only sites that you are authorised to crawl.
ui-start = Start a crawl
ui-crawl-again = Crawl again
ui-resume = Resume the crawl
ui-restart = Discard the crawl and start again
ui-extend = Extend the last crawl to these limits
ui-stop = Stop
ui-refresh = Refresh
ui-stage-running = { $task ->
    [recheck] Rechecking
    [list] Checking the list
    [redirects] Checking the old URLs
    [crawl] Crawling
    [sync] Syncing
   *[other] Importing
    }…
ui-stage-stopping = Stopping…
ui-stage-preparing = Preparing the views…
ui-stage-done = { $task ->
    [recheck] The recheck is finished
    [list] The list is checked
    [redirects] The old URLs are checked
    [crawl] The crawl is finished
    [traffic] The traffic data is imported
    [sync] The sync is finished
   *[other] The logs are imported
    }
ui-stage-stopped = { $task ->
    [recheck] The recheck is stopped, and the audit is unchanged
    [list] The check is stopped. Send the same list to resume it
    [crawl] The crawl is stopped, and its progress is saved
    [sync] The sync is stopped. Sync again to resume it
    [redirects] The check of the old URLs is stopped
   *[other] The import is stopped. Send the same files to finish it
    }
ui-stage-failed = { $task ->
    [recheck] The recheck could not be finished
    [list] The list could not be checked
    [redirects] The old URLs could not all be checked
    [crawl] The crawl could not be finished
    [sync] The sync could not be finished
   *[other] Not everything could be imported
    }
ui-elsewhere = Another Epeire process is crawling this project
ui-progress = URLs crawled: { $fetched }. Queued: { $queued }.
ui-rate = { $rate } per second.
ui-time-left = At least { $time } left.
ui-braking = The server is overloaded, so Epeire has slowed down.
ui-see-results = See the results
ui-see-so-far = See the results so far
ui-import-help = Give the web server's access logs as they are: Apache, nginx, IIS or a CDN's, compressed or not. Only the requests of crawlers are kept, and no line is counted twice.
ui-log-site = Site URL{ $is_optional ->
    [true] { " " }(if not the crawl's)
   *[other] { "" }
    }
ui-log-files = Log files (4 GB in total at most)
ui-use-dns = Verify the bots by DNS
ui-update-lists = First download the IP ranges that the bots' operators publish
ui-do-import = Import
ui-sending = Sending…
ui-no-file = No file was sent. Choose one.
ui-log-needs-site = There is no project yet. Enter the site's URL.
ui-report-help = The report is in the language of this page. Word can be edited, and Excel has every URL to fix. What you enter here is kept for later crawls.
ui-report-title = Title
ui-report-author = Author
ui-report-logo = Logo, 2 MB at most

## In the terminal

serve-ready = Epeire is at { $url } (Ctrl-C ends it)
serve-no-browser = No browser could be opened. Open that URL in yours.
serve-ended = The web UI is closed.
error-port-busy = Port { $port } is in use, perhaps by another Epeire. Choose another with --port, or leave --port out to get a free one.
error-listen = Epeire cannot listen on 127.0.0.1 ({ $detail }). Try another --port, above 1023.
demo-begins = Crawling a fictional shop at { $url }, before and after its redesign, then importing a month of fictional logs and traffic…
note-demo = This is Epeire's demo: the shop, its SEO issues, its logs and its traffic are fictional.
next-serve = Browse the results in the web UI
next-report = A report for a client
ui-preparing = On a large site, this view takes a while the first time. It will be quick afterwards.
ui-and = and
ui-list = The list { $name }
ui-segments-help = Errors, warnings and notices count findings. One URL may have several.
ui-bad-settings = The project's settings cannot be read. Fix that line in a text editor, or delete the file, then reload this page. { $fault }
ui-verify-again = Download the bots' IP ranges, and verify again
ui-not-pages = Resources, and URLs not in the crawl
ui-hits-by-depth = Indexable pages, by depth
ui-no-request = No page was crawled, so there is no crawl budget to analyse. The overview says why.

## Projects and login

ui-projects = Projects
ui-project-columns = Project | Last change
ui-new-project = Crawl another site
ui-one-project = Epeire was started for this project alone.
ui-no-such-project = There is no project "{ $name }" in the folder where Epeire was started. Choose one in the list of projects.
ui-back-to-site = Back to the site's latest crawl
ui-login = Log in
ui-token = Token
ui-login-help = Open the address that Epeire printed when it started, or paste the token that ends it. This browser will then remember it.

## Forms

ui-required = Fill in this field.
ui-save = Save
ui-saved = Saved.
ui-refetch = Download every page again, even those that have not changed
ui-cookie = Or a cookie, as name=value
ui-resume-needs-password = This crawl began with a password or a cookie, which is never saved. Enter it again to resume.
ui-all-findings = List of all findings

## A search result's preview

ui-preview = Search result preview
ui-preview-no-title = (No title)
ui-preview-no-description = With no description, Google takes a passage of the page.
ui-preview-no-snippet = The page's robots directives forbid a snippet.
ui-preview-help = As on a desktop screen. Google may rewrite the title and the snippet.

## Presets and switches of robots.txt

ui-preset = Preset
ui-preset-name = { $id ->
    [allow-all] Allow everything
    [block-all] Block everything
    [wordpress] WordPress
    [prestashop] PrestaShop
    [drupal] Drupal
   *[joomla] Joomla
    }
ui-use-preset = Replace the draft
ui-reset-draft = Back to the site's file
ui-block = Block
ui-block-purpose = Block: { $purpose }
robots-cannot-allow = These bots are blocked by rules that other bots share, so the draft was left as it is. Edit those rules by hand.

## A list of URLs

ui-check-list = Check a list
ui-list-help = Epeire requests each URL and follows its redirects, but no links. The site's crawl stays as it is.
ui-list-urls = URLs or paths, one per line
ui-list-file = Or a file: text, CSV, Excel or a sitemap
ui-list-name = URLs
ui-list-empty = Enter some URLs, or choose a file.
ui-do-check-list = Check these URLs
ui-earlier-lists = Lists already checked

## Extraction

ui-extract = Extraction
ui-extract-help = Take values from the stored pages, such as a price or a tracking code. No request is made.
ui-extract-css = CSS selector
ui-extract-attr = Attribute, in place of the text
ui-extract-regex = Or a regular expression
ui-extract-include = Only URLs that match
ui-extract-raw = In the raw HTML, even for rendered pages
ui-do-extract = Extract
ui-extract-partial = These are the first pages only. An export reads them all.
ui-extract-columns = URL | Value

## Settings

ui-settings = Settings
ui-segments = Segments
ui-segments-intro = A segment is a section of the site, with its own figures. A URL is in the first one that takes it.
ui-mutes = Muted checks
ui-mutes-intro = A muted check reports nothing on these URLs. The report names the checks that are muted.
ui-rule-name = { $table ->
    [mutes] Check
   *[other] Name
    }
ui-rule-columns = { ui-rule-name } | URLs | Action
ui-which-urls = Which URLs
ui-choice = { $id ->
    [folder] In this folder
    [example] Like this example
    [page] This page alone
    [contains] Containing this text
    [regex] Regular expression
   *[everywhere] The whole site
    }
ui-rule-urls = Folder, URL or text
ui-add-rule = Add
ui-remove-rule = Remove
ui-thresholds = Thresholds
ui-thresholds-intro = They are Epeire's own, not Google's. Empty a field to go back to its default.
ui-is-staging = This is a staging site, closed to bots on purpose
ui-threshold-max-depth = Depth past which a page is deep
ui-threshold-title-min = Shortest title (characters)
ui-threshold-title-max = Longest title (characters)
ui-threshold-slow-ms = Slow response (ms)
ui-threshold-image-kb = Heavy image (kB)
ui-threshold-chain-hops = Redirects that make a chain
ui-threshold-redirects-to-home = Redirects to the home page
ui-threshold-sitemap-pages = Pages from which a sitemap is needed
ui-threshold-waste-percent = Crawl waste (%)
ui-threshold-waste-urls = URLs from which waste counts
ui-threshold-gap-words = Missing words, without scripts or on mobile
ui-threshold-js-percent = Text that needs JavaScript (%)
ui-threshold-mobile-percent = Text missing on mobile (%)
ui-threshold-near-percent = Similarity of near-duplicates (%)
ui-threshold-canonical-percent = Least similarity to the canonical (%)
ui-threshold-min-clicks = Clicks from which a page matters
ui-threshold-drop-percent = Drop in clicks (%)
settings-rule-conflict = A check is muted either on the whole site or on some URLs. Remove its other lines first.
