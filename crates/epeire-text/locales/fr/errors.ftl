error-label = erreur :
did-you-mean = Vouliez-vous dire { $nearest } ?

## The command line
usage-hint = Ajoutez --help pour voir ce que la commande accepte.
usage-unknown = { $argument } est inconnu ici.
usage-missing = Il manque { $argument }.
usage-needs-value = { $argument } demande une valeur.
usage-not-among = « { $value } » est inconnu pour { $argument }. Choisissez parmi : { $known }.
usage-bad-value = « { $value } » ne convient pas pour { $argument } : { $detail }
usage-repeated = { $argument } ne peut figurer qu’une fois.
usage-conflict = { $argument } est incompatible avec { $other }.
error-file-not-address = il faut ici un fichier, pas une URL. Téléchargez-le d’abord.
error-not-positive = donnez un nombre de 0,0001 à 10000000, comme 2 ou 0,5.
error-not-whole = donnez un nombre entier{ $zero ->
        [true] { " " }supérieur à zéro
       *[other] { "" }
    }, comme 10.
error-above = le maximum est { $limit }.
error-not-a-url = « { $address } » n’est pas une URL valide. Écrivez-la comme https://www.exemple.fr/.
error-setting = Le réglage { $name } ne convient pas : { $detail }
error-settings-file = { $path }, ligne { $line } ({ $written }) : { $detail }
error-no-start = Donnez l’URL de départ : epeire crawl https://www.exemple.fr
error-other-start = La dernière exploration de { $project } part de { $start }{ $kind ->
        [due] , avec --due
        [list] , avec --list
       *[other] { "" }
    }. Reprenez-la avec les mêmes options, abandonnez-la avec --restart, ou choisissez un autre projet avec -p.
    .ui = La dernière exploration de ce projet est inachevée, et part de { $start }. Reprenez cette exploration, ou abandonnez-la pour recommencer.

## Files
standard-input = l’entrée standard
error-no-file = Le fichier { $path } n’existe pas. Vérifiez son nom et son dossier ; pour un site, commencez par https://.
error-read = { $path } ne peut pas être lu : { $detail }
error-too-large = { $path } dépasse la limite de { $megabytes } Mo. Découpez-le.
error-write = { $path } ne peut pas être écrit : { $detail }. Vérifiez son dossier, et qu’aucun autre programme ne l’a ouvert.
error-output = La sortie ne peut pas être écrite : { $detail }
error-unknown-extension = Le nom { $path } n’indique pas le format. Terminez-le par .csv, .xlsx, .parquet, .json, .jsonl ou .txt, ou donnez --format. Un fichier .warc s’obtient avec `epeire export warc`.

## Projects
error-no-project-here = Il n’y a pas de projet dans ce dossier. Indiquez-en un avec -p, ou créez-en un : epeire crawl https://www.exemple.fr
error-several-projects = Il y a plusieurs projets ici : { $projects }. Choisissez-en un avec -p.
error-no-crawl = { $project } ne contient encore aucune exploration. Lancez d’abord `epeire crawl`.
store-missing = Le projet { $project } n’existe pas. Vérifiez son nom, ou créez-le avec `epeire crawl`.
store-not-a-project = { $project } n’est pas un projet Epeire, et n’a pas été modifié. Indiquez avec -p un projet, ou un dossier nouveau ou vide.
    .ui = { $project } n’est pas un projet Epeire, et n’a pas été modifié.
store-newer-format = { $project } est d’un format plus récent ({ $found }) que celui que lit cette version d’Epeire ({ $supported }), et n’a pas été modifié. Mettez Epeire à jour.
store-in-use = { $project } est utilisé par un autre processus Epeire. Attendez qu’il se termine, ou arrêtez-le.
store-disk-full = Le disque qui contient { $project }, ou celui des fichiers temporaires, est plein. Libérez de la place et relancez la même commande : ce qui était enregistré est conservé.
store-read-only = L’écriture dans { $project } est impossible. Vérifiez ses droits, ou choisissez un autre dossier avec -p.
    .ui = L’écriture dans { $project } est impossible. Vérifiez les droits du dossier.
store-damaged = La base de { $project } est endommagée ({ $detail }). Restaurez une sauvegarde, ou explorez dans un nouveau projet avec -p.
    .ui = La base de { $project } est endommagée ({ $detail }). Restaurez une sauvegarde, ou explorez dans un nouveau projet.
store-io = { $project } ne peut pas être lu ou écrit : { $detail }. Vérifiez le disque, son espace libre et les droits du dossier.
store-database = Une opération sur la base de { $project } a échoué : { $detail }. Relancez la commande, et signalez ce message s’il revient.
store-bad-query = La requête est incorrecte : { $detail }. `epeire sql --help` liste les tables, et "pragma table_info(pages)" les colonnes de l’une d’elles.
store-query-writes = `epeire sql` est en lecture seule, et prend une seule instruction, comme SELECT.
store-query-too-slow = La requête a été arrêtée après { $seconds } s. Restreignez-la, ou accordez plus de temps avec --timeout.
setup-threads = Impossible de lancer des threads : { $detail }. Fermez des programmes, ou relevez les limites du système.
setup-client = Le client HTTP ne peut pas démarrer ({ $failure }). Vérifiez que le système a des certificats racines.
error-no-junit = Cette commande n’a pas de contrôles à exporter en JUnit. Choisissez table, json, jsonl ou csv.

## Settings
error-not-a-time = donnez des secondes, ou une durée comme 30m, 2h, 1d ou 1w.
error-pattern = « { $pattern } » n’est pas une expression régulière ({ $detail }). Écrivez .* pour un texte quelconque, et \ devant un vrai signe `?`, `(` ou `[`.
error-one-line = donnez une ligne de texte, sans accents.
error-resolve = « { $entry } » n’est pas de la forme HÔTE:PORT:ADRESSE, comme www.exemple.fr:443:192.0.2.7.
error-proxy = donnez un proxy HTTP ou HTTPS, comme http://proxy.exemple:3128.
error-secret = écrivez-le sur une ligne, sous la forme { $setting ->
        [basic-auth] UTILISATEUR:MOT_DE_PASSE
        [header] « Nom: valeur »
       *[other] nom=valeur
    }.
error-secret-in-file = { $path }, ligne { $line } : { $name } peut contenir un secret, et n’a pas sa place dans ce fichier. Donnez-le avec --{ $name }, ou dans l’environnement.
toml-unknown = « { $word } » est inconnu. Choisissez parmi : { $known }. { did-you-mean }
list-needs-site = { $path } contient de simples chemins, comme { $address }. Indiquez à quel site ils appartiennent : epeire crawl https://www.exemple.fr --list FICHIER
    .ui = La liste contient de simples chemins, comme { $address }. Écrivez des URL entières, ou explorez d’abord le site.
setup-bad-certificate = il ne contient aucun certificat lisible. Donnez le certificat de l’autorité, en PEM ou en DER.
schedule-no-crawl = { $project } ne contient aucune exploration terminée pour établir un planning. Terminez-en d’abord une avec `epeire crawl`.
toml-bad-value = cette valeur ne convient pas. Écrivez une quantité ou des secondes comme un simple nombre supérieur à zéro, un texte entre guillemets, et un booléen true ou false
error-password-in-file = Une URL de { $path } contient un mot de passe, qui n’y a pas sa place. Retirez-le, et donnez-le avec --basic-auth ou --proxy, ou dans l’environnement.
    .ui = Une URL de { $path } contient un mot de passe, qui n’y a pas sa place. Retirez-le, et saisissez-le dans le formulaire.
error-index = l’index de recherche n’a pas pu être écrit ou lu ({ $detail }). Vérifiez l’espace libre du disque, ou supprimez le dossier « index » du projet : il sera reconstruit.

## The audit

error-unknown-check = Aucun contrôle ne s’appelle « { $id } ». Vouliez-vous dire { $nearest } ? `epeire audit --list` les montre tous.
    .ui = Aucun contrôle ne s’appelle « { $id } ». Vouliez-vous dire { $nearest } ?
error-unknown-segment = Aucun segment ne s’appelle « { $name } ». Vouliez-vous dire { $nearest } ?
error-unknown-url = L’exploration ne connaît pas { $url } : aucun lien ni sitemap n’y mène. L’URL la plus proche est { $nearest }. Ajoutez --live pour l’explorer maintenant.
error-not-patterns = donnez une expression régulière entre guillemets, une liste d’expressions, ou true pour toutes les URL.
error-diff-crawls = { $project } a trop peu d’explorations terminées. Ses explorations terminées : { $count ->
    [0] aucune
   *[other] { $known }
    }. Relancez une exploration, ou indiquez deux explorations ou deux projets.
error-map = « { $map } » n’est pas de la forme ANCIEN=NOUVEAU, comme www.exemple.fr=preprod.exemple.fr.
error-selector = « { $selector } » n’est pas un sélecteur CSS. Écrivez-le comme h1, .prix ou a[rel=next] ; la valeur d’un attribut s’obtient avec --attr.
    .ui = « { $selector } » n’est pas un sélecteur CSS. Écrivez-le comme h1, .prix ou a[rel=next].
error-no-indexable = L’exploration n’a aucune page indexable sur cet hôte, et un sitemap ne peut pas être vide. `epeire audit` dit pourquoi.
error-several-sitemaps = Ces URL demandent { $count } fichiers et un index. Nommez l’index avec -o sitemap.xml.
error-binary-output = Ce format n’est pas fait pour un terminal. Écrivez-le dans un fichier, avec -o ou >.
error-thresholds = un pourcentage va jusqu’à 100, near-percent de { $least } à 100, et title-min jusqu’à title-max.
error-needs-live = --as, --user-agent et --render demandent --live : la page enregistrée a été obtenue avec les réglages de son exploration.
error-map-unused = Aucune URL de l’ancienne exploration ne commence par { $start }. Vérifiez --map.

## Logs

error-no-logs = { $project } ne contient aucun log de serveur. Ajoutez-en un : epeire logs import access.log
error-no-log-file = Il n’y a pas de fichier ni de dossier { $path }. Vérifiez son nom.
error-no-log-found = Aucun fichier n’y a été trouvé.
error-logs-need-site = Indiquez à quel site appartient le log, avec --site https://www.exemple.fr, ou nommez son projet avec -p.
error-log-format = --log-format demande au moins une heure et une requête : %t et %r pour Apache, time_local et request pour nginx. Mettez-le entre apostrophes, pour que le shell n’y touche pas.
    .ui = Le format de log doit contenir au moins une heure et une requête : %t et %r pour Apache, time_local et request pour nginx.
error-not-a-date = écrivez une date sous la forme 2026-09-15, ou une heure sous la forme 2026-09-15T08:00:00Z.
error-not-a-zone = donnez un fuseau comme Europe/Paris, ou un décalage comme +02:00.
error-not-a-resolver = donnez off, ou l’adresse IP d’un serveur DNS comme 127.0.0.1:53.
error-not-a-network = donnez une adresse IP, ou une plage comme 10.0.0.0/8.
error-not-an-address = « { $address } » n’est pas une adresse IP, comme 192.0.2.1.
error-no-lists = Aucune liste d’adresses IP n’est publiée pour ce robot. `epeire bots list` indique comment chaque robot est vérifié.
error-empty-period = Les logs n’ont aucune ligne dans cette période. { $whole }
error-unknown-bot = Aucun robot ne s’appelle « { $name } ». Vouliez-vous dire { $nearest } ?
store-not-a-demo = { $project } contient un vrai projet, et n’a pas été modifié. Donnez à la démo son propre dossier avec -p.
store-too-many-files = Le système ne laisse plus Epeire ouvrir de fichier ni de connexion. Relevez la limite (`ulimit -n 4096`) ou baissez --concurrency, et relancez la même commande : ce qui était enregistré dans { $project } est conservé.
    .ui = Le système ne laisse plus Epeire ouvrir de fichier ni de connexion. Relevez sa limite de fichiers ouverts, et réessayez : ce qui était enregistré dans { $project } est conservé.
verbatim = { $text }
in-file = { $path } : { $detail }
two-sentences = { $first } { $second }
toml-missing = la clé « { $name } » manque
toml-syntax = ce n’est pas du TOML valide ({ $detail })
error-not-a-crawl = indiquez le numéro d’une exploration, « site » ou « latest ».
error-reads-no-crawl = Cette commande ne lit aucune exploration enregistrée : --crawl ne s’y applique pas.
error-unknown-crawl = { $project } n’a pas d’exploration { $number }. { $count ->
    [0] Ce projet n’en contient encore aucune.
   *[other] Ses explorations sont : { $known }.
    }
job-ended = Le traitement s’est arrêté de façon inattendue{ $detail ->
    [null] { "" }
   *[other] { " " }({ $detail })
    }. Le travail déjà fait est enregistré. Vérifiez la mémoire libre de l’ordinateur, puis réessayez.
