robots-source-unreachable = { $origin }/robots.txt could not be read ({ $failure }). While that lasts, Google stops crawling the site for 12 hours, then uses its last good copy.
robots-other-origin = The robots.txt of { $origin } does not govern { $url }: each scheme, host and port has its own. Only the path is tested.
robots-no-url = Give the URLs to test after the file, or on standard input.
