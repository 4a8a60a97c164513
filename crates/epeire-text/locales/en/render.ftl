progress-rendering = { $progress }, { $count } to render
render-rendered = rendered
render-unsettled = still loading after { $seconds } s, and read as it was
render-frozen = a script kept the tab busy for { $seconds } s, so the raw HTML is used
render-crashed = the browser tab crashed, perhaps for lack of memory, so the raw HTML is used
render-no-browser = no Chrome, Chromium or Edge was found
render-no-such-browser = there is no Chrome or Chromium at { $path }
render-browser-lacks-sandbox = the browser { $path } is installed, but has no usable sandbox on this system
render-browser-failed = the browser { $path } did not start ({ $detail })
advice-browser = { $lacks_sandbox ->
    [true] Allow user namespaces or install the browser's sandbox (apt install chromium-sandbox). For a site that you trust, add --no-sandbox.
   *[other] Install Chrome (google.com/chrome) or Chromium (apt install chromium), or name it with --chrome.
    }
    .ui = { $lacks_sandbox ->
        [true] Allow user namespaces or install the browser's sandbox package. For a site that you trust, start Epeire with EPEIRE_NO_SANDBOX=1.
       *[other] Install Chrome (google.com/chrome) or Chromium.
        }
error-no-browser = --render always needs a browser, and { $render }.
    { advice-browser } --render off reads raw HTML alone.
    .ui = Rendering every page needs a browser, and { $render }. { advice-browser.ui }
trouble-blocked = blocked by robots.txt, line { $line }: { $rule }
trouble-off-limits = not requested, because of --exclude or of the robots.txt group for Epeire
    .ui = not requested, because of an exclusion pattern or of the robots.txt group for Epeire
trouble-robots-unreachable = not requested: the robots.txt of its host could not be read ({ $failure })
trouble-failed = { $failure }
trouble-unanswered = still pending when the page was read
trouble-too-many-requests = the requests past the first { $limit } were not made
trouble-script-error = { $message }
trouble-dialog = a dialog was dismissed
trouble-window = a new window was refused
trouble-download = a download was refused
reason-empty-after-rendering = the page has no content once rendered{ $resource ->
        [null] { "" }
       *[other] , after a failure in { $resource }
    }: { $trouble }
reason-script-redirect = a script redirects to { $target }{ $seconds ->
        [0] { "" }
       *[other] { " " }after { $seconds } s
    }
note-rendered = Rendered { $count } of { $total } HTML { $total ->
        [one] page
       *[other] pages
    }{ $always ->
        [true] , as the crawl was set to render every page.
       *[other] : { $shells } that looked client-rendered, { $samples } as samples of their template, and { $followers } because their template's scripts matter.
    }
note-scripts-matter = Scripts { $effect ->
        [text] write the text of
        [removed-text] remove most of the text of
        [links] add links to
        [directives] change the robots directives or the canonical of
        [redirect] redirect
       *[other] set the title or the description of
    } { $count } { $count ->
        [one] page:
       *[other] pages, such as
    } { $example }
note-scripts-change-nothing = On the rendered pages, scripts change nothing that matters to search.
note-render-failed = { $count } { $count ->
        [one] page
       *[other] pages
    } did not render to the end: { $render }. Example: { $example }
note-render-blocked = { $count } rendered { $count ->
        [one] page needs
       *[other] pages need
    } a file that robots.txt blocks, such as { $example }
note-no-browser = Only raw HTML was read: { $render }. { $shells ->
        [0] No page looks client-rendered
        [one] { $shells } page seems to need rendering
       *[other] { $shells } pages seem to need rendering
    }. { advice-browser }
    .ui = Only raw HTML was read: { $render }. Pages that seem to need rendering: { $shells }. { advice-browser.ui }
note-unrendered = { $shells } { $shells ->
        [one] page seems
       *[other] pages seem
    } to need rendering, { $off ->
        [true] which is off: try --render auto
       *[other] and the crawl ended first: continue it with --resume
    }.
    .ui = { $shells } { $shells ->
            [one] page seems
           *[other] pages seem
        } to need rendering, { $off ->
            [true] which is off
           *[other] and the crawl ended first
        }.
note-desktop = { $count } { $count ->
        [one] page was
       *[other] pages were
    } also fetched as a desktop: { $differing ->
        [0] none differs.
        [one] { $differing } differs, { $example }
       *[other] { $differing } differ, such as { $example }
    }
next-differences = What differs between the versions of each page
next-problems = What went wrong while rendering
