## The JSON API and the MCP server
parameter-unknown = There is no parameter "{ $name }" here. Use: { $known }.
parameter-refused = The parameter { $name } is refused: { $detail }
parameter-no-project = There is no project here yet. Crawl a site first, or start the server in the folder that holds your projects.
parameter-needs-project = Name a project with the parameter project: { $known }.
parameter-not-robots = give the text of a robots.txt, with its User-agent line, and not the name of a file.
sql-repeated-column = Two columns are named "{ $name }". Rename one with AS.
robots-not-stored = The crawl read no robots.txt at { $origin }. Give a draft, or crawl the site again.
job-none = No job has been started since the server began.
http-needs-token = Send the server's token in the header "Authorization: Bearer". It ends the address that `epeire serve` prints.
http-no-operation = There is no such operation. /api/v1/openapi.json lists them.
http-wrong-method = This operation takes { $allowed }.
http-bad-body = The body must be a JSON object: { $detail }
mcp-site-not-allowed = This server may not crawl { $site }. The user can allow it by adding --allow-crawl { $site } to its command.
mcp-no-secret = a URL may not hold a password here. The user can set EPEIRE_BASIC_AUTH in the server's environment.
mcp-failed = The MCP session could not go on: { $detail }. This command is meant to be started by an assistant, whose settings name it.
