## What the machine has
about-doctor = Check this machine: browser, IP ranges, open files, proxy, disk and folder
example-doctor = epeire doctor
doctor-line = { $is_fine ->
        [true] { "[ok]" }
       *[other] { "[!!]" }
    } { $subject }: { $detail }
doctor-subject-browser = Browser
doctor-subject-ip-ranges = IP ranges of bots
doctor-subject-open-files = Open files
doctor-subject-proxy = Proxy
doctor-subject-disk = Disk
doctor-subject-folder = Folder
doctor-browser = { $path } starts, so JavaScript can be rendered and PDF reports printed.
doctor-no-browser = { $render }, so JavaScript cannot be rendered. { advice-browser }
doctor-ranges = { $count } in { $path }.
doctor-no-ranges = none, so bots in logs can only be verified by DNS. Run `epeire bots update`.
    .ui = none, so bots in logs can only be verified by DNS. Download the lists when you import logs.
doctor-old-ranges = { $outdated } of { $count } lists are over 30 days old. Run `epeire bots update`.
    .ui = { $outdated } of { $count } lists are over 30 days old. Download them again when you import logs.
doctor-files = up to { $limit }.
doctor-few-files = only { $limit }, and a crawl of many hosts needs { $enough }. Raise the limit with `ulimit -n`.
doctor-no-proxy = none, so requests go straight to the site.
doctor-proxy = { $address }, from { $variable }.
doctor-bad-proxy = { $variable } is not the URL of a proxy, so requests will fail. Write it as http://HOST:PORT, or unset it.
doctor-disk = { $gigabytes } GB free.
doctor-little-disk = only { $megabytes } MB free, and 10,000 pages take about 100 MB. Free some space, or choose another disk with -p.
    .ui = only { $megabytes } MB free, and 10,000 pages take about 100 MB. Free some space.
ui-machine = Check this computer
ui-machine-fine = OK
ui-machine-warning = Needs attention
doctor-folder-local = { $path } is on a local disk, and is not in a known synced folder.
folder-on-network = { $path } is on a network drive, where a project's database can be damaged. Keep projects on a local disk.
folder-synced = { $path } is inside { $service }, and syncing can damage a project's database while it is in use. Keep projects in a folder that is not synced.
double-click = Your projects are kept in { $path }. Leave this window open while you use Epeire in your browser.
double-click-close = Press Enter to close this window.
