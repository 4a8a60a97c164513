## The broker

setup-broker-unreachable = No NATS server answers at { $address } ({ $detail }). Check the address, and that `nats-server -js` runs there.
setup-broker-tls = TLS failed with the NATS server at { $address } ({ $detail }). For a private authority give --nats-ca, and if the server asks for a certificate, --nats-cert and --nats-key.
setup-broker-refuses = The NATS server at { $address } refuses these credentials. Give nats://USER:PASSWORD@HOST, nats://TOKEN@HOST or --nats-creds.
setup-bad-credentials = The file of --nats-creds contains no NATS credentials ({ $detail }). Give a .creds file, or a user's NKey seed.
setup-no-jet-stream = The NATS server at { $address } has no JetStream, or none for this account. Start it with `nats-server -js`.
setup-no-streams = Epeire's streams cannot be made on { $address } ({ $detail }). The account needs 272 MB of file storage, and the subjects that the manual lists.
setup-settings-too-large = The start URLs and --ca-cert take more than the { $kilobytes } KB that the broker allows a message. Give only the certificate that the site needs.
error-nats-url = --nats takes a URL such as nats://HOST:4222 or tls://HOST:4222. In a password, write / # ? and commas as %2F %23 %3F %2C.
error-not-a-region = give a name of 40 letters, digits or hyphens at most, such as eu-west.
error-region-entry = write "{ $entry }" as HOST=REGION, such as *.example.fr=eu-west.

## What happens to workers

fleet-no-worker = Waiting for a worker. Start one with `epeire worker --nats URL`.
fleet-none-in-region = Waiting for a worker in the region { $region }. Start one with --region { $region }, or crawl with --region-fallback any.
fleet-none-with-browser = Waiting for a worker that has Chrome, to render pages.
fleet-falling-back = The region { $region } has no worker, so its hosts are fetched from elsewhere (--region-fallback).
fleet-joined = Worker { $name } has joined from { $region }: { $slots } requests at a time, { $tabs ->
    [0] no browser
    [one] 1 tab
   *[other] { $tabs } tabs
    }.
fleet-left = Worker { $name } has left.
fleet-lost = Worker { $name } has stopped responding. Its jobs are reassigned.
fleet-barred = Worker { $name } may not reach { $host }, whose IP address is private. Start the worker with --allow-private if it should.
fleet-broker-lost = The connection to NATS is broken. Waiting for it to come back…
fleet-broker-back = NATS is back.
fleet-broker-complains = NATS reports: { $detail }
fleet-other-version = Refusing { $name }: its version is { $theirs }, and this Epeire's is { $ours }. Install the same version on every machine.
fleet-malformed = { $count ->
    [one] 1 malformed message was
   *[other] { $count } malformed messages were
    } dropped.
fleet-serving = Working for the { $name }.
fleet-cannot-serve = This worker cannot fetch for a crawl. { $setup }
failure-kills-workers = each of the { $tries } workers that took it died
render-no-browser-on-workers = no worker has Chrome or Chromium
worker-progress = { $name } ({ $region }): { $rate }/s, { $jobs } done, { $errors ->
    [one] 1 error
   *[other] { $errors } errors
    }
worker-total = Worker { $name } ({ $region }): { $jobs ->
    [one] 1 job
   *[other] { $jobs } jobs
    }, { $errors ->
    [one] 1 error
   *[other] { $errors } errors
    }
worker-ready = Worker { $name } is ready on { $address }, in the region { $region }: { $slots } requests at a time, { $tabs ->
    [0] no browser
    [one] 1 tab
   *[other] { $tabs } tabs
    }.
worker-no-browser = This worker will not render: { $render }. { advice-browser }
worker-ended = The worker has left. Jobs done: { $jobs }. Malformed messages dropped: { $malformed }.
setup-no-worker-in-time = No worker answered within --max-time, so the crawl did not begin. Start one with `epeire worker --nats URL`.
setup-open-broker = Anyone who can reach the NATS server at { $address } could join as a worker and read this crawl's password, cookie or token. Make the server ask for credentials, or start it with `nats-server -js -a 127.0.0.1`.
fleet-none-may-reach = Waiting for a worker that may reach { $host }. Start one with --allow-private.
failure-barred = { $address } is a private IP address, and no worker was started with --allow-private
    .ui = { $address } is a private IP address, which no worker is allowed to reach
