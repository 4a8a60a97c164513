## The broker

setup-broker-unreachable = Aucun serveur NATS ne répond à { $address } ({ $detail }). Vérifiez l’adresse, et que `nats-server -js` y tourne.
setup-broker-tls = TLS a échoué avec le serveur NATS { $address } ({ $detail }). Pour une autorité privée, donnez --nats-ca ; si le serveur demande un certificat, --nats-cert et --nats-key.
setup-broker-refuses = Le serveur NATS { $address } refuse ces identifiants. Donnez nats://UTILISATEUR:MOT_DE_PASSE@HÔTE, nats://JETON@HÔTE ou --nats-creds.
setup-bad-credentials = Le fichier de --nats-creds ne contient pas d’identifiants NATS ({ $detail }). Donnez un fichier .creds, ou la graine NKey d’un utilisateur.
setup-no-jet-stream = Le serveur NATS { $address } n’a pas JetStream, ou pas pour ce compte. Lancez-le avec `nats-server -js`.
setup-no-streams = Les flux d’Epeire ne peuvent pas être créés sur { $address } ({ $detail }). Il faut au compte 272 Mo de stockage sur disque, et les sujets que liste le manuel.
setup-settings-too-large = Les URL de départ et --ca-cert dépassent les { $kilobytes } ko que le serveur NATS autorise par message. Ne donnez que le certificat dont le site a besoin.
error-nats-url = --nats attend une URL comme nats://HÔTE:4222 ou tls://HÔTE:4222. Dans un mot de passe, écrivez %2F pour `/`, %23 pour `#`, %3F pour `?` et %2C pour la virgule.
error-not-a-region = donnez un nom de 40 lettres, chiffres ou tirets au plus, comme eu-west.
error-region-entry = écrivez « { $entry } » sous la forme HÔTE=RÉGION, comme *.example.fr=eu-west.

## What happens to workers

fleet-no-worker = En attente d’un worker. Lancez-en un avec `epeire worker --nats URL`.
fleet-none-in-region = En attente d’un worker dans la région { $region }. Lancez-en un avec --region { $region }, ou explorez avec --region-fallback any.
fleet-none-with-browser = En attente d’un worker muni de Chrome, pour le rendu des pages.
fleet-falling-back = La région { $region } n’a aucun worker : ses hôtes sont explorés depuis une autre région (--region-fallback).
fleet-joined = Le worker { $name } s’est connecté depuis la région { $region } : { $slots } requêtes à la fois, { $tabs ->
    [0] aucun navigateur
    [one] 1 onglet
   *[other] { $tabs } onglets
    }.
fleet-left = Le worker { $name } s’est déconnecté.
fleet-lost = Le worker { $name } ne répond plus. Ses tâches sont redistribuées.
fleet-barred = Le worker { $name } ne peut pas joindre { $host }, dont l’adresse IP est privée. S’il le doit, lancez le worker avec --allow-private.
fleet-broker-lost = La connexion à NATS est rompue. En attente de son rétablissement…
fleet-broker-back = La connexion à NATS est rétablie.
fleet-broker-complains = NATS signale : { $detail }
fleet-other-version = { $name } est refusé : sa version est { $theirs }, et celle de cette machine est { $ours }. Installez la même version sur toutes les machines.
fleet-malformed = { $count ->
    [one] 1 message mal formé a été écarté
   *[other] { $count } messages mal formés ont été écartés
    }.
fleet-serving = Au travail pour : { $name }.
fleet-cannot-serve = Ce worker ne peut pas travailler pour une exploration. { $setup }
failure-kills-workers = les { $tries } workers qui s’en sont chargés se sont arrêtés
render-no-browser-on-workers = aucun worker n’a Chrome ou Chromium
worker-progress = { $name } ({ $region }) : { $rate }/s, terminées : { $jobs }, erreurs : { $errors }
worker-total = Worker { $name } ({ $region }) : { $jobs } { $jobs ->
    [one] tâche
   *[other] tâches
    }, { $errors } { $errors ->
    [one] erreur
   *[other] erreurs
    }
worker-ready = Le worker { $name } est prêt sur { $address }, dans la région { $region } : { $slots } requêtes à la fois, { $tabs ->
    [0] aucun navigateur
    [one] 1 onglet
   *[other] { $tabs } onglets
    }.
worker-no-browser = Ce worker ne fera pas de rendu : { $render }. { advice-browser }
worker-ended = Le worker s’est arrêté. Tâches accomplies : { $jobs }. Messages mal formés écartés : { $malformed }.
setup-no-worker-in-time = Aucun worker n’a répondu avant la fin de --max-time : l’exploration n’a pas commencé. Lancez-en un avec `epeire worker --nats URL`.
setup-open-broker = Quiconque peut joindre le serveur NATS à l’adresse { $address } pourrait s’y connecter comme worker et lire le mot de passe, le cookie ou le jeton de cette exploration. Configurez le serveur pour qu’il exige des identifiants, ou lancez-le avec `nats-server -js -a 127.0.0.1`.
fleet-none-may-reach = En attente d’un worker autorisé à joindre { $host }. Lancez-en un avec --allow-private.
failure-barred = { $address } est une adresse IP privée, et aucun worker n’a été lancé avec --allow-private
    .ui = { $address } est une adresse IP privée, qu’aucun worker n’est autorisé à joindre
